package check

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// progress is the share of the goal's steps that stand done: opening a menu, opening each submenu on
// the way, each choice, and the claim if one is needed. It reads the present state only, so repeating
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
			return 0 // the goal is out of reach
		}
	}
	total, left := steps(j.goal.Solution, nil), steps(plan, j.expanded)
	if j.needsClaim() {
		total, left = total+1, left+1
	}
	if heldBack {
		total, left = total+1, left+1
	}
	return float64(max(total-left, 0)) / float64(total)
}

// steps counts a plan's events, and the submenus that it must open from the one that is expanded.
func steps(plan []scene.Event, expanded scene.Path) int {
	count := len(plan)
	var opened []scene.Path
	for _, e := range plan {
		if e.Type == scene.EventOpen {
			expanded, opened = nil, nil
		}
		for submenu := e.Path.Parent(); !expanded.HasPrefix(submenu); submenu = submenu.Parent() {
			if !slices.ContainsFunc(opened, func(p scene.Path) bool { return slices.Equal(p, submenu) }) {
				count++
				opened = append(opened, submenu)
			}
		}
	}
	return count
}
