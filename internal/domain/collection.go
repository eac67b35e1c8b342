package domain

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/scene"
)

// A Collection describes one product's screen of rows: what is shown of each, what the menu
// can do to them, and the phrases in which a goal speaks of that.
type Collection struct {
	// Form is "table" by default, "list", "grid", or "board", whose columns are the first field's options.
	Form   string
	Titles []string
	// Noun is what a goal calls one row, and Pronoun how it refers back to one: "it" by default.
	Noun, Pronoun string
	// Heading is the first column's. Icon and Media decorate the other forms.
	Heading, Icon, Media string
	// Names lists families of near misses, with commas between them. "{a|b}" is either, and "#" a digit that a family shares.
	Names string
	// Families holds a user's own rows instead, grouped so that each name is with those most like it.
	Families [][]*Row `yaml:"-"`
	Buttons  []string
	// Menu lists the root's rows: an icon, a label and, for a submenu, those of its items that change nothing on screen.
	Menu [][]string
	// Remove is the one item that takes a row away. A second would have the same outcome.
	Remove   Removal
	Fields   []*Field
	Measures []*Measure
	// Prerequisites hold on every row, and are about that row.
	Prerequisites []Rule
	// Dependencies hold on a few rows, and are about another row, whose name stands for "%" in the reason.
	Dependencies []Rule
	// Refusals are reasons why something can never be done to a row. Each speaks of that one item, since the row's others still work.
	Refusals []string
}

// A Removal is the item that takes a row away. With a Prompt it asks for confirmation.
type Removal struct {
	Option         `yaml:",inline"`
	Prompt, Cancel string
}

// Phrases are ways to say one thing, written with " | " between them.
// In each, "%" stands for a value, "@" for the rows, and "~" for their pronoun.
type Phrases []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (p *Phrases) UnmarshalYAML(n *yaml.Node) error {
	*p = strings.Split(n.Value, " | ")
	return nil
}

// Fill puts a value in place of each "%" of a phrase.
func Fill(phrase, value string) string { return strings.ReplaceAll(phrase, "%", value) }

// OptionPhrases say that a row has an option, and ask that it be given one. An option's own come before its field's.
type OptionPhrases struct {
	// Adjective goes before the noun, in lower case. Is goes after the noun, or after the verb that its first word calls for.
	Adjective, Is Phrases
	// Do asks for the option in the menu's own terms. Intent asks in other terms, which must fit no other item.
	Do, Intent Phrases
}

// A Field is a column with a few values.
type Field struct {
	Name string
	// Submenu is the path to its options in the menu, with " > " between the steps. Without it the field cannot be changed.
	Submenu string
	// People takes the options from the split's people. Flag is for two opposites, of which the first has no badge.
	People, Flag bool
	Options      Options
	// Line is how forms other than a table show a field that cannot be changed.
	Line string
	// Same asks for the value that the row "%" has.
	Same          Phrases
	OptionPhrases `yaml:",inline"`
}

// An Option is one value of a field, and the menu item that sets it. Removal counts as an option of no field.
type Option struct {
	Text string
	// Item is its label in the menu. It defaults to Text.
	Item          string
	OptionPhrases `yaml:",inline"`
	Field         *Field `yaml:"-"`
}

// IsRemoval reports whether choosing the option takes the row away.
func (o *Option) IsRemoval() bool { return o.Field == nil }

// Path returns the place of the option's item in the menu.
func (o *Option) Path() scene.Path {
	if o.IsRemoval() {
		return scene.Path{o.Item}
	}
	return append(strings.Split(o.Field.Submenu, " > "), o.Item)
}

// Options is a list in which a bare string stands for an option's text.
type Options []*Option

// UnmarshalYAML implements yaml.Unmarshaler.
func (list *Options) UnmarshalYAML(n *yaml.Node) error {
	for _, entry := range n.Content {
		option := &Option{Text: entry.Value}
		if entry.Kind == yaml.MappingNode {
			if err := entry.Decode(option); err != nil {
				return err
			}
		}
		*list = append(*list, option)
	}
	return nil
}

// A Rule disables the options and fields that it Blocks, until a row has the option Until.
type Rule struct {
	Blocks        []string
	Until, Reason string
}

// Covers reports whether the rule blocks an option, by its own name or its field's.
func (r Rule) Covers(o *Option) bool {
	return slices.Contains(r.Blocks, cmp.Or(o.Text, o.Item)) || r.CoversFieldOf(o)
}

// CoversFieldOf reports whether the rule blocks the whole of an option's field.
func (r Rule) CoversFieldOf(o *Option) bool {
	return !o.IsRemoval() && slices.Contains(r.Blocks, o.Field.Name)
}

// Option returns the first option with that text, or nil.
func (c *Collection) Option(text string) *Option {
	for _, field := range c.Fields {
		for _, option := range field.Options {
			if option.Text == text {
				return option
			}
		}
	}
	return nil
}

// Removal returns the option that takes a row away.
func (c *Collection) Removal() *Option { return &c.Remove.Option }

// PrerequisiteOf returns the rule that may disable an option on any row, or nil.
func (c *Collection) PrerequisiteOf(o *Option) *Rule {
	for i, rule := range c.Prerequisites {
		if rule.Covers(o) {
			return &c.Prerequisites[i]
		}
	}
	return nil
}

func (c *Collection) fillDefaults(people []string) {
	c.Form = cmp.Or(c.Form, "table")
	c.Pronoun = cmp.Or(c.Pronoun, "it")
	for _, field := range c.Fields {
		if field.People {
			for _, name := range slices.Sorted(slices.Values(people)) {
				field.Options = append(field.Options, &Option{Text: name})
			}
		}
		for _, o := range field.Options {
			o.Field = field
			o.Item = cmp.Or(o.Item, o.Text)
			o.Adjective = inherit(o.Adjective, field.Adjective, strings.ToLower(o.Text))
			o.Is = inherit(o.Is, field.Is, o.Text)
			o.Do = inherit(o.Do, field.Do, o.Text)
			o.Intent = inherit(o.Intent, field.Intent, o.Text)
		}
	}
}

// inherit returns an option's own phrases or else its field's, with its value filled in.
func inherit(own, shared Phrases, value string) (filled Phrases) {
	if own == nil {
		own = shared
	}
	for _, phrase := range own {
		filled = append(filled, Fill(phrase, value))
	}
	return filled
}
