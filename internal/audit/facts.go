package audit

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// surfacesIn lists the scene's surfaces and then those that st has made, as the page numbers them.
func surfacesIn(x *scene.Index, st scene.State) []scene.Surface {
	surfaces := x.Surfaces()
	for _, made := range st.Made {
		surface, _ := x.SurfaceIn(st, made.ID)
		surfaces = append(surfaces, surface)
	}
	return surfaces
}

// A drawnSurface is what the page shows of one.
type drawnSurface struct {
	marks
	// Box is the title of the nearest box around it, and Texts is all that it spells.
	Box   string
	Texts []string
	// Level is its depth in a tree, from 1.
	Level int
}

// checkFacts holds what each surface shows against what the server has for it.
func (t *trial) checkFacts() {
	x, st := t.plan.index, t.state.State
	if !t.plan.hasLists {
		return
	}
	surfaces := surfacesIn(x, st)
	var page struct {
		listsMeasure
		Changed map[int]*drawnSurface
	}
	t.measure(&page, "lists", len(surfaces))
	if t.Err() != nil {
		return
	}
	maps.Copy(t.drawn, page.Changed)
	for i, s := range surfaces {
		got := t.drawn[i]
		isRemoved, isHidden := x.FactsOf(st, s).Removed, x.IsFilteredOut(st, s)
		t.require((got == nil) == (isRemoved || isHidden), CheckFacts,
			"%q is drawn: %v, but is removed: %v, and hidden by the search: %v", s.ID, got != nil, isRemoved, isHidden)
		if got != nil && s.IsEntry() {
			t.checkEntry(s, *got)
			t.checkMarks(s, got.marks)
		}
	}
	t.checkLists(surfaces, page.listsMeasure)
}

func (t *trial) checkEntry(s scene.Surface, got drawnSurface) {
	x, st := t.plan.index, t.state.State
	want, trail := x.FactsOf(st, s), x.Trail(st, s)
	t.require(slices.Contains(got.Texts, pilot.Tidy(want.Label)), CheckFacts, "%q shows %q, without its label %q", s.ID, got.Texts, want.Label)
	if s.Menu == "" {
		return // decoys may share an id, and then have no one place
	}
	box := x.BoxOf(st, s)
	t.require(box == "" || got.Box == pilot.Tidy(box), CheckFacts, "%q is under %q, not %q", s.ID, got.Box, box)
	t.require(got.Level == len(trail), CheckFacts, "%q is at level %d of its tree, but is in %q", s.ID, got.Level, trail)
	if len(trail) > 1 {
		return // a line of a tree has no room for badges or cells
	}
	for _, badge := range slices.Sorted(maps.Keys(want.Badges)) {
		shows := slices.Contains(got.Texts, pilot.Tidy(badge))
		t.require(shows == want.Badges[badge], CheckFacts, "%q shows the badge %q: %v, but has it: %v", s.ID, badge, shows, !shows)
	}
	if s.Form == "table_row" {
		cells := []string{pilot.Tidy(want.Label)}
		for _, column := range s.Node.Columns[1:] {
			if text := pilot.Tidy(want.Cells[column]); text != "" {
				cells = append(cells, text)
			}
		}
		t.require(slices.Equal(got.Texts, cells), CheckFacts, "the row %q shows %q, not %q", s.ID, got.Texts, cells)
	}
}

// checkSight shows that nothing is hidden from a player who must compare targets, unless a box plainly scrolls.
func (t *trial) checkSight(surfaces []scene.Surface, measured []*surfaceMeasure, scrolls bool) {
	isAnyHidden := false
	for i, s := range surfaces {
		if m := measured[i]; m != nil && s.Menu != "" {
			isAnyHidden = isAnyHidden || m.InSight == 0 && t.plan.touches(s.ID)
			t.require(scrolls || m.InSight > 0.98 || t.Screen.Viewport.Height < scene.ViewportHeight, CheckTarget,
				"%q is not wholly in sight at load: %.0f%% of it shows", s.ID, 100*m.InSight)
		}
	}
	t.require(isAnyHidden || t.task.Template != challenge.OffScreen, CheckScroll, "the template is %s, but all of the goal's targets start in sight", challenge.OffScreen)
}
