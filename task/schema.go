package task

import (
	_ "embed"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed schema_help.yaml
var schemaHelp []byte

type jsonObject = map[string]any

// Schema returns a JSON Schema (draft 7) of task files, for editors. It is built
// from the decoder's own tables. It describes the usual spelling of each value,
// where the loader takes others too, and cannot check a predicate against a scene.
func Schema() ([]byte, error) {
	b := schemaBuilder{definitions: jsonObject{}}
	if err := yaml.Unmarshal(schemaHelp, &b.help); err != nil {
		return nil, err
	}
	one := b.of(reflect.TypeFor[record]())
	list := jsonObject{"type": "array", "items": one}
	data, err := json.MarshalIndent(jsonObject{
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "ctxserve task file",
		"definitions": b.definitions,
		"anyOf":       []any{list, one, jsonObject{"type": "object", "required": []string{"tasks"}, "properties": jsonObject{"tasks": list}}},
	}, "", "  ")
	return append(data, '\n'), err
}

type schemaBuilder struct {
	definitions jsonObject
	// help has a description for each key of each definition.
	help map[string]map[string]string
}

func (b *schemaBuilder) of(t reflect.Type) jsonObject {
	switch t.Kind() {
	case reflect.Pointer:
		return b.of(t.Elem())
	case reflect.Bool:
		return jsonObject{"type": "boolean"}
	case reflect.Int, reflect.Int64:
		return jsonObject{"type": "integer"}
	case reflect.Slice:
		return jsonObject{"type": "array", "items": b.of(t.Elem())}
	case reflect.Map:
		return jsonObject{"type": "object", "additionalProperties": b.of(t.Elem())}
	case reflect.Struct:
		name := strings.ToLower(t.Name()[:1]) + t.Name()[1:]
		if b.definitions[name] == nil {
			b.definitions[name] = true // stops a type that holds itself
			b.definitions[name] = b.object(name, t)
		}
		return jsonObject{"$ref": "#/definitions/" + name}
	default:
		return jsonObject{"type": []string{"string", "number"}}
	}
}

func (b *schemaBuilder) object(name string, t reflect.Type) jsonObject {
	_, isLenient := lenient[t]
	properties, required := jsonObject{}, []string{}
	for _, f := range vocab.Fields(t) {
		choices := []any{b.of(f.Type)}
		if e, ok := enums[keyOf{t, f.Key}]; ok && e.open {
			choices = append(choices, jsonObject{"enum": e.values})
		} else if ok {
			choices = []any{jsonObject{"enum": e.values}}
		}
		if !f.OmitEmpty {
			required = append(required, f.Key)
		} else if isLenient {
			choices = append(choices, jsonObject{"type": "null"})
		}
		// Draft 7 ignores what stands beside a $ref, so even one choice is wrapped.
		properties[f.Key] = jsonObject{"description": b.help[name][f.Key], "anyOf": choices}
	}
	schema := jsonObject{"type": "object", "properties": properties, "required": required, "additionalProperties": isLenient}
	if kinds, ok := kindsOf[t]; ok {
		schema["allOf"] = kindRules(kinds)
	}
	if _, ok := bareKey[t]; ok {
		return jsonObject{"anyOf": []any{b.of(reflect.TypeFor[string]()), schema}}
	}
	return schema
}

// kindRules narrows a definition's keys to those of its kind.
func kindRules(kinds vocab.Kinds) []any {
	var rules []any
	for _, kind := range kinds.Names() {
		keys := kinds[kind]
		condition := jsonObject{"properties": jsonObject{"kind": jsonObject{"const": kind}}}
		if kind != string(scene.MenuAction) {
			condition["required"] = []string{"kind"}
		}
		rules = append(rules, jsonObject{"if": condition, "then": jsonObject{
			"required":      append([]string{}, keys.Required...),
			"propertyNames": jsonObject{"enum": slices.Concat([]string{"kind"}, keys.Required, keys.Optional)},
		}})
	}
	return rules
}
