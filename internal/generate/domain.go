package generate

import (
	"bytes"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// Splits lists the names of the sets of domains. No domain is in both.
func Splits() []string { return []string{"train", "test"} }

// Domains lists the domains of a split, or of both if split is empty.
func Domains(split string) []string {
	var names []string
	for _, d := range content().domains {
		if split == "" || d.split == split {
			names = append(names, d.App)
		}
	}
	return names
}

// A domain is the vocabulary of one kind of product. In a pattern, each # stands for a digit.
type domain struct {
	// App is the domain's name and its scene.Shell.App.
	App   string
	split string
	// Icon and Media decorate its things. Canvas allows them to be drawn as shapes.
	Icon, Media string
	Canvas      bool
	Titles      []string
	// Names are its things, in pairs that are easy to mistake for each other.
	Names   []string
	Folders []string
	// Meta and Details are patterns.
	Meta    string
	Details []string
	Badges  []string
	// Columns are a heading and, after the first, a pattern.
	Columns [][]string
	// Actions, Checks and Radios are lists that start with their heading.
	Actions [][]string
	Checks  []string
	Radios  [][]string
	// Nested is a submenu's label, its submenus' labels, and the actions that each of them has.
	Nested [3][]string
	// Confirms are a label, a prompt and the accepting button.
	Confirms [][3]string
	Widgets  widgetWords `yaml:",inline"`
	// Keywords are other words for its things. They, and less so the words of
	// its labels, make up its affinity for a record's labels.
	Keywords []string
	affinity map[string]int
}

// widgetWords are what clutter is made of.
type widgetWords struct {
	Chips, Buttons, Switches, Sliders []string
	// Stats are a label and a pattern.
	Stats [][2]string
	Notes [2]string
}

// A vocabulary holds the domains and the words that suit any of them.
type vocabulary struct {
	domains []*domain
	// Icons lists the words that each icon can stand for; iconOf is its inverse.
	Icons  map[string][]string
	iconOf map[string]string
	// Synonyms are whole menu labels, and Openings their starts, that can replace each other.
	Synonyms, Openings [][]string
	// Contrasts are words that turn a label into a near miss.
	Contrasts [][]string
	// Scales are options of radio groups, and Series first words of siblings' names.
	Scales, Series [][]string
	Suffixes       []string
	SlugSuffixes   []string `yaml:"slug_suffixes"`
	// Actions, Checks, Confirms and Padding fill out a scene of any domain.
	Actions, Checks []string
	Confirms        [][3]string
	Padding         widgetWords
}

//go:embed content/*.yaml
var contentFiles embed.FS

var content = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{iconOf: map[string]string{}}
	mustDecode("words", v)
	for icon, words := range v.Icons {
		for _, word := range words {
			v.iconOf[word] = max(v.iconOf[word], icon) // the same winner in any order
		}
	}
	for _, split := range Splits() {
		var domains []*domain
		mustDecode(split, &domains)
		for _, d := range domains {
			d.split, d.affinity = split, map[string]int{}
			for _, word := range wordsOf(slices.Concat(slices.Concat(d.Actions...), slices.Concat(d.Radios...), d.Checks, d.Names)...) {
				d.affinity[word] = 1
			}
			for _, word := range d.Keywords {
				d.affinity[word] = 3
			}
		}
		v.domains = append(v.domains, domains...)
	}
	return v
})

func mustDecode(name string, into any) {
	data, err := contentFiles.ReadFile("content/" + name + ".yaml")
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		err = decoder.Decode(into)
	}
	if err != nil {
		panic(fmt.Sprintf("embedded content %s: %v", name, err))
	}
}

// domainOf returns the domain of a shell's app, or nil.
func domainOf(app string) *domain {
	for _, d := range content().domains {
		if d.App == app {
			return d
		}
	}
	return nil
}

// listWith returns the first of lists that has word, or nil.
func listWith(lists [][]string, word string) []string {
	for _, list := range lists {
		if slices.Contains(list, word) {
			return list
		}
	}
	return nil
}

// iconsFor lists the icons that suit a label, those of its last words first,
// since "Copy link" and "Copy path" differ at the end.
func iconsFor(label string) []string {
	var icons []string
	for _, word := range slices.Backward(wordsOf(label)) {
		if icon := content().iconOf[word]; icon != "" {
			icons = append(icons, icon)
		}
	}
	return icons
}

// fill replaces each # of a pattern with a digit from 2 to 9, which suits a plural.
func fill(r *random.Rand, pattern string) string {
	return strings.Map(func(c rune) rune {
		if c == '#' {
			return '2' + rune(r.Below(8))
		}
		return c
	}, pattern)
}

// wordsOf splits labels into words in lower case.
func wordsOf(labels ...string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.Join(labels, " ")), func(c rune) bool { return !unicode.IsLetter(c) })
}
