package domain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A Collection describes one product's screen of rows: what is shown of each, what the menu
// can do to them, and the phrases in which a goal speaks of that.
type Collection struct {
	// Form is "table" by default, "list", "grid", or "board", whose columns are the first field's options.
	Form   string   `yaml:"form,omitempty"`
	Titles []string `yaml:"titles,omitempty"`
	// Noun and Plural are what a goal calls the rows, and Pronoun how it refers back to one: "it" by default.
	Noun    string `yaml:"noun"`
	Plural  string `yaml:"plural,omitempty"`
	Pronoun string `yaml:"pronoun,omitempty"`
	// Heading is the first column's. Icon and Media decorate the other forms.
	Heading string `yaml:"heading"`
	Icon    string `yaml:"icon,omitempty"`
	Media   string `yaml:"media,omitempty"`
	// Names lists families of near misses, with commas between them. "{a|b}" is either, and "#" a digit that a family shares.
	Names string `yaml:"names,omitempty"`
	// Families holds a user's own rows instead, grouped so that each name is with those most like it.
	Families [][]*Row `yaml:"-"`
	Buttons  []string `yaml:"buttons,omitempty"`
	// Menu lists the root's rows: an icon, a label and, for a submenu, those of its items that change nothing on screen.
	Menu [][]string `yaml:"menu,omitempty"`
	// Remove is the one item that takes a row away. A second would have the same outcome.
	Remove   Removal    `yaml:"remove,omitempty"`
	Fields   []*Field   `yaml:"fields"`
	Measures []*Measure `yaml:"measures"`
	// Prerequisites hold on every row, and are about that row.
	Prerequisites []Rule `yaml:"prerequisites,omitempty"`
	// Dependencies hold on a few rows, and are about another row, whose name stands for "%" in the reason.
	Dependencies []Rule `yaml:"dependencies,omitempty"`
	// Refusals are reasons why something can never be done to a row. Each speaks of that one item, since the row's others still work.
	Refusals []string `yaml:"refusals,omitempty"`
	// Folders name the places of a tree. Checks are groups of checks, and Radios are radio groups, each a list that starts with its heading.
	// The workflow suite uses them, and has neutral ones for a domain that gives none.
	Folders []string   `yaml:"folders,omitempty"`
	Checks  [][]string `yaml:"checks,omitempty"`
	Radios  [][]string `yaml:"radios,omitempty"`

	// widths is nil for a built-in collection, whose text was written to fit.
	widths *widths
}

// A Removal is the item that takes a row away. With a Prompt it asks for confirmation.
type Removal struct {
	Item   string  `yaml:"item"`
	Do     Phrases `yaml:"do,omitempty"`
	Intent Phrases `yaml:"intent,omitempty"`
	Prompt string  `yaml:"prompt,omitempty"`
	Cancel string  `yaml:"cancel,omitempty"`

	option *Option
}

// OptionPhrases say that a row has an option, and ask that it be given one. An option's own come before its field's.
type OptionPhrases struct {
	// Adjective goes before the noun, in lower case. Is goes after the noun, or after the verb that its first word calls for.
	Adjective Phrases `yaml:"adjective,omitempty"`
	Is        Phrases `yaml:"is,omitempty"`
	// Do asks for the option in the menu's own terms. Intent asks in other terms, which must fit no other item.
	Do     Phrases `yaml:"do,omitempty"`
	Intent Phrases `yaml:"intent,omitempty"`
}

// A Field is a column with a few values.
type Field struct {
	Name string `yaml:"name"`
	// Submenu is the path to its options in the menu, with " > " between the steps. Without it the field cannot be changed.
	Submenu string `yaml:"submenu,omitempty"`
	// People says that the options are people: in a built-in domain, the split's. Flag is for two opposites, of which the first has no badge.
	People  bool    `yaml:"people,omitempty"`
	Flag    bool    `yaml:"flag,omitempty"`
	Options Options `yaml:"options,omitempty"`
	// Blank is the value of a given row whose cell is empty.
	Blank string `yaml:"blank,omitempty"`
	// Line is how forms other than a table show a field that cannot be changed.
	Line string `yaml:"line,omitempty"`
	// Same asks for the value that the row "%" has.
	Same          Phrases `yaml:"same,omitempty"`
	OptionPhrases `yaml:",inline"`
}

// An Option is one value of a field, and the menu item that sets it. Removal counts as an option of no field.
type Option struct {
	Text string `yaml:"text"`
	// Item is its label in the menu. It defaults to Text.
	Item          string `yaml:"item,omitempty"`
	OptionPhrases `yaml:",inline"`
	// Unless names values with which Intent makes no sense, as signing off what has shipped does not.
	Unless names  `yaml:"unless,omitempty"`
	Field  *Field `yaml:"-"`
}

// IsRemoval reports whether choosing the option takes the row away.
func (o *Option) IsRemoval() bool { return o.Field == nil }

// Path returns the place of the option's item in the menu.
func (o *Option) Path() scene.Path {
	if o.IsRemoval() {
		return scene.Path{o.Item}
	}
	return append(o.Field.steps(), o.Item)
}

func (f *Field) steps() []string { return strings.Split(f.Submenu, " > ") }

// Options are the values of one field.
type Options []*Option

func (list Options) texts() (texts []string) {
	for _, o := range list {
		texts = append(texts, o.Text)
	}
	return texts
}

// repeats reports whether another option in the list has o's text.
func (list Options) repeats(o *Option) bool {
	return slices.ContainsFunc(list, func(other *Option) bool { return other != o && other.Text == o.Text })
}

// IsShared reports whether another field has a value like o, so that its text alone does not say which field it is of.
func (c *Collection) IsShared(o *Option) bool {
	return slices.ContainsFunc(c.Fields, func(f *Field) bool { return f != o.Field && f.Options.repeats(o) })
}

// A Rule disables the options and fields that it Blocks, until a row has the option Until.
type Rule struct {
	Blocks names  `yaml:"blocks"`
	Until  string `yaml:"until"`
	Reason string `yaml:"reason,omitempty"`
}

// names is a list for which one bare name may stand.
type names []string

// Covers reports whether the rule blocks an option, by its own name or its field's.
func (r Rule) Covers(o *Option) bool {
	return slices.Contains(r.Blocks, cmp.Or(o.Text, o.Item)) || r.CoversFieldOf(o)
}

// CoversFieldOf reports whether the rule blocks the whole of an option's field. A name that a field shares with one of its options means the option.
func (r Rule) CoversFieldOf(o *Option) bool {
	return !o.IsRemoval() && slices.Contains(r.Blocks, o.Field.Name) && !slices.Contains(o.Field.Options.texts(), o.Field.Name)
}

// settable lists the options that the menu can give a row, without the removal.
func (c *Collection) settable() (all Options) {
	for _, field := range c.Fields {
		if field.Submenu != "" {
			all = append(all, field.Options...)
		}
	}
	return all
}

// Option returns the first option in the menu that has that text, or nil.
func (c *Collection) Option(text string) *Option {
	for _, field := range c.Fields {
		for _, option := range field.Options {
			if option.Text == text && field.Submenu != "" {
				return option
			}
		}
	}
	return nil
}

// Removal returns the option that takes a row away.
func (c *Collection) Removal() *Option { return c.Remove.option }

// PrerequisiteOf returns the rule that may disable an option on any row, or nil.
func (c *Collection) PrerequisiteOf(o *Option) *Rule {
	for i, rule := range c.Prerequisites {
		if rule.Covers(o) {
			return &c.Prerequisites[i]
		}
	}
	return nil
}
