package setting

import "strings"

// A Setting is one thing that a user may choose for an episode.
type Setting struct {
	// Name is its key in JSON and in a query. Its flag has hyphens for the underscores.
	Name string
	// Also lists other names for it.
	Also []string
	Help string
	// Values lists the choices, if they are fixed, and Aliases other spellings of them.
	Values  []string
	Aliases map[string]string
	// Check, if set, judges text that has no fixed choices, in lower case. TakesNumber lets JSON give that text as a number.
	Check       func(string) error
	TakesNumber bool
	// Default applies unless the user or the task says otherwise. It is empty if there is none.
	Default string
	// Least and Most bound a number, unless they are 0.
	Least, Most float64
	// Picks says that it chooses the task, rather than how the task is shown or played.
	Picks bool
}

// Flag returns the name of the setting's flag.
func (s *Setting) Flag() string { return strings.ReplaceAll(s.Name, "_", "-") }

// Usage is the help text, with the choices and the default.
func (s *Setting) Usage() string {
	usage := s.Help
	if s.Values != nil {
		usage += ": " + strings.Join(s.Values, ", ")
	}
	if s.Default != "" {
		usage += " (default " + s.Default + ")"
	}
	return usage
}

// fieldType lists the types that can hold a setting. The array is a width and a height.
type fieldType interface {
	string | int | int64 | float64 | bool | [2]int
}

// Of is a Setting that is held in a field of type T. The zero value there means that it was not given.
type Of[T fieldType] Setting

// At binds the setting to a field.
func (s *Of[T]) At(field *T) Value { return Value{(*Setting)(s), fieldAt[T]{field}} }

// A field is a struct's field, whatever its type.
type field interface {
	// pointer is a pointer to one of the types in fieldType.
	pointer() any
	value() any
	isZero() bool
	clear()
	// copyFrom takes a field of the same setting.
	copyFrom(field)
}

type fieldAt[T fieldType] struct{ at *T }

func (f fieldAt[T]) pointer() any         { return f.at }
func (f fieldAt[T]) value() any           { return *f.at }
func (f fieldAt[T]) isZero() bool         { return *f.at == *new(T) }
func (f fieldAt[T]) clear()               { *f.at = *new(T) }
func (f fieldAt[T]) copyFrom(other field) { *f.at = *other.(fieldAt[T]).at }
