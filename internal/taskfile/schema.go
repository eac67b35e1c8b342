package taskfile

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/vocab"
)

type jsonObject = map[string]any

// Schema returns a JSON Schema (draft 7) for editors. help is YAML, with a description for each key of each
// definition. top gives the keywords of the whole file, from a reference to the definition of root.
func (f *Format) Schema(title string, root reflect.Type, help []byte, top func(root any) map[string]any) ([]byte, error) {
	b := schemaBuilder{Format: f, definitions: jsonObject{}}
	if err := yaml.Unmarshal(help, &b.help); err != nil {
		return nil, err
	}
	schema := jsonObject{"$schema": "http://json-schema.org/draft-07/schema#", "title": title, "definitions": b.definitions}
	maps.Copy(schema, top(b.of(root)))
	data, err := json.MarshalIndent(schema, "", "  ")
	return append(data, '\n'), err
}

type schemaBuilder struct {
	*Format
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
		list := jsonObject{"type": "array", "items": b.of(t.Elem())}
		if b.BareList[t] != nil {
			return jsonObject{"anyOf": []any{b.of(t.Elem()), list}}
		}
		return list
	case reflect.Array:
		return jsonObject{"type": "array", "items": b.of(t.Elem()), "minItems": t.Len(), "maxItems": t.Len()}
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
	_, isLenient := b.Lenient[t]
	properties, required := jsonObject{}, []string{}
	for _, f := range vocab.Fields(t) {
		choices := []any{b.of(f.Type)}
		if e, ok := b.Enums[KeyOf{t, f.Key}]; ok && e.Open {
			choices = append(choices, jsonObject{"enum": e.Values})
		} else if ok {
			choices = []any{jsonObject{"enum": e.Values}}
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
	if kinds, ok := b.Kinds[t]; ok {
		schema["allOf"] = b.kindRules(kinds)
	}
	if _, ok := b.BareKey[t]; ok {
		return jsonObject{"anyOf": []any{b.of(reflect.TypeFor[string]()), schema}}
	}
	return schema
}

// kindRules narrows a definition's keys to those of its kind.
func (b *schemaBuilder) kindRules(kinds vocab.Kinds) []any {
	var rules []any
	for _, kind := range kinds.Names() {
		keys := kinds[kind]
		condition := jsonObject{"properties": jsonObject{"kind": jsonObject{"const": kind}}}
		if kind != b.DefaultKind {
			condition["required"] = []string{"kind"}
		}
		rules = append(rules, jsonObject{"if": condition, "then": jsonObject{
			"required":      append([]string{}, keys.Required...),
			"propertyNames": jsonObject{"enum": slices.Concat([]string{"kind"}, keys.Required, keys.Optional)},
		}})
	}
	return rules
}
