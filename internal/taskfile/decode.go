package taskfile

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

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// A Decoder fills a struct from its YAML. Unlike yaml.v3's own, it reads each
// scalar as the type that its key wants, and goes on after a mistake with its
// best guess, so that one typo gives one message.
type Decoder struct {
	*Format
	// OwnKey, if set, is told of each key of a lenient mapping that is not the format's, and Read of each key that is.
	OwnKey func(e Entry, owner reflect.Type)
	Read   func(e Entry, owner reflect.Type, value reflect.Value)

	Problems problem.List
	// Unreadable lists the values that could not be read, about which validation has nothing to add.
	Unreadable []problem.Path
	// path leads to the value being decoded.
	path problem.Path
}

// Decode fills the struct that into points to.
func (d *Decoder) Decode(n *yaml.Node, into any) { d.value(n, reflect.ValueOf(into).Elem()) }

// Report records a mistake at a node.
func (d *Decoder) Report(n *yaml.Node, format string, args ...any) {
	d.Problems = append(d.Problems, problem.Problem{Line: n.Line, Message: fmt.Sprintf(format, args...)})
}

func (d *Decoder) expected(n *yaml.Node, want string) {
	d.Report(n, "%s must be %s, not %s", d.subject(), want, Describe(n))
	d.Unreadable = append(d.Unreadable, d.path.To())
}

// subject names the value being decoded by its nearest key.
func (d *Decoder) subject() string {
	prefix := ""
	for _, step := range slices.Backward(d.path) {
		if key, ok := step.(string); ok {
			return prefix + strconv.Quote(key)
		}
		prefix = "an entry of "
	}
	return d.Subject
}

func (d *Decoder) descend(step any, n *yaml.Node, v reflect.Value) {
	d.path = append(d.path, step)
	d.value(n, v)
	d.path = d.path[:len(d.path)-1]
}

func (d *Decoder) value(n *yaml.Node, v reflect.Value) {
	n = Resolve(n)
	if IsNull(n) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(n, v.Elem())
	case reflect.Struct:
		d.object(n, v)
	case reflect.Slice, reflect.Array:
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

func (d *Decoder) text(n *yaml.Node, v reflect.Value) {
	switch {
	case n.Kind != yaml.ScalarNode:
		d.expected(n, "text (in quotes if it has a colon or brackets)")
	case len(n.Value) > maxTextBytes:
		d.expected(n, fmt.Sprintf("at most %d bytes long", maxTextBytes))
	case strings.ContainsFunc(n.Value, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		d.expected(n, "text without control characters")
	case n.Style == 0 && numberSign.MatchString(n.LineComment):
		d.Report(n, "YAML takes %.40q for a comment; put the whole text in quotes, or a space after the #", n.LineComment)
		d.Unreadable = append(d.Unreadable, d.path.To())
		v.SetString(CleanText(n.Value + " " + n.LineComment))
	case d.KeepsSpaces != nil && d.KeepsSpaces(d.path) && n.Style != Verbatim:
		v.SetString(Normalized(n.Value))
	default:
		v.SetString(textOf(n))
	}
}

// Verbatim is the style of text that is taken exactly as it stands: !!str "text".
const Verbatim = yaml.TaggedStyle | yaml.DoubleQuotedStyle

func textOf(n *yaml.Node) string {
	if n.Style == Verbatim {
		return n.Value
	}
	return CleanText(n.Value)
}

// Normalized makes text that looks the same compare equal.
func Normalized(s string) string { return norm.NFC.String(strings.ReplaceAll(s, "\u00a0", " ")) }

// CleanText is text as a Decoder reads it.
func CleanText(s string) string { return strings.TrimSpace(Normalized(s)) }

func (d *Decoder) boolean(n *yaml.Node, v reflect.Value) {
	switch strings.ToLower(strings.TrimSpace(n.Value)) {
	case "true", "on", "yes", "y", "1":
		v.SetBool(true)
	case "false", "off", "no", "n", "0":
	default:
		d.expected(n, "true or false")
	}
}

func (d *Decoder) integer(n *yaml.Node, v reflect.Value) {
	text := strings.TrimSpace(n.Value)
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		v.SetInt(whole)
	} else if f, err := strconv.ParseFloat(text, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		v.SetInt(int64(f))
	} else {
		d.expected(n, "a whole number")
	}
}

func (d *Decoder) list(n *yaml.Node, v reflect.Value) {
	items := n.Content
	if split, ok := d.BareList[v.Type()]; ok && n.Kind == yaml.ScalarNode {
		items = nil
		for _, text := range split(n.Value) {
			item := *n
			item.Value = text
			items = append(items, &item)
		}
	} else if n.Kind != yaml.SequenceNode {
		d.expected(n, "a list")
		return
	}
	switch {
	case v.Kind() == reflect.Array && len(items) != v.Len():
		d.Report(n, "%s must have %d entries, not %d", d.subject(), v.Len(), len(items))
		d.Unreadable = append(d.Unreadable, d.path.To())
		return
	case v.Kind() == reflect.Slice && len(items) > 0:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		d.descend(i, item, v.Index(i))
	}
}

func (d *Decoder) dictionary(n *yaml.Node, v reflect.Value) {
	if n.Kind != yaml.MappingNode {
		d.expected(n, "a mapping of names to values")
		return
	}
	for _, e := range Entries(n, d.Report) {
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		if IsNull(Resolve(e.Value)) {
			// A missing value must not pass for false.
			d.Report(e.Node, "%q has no value", e.Key)
			d.Unreadable = append(d.Unreadable, d.path.To())
		}
		element := reflect.New(v.Type().Elem()).Elem()
		d.descend(e.Key, e.Value, element)
		v.SetMapIndex(reflect.ValueOf(e.Key), element)
	}
}

func (d *Decoder) object(n *yaml.Node, v reflect.Value) {
	fields := vocab.Fields(v.Type())
	if key, ok := d.BareKey[v.Type()]; ok && n.Kind == yaml.ScalarNode {
		d.text(n, v.FieldByIndex(FieldFor(fields, key).Index))
		return
	}
	if n.Kind != yaml.MappingNode {
		d.expected(n, "a mapping of keys to values")
		return
	}
	given := Entries(n, d.Report)
	for _, e := range given {
		field := FieldFor(fields, e.Key)
		if field == nil {
			field = d.unknownKey(e, given, v.Type())
		}
		if field == nil {
			continue
		}
		into := v.FieldByIndex(field.Index)
		d.descend(field.Key, e.Value, into)
		if d.Read != nil {
			d.Read(e, v.Type(), into)
		}
		if values, ok := d.Enums[KeyOf{v.Type(), field.Key}]; ok && into.String() != "" {
			into.SetString(d.spell(e.Value, field.Key, into.String(), values))
		}
	}
	if kinds, ok := d.Kinds[v.Type()]; ok {
		d.dropMisplaced(given, v, kinds)
	}
}

// FieldFor returns the field that has a key, or nil.
func FieldFor(fields []vocab.Field, key string) *vocab.Field {
	for i := range fields {
		if fields[i].Key == key {
			return &fields[i]
		}
	}
	return nil
}
