package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Solved is a goal together with its solution. A change that the solution does not make is a side effect.
// Its methods cost no more in a scene of many rows, for states that grew from Start.
type Solved struct {
	Goal
	// Index is the scene's. Apply events to Start through it.
	Index *scene.Index
	// Solution leads from Start to end.
	Solution   []scene.Event
	Start, end scene.State

	indexed indexedGoal
	// stepsOn holds the solution's events by their target.
	stepsOn map[string][]scene.Event
}

// Solve plans the solution of a goal from the start of its scene.
func Solve(g Goal) *Solved {
	indexed := newIndexedGoal(g)
	start := indexed.index.Initial()
	p := newPlanner(indexed.index, start)
	p.play(indexed.plan(start))
	s := &Solved{
		Goal: g, Index: indexed.index, Solution: p.plan(), Start: start, end: p.state,
		indexed: indexed, stepsOn: map[string][]scene.Event{},
	}
	for _, e := range s.Solution {
		s.stepsOn[e.Target] = append(s.stepsOn[e.Target], e)
	}
	return s
}

// Plan is Goal.Plan, without indexing the scene again.
func (s *Solved) Plan(st scene.State) []scene.Event { return s.indexed.plan(st) }

// Involves reports whether a target is the goal's own, or one that the solution acts on.
func (s *Solved) Involves(target string) bool {
	return target == s.Target || len(s.stepsOn[target]) > 0
}

// CallsFor reports whether the choice that e reports is one that the goal calls for. A confirm or a cancel must have its path.
func (s *Solved) CallsFor(e scene.Event) bool {
	if kindOf(s.Shape).callsFor(s.Predicate, e) {
		return true
	}
	return slices.ContainsFunc(s.stepsOn[e.Target], func(step scene.Event) bool {
		return step.Type == e.Type && step.Value == e.Value && slices.Equal(step.Path, e.Path)
	})
}

// Met reports whether st is what the goal asks for. An outcome covers every target, so a side effect on any spoils it.
func (s *Solved) Met(st scene.State) bool {
	if !s.Holds(st) {
		return false
	}
	return s.Shape != Outcome || len(s.targetSideEffects(st)) == 0
}
