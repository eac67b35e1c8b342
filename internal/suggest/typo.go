package suggest

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold drops what people vary freely: letter case and width, and the separators between words.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(s))
}

// Typo returns the candidate that s is a typo for, or "". It
// is much stricter than a suggestion, since it turns a free choice into an error.
func Typo(s string, candidates []string) string {
	s = strings.Trim(Fold(s), `“”‘’"'`)
	for _, candidate := range candidates {
		c := Fold(candidate)
		allowed := 1
		switch {
		case len(c) > 8:
			allowed = 2
		case len(c) < 5:
			allowed = 0
		}
		if len(s) > len(c)+2 {
			continue
		}
		distance := levenshtein.ComputeDistance(s, c)
		swapped := distance == 2 && len(c) > 2 && slices.Equal(sortedBytes(s), sortedBytes(c))
		if distance <= allowed || swapped {
			return candidate
		}
	}
	return ""
}

func sortedBytes(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
