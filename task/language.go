package task

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/scene"
)

// englishWords are common in goals, and rare in other languages.
var englishWords = strings.Fields("the and its from then choose right-click with that which")

// isInEnglish reports whether the goal is plainly English, apart from the scene's labels, which may be English in any goal.
func (t *Task) isInEnglish() bool {
	const wordsPerSign = 15
	text := t.Goal
	for _, label := range labelsOf(t.Scene) {
		// A plain word may be a part of others, and would not be counted anyway.
		if strings.Contains(label, " ") || !isASCII(label) || slices.Contains(englishWords, strings.ToLower(label)) {
			text = strings.ReplaceAll(text, label, " ")
		}
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
	signs := 0
	for _, word := range words {
		if slices.Contains(englishWords, word) {
			signs++
		} else if !isASCII(word) {
			signs--
		}
	}
	return signs > 0 && signs*wordsPerSign >= len(words)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// labelsOf lists the names in a scene that a goal is likely to quote, the longest first.
func labelsOf(s *scene.Scene) []string {
	labels := []string{s.Frame.Title}
	for n := range s.Nodes() {
		labels = append(append(labels, n.Title), n.Columns...)
	}
	for _, surface := range s.Surfaces() {
		labels = append(labels, surface.Label)
	}
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			labels = append(append(labels, item.Name(), item.OK, item.Cancel), item.Options...)
		}
	}
	slices.SortFunc(labels, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return labels
}
