package goal

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A wanted fact is blocking if some item needs it otherwise, as with a lock. Such a fact is best left for last.
// If a wanted fact is true at the start and the solution has to change it, the outcome asks for a prerequisite to be put back.

// blockingFacts lists those of each target that has any.
func (g *indexedGoal) blockingFacts() map[string][]scene.Facts {
	blocking := map[string][]scene.Facts{}
	for _, id := range g.wanted {
		t, isOriginal := g.index.Target(id)
		if !isOriginal {
			continue
		}
		needs := slices.Concat(g.catalog().needsOn[id], g.catalog().needsOfOwner[t.Menu])
		for _, fact := range splitFacts(g.Outcome[id].Facts) {
			if !fact.Removed && slices.ContainsFunc(needs, func(need scene.Facts) bool { return mentions(need, fact) && !need.Has(fact) }) {
				blocking[id] = append(blocking[id], fact)
			}
		}
	}
	return blocking
}

// without returns the outcome less what it asks of the labels, lists, badges and cells that those facts are about.
func (p Predicate) without(facts map[string][]scene.Facts) Predicate {
	p.Outcome = maps.Clone(p.Outcome)
	for id, left := range facts {
		want := p.Outcome[id]
		want.Facts = joinFacts(slices.DeleteFunc(splitFacts(want.Facts), func(fact scene.Facts) bool { return isAbout(left, fact) })...)
		p.Outcome[id] = want
	}
	return p
}

// isAbout reports whether any of some single facts gives a value to what another is about.
func isAbout(singles []scene.Facts, fact scene.Facts) bool {
	return !fact.Removed && slices.ContainsFunc(singles, func(single scene.Facts) bool { return mentions(single, fact) })
}

// withoutBlocking returns the outcome less its blocking facts, or nil if it has none.
func (g *indexedGoal) withoutBlocking() *indexedGoal {
	if blocking := g.blockingFacts(); len(blocking) > 0 {
		return g.asking(g.without(blocking))
	}
	return nil
}

// keptFacts lists, by target, the wanted facts that are true at the start.
func (s *Solved) keptFacts() map[string][]scene.Facts {
	kept := map[string][]scene.Facts{}
	for id, want := range s.Outcome {
		for _, fact := range splitFacts(want.Facts) {
			if s.Start.Has(id) && s.Start.Instance(id).Facts.Has(fact) {
				kept[id] = append(kept[id], fact)
			}
		}
	}
	return kept
}

// noteLifted records the other values that a state on the solution's way has for those.
func (s *Solved) noteLifted(st scene.State, kept map[string][]scene.Facts) {
	for id, facts := range kept {
		now := st.Instance(id).Facts
		for _, fact := range facts {
			value := valueIn(now, fact)
			if !now.Has(fact) && !slices.ContainsFunc(s.lifted[id], func(seen scene.Facts) bool { return sets(seen, value) }) {
				s.lifted[id] = append(s.lifted[id], value)
			}
		}
	}
}

// LacksOnlyPutBack reports whether st would meet the outcome, but for prerequisites that are yet to be put back.
func (s *Solved) LacksOnlyPutBack(st scene.State) bool {
	return len(s.lifted) > 0 && s.without(s.lifted).Holds(st) && !s.Holds(st) && len(s.targetChanges(st)) == 0
}
