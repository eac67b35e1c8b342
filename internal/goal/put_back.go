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
		want.Facts = scene.Facts{}
		for _, fact := range splitFacts(p.Outcome[id].Facts) {
			if !isAbout(left, fact) {
				want.Facts = want.With(fact)
			}
		}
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

// LacksOnlyPutBack reports whether st would meet the outcome, but for prerequisites that are yet to be put back.
func (s *Solved) LacksOnlyPutBack(st scene.State) bool {
	lifted := map[string][]scene.Facts{}
	for id, values := range s.onTheWay {
		for _, value := range values {
			if s.Start.Has(id) && s.Start.Instance(id).Facts.Has(valueIn(s.Outcome[id].Facts, value)) {
				lifted[id] = append(lifted[id], value)
			}
		}
	}
	return len(lifted) > 0 && s.without(lifted).Holds(st) && !s.Holds(st) && len(s.targetChanges(st)) == 0
}
