package check

import (
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// progress is the share of the goal's steps that stand done: selecting, opening a menu, opening each submenu on
// the way, each choice, typing a name, and the claim if one is needed. It reads the present state only, so repeating
// a step earns nothing and a closed menu gives its steps back. met says that the goal's own steps are
// all done, and heldBack that a side effect must still be undone, which counts as one more.
func (j *Judge) progress(met, heldBack bool) float64 {
	if j.seq == 0 {
		return 0
	}
	var plan []scene.Event
	if !met {
		plan = j.goal.Plan(j.state)
		if len(plan) == 0 {
			return 0 // the goal is out of reach, or only a side effect is in the way of an outcome
		}
	}
	total, left := goal.Steps(j.goal.Solution, nil), goal.Steps(plan, j.expanded)
	if j.needsClaim() {
		total, left = total+1, left+1
	}
	if heldBack {
		total, left = total+1, left+1
	}
	return float64(max(total-left, 0)) / float64(total)
}
