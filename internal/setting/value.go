package setting

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A Value is a setting in one struct. It is a pflag.Value.
type Value struct {
	*Setting
	field reflect.Value
}

// An Error is a value that a setting does not take.
type Error struct {
	Name, Message string
}

func (e *Error) Error() string { return e.Message }

// layouts caches, for each type of struct, the index of each setting's field, or nil.
var layouts sync.Map

// In lists the settings that options, a pointer to a struct, has fields for.
func In(options any) []Value {
	v := reflect.ValueOf(options).Elem()
	layout, known := layouts.Load(v.Type())
	if !known {
		indexes := make([][]int, len(table))
		for i := range table {
			indexes[i] = indexOf(v.Type(), table[i].Field)
		}
		layout, _ = layouts.LoadOrStore(v.Type(), indexes)
	}
	values := make([]Value, 0, len(table))
	for i, index := range layout.([][]int) {
		if index != nil {
			values = append(values, Value{&table[i], v.FieldByIndex(index)})
		}
	}
	return values
}

func indexOf(t reflect.Type, path string) (index []int) {
	for name := range strings.SplitSeq(path, ".") {
		f, ok := t.FieldByName(name)
		if !ok {
			return nil
		}
		t, index = f.Type, append(index, f.Index...)
	}
	return index
}

// Given reports whether the setting has a value.
func (v Value) Given() bool { return !v.field.IsZero() }

// String is empty if the setting was not given.
func (v Value) String() string {
	switch {
	case !v.Given():
		return ""
	case v.field.Kind() == reflect.String:
		return v.field.String()
	case v.Type() == "array":
		return fmt.Sprintf("%dx%d", v.field.Index(0).Int(), v.field.Index(1).Int())
	}
	return fmt.Sprint(v.field.Interface())
}

// Type is the setting's type in JSON Schema.
func (v Value) Type() string {
	switch {
	case v.field.CanInt():
		return "integer"
	case v.field.CanFloat():
		return "number"
	case v.field.Kind() == reflect.Array:
		return "array" // a width and a height
	case v.field.Kind() == reflect.Bool:
		return "boolean"
	}
	return "string"
}

// Set reads the value as a flag or a query gives it. Empty text clears it.
func (v Value) Set(text string) error {
	switch {
	case text == "":
		v.field.SetZero()
		return nil
	case v.field.Kind() == reflect.String:
		v.field.SetString(text)
	case v.field.CanInt():
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return v.mistyped(strconv.Quote(text))
		}
		if v.field.SetInt(n); n == 0 && v.Least > 0 {
			return v.outOfRange()
		}
	case v.Type() == "array":
		width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
		return v.setSize([]byte("["+width+","+height+"]"), strconv.Quote(text))
	default:
		if err := v.setJSON([]byte(text)); err != nil || v.Given() || v.Least == 0 {
			return err
		}
		return v.outOfRange()
	}
	return v.check()
}

func (v Value) setJSON(data []byte) error {
	var text string
	switch {
	case v.Type() == "array" && json.Unmarshal(data, &text) == nil: // null is empty text
		return v.Set(text)
	case v.Type() == "array":
		return v.setSize(data, string(data))
	case json.Unmarshal(data, v.field.Addr().Interface()) != nil:
		return v.mistyped(string(data))
	}
	return v.check()
}

// setSize goes by way of a slice, since JSON would drop what an array has no room for.
func (v Value) setSize(data []byte, given string) error {
	var size []int
	if json.Unmarshal(data, &size) != nil || len(size) != 2 || size[0] == 0 {
		return v.mistyped(given)
	}
	v.field.Set(reflect.ValueOf([2]int(size)))
	return v.check()
}

// check also gives a choice its own spelling.
func (v Value) check() error {
	switch {
	case !v.Given():
	case v.Values != nil:
		text := strings.ToLower(v.field.String())
		text = cmp.Or(v.Aliases[text], text)
		i := slices.IndexFunc(v.Values, func(value string) bool { return strings.EqualFold(value, text) })
		if i < 0 {
			return v.errorf("unknown %s %.80q%s", v.Name, v.field.String(), suggest.Hint(text, v.Values))
		}
		v.field.SetString(v.Values[i])
	case v.Type() == "array":
		if w, h := v.field.Index(0).Int(), v.field.Index(1).Int(); w < 1024 || w > 2560 || h < 640 || h > 1440 {
			return v.errorf("%s must be from 1024x640 to 2560x1440, not %s", v.Name, v)
		}
	case v.Least > 0:
		if n := v.field.Convert(reflect.TypeFor[float64]()).Float(); !(n >= v.Least) || v.Most > 0 && n > v.Most {
			return v.outOfRange()
		}
	}
	return nil
}

func (v Value) outOfRange() error {
	if v.Most > 0 {
		return v.errorf("%s must be from %g to %g, not %v", v.Name, v.Least, v.Most, v.field.Interface())
	}
	return v.errorf("%s must be %g or more, not %v", v.Name, v.Least, v.field.Interface())
}

func (v Value) mistyped(given string) error {
	want := map[string]string{
		"integer": "a whole number", "boolean": "true or false", "string": "a string", "number": "a number", "array": "a width and a height, such as 1920x1080",
	}[v.Type()]
	return v.errorf("%s must be %s, not %.80s", v.Name, want, given)
}

func (v Value) errorf(format string, args ...any) error {
	return &Error{v.Name, fmt.Sprintf(format, args...)}
}
