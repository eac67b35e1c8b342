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

const wireFile = "../../runtime/web/src/view.ts"

// TestWireTypes generates the TypeScript for what Go sends to a page, and fails if view.ts differs. It reads the
// validator's own tables, so each kind of node has only its own keys, and each enumerated key its values.
func TestWireTypes(t *testing.T) {
	w := wire{}
	for _, root := range []any{view{}, plugins.Episode{}, scene.Event{}} {
		w.typeOf(reflect.TypeOf(root))
	}
	text := "// Code generated from Go's types by `go test ./internal/view -update`. DO NOT EDIT.\n\n"
	for _, name := range slices.Sorted(maps.Keys(w)) {
		text += fmt.Sprintf("export type %s = %s;\n", name, w[name])
	}
	if *update {
		_ = os.WriteFile(wireFile, []byte(text), 0o644) // the comparison shows a failure
	}
	if stored, _ := os.ReadFile(wireFile); string(stored) != text {
		t.Error("view.ts is out of date; run go test ./internal/view -update")
	}
}

// A wire maps each type's name to its definition.
type wire map[string]string

var (
	wireNames = map[string]string{"node": "SceneNode", "treeNode": "Branch", "Event": "SceneEvent"}
	// filledIn lists the keys that Data gives their defaults.
	filledIn   = strings.Fields("Look.theme Look.spacing Look.scale Look.placement Look.clutter Frame.kind Frame.width Frame.side")
	wireValues = map[string][]string{
		"Frame.kind": vocab.Frames, "Frame.side": vocab.Sides, "MenuItem.kind": vocab.MenuItems.Names(), "SceneEvent.type": vocab.Events,
		"SceneNode.look": vocab.Looks, "SceneNode.media": vocab.Media, "SceneNode.tone": vocab.Tones, "SceneNode.dir": vocab.Dirs,
		"Chart.media": slices.DeleteFunc(slices.Clone(vocab.Media), func(m string) bool { return m == "code" }),
	}
)

func init() {
	for _, f := range scene.Factors() {
		wireValues["Look."+f.Name] = f.Values
	}
}

func (w wire) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return w.typeOf(t.Elem())
	case reflect.Slice:
		return w.typeOf(t.Elem()) + "[]"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{w.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Map:
		return "Record<string, " + w.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		name := cmp.Or(wireNames[t.Name()], title(t.Name()))
		if w[name] == "" {
			w[name] = "unknown" // stops a type that holds itself
			w[name] = w.define(name, t)
		}
		return name
	}
	return map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "number", reflect.Interface: "boolean | string"}[t.Kind()]
}

func (w wire) define(name string, t reflect.Type) string {
	if t != reflect.TypeFor[node]() {
		return w.object(name, t, "", func(key, option string) (bool, bool) {
			return true, option == "" || slices.Contains(filledIn, name+"."+key)
		})
	}
	var kinds []string
	for _, kind := range vocab.Nodes.Names() {
		keys := vocab.Nodes[kind]
		w[title(kind)+"Node"] = w.object(name, t, fmt.Sprintf(" kind: %q;", kind), func(key, _ string) (sent, required bool) {
			added := key == "width" || key == map[string]string{"item": "element", "reference": "glyph", "switch": "control", "slider": "control"}[kind]
			return added || keys.Has(key) && !slices.Contains([]string{"kind", "id", "menu", "state"}, key), slices.Contains(keys.Required, key)
		})
		kinds = append(kinds, title(kind)+"Node")
	}
	return strings.Join(kinds, " | ")
}

func (w wire) object(name string, t reflect.Type, fields string, use func(key, option string) (sent, required bool)) string {
	for _, f := range reflect.VisibleFields(t) {
		key, option, _ := strings.Cut(f.Tag.Get("json"), ",")
		sent, required := use(key, option)
		if !sent || key == "" || key == "-" {
			continue
		}
		value := w.typeOf(f.Type)
		if values := wireValues[name+"."+key]; values != nil {
			value = `"` + strings.Join(values, `" | "`) + `"`
		}
		fields += fmt.Sprintf(" %s%s: %s;", key, map[bool]string{false: "?"}[required], value)
	}
	return "{" + strings.TrimSuffix(fields, ";") + " }"
}

func title(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
