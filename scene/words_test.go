package scene_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

func TestATagGivesALanguageAndADirection(t *testing.T) {
	for lang, want := range map[string]string{
		"": "en false", "de": "de false", "JA": "ja false", "pt_br": "pt-BR false", "az": "az false", "ar-Latn": "ar-Latn false",
		"ar": "ar true", "ar-EG": "ar-EG true", "he": "he true", "iw": "he true", "fa": "fa true", "ur": "ur true", "dv": "dv true", "az-Arab": "az-Arab true",
	} {
		s := scene.Scene{Lang: lang}
		if got := fmt.Sprint(s.Language(), " ", s.IsRightToLeft()); got != want {
			t.Errorf("%q: got %s, want %s", lang, got, want)
		}
	}
}

func TestAValueIsNotSearchedForPlaceholders(t *testing.T) {
	if got := scene.Fill("{item} on {target}", "item", "{target}", "target", "{item}"); got != "{target} on {item}" {
		t.Errorf("got %q", got)
	}
}

func TestAQuoteIsolatesLabelsOnlyWhereDirectionsMeet(t *testing.T) {
	english, arabic := scene.Scene{}, scene.Scene{Lang: "ar", Words: &scene.Words{Quote: "«{text}»"}}
	got := []string{english.Quote("Send", "PDF"), english.Quote("Send", "קובץ"), arabic.Quote("PDF")}
	if want := []string{"“Send › PDF”", "“Send › \u2068קובץ\u2069”", "«\u2068PDF\u2069»"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheGuideListsEveryWord(t *testing.T) {
	guide, err := os.ReadFile("../docs/writing-tasks.md")
	if err != nil {
		t.Fatal(err)
	}
	words := reflect.ValueOf(scene.English())
	for _, f := range vocab.Fields(words.Type()) {
		row := "`" + f.Key + "`"
		switch value := words.FieldByIndex(f.Index).Interface().(type) {
		case string:
			row += " | " + value + " |"
		case []string:
			row += " | " + value[0] + " |"
		}
		if !strings.Contains(string(guide), row) {
			t.Errorf("the guide lacks the row %s", row)
		}
	}
}

func TestASceneWithEveryFeatureIsToldOfEveryWord(t *testing.T) {
	items := []scene.MenuItem{
		{Kind: scene.MenuCheck}, {Kind: scene.MenuRadio}, {Kind: scene.MenuCut}, {Kind: scene.MenuCopy}, {Kind: scene.MenuPaste}, {Kind: scene.MenuProperties},
		{Kind: scene.MenuConfirm, Modal: true, Sets: scene.Facts{Removed: true}},
		{Kind: scene.MenuRename, Forbid: " "}, {Kind: scene.MenuCreate, Forbid: "/:", Makes: scene.Template{Folder: true}},
	}
	s := scene.Scene{
		Lang: "de", Opener: scene.OpenerButton, Selection: scene.SelectByCheckboxes, Undo: true, Menus: map[string]scene.Menu{"m": {Items: items}},
		Body: []scene.Node{{Kind: scene.KindItem}, {Kind: scene.KindTable}, {Kind: scene.KindSearch}, {Kind: scene.KindReference, Icon: "trash"}},
	}
	got := slices.Concat(s.LeftInEnglish(scene.HazardFalseError), s.LeftInEnglish(scene.HazardBystander))
	for _, f := range vocab.Fields(reflect.TypeFor[scene.Words]()) {
		if !slices.Contains(got, f.Key) && !slices.Contains(got, f.Key+".trash") {
			t.Errorf("%s would be left in English with no warning", f.Key)
		}
	}
}
