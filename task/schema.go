package task

import (
	_ "embed"
	"fmt"
	"reflect"
	"slices"

	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed schema_help.yaml
var schemaHelp []byte

// Schema returns a JSON Schema (draft 7) of task files, for editors. It is built
// from the decoder's own tables. It describes the usual spelling of each value,
// where the loader takes others too, and cannot check a predicate against a scene.
func Schema() ([]byte, error) {
	return format.Schema("ctxserve task file", reflect.TypeFor[record](), slices.Concat(schemaHelp, wordsHelp()), func(one any) map[string]any {
		list := map[string]any{"type": "array", "items": one}
		wrapped := map[string]any{"type": "object", "required": []string{"tasks"}, "properties": map[string]any{"tasks": list}}
		return map[string]any{"anyOf": []any{list, one, wrapped}}
	})
}

// wordsHelp describes each of a scene's words by its English form, which shows its placeholders.
func wordsHelp() []byte {
	help, english := []byte("words:\n"), reflect.ValueOf(scene.English())
	for _, f := range vocab.Fields(english.Type()) {
		description := "What the accessibility tree calls the icon of each reference, by the icon's name."
		switch value := english.FieldByIndex(f.Index).Interface().(type) {
		case string:
			description = "In English: " + value
		case []string:
			description = "The seed draws one of these. One in English: " + value[0]
		}
		help = fmt.Appendf(help, "  %s: %q\n", f.Key, description)
	}
	return help
}
