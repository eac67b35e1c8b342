package task

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// WithBrands returns a set that also has the user's own brands in the given files and folders, in place of any that
// s has. It changes no other set. The error has a line for every problem, as "file:line: cause".
func (s *Set) WithBrands(paths ...string) (*Set, error) {
	if len(paths) == 0 {
		return s, nil
	}
	if s.suiteSets == nil {
		return nil, errors.New("brands can be added only to the tasks of task.Builtin and task.Load")
	}
	brands, err := brand.Load(paths...)
	if err != nil {
		return nil, err
	}
	added := s.additions
	added.brands = brands
	return added.addedTo(s.suite)
}

// Brands lists those that WithBrands added.
func (s *Set) Brands() []*scene.Brand { return slices.Clone(s.brands) }

// BrandNotes says, a line each, where pages depart from those brands.
func (s *Set) BrandNotes() (notes []string) {
	for _, b := range s.brands {
		if note := brand.Note(b); note != "" {
			notes = append(notes, fmt.Sprintf("brand %s: %s", b.Name, note))
		}
	}
	return notes
}

// OwnBrand returns the user's own brand that a value of the brand setting names. It is nil for a number, and for no value.
func (s *Set) OwnBrand(value string) (*scene.Brand, error) {
	if !brand.IsOwn(value) {
		return nil, brand.Check(value)
	}
	var names []string
	for _, b := range s.brands {
		if b.Name == value {
			return b, nil
		}
		names = append(names, b.Name)
	}
	if names == nil {
		return nil, fmt.Errorf("unknown brand %q; give a number, or load your own with --brands", value)
	}
	return nil, fmt.Errorf("unknown brand %q%s", value, suggest.Hint(value, names))
}

// BrandSchema returns a JSON Schema (draft 7) of brand files, for editors.
func BrandSchema() ([]byte, error) { return brand.Schema() }

// Brand is the one that the task is drawn in: a number, which is scene.StockBrand unless it has another, or a name.
func (t *Task) Brand() string {
	return cmp.Or(t.Scene.Look.Brand, scene.StockBrand)
}

// withBrand changes nothing but the brand.
func (t *Task) withBrand(value string) *Task {
	if value == t.Scene.Look.Brand {
		return t
	}
	branded := *t
	branded.Scene = new(*t.Scene)
	branded.Scene.Look.Brand = value
	return &branded
}
