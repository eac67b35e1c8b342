package hazard

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// reshuffle returns nil if no order that it draws would show, as under a sort with no ties.
//
// A new order may break up a range that the player was about to select. So it takes
// the first that costs no more than a few steps, or else the one that costs the least.
func (p Plan) reshuffle(st scene.State) (best *scene.Hazard) {
	const attempts, spareSteps = 6, 2
	x, r := p.Goal.Index, p.draw("order")
	runs, shown := x.Runs(), x.Shown(st)
	steps := func(st scene.State) int { return goal.Steps(p.Goal.Plan(st), nil) }
	enough, least := steps(st)+spareSteps, 0
	for range attempts {
		moved := st
		moved.Order = drawOrder(r, runs)
		if slices.EqualFunc(shown, x.Shown(moved), func(a, b scene.Surface) bool { return a.ID == b.ID }) {
			continue
		}
		if cost := steps(moved); best == nil || cost < least {
			best, least = &scene.Hazard{Kind: p.Kind, Order: moved.Order}, cost
		}
		if least <= enough {
			break
		}
	}
	return best
}

// drawOrder turns each block of two to four neighbours round. So no point on the screen
// keeps its entry, and yet each is close to where it was, and needs no new search.
func drawOrder(r *random.Rand, runs [][]string) map[string]string {
	const largest = 4
	order := map[string]string{}
	for _, run := range runs {
		for len(run) > 0 {
			size := len(run)
			if size > largest {
				size = r.Between(2, min(largest, len(run)-2))
			}
			turn := r.Between(1, size-1)
			for i, id := range run[:size] {
				order[id] = run[(i+turn)%size]
			}
			run = run[size:]
		}
	}
	return order
}
