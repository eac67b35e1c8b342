package env

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

func TestEveryLibrarysSwitchAndSliderAreAmongTheElements(t *testing.T) {
	p := playOutcomes(t)
	for _, r := range testsize.Sample(t, testutil.Renderers(), 2) {
		p.reset(ResetOptions{Task: "tidy", Library: r.Info().Name, Elements: true})
		for _, role := range []string{"switch", "slider"} {
			i := slices.IndexFunc(p.seen.Elements, func(e Element) bool { return e.Role == role })
			if i < 0 {
				t.Fatalf("%s has no %s among %v", r.Info().Name, role, p.seen.Elements)
			}
			box := p.seen.Elements[i].Box
			x, y := box[0]+box[2]/2, box[1]+box[3]/2
			if role == "switch" {
				p.do("mouse_click(%d, %d)", x, y)
			} else {
				p.do("mouse_drag_and_drop(%d, %d, %d, %d)", x, y, x+100, y)
			}
		}
		st, err := p.serverState()
		must(t, err)
		if len(st.State.Controls) != 2 {
			t.Errorf("in %s, using both boxes changed %v", r.Info().Name, st.State.Controls)
		}
	}
}
