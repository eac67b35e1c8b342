package task

import (
	_ "embed"
	"reflect"
)

//go:embed schema_help.yaml
var schemaHelp []byte

// Schema returns a JSON Schema (draft 7) of task files, for editors. It is built
// from the decoder's own tables. It describes the usual spelling of each value,
// where the loader takes others too, and cannot check a predicate against a scene.
func Schema() ([]byte, error) {
	return format.Schema("ctxserve task file", reflect.TypeFor[record](), schemaHelp, func(one any) map[string]any {
		list := map[string]any{"type": "array", "items": one}
		wrapped := map[string]any{"type": "object", "required": []string{"tasks"}, "properties": map[string]any{"tasks": list}}
		return map[string]any{"anyOf": []any{list, one, wrapped}}
	})
}
