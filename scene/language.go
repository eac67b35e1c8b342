package scene

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// rightToLeftScripts are those of living languages, by their ISO 15924 codes.
var rightToLeftScripts = strings.Fields("Adlm Arab Aran Hebr Mand Mend Nkoo Rohg Samr Syrc Thaa Yezi")

func (s *Scene) language() language.Tag {
	if s.Lang == "" {
		return language.English
	}
	return language.Make(s.Lang)
}

// Language returns Lang in its canonical spelling, or "en" if there is none.
func (s *Scene) Language() string { return s.language().String() }

// IsEnglish reports whether Lang is empty, or is some kind of English.
func (s *Scene) IsEnglish() bool {
	base, _ := s.language().Base()
	return base.String() == "en"
}

// IsRightToLeft reports whether the scene's language is written from right to left. Its page is then the mirror image
// of the one that the scene describes.
func (s *Scene) IsRightToLeft() bool {
	if s.Lang == "" {
		return false
	}
	script, _ := s.language().Script()
	return slices.Contains(rightToLeftScripts, script.String())
}

// Quote puts a label, or the steps of a path, in the scene's quotation marks, for a sentence that is drawn as plain text.
// Where two directions may meet, it isolates each label, so that the label and the sentence both read in order.
func (s *Scene) Quote(steps ...string) string {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	steps = slices.Clone(steps)
	for i, step := range steps {
		if s.IsRightToLeft() || strings.ContainsFunc(step, isRightToLeftLetter) {
			steps[i] = firstStrongIsolate + step + popIsolate
		}
	}
	return Fill(s.Say().Quote, "text", strings.Join(steps, " › "))
}

func isRightToLeftLetter(r rune) bool {
	letter, _ := bidi.LookupRune(r)
	return letter.Class() == bidi.R || letter.Class() == bidi.AL
}
