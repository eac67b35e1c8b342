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
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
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

// The values of Example.By.
const (
	ByLabel    = "label"
	ByIcon     = "icon"
	ByPosition = "position"
	ByMeaning  = "meaning"
)

// An Example is an element that is wholly in sight, and an instruction that fits no other.
type Example struct {
	env.Element
	Instruction, Category string
	// By says what the instruction goes by, and Label is what the element shows first.
	By, Label string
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
	// Texts lists all that it spells, and Cells those of a table's row that can be read with their headings.
	Texts []string
	Cells []struct{ Heading, Text string }
	// HasIcon says that a picture comes before its label. IsInPlainMenu says that its menu shows whole, and has nothing but items.
	IsMenuRow, HasIcon, IsInPlainMenu bool

	// surface is zero unless it is one. parent is the item whose submenu it is in.
	surface scene.Surface
	parent  string
	// item is nil unless it is a row of a menu, and path leads to that.
	item *scene.MenuItem
	path scene.Path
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

// A Finder follows one episode, and gives each element once by its label, and once in another way.
type Finder struct {
	index  *scene.Index
	random *random.Rand
	given  map[string]bool
	// uses counts the examples by their By, so that the rarest way can be preferred.
	uses map[string]int
	// collection has the words of a generated task's domain, and is nil for any other task.
	collection *domain.Collection
}

// NewFinder takes an episode's task. r chooses the wording.
func NewFinder(t *task.Task, r *random.Rand) *Finder {
	f := &Finder{index: t.Scene.Index(), random: r, given: map[string]bool{}, uses: map[string]int{}}
	if d := domain.Named(t.Scene.Shell.App); d != nil && t.Requests() != nil {
		f.collection = &d.Collection
	}
	return f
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
		if !ok || !c.Clear || c.Disabled {
			continue
		}
		add := func(key string, way description) {
			f.given[key] = true
			f.uses[way.by]++
			found = append(found, Example{element, c.instruction(f.random, element.Role, way.thing, f.index.Opener), c.category(), way.by, c.Label, c.Level})
		}
		// A row's button or checkbox has no words of its own, and is told by its row.
		named := i
		if c.Owner != "" {
			named = slices.IndexFunc(all, func(o control) bool { return o.ID == c.Owner })
		}
		if named < 0 {
			continue
		}
		if place, ok := all[named].tellApart(without(all, named)); ok && !f.given[key] {
			add(key, description{ByLabel, all[named].thing(element.Role, place)})
		}
		if key += "unlabelled"; !f.given[key] && c.Owner == "" {
			if ways := f.unlabelled(st, all, i); len(ways) > 0 {
				add(key, slices.MinFunc(ways, func(a, b description) int { return f.uses[a.by] - f.uses[b.by] }))
			}
		}
	}
	return found, nil
}

func without(all []control, i int) []control { return slices.Concat(all[:i], all[i+1:]) }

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
	f.annotateItems(st, all)
	return all
}

// annotateItems finds each row of the open menu in the scene, a level at a time.
func (f *Finder) annotateItems(st scene.State, all []control) {
	target, isOpen := f.index.TargetIn(st, st.OpenTarget())
	if !isOpen {
		return
	}
	menu := f.index.Menus[target.Menu]
	var open scene.Path
	for level := 1; level <= len(open)+1; level++ {
		for i := range all {
			c := &all[i]
			for path, item := range menu.All() {
				label := pilot.Tidy(f.index.LabelFor(menu, path, len(st.Subjects())))
				if c.Level == level && c.IsMenuRow && slices.Equal(path.Parent(), open[:level-1]) && (label == c.Label || slices.Contains(item.Options, c.Label)) {
					c.item, c.path = item, path
				}
			}
			if c.Level == level && c.Expanded && c.item != nil {
				open = c.path
			}
		}
	}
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
