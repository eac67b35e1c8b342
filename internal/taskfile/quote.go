package taskfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// NeedsQuotes is true of all text that some YAML reader, of version 1.1 or 1.2,
// in block or flow style, could take for something else.
func NeedsQuotes(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	if !unicode.IsLetter(first) || strings.HasSuffix(s, " ") || strings.ContainsAny(s, `:#,?[]{}'"\`) ||
		strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return true
	}
	return len(s) <= 5 && slices.Contains([]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, strings.ToLower(s))
}

// Quote writes text as a task file does.
func Quote(s string) string {
	if NeedsQuotes(s) {
		return strconv.Quote(s)
	}
	return s
}

// List writes a path as a task file does.
func List(path []string) string {
	steps := make([]string, len(path))
	for i, step := range path {
		steps[i] = Quote(step)
	}
	return "[" + strings.Join(steps, ", ") + "]"
}
