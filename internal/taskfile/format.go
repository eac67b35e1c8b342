package taskfile

import (
	"reflect"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// A Format says how a kind of file is written, beyond what the yaml tags of its structs say.
// The decoder and the JSON Schema both follow it.
type Format struct {
	// Subject is what a message calls the whole, as "a task". SchemaCommand prints the JSON Schema.
	Subject, SchemaCommand string
	Enums                  map[KeyOf]Enum
	// Lenient lists the mappings that may hold keys of the user's own, each with the synonyms that are mistakes.
	Lenient map[reflect.Type]map[string]string
	// BareKey names the key that a bare string stands for, in the structs that allow one.
	BareKey map[reflect.Type]string
	// BareList turns a bare string into entries, for the lists that allow one.
	BareList map[reflect.Type]func(string) []string
	// Kinds lists the structs whose kind decides their keys. DefaultKind may be left out, and KindOf says if another is implied.
	Kinds       map[reflect.Type]vocab.Kinds
	DefaultKind string
	KindOf      func(pointer any) string
	// KeepsSpaces reports whether the text at a path keeps the spaces around it.
	KeepsSpaces func(problem.Path) bool
	// KeyAdvice ends the message about an unknown key, if there is more to say than the nearest one.
	KeyAdvice func(owner reflect.Type, key string) string
}

// An Enum is the values of one key.
type Enum struct {
	Values []string
	// Open allows other values too, unless they look like a typo for one of these.
	Open bool
}

// KeyOf is a key of one struct.
type KeyOf struct {
	Owner reflect.Type
	Key   string
}

// KeyIn returns a key of the struct T.
func KeyIn[T any](key string) KeyOf { return KeyOf{reflect.TypeFor[T](), key} }
