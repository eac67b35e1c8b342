package domain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Phrases are ways to say one thing, written as a list or with " | " between them.
// In each, "%" stands for a value, "@" for the rows, and "~" for their pronoun.
type Phrases []string

// A user's text may hold the signs that phrases give a meaning. While it is inside a
// phrase, Unicode noncharacters stand in for them.
const (
	signs    = "%@~^"
	standIns = "\uFDD0\uFDD1\uFDD2\uFDD3"
)

var (
	shield   = replacerOf("", signs, standIns)
	unshield = replacerOf("", standIns, signs)
	unescape = replacerOf(`\`, signs, standIns)
)

// replacerOf replaces each character of from, after a prefix, with its counterpart in to.
func replacerOf(prefix, from, to string) *strings.Replacer {
	var pairs []string
	for i, c := range []rune(from) {
		pairs = append(pairs, prefix+string(c), string([]rune(to)[i]))
	}
	return strings.NewReplacer(pairs...)
}

// Literal returns text in a form that means only itself inside a phrase.
func Literal(text string) string { return shield.Replace(text) }

// Quote is Literal, in quotation marks.
func Quote(text string) string { return "“" + Literal(text) + "”" }

// Capitalized returns text as it starts a sentence.
func Capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Plain undoes Literal, once a phrase is whole.
func Plain(text string) string { return unshield.Replace(text) }

// Fill puts a value in place of each "%" of a phrase.
func Fill(phrase, value string) string { return strings.ReplaceAll(phrase, "%", value) }

// Show fills a pattern for the screen, where nothing more is done to it.
func Show(pattern, value string) string { return Plain(Fill(pattern, value)) }

// inherit returns an option's own phrases or else its field's, with its value filled in.
func inherit(own, shared Phrases, value string) (filled Phrases) {
	if own == nil {
		own = shared
	}
	for _, phrase := range own {
		filled = append(filled, Fill(phrase, Literal(value)))
	}
	return filled
}
