package env

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestADrawnTasksKindIsToldOnlyOnceItHasEnded(t *testing.T) {
	builtin, own := join(t, fakePool(t, nil, Options{})), join(t, fakePool(t, testutil.Outcomes(t), Options{}))
	builtin.reset(ResetOptions{Suite: "challenge", Split: "train"})
	freshID := builtin.State().Task
	for _, c := range []struct {
		name                   string
		p                      *player
		options                ResetOptions
		showsID, showsTemplate bool
	}{
		{"a fresh infeasible task", builtin, ResetOptions{Suite: "challenge", Split: "train", Seed: 8}, true, false},
		{"a fresh feasible task", builtin, ResetOptions{Suite: "challenge", Split: "train", Seed: 7}, true, false},
		{"a fresh task by its id", builtin, ResetOptions{Task: freshID, Seed: 8}, true, false},
		{"one of the suite", builtin, ResetOptions{Suite: "challenge", Seed: 45}, false, false},
		{"one of the user's", own, ResetOptions{Seed: 2}, false, false},
		{"a named task", builtin, ResetOptions{Task: "context_menu-challenge-T046"}, true, true},
		{"a named template", builtin, ResetOptions{Template: "infeasible"}, true, true},
		{"one of tasks that can all be done", builtin, ResetOptions{Split: "train"}, true, true},
	} {
		first := c.p.reset(c.options)
		c.p.do("noop()")
		played, err := c.p.pool.options.Server.Task(c.p.State().ID)
		must(t, err)
		if st := c.p.State(); (st.Task != "") != c.showsID || (st.Template != "") != c.showsTemplate || !c.showsID && first.Warnings != nil {
			t.Errorf("%s: in play, the id is %q, the template %q, and the warnings %q", c.name, st.Task, st.Template, first.Warnings)
		}
		last := c.p.do("report_infeasible('No')").Observation
		if st := c.p.State(); st.Task != played.ID || st.Template != played.Template || len(first.Warnings)+len(last.Warnings) != len(played.Warnings) {
			t.Errorf("%s: at the end, the id is %q, the template %q, and the warnings %q", c.name, st.Task, st.Template, last.Warnings)
		}
	}
}
