package scene

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// maxWordLength keeps a toast or a comment on the screen. It counts characters.
const maxWordLength = 200

func (v *validator) lang() {
	if v.scene.Lang == "" {
		return
	}
	tag, err := language.Parse(v.scene.Lang)
	if _, confidence := tag.Base(); err != nil || confidence != language.Exact {
		v.Add(problem.Path{"lang"}, "unknown lang %q; give a BCP 47 tag, such as de, ja, ar or pt-BR", v.scene.Lang)
	}
}

func (v *validator) words() {
	words := v.scene.Words
	if words == nil {
		return
	}
	own, defaults := reflect.ValueOf(*words), reflect.ValueOf(english)
	for _, f := range vocab.Fields(own.Type()) {
		at, original := problem.Path{"words", f.Key}, defaults.FieldByIndex(f.Index)
		switch value := own.FieldByIndex(f.Index).Interface().(type) {
		case string:
			if value != "" {
				v.word(at, f.Key, value, original.String())
			}
		case []string:
			for i, text := range value {
				v.word(at.To(i), f.Key, text, original.Index(0).String())
			}
		}
	}
	for _, icon := range slices.Sorted(maps.Keys(words.Icons)) {
		at := problem.Path{"words", "icons", icon}
		if glyphs[icon] == "" {
			v.Add(at, "unknown icon %q%s", icon, hintAmong(icon, glyphs))
		}
		v.word(at, "icons", words.Icons[icon], "")
	}
}

// placeholder also matches a stray brace.
var placeholder = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

// word holds a text to the placeholders of its English original.
func (v *validator) word(at problem.Path, key, text, original string) {
	v.oneLine(at, text)
	if length := len([]rune(text)); length == 0 || length > maxWordLength {
		v.Add(at, "a text of %s has %d characters; it must have from 1 to %d", key, length, maxWordLength)
		return
	}
	got, want := placeholder.FindAllString(text, -1), placeholder.FindAllString(original, -1)
	takes := "none"
	if len(want) > 0 {
		takes = strings.Join(want, " and ")
	}
	for _, name := range got {
		if !slices.Contains(want, name) {
			v.Add(at, "unknown placeholder %s in %s, which takes %s", name, key, takes)
			return
		}
	}
	for _, name := range want {
		if !slices.Contains(got, name) {
			v.Add(at, "%s lacks the placeholder %s; in English it is %q", key, name, original)
		}
	}
}
