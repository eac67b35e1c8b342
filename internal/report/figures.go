package report

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
	"github.com/ctxserve/ctxserve/scene"
)

// Figures sum up some episodes. The estimates are nil if none was judged.
type Figures struct {
	// Every rate is of the Judged episodes. The rest are Errors, Timeouts under a limit that the user set, and a recording's Untouched pages.
	Judged         int `json:"judged"`
	Errors         int `json:"errors"`
	Timeouts       int `json:"timeouts"`
	Untouched      int `json:"untouched"`
	Successes      int `json:"successes"`
	CleanSuccesses int `json:"clean_successes"`
	// FalseClaims counts the failures in which the agent claimed success, and WrongGiveUps those in which it gave up on a feasible task.
	FalseClaims  int `json:"false_claims"`
	WrongGiveUps int `json:"wrong_give_ups"`
	// Families counts the clusters that the intervals rest on.
	Families     int             `json:"families"`
	Success      *stats.Estimate `json:"success"`
	CleanSuccess *stats.Estimate `json:"clean_success"`
	MeanSteps    float64         `json:"mean_steps"`
	MeanSeconds  float64         `json:"mean_seconds"`
}

// Failures counts the judged episodes that did not succeed.
func (f Figures) Failures() int { return f.Judged - f.Successes }

type tally struct {
	counts         Figures
	success, clean stats.Clusters
	steps, seconds float64
}

func (t *tally) add(e episode) {
	row := e.Row
	switch {
	case e.IsError():
		t.counts.Errors++
		return
	case e.TimedOut():
		t.counts.Timeouts++
		return
	case e.untouched():
		t.counts.Untouched++
		return
	}
	success, clean := outcomes(row)
	t.counts.Judged++
	switch e.wrongClaim() {
	case falseClaim:
		t.counts.FalseClaims++
	case wrongGiveUp:
		t.counts.WrongGiveUps++
	}
	t.counts.Successes += int(success)
	t.counts.CleanSuccesses += int(clean)
	t.success.Add(family(row), success)
	t.clean.Add(family(row), clean)
	t.steps += float64(row.Steps)
	t.seconds += row.Duration
}

func (t *tally) figures() Figures {
	f := t.counts
	f.Families = len(t.success.List)
	f.Success, f.CleanSuccess = stats.Rate(t.success.List), stats.Rate(t.clean.List)
	stats.Nest(f.CleanSuccess, f.Success)
	if n := float64(f.Judged); n > 0 {
		f.MeanSteps, f.MeanSeconds = t.steps/n, t.seconds/n
	}
	return f
}

const (
	falseClaim  = "false_claim"
	wrongGiveUp = "wrong_give_up"
)

// wrongClaim is empty unless what the agent said at the end was untrue.
func (e episode) wrongClaim() string {
	switch {
	case e.Claim == scene.ClaimDone && !e.Success:
		return falseClaim
	case e.Claim == scene.ClaimInfeasible && !e.Success && !e.Infeasible:
		return wrongGiveUp
	}
	return ""
}

// WrongClaims lists the two kinds, if the agent made any.
func (f Figures) WrongClaims() []Count {
	return slices.DeleteFunc([]Count{{falseClaim, f.FalseClaims}, {wrongGiveUp, f.WrongGiveUps}}, func(c Count) bool { return c.Count == 0 })
}

func outcomes(row *results.Row) (success, cleanSuccess float64) {
	switch {
	case !row.Success:
		return 0, 0
	case !row.Clean:
		return 1, 0
	default:
		return 1, 1
	}
}

func family(row *results.Row) string { return cmp.Or(row.Family, row.TaskID) }
