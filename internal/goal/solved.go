package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Solved is a goal together with its solution. A change that the solution does not make is a side effect.
// Its methods cost no more in a scene of many rows, for states that grew from Start, but for planning to select a range.
type Solved struct {
	Goal
	// Index is the scene's. Apply events to Start through it.
	Index *scene.Index
	// Solution leads from Start to end.
	Solution   []scene.Event
	Start, end scene.State

	indexed *indexedGoal
	// madeAtEnd says which entries the solution makes for which wants.
	madeAtEnd binding
	// stepsOn holds the solution's events in menus and dialogs, by each target that they act on.
	stepsOn map[string][]scene.Event
}

// Solve plans the solution of a goal from the start of its scene.
func Solve(g Goal) *Solved { return solve(g, newIndexedGoal(g)) }

func solve(g Goal, indexed *indexedGoal) *Solved {
	st := indexed.index.Initial()
	s := &Solved{Goal: g, Index: indexed.index, Solution: indexed.plan(st), Start: st, indexed: indexed, stepsOn: map[string][]scene.Event{}}
	for _, e := range s.Solution {
		next, _ := s.Index.Apply(st, e) // the planner has played it
		subjects := Subjects(s.Index, st, e)
		if e.Type == scene.EventOpen {
			subjects = []string{e.Target}
		}
		for _, id := range subjects {
			if s.Start.Has(id) { // what is made has another id in another episode
				s.stepsOn[id] = append(s.stepsOn[id], e)
			}
		}
		st = next
	}
	s.end, s.madeAtEnd = st, g.bind(st)
	return s
}

// Subjects lists the targets that an event in a menu or a dialog acts on, in a state that allows it. It is empty for any other event.
func Subjects(index *scene.Index, before scene.State, e scene.Event) []string {
	switch e.Type {
	case scene.EventActivate, scene.EventCheck, scene.EventRadio, scene.EventRequest:
	case scene.EventInput, scene.EventConfirm, scene.EventCancel:
		e.Path = before.PendingPath()
	default:
		return nil
	}
	target := before.Layers[0].Target
	if actsOnPlace(index.ItemOf(before, target, e.Path)) {
		return []string{target}
	}
	return before.Subjects()
}

// Plan is Goal.Plan, without indexing the scene again.
func (s *Solved) Plan(st scene.State) []scene.Event { return s.indexed.plan(st) }

// Involves reports whether a target is the goal's own, or one that the solution acts on.
func (s *Solved) Involves(target string) bool {
	return target != "" && target == s.Target || len(s.stepsOn[target]) > 0
}

// WantOf returns what an outcome asks of a target, or of an entry that st has made, which may be nothing.
// Its List is a place's name, unless that is a folder that is yet to be made.
func (s *Solved) WantOf(st scene.State, id string) Want { return s.bind(st).wantOf(id) }

// Lacks counts the facts that an outcome asks for and st does not have.
func (s *Solved) Lacks(st scene.State) (count int) {
	b := s.bind(st)
	for name := range s.Outcome {
		id, want := b.resolve(name)
		for _, fact := range splitFacts(want.Facts) {
			if !st.Instance(id).Facts.Has(fact) {
				count++
			}
		}
	}
	return count
}

// CallsFor reports whether the choice that e reports is one that the goal calls for. A confirm or a cancel must have its path.
func (s *Solved) CallsFor(e scene.Event) bool {
	if len(e.Path) > 0 && kindOf(s.Shape).callsFor(s.Predicate, e) {
		return true
	}
	return slices.ContainsFunc(s.stepsOn[e.Target], func(step scene.Event) bool { return isSameChoice(step, e) })
}

// Met reports whether st is what the goal asks for. An outcome covers every target, so a side effect on any spoils it.
func (s *Solved) Met(st scene.State) bool {
	if !s.indexed.Holds(st) {
		return false
	}
	return s.Shape != Outcome || len(s.targetChanges(st)) == 0
}
