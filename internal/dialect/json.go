package dialect

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// ParseJSON reads a vendor's computer-use action: bare, in the envelope that
// the vendor's API returns, or a list of either.
func ParseJSON(dialect string, raw []byte, space Space) (Reading, error) {
	d, err := Lookup(dialect)
	if err != nil || !d.IsVendor() {
		return Reading{}, valueError("Unknown dialect '%s'%s", shorten(dialect), suggest.Hint(dialect, Names((*Dialect).IsVendor)))
	}
	if len(raw) > MaxBytes {
		return Reading{}, tooLong()
	}
	b := builder{space: d.Space(space)}
	b.readJSON(raw, d.readJSON)
	return b.result()
}

func (b *builder) readJSON(raw []byte, read func(*builder, map[string]any)) {
	var value any
	if len(raw) == 0 {
		return
	}
	if err := unmarshalTwice(raw, &value); err != nil {
		b.fail(valueError("The action is not valid JSON: %s.", shorten(err.Error())))
	}
	b.each(value, read)
}

// unmarshalTwice also reads JSON that is inside a string, as tool calls' arguments often are.
func unmarshalTwice(raw []byte, value any) error {
	var text *string
	if json.Unmarshal(raw, &text) == nil && text != nil {
		raw = []byte(*text)
	}
	return json.Unmarshal(raw, value)
}

// each reads an object, or every object of a list.
func (b *builder) each(value any, read func(*builder, map[string]any)) {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, item := range list {
		if b.err != nil {
			return
		}
		read(b, b.object(item))
	}
}

// object reads null as an empty object.
func (b *builder) object(value any) map[string]any {
	object, ok := value.(map[string]any)
	if !ok && value != nil {
		b.fail(typeError("expected a JSON object, got %s", describe(value)))
	}
	return object
}

// ignoredArguments are the arguments that say nothing about what to do.
var ignoredArguments = []string{"id", "type", "tab_id", "intent", "safety_decision", "description", "explanation", "reason", "reasoning", "thought"}

// call reads one JSON call, whose name is in the field nameField of holder. An argument that
// build does not look at is an error, since the call would then do something else than was asked.
func (b *builder) call(holder map[string]any, nameField string, args map[string]any, build func()) {
	name, ok := holder[nameField].(string)
	if !ok {
		b.fail(valueError("The action needs a string in '%s'.", nameField))
	}
	b.start(name, args)
	before := len(b.ops)
	build()
	if b.addedOnly(Wait, before) || b.addedOnly(Navigate, before) {
		return // no argument changes what these do
	}
	for _, arg := range slices.Sorted(maps.Keys(args)) {
		if arg != nameField && !slices.Contains(b.usedArgs, arg) && !slices.Contains(ignoredArguments, arg) && !isBlank(args[arg]) {
			b.unexpected(arg)
		}
	}
}

// vendorCall is call for a vendor's. Their models ask for a pause or a screenshot out of habit, so beside other calls that is free.
func (b *builder) vendorCall(holder map[string]any, nameField string, args map[string]any, build func()) {
	before := len(b.ops)
	b.call(holder, nameField, args, build)
	if b.addedOnly(Wait, before) {
		b.waiveCall(before)
	}
}

// addedOnly reports whether the Ops from an index on are just one, of that kind.
func (b *builder) addedOnly(kind Kind, from int) bool {
	return len(b.ops) == from+1 && b.ops[from].Kind == kind
}

// isBlank is true of what SDKs write for the fields that a call does not have.
func isBlank(value any) bool {
	list, isList := value.([]any)
	return value == nil || isList && len(list) == 0 || reflect.ValueOf(value).IsZero()
}

// first returns the first of the fields that object has, or nil.
func first(object map[string]any, fields ...string) any {
	for _, field := range fields {
		if value := object[field]; value != nil {
			return value
		}
	}
	return nil
}
