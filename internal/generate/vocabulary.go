package generate

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A vocabulary is one domain's words. Its methods compose menus and names from them.
type vocabulary struct {
	*domain.Vocabulary
	// app is the domain's name.
	app string
}

func vocabularyOf(d *domain.Domain) vocabulary { return vocabulary{&d.Vocabulary, d.Name} }

// commonVocabulary holds the words that suit any domain.
type commonVocabulary struct {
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
	Padding         domain.WidgetWords
}

//go:embed words.yaml
var wordsYAML []byte

var commonWords = sync.OnceValue(func() *commonVocabulary {
	words := &commonVocabulary{iconOf: map[string]string{}}
	decoder := yaml.NewDecoder(bytes.NewReader(wordsYAML))
	decoder.KnownFields(true)
	if err := decoder.Decode(words); err != nil {
		panic("generate: words.yaml: " + err.Error()) // embedded, and read by a test
	}
	for icon, meanings := range words.Icons {
		for _, word := range meanings {
			words.iconOf[word] = max(words.iconOf[word], icon) // the same winner in any order
		}
	}
	return words
})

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
		if icon := commonWords().iconOf[word]; icon != "" {
			icons = append(icons, icon)
		}
	}
	return icons
}

// fillDigits replaces each # of a pattern with a digit from 2 to 9, which suits a plural.
func fillDigits(r *random.Rand, pattern string) string {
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
