package goal

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// An outcome asks for a prerequisite to be put back by naming a fact that is true at the start, and that some item needs otherwise.

// toPutBack lists those of a target's wanted facts.
func (g *indexedGoal) toPutBack(id string) []scene.Facts {
	start, want := g.index.Initial().Instance(id).Facts, g.Outcome[id]
	t, _ := g.index.Target(id)
	return slices.DeleteFunc(splitFacts(want.Facts), func(fact scene.Facts) bool {
		if want.IsMade() || !start.Has(fact) {
			return true
		}
		lifts := func(need scene.Facts) bool { return mentions(need, fact) && !need.Has(fact) }
		for _, item := range g.index.Menus[t.Menu].All() {
			if item.Needs.Target == "" && lifts(item.Needs.Facts) {
				return false
			}
		}
		return !slices.ContainsFunc(g.catalog().needsOn[id], lifts)
	})
}

// withoutPutBack returns the outcome that must be reached before anything is put back, or nil if nothing is to be.
func (g *indexedGoal) withoutPutBack() *indexedGoal {
	rest, differs := g.Predicate, false
	rest.Outcome = maps.Clone(g.Outcome)
	for _, id := range g.wanted {
		if facts := g.toPutBack(id); len(facts) > 0 {
			want := g.Outcome[id]
			want.Facts = joinFacts(slices.DeleteFunc(splitFacts(want.Facts), func(f scene.Facts) bool {
				return slices.ContainsFunc(facts, func(back scene.Facts) bool { return mentions(f, back) })
			})...)
			rest.Outcome[id], differs = want, true
		}
	}
	if !differs {
		return nil
	}
	return g.asking(rest)
}

// ToPutBack lists the facts of a target that the solution changes on its way, and that the outcome wants as they were.
func (s *Solved) ToPutBack(id string) []scene.Facts {
	return slices.DeleteFunc(s.indexed.toPutBack(id), func(fact scene.Facts) bool {
		return !slices.ContainsFunc(s.lifted[id], func(lifted scene.Facts) bool { return mentions(lifted, fact) })
	})
}

// LacksOnlyPutBack reports whether st would meet the outcome, but for prerequisites that are yet to be put back.
func (s *Solved) LacksOnlyPutBack(st scene.State) bool {
	rest := s.indexed.beforePutBack()
	return rest != nil && rest.Holds(st) && !s.indexed.Holds(st) && len(s.targetChanges(st)) == 0
}

// noteLifted records the other values that a state on the solution's way has for the facts that are to be put back.
func (s *Solved) noteLifted(st scene.State, toPutBack map[string][]scene.Facts) {
	for id, facts := range toPutBack {
		now := st.Instance(id).Facts
		for _, fact := range facts {
			if value := valueIn(now, fact); !now.Has(fact) && !slices.ContainsFunc(s.lifted[id], func(seen scene.Facts) bool { return sets(seen, value) }) {
				s.lifted[id] = append(s.lifted[id], value)
			}
		}
	}
}
