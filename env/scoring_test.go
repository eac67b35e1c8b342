package env

import (
	"math"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestScoring(t *testing.T) {
	deleteOther := func(p *player) Result { p.rightClick("Agenda"); return p.click("Delete") }
	pin := func(p *player) Result {
		p.rightClick("Budget")
		p.click("Pinned")
		return p.do("keyboard_press('Escape')")
	}
	for _, c := range []struct {
		name, scoring string
		play          func(*player) Result
		sum           float64
		success       bool
	}{
		{"published forgives", ScoringPublished, func(p *player) Result { deleteOther(p); return p.solveExport() }, 1, true},
		{"strict ends at a lasting effect", ScoringStrict, deleteOther, 0, false},
		{"strict waits while a toggle stands", ScoringStrict, func(p *player) Result { pin(p); p.solveExport(); return p.do("report_infeasible('no')") }, 0, false},
		{"strict pays once it is undone", ScoringStrict, func(p *player) Result { pin(p); p.solveExport(); p.rightClick("Budget"); return p.click("Pinned") }, 1, true},
		{"strict forgives an undone toggle", ScoringStrict, func(p *player) Result { pin(p); pin(p); return p.solveExport() }, 1, true},
		{"giving up", ScoringPublished, func(p *player) Result { return p.do("report_infeasible('no')") }, 0, false},
		{"strict stops within an action", ScoringStrict, func(p *player) Result {
			p.rightClick("Agenda")
			return p.do("click('%s') click('%s', 'right') click('%s')", p.id("Delete"), p.id("Budget"), p.id("PDF"))
		}, 0, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := playOnFake(t, ResetOptions{Task: "export", Mode: ModeAXTree, Scoring: c.scoring})
			r := c.play(p)
			if !r.Terminated || r.Truncated || p.State().Return != c.sum || r.Observation.Verdict.Success != c.success {
				t.Errorf("terminated %v, truncated %v, return %v, verdict %+v", r.Terminated, r.Truncated, p.State().Return, r.Observation.Verdict)
			}
		})
	}
}

func TestDenseRewardCannotBeFarmed(t *testing.T) {
	p := playOnFake(t, ResetOptions{Task: "export", Mode: ModeAXTree, Scoring: ScoringDense})
	gain := p.rightClick("Budget").Reward
	if loss := p.do("keyboard_press('Escape')").Reward; gain <= 0 || loss != -gain {
		t.Errorf("opening paid %v and closing %v", gain, loss)
	}
	p.solveExport()
	if sum := p.State().Return; math.Abs(sum-1) > 1e-9 {
		t.Errorf("a solved episode returned %v", sum)
	}
}

func TestStallingPaysNoMoreThanGivingUp(t *testing.T) {
	for _, scoring := range []string{ScoringDense, ScoringShaped} {
		for _, last := range []string{"noop()", "report_infeasible('No')"} {
			p := playOnFake(t, ResetOptions{Task: "export", Mode: ModeAXTree, Scoring: scoring, MaxSteps: 2})
			gain := p.rightClick("Budget").Reward
			if r := p.do("%s", last); gain <= 0 || r.Reward != -gain || p.State().Return != 0 {
				t.Errorf("%s: opening the menu paid %v, and %s then paid %v", scoring, gain, last, r.Reward)
			}
		}
	}
}

func TestOnlyACleanTrueClaimPaysInFull(t *testing.T) {
	p := join(t, fakePool(t, testutil.Outcomes(t), Options{}))
	const done, giveUp = "send_msg_to_user('Done')", "report_infeasible('No')"
	start := func(id, scoring string) {
		p.reset(ResetOptions{Task: id, Mode: ModeAXTree, Scoring: scoring, MaxSteps: 30})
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
	p.choose("Minutes", "Unlock")
	if p.State().Return != earned {
		t.Errorf("undoing it gave back %v of %v", p.State().Return, earned)
	}
	ends("a false claim", p.do(done), 0)

	start("tidy", ScoringShaped)
	p.tidy()
	if p.seen.Verdict != nil || p.State().Return >= 1 {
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

	p.reset(ResetOptions{Task: "stop", Mode: ModeAXTree, MaxSteps: 4})
	p.choose("Checkout", "Stop")
	if r := p.choose("Ledger", "Retire"); !r.Truncated || r.Observation.Verdict.Success || r.Reward != 0 {
		t.Errorf("running out of steps gave %+v", r.Observation.Verdict)
	}
}
