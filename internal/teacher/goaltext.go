package teacher

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// wording is a goal's text, or a part of it.
type wording string

// inflected matches a word that is not English, and so may take an article or an ending, as überfällig does in überfälligen.
var inflected = regexp.MustCompile(`^[\pL\pM]*[^\x00-\x7f\PL][\pL\pM]*$`)

// mentions reports whether the goal has some words, whole, in any letter case and perhaps in the plural.
func (w wording) mentions(words string) bool {
	text, words := strings.ToLower(string(w)), strings.ToLower(words)
	if words == "" || !strings.Contains(text, words) {
		return false
	}
	return inflected.MatchString(words) && utf8.RuneCountInString(words) >= 4 || sight.Has(text, words) || sight.Has(text, words+"s") || sight.Has(text, words+"es")
}

// quotes reports whether the goal gives a label as one: in quotes, or as a step of a path.
func (w wording) quotes(label string) bool {
	if !strings.Contains(string(w), label) {
		return false
	}
	found, _ := regexp.MatchString(`[“"„«»「『→←>]\s*`+regexp.QuoteMeta(label)+`\s*[”"“«»」』→←>.,]|\b`+regexp.QuoteMeta(label)+`\s*[→>]`, string(w))
	return found
}

var clauseEnd = regexp.MustCompile(`[.;!?؛؟](\s|$)|[。；！？]|\s(and|then)\s`)

func (w wording) clauses() (clauses []wording) {
	for _, clause := range clauseEnd.Split(string(w), -1) {
		if clause != "" {
			clauses = append(clauses, wording(clause))
		}
	}
	return clauses
}

var manyWords = regexp.MustCompile(`(?i)\b(all|any|both|each|every|those|whatever|whichever|are|were|have|most|least|\w{3,}est)\b|\w{2}s (that|which|whose|from|by|with|of)\b`)

// isAboutMany reports whether the goal may ask for several things, or compare them, so that the first match does not settle it.
func (w wording) isAboutMany() bool { return manyWords.MatchString(string(w)) }

var allOrNothing = regexp.MustCompile(`(?i)\ball[ -]or[ -]nothing|\b(change|do|touch) (nothing|none)\b[^.]*\b(if|unless)\b|` +
	`\b(if|unless)\b[^.]*\b((change|do|touch) (nothing|none)|(n't|not) (change|do|touch) anything|leave (it all|everything))`)

// isAllOrNothing reports whether the goal says to change nothing if a part of it cannot be done.
func (w wording) isAllOrNothing() bool { return allOrNothing.MatchString(string(w)) }

// givesPath reports whether the goal names every submenu on the way to an item.
func (w wording) givesPath(path scene.Path) bool {
	return !slices.ContainsFunc(path.Parent(), func(submenu string) bool { return !w.quotes(submenu) })
}
