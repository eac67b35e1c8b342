package domain

import (
	"regexp"
	"strings"
)

// ExpandBraces turns "Logo {dark|light}" into "Logo dark" and "Logo light".
func ExpandBraces(pattern string) (texts []string) {
	before, rest, _ := strings.Cut(pattern, "{")
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, "|") {
		texts = append(texts, before+choice+after)
	}
	return texts
}

// DigitDraws is how many times a task draws the digits of a pattern of names that has "#".
const DigitDraws = 5

var namePattern = regexp.MustCompile(`^[^{}]*(\{[^{}]+\}[^{}]*)?$`)

// checkNames checks the patterns of invented rows, and returns a row for each name, with the longest values that it could get.
func (r *reader) checkNames(c *Collection) (rows []*Row) {
	at, seen := atCollection.To("names"), lookAlikes{}
	longest := Row{}
	for _, f := range c.Fields {
		longest.Values = append(longest.Values, widest(f.Options))
	}
	for _, m := range c.Measures {
		longest.Amounts = append(longest.Amounts, m.Range[1])
	}
	count := 0
	for pattern := range strings.SplitSeq(c.Names, ", ") {
		if !namePattern.MatchString(pattern) {
			r.Add(at, "%q may have one pair of braces, as in \"Logo {dark|light}\"", pattern)
			continue
		}
		for _, name := range ExpandBraces(pattern) {
			if other, repeated := seen.add(name); repeated {
				r.Add(at, "the name %q cannot be told from %q", name, other)
			} else if name != oneLine(name) || name == "" || Plain(name) != name {
				r.Add(at, "the name %q is empty, or has stray spaces; put a comma and one space between names", name)
			}
			rows = append(rows, &Row{name, longest.Values, longest.Amounts})
			if strings.Contains(pattern, "#") {
				count += DigitDraws
			} else {
				count++
			}
		}
	}
	if count < leastRows {
		r.Add(at, "there are %d names, counting each that has # as %d, and a screen of rows needs at least %d", count, DigitDraws, leastRows)
	}
	return rows
}
