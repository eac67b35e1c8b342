package env

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/server"
)

func playOutcomes(t *testing.T) *player {
	s, err := server.New(server.Options{Tasks: testutil.Outcomes(t), Renderers: testutil.Renderers()})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return join(t, ownPool(t, Options{Server: s, Teacher: true}))
}

func (p *player) choose(target string, items ...string) (r Result) {
	p.t.Helper()
	p.rightClick(target)
	for _, item := range items {
		if item == "Confirm" && strings.Contains(p.seen.AXTree, "CONFIRM") {
			item = "CONFIRM" // as MUI has it
		}
		r = p.click(item)
	}
	return r
}

func (p *player) tidy() {
	p.choose("First draft", "Delete…", "Confirm")
	p.choose("Second draft", "Unlock")
	p.choose("Second draft", "Delete…", "Confirm")
	p.choose("Plan", "Move to", "Archive")
}

func TestConsequencesShowAndSurviveAReload(t *testing.T) {
	p := playOutcomes(t)
	for _, r := range testutil.Renderers() {
		p.reset(ResetOptions{Task: "tidy", Library: r.Info().Name, Mode: ModeAXTree, MaxSteps: 50})
		second := p.id("Second draft")
		p.rightClick("Second draft")
		if !regexp.MustCompile(`menuitem 'Delete… Unlock it first', disabled=True`).MatchString(p.seen.AXTree) {
			t.Errorf("%s: the item gives no reason:\n%s", r.Info().Name, p.seen.AXTree)
		}
		p.do("keyboard_press('Escape')")
		if p.choose("First draft", "Delete…", "Confirm"); p.id("Second draft") != second {
			t.Errorf("%s: an id passed to another row", r.Info().Name)
		}
		p.choose("Minutes", "Lock")
		p.choose("Plan", "Move to", "Archive")
		p.do("click('%s')", regexp.MustCompile(`\[(\d+)\] switch`).FindStringSubmatch(p.seen.AXTree)[1])
		x, y := p.centre("[data-kind=slider] :is([role=slider], [type=range])")
		p.do("mouse_drag_and_drop(%d, %d, %d, %d)", x, y, x+100, y)
		const text = `document.body.innerText.replace(/\s+/g, " ")`
		if got := inspect[string](p, text); !strings.Contains(got, "Inbox Second draft Locked Sync Zoom Archive Minutes Locked Plan") ||
			!strings.HasSuffix(got, "Move to › Archive: done for “Plan”") {
			t.Errorf("%s shows %s", r.Info().Name, got)
		}
		st, err := p.judged()
		must(t, err)
		if got := fmt.Sprint(st.Verdict.SideEffects); got != "[{Minutes Lock} {Sync } {Zoom }]" {
			t.Errorf("%s: the side effects are %s", r.Info().Name, got)
		}

		p.do("mouse_click(5, 700)")
		before := p.seen.Screenshot
		must(t, p.tab.Load(t.Context(), p.seen.URL))
		if area := difference(t, before, p.do("mouse_click(5, 700)").Observation.Screenshot); !area.Empty() {
			t.Errorf("%s: a reload changes %v", r.Info().Name, area)
		}
	}
}

func TestOnlyACleanTrueClaimPaysInFull(t *testing.T) {
	p := playOutcomes(t)
	const done, giveUp = "send_msg_to_user('Done')", "report_infeasible('No')"
	start := func(id, scoring string) {
		p.reset(ResetOptions{Task: id, Library: "mantine", Mode: ModeAXTree, Scoring: scoring, MaxSteps: 30})
	}
	ends := func(name string, r Result, want float64) {
		t.Helper()
		if got := p.State().Return; !r.Terminated || got != want || r.Observation.Verdict == nil {
			t.Errorf("%s: the return is %v, not %v, or the episode goes on: %+v", name, got, want, r.Observation.Verdict)
		}
	}

	start("tidy", ScoringShaped)
	p.choose("First draft", "Delete…", "Confirm")
	earned := p.State().Return
	if r := p.choose("Minutes", "Lock"); earned <= 0 || p.State().Return != 0 || r.Terminated {
		t.Errorf("a side effect left %v of %v", p.State().Return, earned)
	}
	if p.choose("Minutes", "Unlock"); p.State().Return != earned {
		t.Errorf("undoing it gave back %v of %v", p.State().Return, earned)
	}
	ends("a false claim", p.do(done), 0)

	start("tidy", ScoringShaped)
	if p.tidy(); p.seen.Verdict != nil || p.State().Return >= 1 || strings.Contains(p.seen.AXTree, "Task completed") {
		t.Errorf("success shows before the claim: %+v", p.State())
	}
	ends("a true claim", p.do(done), 1)

	start("tidy", ScoringShaped)
	p.choose("Second draft", "Unlock")
	ends("a lasting side effect", p.choose("Minutes", "Delete…", "Confirm"), 0)

	start("tidy", ScoringDense)
	p.choose("Second draft", "Unlock")
	ends("giving up on a feasible task", p.do(giveUp), 0)

	start("impossible", ScoringStrict)
	ends("giving up on an infeasible one", p.do(giveUp), 1)

	start("stop", ScoringStrict)
	p.choose("Checkout", "Stop")
	p.choose("Ledger", "Retire")
	ends("a prerequisite on another target", p.do(done), 1)

	p.reset(ResetOptions{Task: "stop", Library: "mantine", Mode: ModeAXTree, MaxSteps: 4})
	p.choose("Checkout", "Stop")
	if r := p.choose("Ledger", "Retire"); !r.Truncated || r.Observation.Verdict.Success || r.Reward != 0 {
		t.Errorf("running out of steps gave %+v", r.Observation.Verdict)
	}
}

func TestNoneOfAStepWithTooManyActionsRuns(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Mode: ModeAXTree, ActionsPerStep: 1})
	for _, call := range []string{
		fmt.Sprintf("click('%s', 'right')\nnoop()", p.id("Budget")), `keyboard_type('\t\t')`, "report_infeasible('No')\nnoop()",
	} {
		before := p.seen.AXTree
		r := p.try(Action{Call: call})
		if !strings.Contains(r.Observation.Error, "at most 1 action") || r.Terminated || r.Observation.AXTree != before {
			t.Errorf("%s: got %q", call, r.Observation.Error)
		}
	}
	if r := p.solveExport(); r.Reward != 1 || p.State().Steps != 6 {
		t.Errorf("single actions then gave %v in %d steps", r.Reward, p.State().Steps)
	}
}

func TestATypedSpaceCountsAsAnActionWhereItCanChoose(t *testing.T) {
	for engine, refused := range map[string]bool{"shared": false, "native": true} {
		p := play(t, ResetOptions{Task: "export", Library: "mui", Engine: engine, ActionsPerStep: 1})
		for _, a := range []Action{{Call: "keyboard_type('p p ')"}, {Dialect: "uitars", Reply: "Action: type(content='p p ')"}} {
			if got := p.try(a).Observation.Error; strings.Contains(got, "at most 1 action") != refused {
				t.Errorf("%v in the %s engine: got %q", a, engine, got)
			}
		}
	}
}

// Keys that raced the popup would add the "e" to the search for "p".
func TestTypedKeysWaitForAPopupAfterEachChoice(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", Library: "mui", Engine: "native", Mode: ModeAXTree})
	p.rightClick("Budget")
	if r := p.do("%s", `keyboard_type('p\ne\np\n')`); r.Reward != 1 {
		t.Errorf("Pinned, then Export and PDF, earned %v:\n%s", r.Reward, r.Observation.AXTree)
	}
}
