package goal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Solved is a goal together with its solution. A change that the solution does not make is a side effect.
// Its methods cost no more in a scene of many rows, for states that grew from Start, but for planning to select, sort or search,
// which costs in line with the rows.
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
	// onTheWay holds, by the outcome's keys, the single values that wanted facts have during the solution, and neither before nor after it.
	onTheWay map[string][]scene.Facts
}

// Solve plans the solution of a goal from the start of its scene.
func Solve(g Goal) *Solved { return solve(g, newIndexedGoal(g)) }

func solve(g Goal, indexed *indexedGoal) *Solved {
	st := indexed.index.Initial()
	s := &Solved{
		Goal: g, Index: indexed.index, Solution: indexed.plan(st), Start: st, indexed: indexed,
		stepsOn: map[string][]scene.Event{}, onTheWay: map[string][]scene.Facts{},
	}
	passed := map[string][]scene.Facts{}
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
		for _, id := range SetBy(s.Index, st, next, e) {
			passed[id] = append(passed[id], next.Instance(id).Facts)
		}
		st = next
	}
	s.end, s.madeAtEnd = st, g.bind(st)
	for id, all := range passed {
		s.noteValues(id, all)
	}
	maps.DeleteFunc(s.stepsOn, func(id string, _ []scene.Event) bool { return s.isSpare(id) })
	return s
}

// noteValues adds to onTheWay, given all the facts that the solution gives a target or a made entry in turn.
// It leaves out any that the outcome does not name, since the goal could be met with one of those still standing.
func (s *Solved) noteValues(id string, passed []scene.Facts) {
	name := cmp.Or(s.madeAtEnd.names[id], id)
	for _, wanted := range splitFacts(s.Outcome[name].Facts) {
		for _, facts := range passed {
			value := valueIn(facts, wanted)
			if !s.Start.Instance(id).Facts.Has(value) && !s.end.Instance(id).Facts.Has(value) {
				s.onTheWay[name] = append(s.onTheWay[name], value)
			}
		}
	}
}

// isSpare reports whether the solution selects a target only because it lies among the others, and leaves it as it is.
func (s *Solved) isSpare(id string) bool {
	_, isNamed := s.Outcome[id]
	was, is := s.Start.Instance(id), s.end.Instance(id)
	isOpened := slices.ContainsFunc(s.stepsOn[id], func(e scene.Event) bool { return e.Type == scene.EventOpen })
	isCopied := slices.ContainsFunc(s.stepsOn[id], func(e scene.Event) bool {
		item := s.Index.ItemOf(s.Start, id, e.Path)
		return item != nil && item.Kind == scene.MenuCopy
	})
	return !isNamed && !isOpened && !isCopied && was.Facts.Has(is.Facts) && is.Facts.Has(was.Facts)
}

// Plan is Goal.Plan, without indexing the scene again.
func (s *Solved) Plan(st scene.State) []scene.Event { return s.indexed.plan(st) }

// PlanInView is Plan with no sort or search of its own. It only clears a search that hides what it needs.
func (s *Solved) PlanInView(st scene.State) []scene.Event {
	p := newPlanner(s.indexed, st)
	p.keepsView = true
	return p.planWhole()
}

// Approach returns the quickest events that select exactly some entries and bring one of them within reach, so that opening
// its menu acts on them all. They may sort and search. It fails if an entry is gone, or they cannot be selected together.
func (s *Solved) Approach(st scene.State, ids []string, opened string) (_ []scene.Event, ok bool) {
	ids = slices.SortedFunc(slices.Values(ids), func(a, b string) int { return s.Index.Position(st, a) - s.Index.Position(st, b) })
	p := newPlanner(s.indexed, st)
	p.closeAll()
	if !slices.Contains(ids, opened) || !p.openOn(subjects{ids: ids, mayOpen: func(id string) bool { return id == opened }}) {
		return nil, false
	}
	return slices.Clip(p.events[:len(p.events)-1]), true
}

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

// Holds replaces the predicate's, which reads only the record of an item, and not whether its change stands.
func (s *Solved) Holds(st scene.State) bool { return s.indexed.Holds(st) }

// Met reports whether st is what the goal asks for. An outcome covers every target, so a side effect on any spoils it.
func (s *Solved) Met(st scene.State) bool {
	if !s.Holds(st) {
		return false
	}
	return s.Shape != Outcome || len(s.targetChanges(st)) == 0
}

// WantsMet counts those of an outcome's wants that st meets.
func (s *Solved) WantsMet(st scene.State) (count int) {
	b := s.bind(st)
	for name := range s.Outcome {
		if id, want := b.resolve(name); st.Has(id) && want.isMet(st.Instance(id)) {
			count++
		}
	}
	return count
}
