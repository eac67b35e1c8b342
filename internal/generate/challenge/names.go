package challenge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A rowName is a row's label. Names of one family come from one pattern, and are near misses of each other.
type rowName struct {
	text   string
	family int
	// given is the user's own row of that name, if any.
	given *domain.Row
}

// drawNames lists all the names of a domain.Collection. The first come from many families, often two from one.
func drawNames(r *random.Rand, list string) []rowName {
	patterns := strings.Split(list, ", ")
	if strings.Contains(list, "#") {
		patterns = slices.Repeat(patterns, 5)
	}
	var first, later []rowName
	taken := map[string]bool{}
	for family, pattern := range random.Sample(r, patterns, len(patterns)) {
		for strings.Contains(pattern, "#") {
			pattern = strings.Replace(pattern, "#", strconv.Itoa(r.Below(10)), 1)
		}
		members, early := expandBraces(pattern), r.Between(1, 2)
		for i, text := range random.Sample(r, members, len(members)) {
			switch {
			case taken[text]:
			case i < early:
				first = append(first, rowName{text: text, family: family})
			default:
				later = append(later, rowName{text: text, family: family})
			}
			taken[text] = true
		}
	}
	return append(first, random.Sample(r, later, len(later))...)
}

// expandBraces turns "Logo {dark|light}" into "Logo dark" and "Logo light".
func expandBraces(pattern string) (texts []string) {
	before, rest, _ := strings.Cut(pattern, "{")
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, "|") {
		texts = append(texts, before+choice+after)
	}
	return texts
}
