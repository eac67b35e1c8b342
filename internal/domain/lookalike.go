package domain

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookAlikes finds texts that a reader of the screen would take for one another.
type lookAlikes map[string]string

// add notes a text, unless it is like an earlier one, which it then returns.
func (seen lookAlikes) add(text string) (earlier string, found bool) {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	// The two are kept apart, or "Mail" would be like "Mall" by way of "MAIL".
	keys := []string{"case " + strings.ToLower(strings.TrimRight(plain, ".")), "shape " + sameShapes.Replace(plain)}
	for _, key := range keys {
		if earlier, found := seen[key]; found {
			return earlier, true
		}
	}
	for _, key := range keys {
		seen[key] = text
	}
	return "", false
}

// sameShapes gives one form to the signs that the libraries' fonts draw alike, or nearly: Latin, Cyrillic and Greek.
var sameShapes = func() *strings.Replacer {
	var pairs []string
	for _, alike := range strings.Fields(`lI|ІΙ O0ОΟ AАΑ BВΒ CС EЕΕ HНΗ KКΚ MМΜ NΝ PРΡ TТΤ XХΧ YΥ ZΖ aа cс eе iі oоο pр xх yу -‐–—− '‘’ "“”`) {
		letters := strings.Split(alike, "")
		for _, letter := range letters[1:] {
			pairs = append(pairs, letter, letters[0])
		}
	}
	return strings.NewReplacer(pairs...)
}()
