// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate closest to name, whatever the letter case, or
// "" if none is close enough to have been meant. A candidate that contains name counts as close.
func Nearest(name string, candidates []string) string {
	const longest = 200 // bounds the quadratic distance on hostile input
	if name == "" || len(name) > longest {
		return ""
	}
	name = strings.ToLower(name)
	limit := max(2, utf8.RuneCountInString(name)/2)
	best, bestDistance := "", limit+1
	for _, candidate := range candidates {
		if len(candidate) > longest {
			continue
		}
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(name, lower)
		if len(name) >= 3 && strings.Contains(lower, name) {
			distance = min(distance, limit)
		}
		if distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// Hint returns the end of an error message: `; did you mean "x"?`, or else the
// candidates if they are few, or else nothing.
func Hint(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if n := len(candidates); n > 0 && n <= 16 {
		return "; choose from " + strings.Join(candidates, ", ")
	}
	return ""
}
