package audit

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// checkFacts holds what each target shows against the facts that the server has for it.
func (t *trial) checkFacts() {
	if !t.task.Scene.UsesFacts() {
		return
	}
	surfaces := t.task.Scene.Surfaces()
	ids := make([]string, len(surfaces))
	for i := range surfaces {
		ids[i] = view.ElementID(i)
	}
	var drawn []*struct {
		List  string
		Texts []string
	}
	t.measure(&drawn, "facts", ids)
	for i, got := range drawn {
		s := surfaces[i]
		want := t.state.State.Instance(s.ID).Facts
		t.require((got == nil) == want.Removed, CheckFacts, "%q is drawn: %v, but is removed: %v", s.ID, got != nil, want.Removed)
		if got == nil || s.Menu == "" {
			continue
		}
		t.require(want.List == "" || got.List == pilot.Tidy(want.List), CheckFacts, "%q is under %q, not %q", s.ID, got.List, want.List)
		for _, badge := range slices.Sorted(maps.Keys(want.Badges)) {
			shows := slices.Contains(got.Texts, pilot.Tidy(badge))
			t.require(shows == want.Badges[badge], CheckFacts, "%q shows the badge %q: %v, but has it: %v", s.ID, badge, shows, !shows)
		}
		if s.Form == "table_row" {
			cells := []string{pilot.Tidy(s.Label)}
			for _, column := range s.Node.Columns[1:] {
				if text := pilot.Tidy(want.Cells[column]); text != "" {
					cells = append(cells, text)
				}
			}
			t.require(slices.Equal(got.Texts, cells), CheckFacts, "the row %q shows %q, not %q", s.ID, got.Texts, cells)
		}
	}
}

// unmet returns what an item of the open menu needs and lacks.
func (t *trial) unmet(item *scene.MenuItem) *scene.Need {
	target, ok := t.task.Scene.Target(t.state.State.OpenTarget())
	if !ok {
		return nil
	}
	return t.state.State.Unmet(target, item)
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
