package audit

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A missingGlyph is a character that is drawn as an empty box, and a text that has it.
type missingGlyph struct {
	Character rune
	Text      string
}

// reportGlyphs names a font to install for each script that this machine cannot draw.
func (t *trial) reportGlyphs(missing []missingGlyph) {
	for _, m := range missing {
		script, font := "symbol", "Noto Color Emoji or Noto Sans Symbols"
		for _, name := range slices.Sorted(maps.Keys(unicode.Scripts)) {
			if unicode.Is(unicode.Scripts[name], m.Character) && name != "Common" {
				script = strings.ReplaceAll(name, "_", " ")
				font = "Noto Sans " + script
			}
		}
		if slices.Contains([]string{"Han", "Hangul", "Hiragana", "Katakana", "Bopomofo"}, script) {
			font = "Noto Sans CJK"
		}
		t.report(CheckText, "%q is drawn with empty boxes, since no font on this machine has the %s character %U; install one, such as %s", m.Text, script, m.Character, font)
	}
}
