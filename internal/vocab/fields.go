package vocab

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A Field is a struct field under its key in a task file.
type Field struct {
	Key string
	// OmitEmpty says that the key is left out when the field is empty.
	OmitEmpty bool
	reflect.StructField
}

var fieldCache sync.Map

// Fields lists a struct's keys in order, by its yaml tags, with inline structs flattened.
func Fields(t reflect.Type) []Field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]Field)
	}
	var fields []Field
	for f := range t.Fields() {
		key, option, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case option == "inline":
			for _, inner := range Fields(f.Type) {
				inner.Index = slices.Concat(f.Index, inner.Index)
				fields = append(fields, inner)
			}
		case key != "" && key != "-":
			fields = append(fields, Field{Key: key, OmitEmpty: option == "omitempty", StructField: f})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

// IsEmpty reports whether v is zero, has no elements, or is a struct of such values.
func IsEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		return v.Len() == 0
	case reflect.Struct:
		return !slices.ContainsFunc(Fields(v.Type()), func(f Field) bool { return !IsEmpty(v.FieldByIndex(f.Index)) })
	default:
		return v.IsZero()
	}
}
