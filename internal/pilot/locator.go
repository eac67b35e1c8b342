package pilot

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// A Part is a kind of thing on a page that can be pointed at.
type Part string

// The parts.
const (
	PartSurface  Part = "surface"  // a target or a decoy, at its label
	PartSpace    Part = "space"    // a list, at its empty space
	PartOpener   Part = "opener"   // a surface's "More actions" button
	PartCheckbox Part = "checkbox" // an entry's checkbox
	PartHeading  Part = "heading"  // a sortable table's heading
	PartSearch   Part = "search"   // the search field
	PartUndo     Part = "undo"     // the toast's button
	PartRow      Part = "row"      // a menu's row
	PartButton   Part = "button"   // a button of a menu's footer
	PartField    Part = "field"    // a modal's text field
	PartAnswer   Part = "answer"   // a modal's button
)

// A locator mirrors screen.ts.
type locator struct {
	Part  Part   `json:"part"`
	ID    string `json:"id"`
	Label string `json:"label"`
	Depth int    `json:"depth"`
	Index int    `json:"index"`
}

// script gives the expression that calls a function of screen.ts on the locator.
func (at locator) script(function string) string {
	argument, _ := json.Marshal(at) // strings and numbers cannot fail
	return fmt.Sprintf("%s.%s(%s)", screenScript(), function, argument)
}

// as gives another part of the same surface.
func (at locator) as(part Part) locator { return locator{Part: part, ID: at.ID} }

func (m *Move) locate(ctx context.Context, page Page, at locator) error {
	m.Part, m.Element = at.Part, at.script("find")
	return page.Inspect(ctx, at.script("place"), m)
}

// surfaceIn finds a surface by its position, since its label may have changed or be another's too.
func surfaceIn(x *scene.Index, st scene.State, id string) (locator, error) {
	surface, ok := x.SurfaceIn(st, id)
	if !ok {
		return locator{}, fmt.Errorf("%w: the scene has no surface %q", ErrNoWay, id)
	}
	at := locator{Part: PartSurface, ID: view.ElementID(x.Position(st, id)), Label: LabelOf(x, st, surface)}
	if surface.Form == "list" {
		at.Part = PartSpace
	}
	return at, nil
}

// LabelOf returns the label that a surface shows now.
func LabelOf(x *scene.Index, st scene.State, s scene.Surface) string {
	if label := x.FactsOf(st, s).Label; s.IsEntry() && label != "" {
		return label
	}
	return s.Label
}

// headingIn finds the heading that a sort event names. A table with no rows to show may not be drawn,
// so it is found by one of its rows.
func headingIn(x *scene.Index, st scene.State, e scene.Event) (locator, error) {
	tables := x.SortableTables()
	i := slices.IndexFunc(tables, func(t scene.Table) bool { return t.ID == e.Target })
	if i < 0 || len(e.Path) != 1 {
		return locator{}, fmt.Errorf("%w: the scene has no heading %q in %q", ErrNoWay, e.Path, e.Target)
	}
	at := locator{Part: PartHeading, Label: e.Path[0], Index: i}
	for _, row := range x.Shown(st) {
		if home, _ := x.SurfaceIn(x.Initial(), row.ID); home.Node == tables[i].Node && x.FactsOf(st, row).List == x.FactsOf(x.Initial(), home).List {
			at.ID = view.ElementID(x.Position(st, row.ID))
			break
		}
	}
	return at, nil
}
