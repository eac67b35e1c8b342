package challenge

import (
	"bytes"
	"cmp"
	"embed"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/scene"
)

//go:embed content/*.yaml
var content embed.FS

// Domains lists the domains of the train or the test split, or of both if split is empty.
func Domains(split string) (names []string) {
	for _, d := range domains() {
		if split == "" || d.split == split {
			names = append(names, d.App)
		}
	}
	return names
}

// SplitOf returns the split that a domain is in, or "" if there is no such domain.
func SplitOf(name string) string {
	if d := domainNamed(name); d != nil {
		return d.split
	}
	return ""
}

func domainNamed(name string) *domain {
	if i := slices.IndexFunc(domains(), func(d *domain) bool { return d.App == name }); i >= 0 {
		return domains()[i]
	}
	return nil
}

// A domain is one product's screen: a collection of things, what is shown of each, and what can be done to them.
type domain struct {
	// App names its shell.
	App   string
	split string
	// Form is "table" by default, "list", "grid", or "board", whose columns are the first field's options.
	Form   string
	Titles []string
	// Noun is what a goal calls one thing, and Pronoun how it refers back to one: "it" by default.
	Noun, Pronoun string
	// Heading is the first column's. Icon and Media decorate the other forms.
	Heading, Icon, Media string
	// Names lists families of near misses, with commas between them. "{a|b}" is either, and "#" a digit that a family shares.
	Names   string
	Buttons []string
	// Menu lists the root's rows: an icon, a label and, for a submenu, those of its items that change nothing on screen.
	Menu [][]string
	// Remove is the one item that takes a thing away. A second would have the same outcome.
	Remove struct {
		option         `yaml:",inline"`
		Prompt, Cancel string
	}
	Fields   []*field
	Measures []*measure
	// Gates hold on every row, and are about that row. A tie holds on a few, and is about another, whose name stands for "%".
	Gates, Ties []rule
	// Bars are reasons why something can never be done to a row. Each speaks of that one item, since the row's others still work.
	Bars []string
}

// phrases are ways to say one thing, written with " | " between them.
// In each, "%" stands for a value, "@" for the rows, and "~" for their pronoun.
type phrases []string

func (p *phrases) UnmarshalYAML(n *yaml.Node) error {
	*p = strings.Split(n.Value, " | ")
	return nil
}

// words say that a row has an option, and ask for it. An option's own come before its field's.
type words struct {
	// Adj goes before the noun, in lower case. Is goes after the noun, or after the verb that its first word calls for.
	Adj, Is phrases
	// Do asks for the option in the menu's own terms. Wish asks in others, which must fit no other item.
	Do, Wish phrases
}

// A field is a column with a few values.
type field struct {
	Name string
	// Under is the path to its options in the menu, with " > " between the steps. Without it the field cannot be changed.
	Under string
	// People takes the options from the split's people. Flag is for two opposites, of which the first has no badge.
	People, Flag bool
	Options      options
	// Line is how forms other than a table show a field that cannot be changed.
	Line string
	// Same asks for the value that the row "%" has.
	Same  phrases
	words `yaml:",inline"`
}

// An option is one value of a field, and the menu item that sets it. That of removal has no field.
type option struct {
	Text string
	// Item is its label in the menu, if that is not Text.
	Item  string
	words `yaml:",inline"`
	field *field
}

func (o *option) path() scene.Path {
	if o.field == nil {
		return scene.Path{o.Item}
	}
	return append(strings.Split(o.field.Under, " > "), o.Item)
}

// options reads a bare string as an option's text.
type options []*option

func (list *options) UnmarshalYAML(n *yaml.Node) error {
	for _, entry := range n.Content {
		o := &option{Text: entry.Value}
		if *list = append(*list, o); entry.Kind == yaml.MappingNode {
			if err := entry.Decode(o); err != nil {
				return err
			}
		}
	}
	return nil
}

// A measure is a column of numbers in one unit, or of dates in one year. No two rows have the same value.
type measure struct {
	Name, Format, Line string
	Range              [2]int
	Date               bool
	// Most and Least go before the noun, unless they start with "with". Over and Below are like words.Is.
	Most, Least, Over, Below phrases
}

// A rule disables the options and fields that it Blocks, until a row has the option Until.
type rule struct {
	Blocks        []string
	Until, Reason string
}

func (r rule) blocks(o *option) bool {
	return slices.Contains(r.Blocks, cmp.Or(o.Text, o.Item)) || o.field != nil && slices.Contains(r.Blocks, o.field.Name)
}

func (d *domain) option(text string) *option {
	for _, f := range d.Fields {
		if i := slices.IndexFunc(f.Options, func(o *option) bool { return o.Text == text }); i >= 0 {
			return f.Options[i]
		}
	}
	return nil
}

func (d *domain) removal() *option { return &d.Remove.option }

// gate returns the rule that may disable an option on any row, or nil.
func (d *domain) gate(o *option) *rule {
	if i := slices.IndexFunc(d.Gates, func(r rule) bool { return r.blocks(o) }); i >= 0 {
		return &d.Gates[i]
	}
	return nil
}

var domains = sync.OnceValue(func() (all []*domain) {
	for _, split := range []string{"train", "test"} {
		var file struct {
			People  []string
			Domains []*domain
		}
		data, _ := content.ReadFile("content/" + split + ".yaml") // without it, decoding fails
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(&file); err != nil {
			panic("challenge: " + split + ".yaml: " + err.Error()) // embedded, and read by every test
		}
		for _, d := range file.Domains {
			d.split, d.Form, d.Pronoun = split, cmp.Or(d.Form, "table"), cmp.Or(d.Pronoun, "it")
			for _, f := range d.Fields {
				f.complete(file.People)
			}
		}
		all = append(all, file.Domains...)
	}
	return all
})

func (f *field) complete(people []string) {
	if f.People {
		for _, name := range slices.Sorted(slices.Values(people)) {
			f.Options = append(f.Options, &option{Text: name})
		}
	}
	for _, o := range f.Options {
		inherit := func(own, shared phrases, value string) (filled phrases) {
			if own == nil {
				own = shared
			}
			for _, phrase := range own {
				filled = append(filled, fill(phrase, value))
			}
			return filled
		}
		o.field, o.Item = f, cmp.Or(o.Item, o.Text)
		o.words = words{
			Adj: inherit(o.Adj, f.Adj, strings.ToLower(o.Text)), Is: inherit(o.Is, f.Is, o.Text),
			Do: inherit(o.Do, f.Do, o.Text), Wish: inherit(o.Wish, f.Wish, o.Text),
		}
	}
}

func fill(phrase, value string) string { return strings.ReplaceAll(phrase, "%", value) }
