// Package grounding finds the elements of a screen that a sentence can single out, and words that sentence.
package grounding

import (
	"context"
	_ "embed"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed controls.ts
var controlsSource string

var controlsScript = pagescript.Module(controlsSource)

// The values of Example.Category.
const (
	Target   = "target" // it has a context menu
	Decoy    = "decoy"  // it looks like a target, and has none
	MenuItem = "menu_item"
	Control  = "control" // any other link, button, checkbox, heading, field, switch or slider
)

// An Example is an element that is wholly in sight, and an instruction that fits no other.
type Example struct {
	env.Element
	Instruction, Category string
	// Level is 0 on the page, and counts the menus from there.
	Level int
}

// A control mirrors controls.ts. One with no box is plain text, which counts only as a rival.
type control struct {
	ID  string
	Box pilot.Rect
	// Clear says that all of it shows, and that a click in its box hits it.
	Clear, Disabled, Popup, Expanded bool
	Level                            int
	// Navigates says that it is an entry of the app's navigation.
	Navigates bool
	// Part says what it is, if its label and role do not. Owner is the id of the surface whose button or checkbox it is.
	Part  part
	Owner string
	// InDialog says that it is in a modal dialog.
	InDialog bool
	// Label is its first text, and Legible lists those that can be read in full.
	Label   string
	Legible []string
	// Heading is that of its radio group, confirmation or titled box.
	Heading        string
	HeadingLegible bool
	// CellLegible says that it is a cell whose row's label and column's heading can be read.
	CellLegible bool

	// surface is zero unless it is one. parent is the item whose submenu it is in.
	surface scene.Surface
	parent  string
}

// A part mirrors controls.ts.
type part string

const (
	partOpener    part = "opener"
	partCheckbox  part = "checkbox"
	partSelectAll part = "select all"
	partHeading   part = "heading"
	partField     part = "field"
)

// A Finder follows one episode, and gives each element once.
type Finder struct {
	index  *scene.Index
	random *random.Rand
	given  map[string]bool
}

// NewFinder takes the scene as the episode began. r chooses the wording.
func NewFinder(s *scene.Scene, r *random.Rand) *Finder {
	return &Finder{s.Index(), r, map[string]bool{}}
}

// Find gives the new examples among the elements of a settled page that shows st, where space gives the sizes of its screen and its screenshot.
func (f *Finder) Find(ctx context.Context, page pilot.Page, st scene.State, elements []env.Element, space dialect.Space) (found []Example, err error) {
	var screen struct {
		Width    float64
		Controls []control
	}
	if err := page.Inspect(ctx, controlsScript()+".describeControls()", &screen); err != nil {
		return nil, err
	}
	all := f.annotate(st, screen.Controls)
	for i, c := range all {
		element, ok := elementAt(elements, c.Box, float64(space.Width)/screen.Width, space)
		key := fmt.Sprintf("%q", []any{c.surface.ID, c.Level, c.parent, c.Heading, c.Label, c.Owner, c.InDialog, element.Role, element.Name})
		if !ok || !c.Clear || c.Disabled || f.given[key] {
			continue
		}
		// A row's button or checkbox has no words of its own, and is told by its row.
		named := i
		if c.Owner != "" {
			named = slices.IndexFunc(all, func(o control) bool { return o.ID == c.Owner })
		}
		if named < 0 {
			continue
		}
		if place, ok := all[named].tellApart(slices.Delete(slices.Clone(all), named, named+1)); ok {
			f.given[key] = true
			thing := all[named].thing(element.Role, place)
			found = append(found, Example{element, c.instruction(f.random, element.Role, thing, f.index.Opener), c.category(), c.Level})
		}
	}
	return found, nil
}

// annotate adds what the scene and the other controls tell of each.
func (f *Finder) annotate(st scene.State, all []control) []control {
	surfaces := map[string]scene.Surface{}
	for i, surface := range f.index.Surfaces() {
		surfaces[view.ElementID(i)] = surface
	}
	for _, made := range st.Made {
		surfaces[view.ElementID(f.index.Position(st, made.ID))], _ = f.index.SurfaceIn(st, made.ID)
	}
	for i := range all {
		c := &all[i]
		c.surface = surfaces[c.ID]
		if c.surface.ID != "" {
			c.Label = pilot.Tidy(pilot.LabelOf(f.index, st, c.surface))
		}
		if p := slices.IndexFunc(all, func(p control) bool { return p.Expanded && p.Level > 0 && p.Level == c.Level-1 }); p >= 0 {
			c.parent = all[p].Label
		}
	}
	return all
}

// elementAt finds the observation's one element with that box. Less than a few pixels across, it is a hidden input.
func elementAt(elements []env.Element, r pilot.Rect, ratio float64, space dialect.Space) (env.Element, bool) {
	const minSide = 6
	round := func(v float64) int { return int(math.Round(v * ratio)) }
	shown := space.BoxInPicture(image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom())))
	box := [4]int{shown.Min.X, shown.Min.Y, shown.Dx(), shown.Dy()}
	same := random.Filter(elements, func(e env.Element) bool { return e.Box == box })
	if len(same) != 1 || min(r.Width, r.Height) < minSide {
		return env.Element{}, false
	}
	return same[0], true
}

func (c control) category() string {
	switch {
	case c.Level > 0:
		return MenuItem
	case c.surface.ID == "":
		return Control
	case c.surface.Menu == "":
		return Decoy
	}
	return Target
}

// alike compares labels as a reader would, who minds neither letter case nor an ellipsis.
func alike(a, b string) bool {
	return strings.EqualFold(strings.TrimRight(a, ".…"), strings.TrimRight(b, ".…"))
}

// tellApart gives the words, if any are needed, that tell c from the others in sight with its label. It is false if none would.
// Nothing but being in a menu, a dialog or the navigation counts as a difference of kind, since a link, a row and a button may look the same.
func (c control) tellApart(others []control) (place string, ok bool) {
	isCell := c.surface.Column != ""
	// A dialog has one field, and a table one checkbox for all, so they need no label.
	isWordless := c.Part == partSelectAll || c.Part == partField && c.InDialog
	if isCell && !c.CellLegible || !isCell && !isWordless && !slices.Contains(c.Legible, c.Label) {
		return "", false
	}
	rivals := random.Filter(others, func(o control) bool {
		if isWordless || c.InDialog {
			return o.Part == c.Part && o.InDialog == c.InDialog && o.Box.Width > 0 && alike(o.Label, c.Label)
		}
		return alike(o.Label, c.Label) && alike(o.surface.Column, c.surface.Column) && (o.Level > 0) == (c.Level > 0) &&
			(o.Navigates || !c.Navigates)
	})
	differs := func(of func(control) string) bool {
		return !slices.ContainsFunc(rivals, func(o control) bool { return alike(of(o), of(c)) })
	}
	switch {
	case len(rivals) == 0:
		return "", true
	case c.HeadingLegible && differs(func(o control) string { return o.Heading }):
		return " under “" + c.Heading + "”", true
	case c.Level == 0 || !differs(func(o control) string { return o.parent }):
		return "", false
	case c.Level == 1:
		return " in the top-level menu", true
	}
	return " in the “" + c.parent + "” submenu", c.parent != ""
}
