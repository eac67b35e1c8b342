package task

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// A decoder fills a record from its YAML. Unlike yaml.v3's own, it reads each
// scalar as the type that its key wants, and goes on after a mistake with its
// best guess, so that one typo gives one message.
type decoder struct {
	record   *yaml.Node
	problems problem.List
	warnings []string
	// path leads to the value being decoded.
	path problem.Path
	// unreadable lists the values that could not be read, about which validation has nothing to add.
	unreadable []problem.Path
}

func (d *decoder) report(n *yaml.Node, format string, args ...any) {
	d.problems = append(d.problems, problem.Problem{Line: n.Line, Message: fmt.Sprintf(format, args...)})
}

func (d *decoder) expected(n *yaml.Node, want string) {
	d.report(n, "%s must be %s, not %s", d.subject(), want, describe(n))
	d.unreadable = append(d.unreadable, d.path.To())
}

// explains reports whether a problem at a path may only follow from one already
// reported. Nor can a claim or a predicate be held against a scene whose structure was read in part.
func (d *decoder) explains(at problem.Path) bool {
	isClaim := at.HasPrefix(atSceneContext) || at.HasPrefix(atComponentContext)
	return slices.ContainsFunc(d.unreadable, func(unreadable problem.Path) bool {
		if at.HasPrefix(unreadable) {
			return true
		}
		key, isKey := unreadable[len(unreadable)-1].(string)
		if isKey && !slices.Contains(structuralKeys, key) {
			return false
		}
		return isClaim && unreadable.HasPrefix(atScene) || at.HasPrefix(goal.AtTargetState) && unreadable.HasPrefix(atScene.To("menus"))
	})
}

var structuralKeys = strings.Fields("scene frame menus body kind label menu items options children rows cells nodes makes")

// subject names the value being decoded by its nearest key.
func (d *decoder) subject() string {
	prefix := ""
	for _, step := range slices.Backward(d.path) {
		if key, ok := step.(string); ok {
			return prefix + strconv.Quote(key)
		}
		prefix = "an entry of "
	}
	return "a task"
}

func (d *decoder) descend(step any, n *yaml.Node, v reflect.Value) {
	d.path = append(d.path, step)
	d.value(n, v)
	d.path = d.path[:len(d.path)-1]
}

func (d *decoder) value(n *yaml.Node, v reflect.Value) {
	n = resolve(n)
	if isNull(n) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(n, v.Elem())
	case reflect.Struct:
		d.object(n, v)
	case reflect.Slice:
		d.list(n, v)
	case reflect.Map:
		d.dictionary(n, v)
	case reflect.Bool:
		d.boolean(n, v)
	case reflect.Int, reflect.Int64:
		d.integer(n, v)
	default:
		d.text(n, v)
	}
}

// numberSign matches the "comment" that cuts short unquoted text such as: Close issue #42.
var numberSign = regexp.MustCompile(`^#\d`)

func (d *decoder) text(n *yaml.Node, v reflect.Value) {
	switch {
	case n.Kind != yaml.ScalarNode:
		d.expected(n, "text (in quotes if it has a colon or brackets)")
	case len(n.Value) > maxTextBytes:
		d.expected(n, fmt.Sprintf("at most %d bytes long", maxTextBytes))
	case strings.ContainsFunc(n.Value, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		d.expected(n, "text without control characters")
	case n.Style == 0 && numberSign.MatchString(n.LineComment):
		d.report(n, "YAML takes %.40q for a comment; put the whole text in quotes, or a space after the #", n.LineComment)
		d.unreadable = append(d.unreadable, d.path.To())
		v.SetString(cleanText(n.Value + " " + n.LineComment))
	case len(d.path) > 1 && d.path[len(d.path)-2] == "lines" && n.Style != verbatim:
		v.SetString(normalized(n.Value)) // code keeps its indentation
	case len(d.path) > 0 && d.path[len(d.path)-1] == "forbid" && n.Style != verbatim:
		v.SetString(normalized(n.Value)) // a space may be one of the characters
	default:
		v.SetString(textOf(n))
	}
}

// verbatim is the style of text that is taken exactly as it stands: !!str "text".
const verbatim = yaml.TaggedStyle | yaml.DoubleQuotedStyle

func textOf(n *yaml.Node) string {
	if n.Style == verbatim {
		return n.Value
	}
	return cleanText(n.Value)
}

// normalized makes text that looks the same compare equal.
func normalized(s string) string { return norm.NFC.String(strings.ReplaceAll(s, "\u00a0", " ")) }

func cleanText(s string) string { return strings.TrimSpace(normalized(s)) }

func (d *decoder) boolean(n *yaml.Node, v reflect.Value) {
	switch strings.ToLower(strings.TrimSpace(n.Value)) {
	case "true", "on", "yes", "y", "1":
		v.SetBool(true)
	case "false", "off", "no", "n", "0":
	default:
		d.expected(n, "true or false")
	}
}

func (d *decoder) integer(n *yaml.Node, v reflect.Value) {
	text := strings.TrimSpace(n.Value)
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		v.SetInt(whole)
	} else if f, err := strconv.ParseFloat(text, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		v.SetInt(int64(f))
	} else {
		d.expected(n, "a whole number")
	}
}

func (d *decoder) list(n *yaml.Node, v reflect.Value) {
	items := n.Content
	if n.Kind == yaml.ScalarNode && v.Type() == reflect.TypeFor[scene.Path]() {
		items = []*yaml.Node{n}
	} else if n.Kind != yaml.SequenceNode {
		d.expected(n, "a list")
		return
	}
	if len(items) > 0 {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		d.descend(i, item, v.Index(i))
	}
}

func (d *decoder) dictionary(n *yaml.Node, v reflect.Value) {
	if n.Kind != yaml.MappingNode {
		d.expected(n, "a mapping of names to values")
		return
	}
	for _, e := range entries(n, d.report) {
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		if isNull(resolve(e.value)) {
			// A missing value must not pass for false.
			d.report(e.node, "%q has no value", e.key)
			d.unreadable = append(d.unreadable, d.path.To())
		}
		element := reflect.New(v.Type().Elem()).Elem()
		d.descend(e.key, e.value, element)
		v.SetMapIndex(reflect.ValueOf(e.key), element)
	}
}

func (d *decoder) object(n *yaml.Node, v reflect.Value) {
	fields := vocab.Fields(v.Type())
	if key, ok := bareKey[v.Type()]; ok && n.Kind == yaml.ScalarNode {
		d.text(n, v.FieldByIndex(fieldFor(fields, key).Index))
		return
	}
	if n.Kind != yaml.MappingNode {
		d.expected(n, "a mapping of keys to values")
		return
	}
	given := entries(n, d.report)
	for _, e := range given {
		field := fieldFor(fields, e.key)
		if field == nil {
			field = d.unknownKey(e, given, v.Type())
		}
		if field == nil {
			continue
		}
		into := v.FieldByIndex(field.Index)
		d.descend(field.Key, e.value, into)
		d.warnOfZeroValue(e, v.Type(), into)
		if values, ok := enums[keyOf{v.Type(), field.Key}]; ok && into.String() != "" {
			into.SetString(d.spell(e.value, field.Key, into.String(), values))
		}
	}
	if kinds, ok := kindsOf[v.Type()]; ok {
		d.dropMisplaced(given, v, kinds)
	}
}

func fieldFor(fields []vocab.Field, key string) *vocab.Field {
	for i := range fields {
		if fields[i].Key == key {
			return &fields[i]
		}
	}
	return nil
}
