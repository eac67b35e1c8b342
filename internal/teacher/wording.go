package teacher

import "regexp"

// wording is a goal's text, or a part of it.
type wording string

// mentions reports whether the goal has some words, whole, in any letter case and perhaps in the plural.
func (w wording) mentions(words string) bool {
	found, _ := regexp.MatchString(`(?i)(^|[^\pL\pN])`+regexp.QuoteMeta(words)+`(e?s)?($|[^\pL\pN])`, string(w))
	return found && words != ""
}

// quotes reports whether the goal gives a label as one: in quotes, or as a step of a path.
func (w wording) quotes(label string) bool {
	found, _ := regexp.MatchString(`[“"→>]\s*`+regexp.QuoteMeta(label)+`\s*[”"→>.,]|\b`+regexp.QuoteMeta(label)+`\s*[→>]`, string(w))
	return found
}

var clauseEnd = regexp.MustCompile(`[.;!?](\s|$)|\s(and|then)\s`)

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
