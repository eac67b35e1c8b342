package view

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

var update = flag.Bool("update", false, "rewrite view.ts")

const typesFile = "../../runtime/web/src/view.ts"

// TestTheTypeScriptTypesAreCurrent generates the TypeScript for what Go sends to a page, and fails if view.ts differs. It reads the
// validator's own tables, so each kind of node has only its own keys, and each enumerated key its values.
func TestTheTypeScriptTypesAreCurrent(t *testing.T) {
	d := declarations{}
	for _, root := range []any{view{}, Strike{}, plugins.Episode{}, scene.Event{}} {
		d.typeOf(reflect.TypeOf(root))
	}
	text := "// Code generated from Go's types by `go test ./internal/view -update`. DO NOT EDIT.\n\n"
	for _, name := range slices.Sorted(maps.Keys(d)) {
		text += fmt.Sprintf("export type %s = %s;\n", name, d[name])
	}
	if *update {
		_ = os.WriteFile(typesFile, []byte(text), 0o644) // the comparison shows a failure
	}
	if stored, _ := os.ReadFile(typesFile); string(stored) != text {
		t.Error("view.ts is out of date; run go test ./internal/view -update")
	}
}

// declarations maps each TypeScript type's name to its definition.
type declarations map[string]string

var (
	typeNames = map[string]string{"node": "SceneNode", "treeNode": "Branch", "Event": "SceneEvent", "Choice": "LastChoice"}
	// filledIn lists the keys that Data gives their defaults.
	filledIn     = strings.Fields("Look.theme Look.spacing Look.scale Look.placement Look.clutter Frame.kind Frame.width Frame.side")
	enumerations = map[string][]string{
		"Look.dir": {"ltr", "rtl"}, "Frame.kind": vocab.Frames, "Frame.side": vocab.Sides, "MenuItem.kind": vocab.MenuItems.Names(), "SceneEvent.type": vocab.Events,
		"SceneNode.look": vocab.Looks, "SceneNode.media": vocab.Media, "SceneNode.tone": vocab.Tones, "SceneNode.dir": vocab.Dirs,
		"View.opener": {scene.OpenerRightClick, scene.OpenerButton}, "View.selection": {scene.SelectByClick, scene.SelectByCheckboxes},
		"Sort.direction": {scene.Ascending, scene.Descending}, "LastChoice.type": vocab.Events,
		"Surface.form": slices.Concat(vocab.Looks, []string{"table_row", "table_cell", "tree_node", "list"}),
		"Chart.media":  slices.DeleteFunc(slices.Clone(vocab.Media), func(m string) bool { return m == "code" }),
	}
)

func init() {
	for _, f := range scene.Factors() {
		enumerations["Look."+f.Name] = f.Values
	}
}

func (d declarations) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return d.typeOf(t.Elem())
	case reflect.Slice:
		return d.typeOf(t.Elem()) + "[]"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{d.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Map:
		return "Record<string, " + d.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		name := cmp.Or(typeNames[t.Name()], title(t.Name()))
		if d[name] == "" {
			d[name] = "unknown" // stops a type that holds itself
			d[name] = d.define(name, t)
		}
		return name
	}
	return scalars[t.Kind()]
}

var scalars = map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "number", reflect.Interface: "boolean | string"}

// presence says whether the page gets a key.
type presence int

const (
	absent presence = iota
	optional
	required
)

// define returns a struct's definition. A node is a union, with a type for each kind.
func (d declarations) define(name string, t reflect.Type) string {
	if t != reflect.TypeFor[node]() {
		return d.object(name, t, "", func(key, tagOption string) presence {
			if tagOption == "" || slices.Contains(filledIn, name+"."+key) {
				return required
			}
			return optional
		})
	}
	var kinds []string
	for _, kind := range vocab.Nodes.Names() {
		kindName := title(kind) + "Node"
		d[kindName] = d.object(name, t, fmt.Sprintf(" kind: %q;", kind), func(key, _ string) presence { return presenceInNode(kind, key) })
		kinds = append(kinds, kindName)
	}
	return strings.Join(kinds, " | ")
}

var (
	// addedKeys holds the keys that Data adds to a node of each kind.
	addedKeys = map[string][]string{
		"item": {"element"}, "box": {"element"}, "table": {"table", "orders"},
		"reference": {"glyph"}, "switch": {"control"}, "slider": {"control"},
	}
	// omittedKeys are those that Data removes, and kind, which is written apart.
	omittedKeys = []string{"kind", "id", "menu", "state"}
)

func presenceInNode(kind, key string) presence {
	keys := vocab.Nodes[kind]
	switch {
	case slices.Contains(omittedKeys, key):
		return absent
	case slices.Contains(keys.Required, key):
		return required
	case keys.Has(key) || key == "width" || slices.Contains(addedKeys[kind], key):
		return optional
	}
	return absent
}

// object returns an object type: the fields that are given, and then those of t.
func (d declarations) object(name string, t reflect.Type, fields string, presenceOf func(key, tagOption string) presence) string {
	for _, f := range reflect.VisibleFields(t) {
		key, tagOption, _ := strings.Cut(f.Tag.Get("json"), ",")
		present := presenceOf(key, tagOption)
		if present == absent || key == "" || key == "-" || f.Type == reflect.TypeFor[*scene.Hazard]() { // no page sends or gets one
			continue
		}
		value := d.typeOf(f.Type)
		if values := enumerations[name+"."+key]; values != nil {
			value = `"` + strings.Join(values, `" | "`) + `"`
		}
		if present == optional {
			key += "?"
		}
		fields += fmt.Sprintf(" %s: %s;", key, value)
	}
	return "{" + strings.TrimSuffix(fields, ";") + " }"
}

func title(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
