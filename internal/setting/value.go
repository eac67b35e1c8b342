package setting

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A Value is a setting in one struct. It is a pflag.Value.
type Value struct {
	*Setting
	field field
}

// An Error is a value that a setting does not take.
type Error struct {
	Name, Message string
}

func (e *Error) Error() string { return e.Message }

// Given reports whether the setting has a value.
func (v Value) Given() bool { return !v.field.isZero() }

// String is empty if the setting was not given.
func (v Value) String() string {
	if !v.Given() {
		return ""
	}
	if size, ok := v.field.value().([2]int); ok {
		return fmt.Sprintf("%dx%d", size[0], size[1])
	}
	return fmt.Sprint(v.field.value())
}

// Type is the setting's type in JSON Schema.
func (v Value) Type() string {
	name, _ := v.describeType()
	return name
}

// Types lists those that JSON may give it as, if there is more than Type.
func (v Value) Types() []string {
	if v.TakesNumber {
		return []string{v.Type(), "integer"}
	}
	return nil
}

// describeType names the setting's type for JSON Schema, and for people.
func (v Value) describeType() (name, words string) {
	switch v.field.pointer().(type) {
	case *int, *int64:
		return "integer", "a whole number"
	case *float64:
		return "number", "a number"
	case *bool:
		return "boolean", "true or false"
	case *[2]int:
		return "array", "a width and a height, such as 1920x1080"
	default:
		return "string", "a string"
	}
}

// Set reads the value as a flag or a query gives it. Empty text clears it.
func (v Value) Set(text string) error {
	if text == "" {
		v.field.clear()
		return nil
	}
	var err error
	switch field := v.field.pointer().(type) {
	case *string:
		*field = text
	case *int:
		*field, err = strconv.Atoi(text)
	case *int64:
		*field, err = strconv.ParseInt(text, 10, 64)
	case *[2]int:
		width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
		return v.setSize(field, []byte("["+width+","+height+"]"), strconv.Quote(text))
	default:
		err = json.Unmarshal([]byte(text), field)
	}
	if err != nil {
		return v.wrongType(strconv.Quote(text))
	}
	if !v.Given() && v.Least > 0 { // a typed 0 would otherwise pass for a setting left out
		return v.outOfRange()
	}
	return v.check()
}

func (v Value) setJSON(data []byte) error {
	if size, ok := v.field.pointer().(*[2]int); ok {
		var text string
		if json.Unmarshal(data, &text) == nil { // null is empty text
			return v.Set(text)
		}
		return v.setSize(size, data, string(data))
	}
	var number float64
	if v.TakesNumber && string(data) != "null" && json.Unmarshal(data, &number) == nil {
		return v.Set(strings.TrimSuffix(string(data), ".0")) // a table's column of numbers often comes as floats
	}
	if json.Unmarshal(data, v.field.pointer()) != nil {
		return v.wrongType(string(data))
	}
	return v.check()
}

// setSize goes by way of a slice, since JSON would drop what an array has no room for.
func (v Value) setSize(field *[2]int, data []byte, given string) error {
	var size []int
	if json.Unmarshal(data, &size) != nil || len(size) != 2 || size[0] == 0 {
		return v.wrongType(given)
	}
	*field = [2]int(size)
	return v.check()
}

// check also gives a choice its own spelling.
func (v Value) check() error {
	if !v.Given() {
		return nil
	}
	switch field := v.field.pointer().(type) {
	case *string:
		return v.checkChoice(field)
	case *int:
		return v.checkRange(float64(*field))
	case *int64:
		return v.checkRange(float64(*field))
	case *float64:
		return v.checkRange(*field)
	case *[2]int:
		width, height := field[0], field[1]
		if width < 1024 || width > 2560 || height < 640 || height > 1440 {
			return v.errorf("%s must be from 1024x640 to 2560x1440, not %s", v.Name, v)
		}
	}
	return nil
}

func (v Value) checkChoice(field *string) error {
	if v.Check != nil {
		*field = strings.ToLower(*field)
		if err := v.Check(*field); err != nil {
			return v.errorf("%v", err)
		}
	}
	if v.Values == nil {
		return nil
	}
	text := strings.ToLower(*field)
	text = cmp.Or(v.Aliases[text], text)
	i := slices.IndexFunc(v.Values, func(value string) bool { return strings.EqualFold(value, text) })
	if i < 0 {
		return v.errorf("unknown %s %.80q%s", v.Name, *field, suggest.Hint(text, v.Values))
	}
	*field = v.Values[i]
	return nil
}

// checkRange is written so that NaN fails it.
func (v Value) checkRange(n float64) error {
	if (v.Least == 0 || n >= v.Least) && (v.Most == 0 || n <= v.Most) {
		return nil
	}
	return v.outOfRange()
}

func (v Value) outOfRange() error {
	if v.Most > 0 {
		return v.errorf("%s must be from %g to %g, not %v", v.Name, v.Least, v.Most, v.field.value())
	}
	return v.errorf("%s must be %g or more, not %v", v.Name, v.Least, v.field.value())
}

func (v Value) wrongType(given string) error {
	_, wanted := v.describeType()
	return v.errorf("%s must be %s, not %.80s", v.Name, wanted, given)
}

func (v Value) errorf(format string, args ...any) error {
	return &Error{v.Name, fmt.Sprintf(format, args...)}
}
