package goal

import (
	"fmt"

	"github.com/ctxserve/ctxserve/scene"
)

// isPermanent reports whether it is certain that no events can put a target's unwanted facts right.
//
// A permanent side effect ends an episode, so a failed search for a way back is not enough: the planner
// is greedy, and can miss one. This errs the other way. It takes a fact to be within reach if some item
// sets it whose own needs are within reach, whatever else those items would change on the way.
func (s *Solved) isPermanent(st scene.State, t scene.Surface) bool {
	start, end := s.Start.Instance(t.ID).Facts, s.end.Instance(t.ID).Facts
	r := reachability{index: s.Index, state: st, known: map[string]bool{}}
	if end.Removed && r.mayReach(t, scene.Facts{Removed: true}) {
		return false // its other facts would go with it
	}
	for _, fact := range s.unwantedFacts(t.ID, st.Instance(t.ID).Facts) {
		if fact.Removed || !r.mayReach(t, valueIn(start, fact)) && !r.mayReach(t, valueIn(end, fact)) {
			return true
		}
	}
	return false
}

// reachability works out which facts might still come true, from one state.
type reachability struct {
	index *scene.Index
	state scene.State
	// known holds the answer for each target and single fact. One that is still being worked out counts as true.
	known map[string]bool
}

// mayReach is false of no facts, since those stand for a place that has no title, to which no item leads.
func (r reachability) mayReach(t scene.Surface, want scene.Facts) bool {
	for _, fact := range splitFacts(want) {
		key := fmt.Sprintf("%q %#v", t.ID, fact)
		if _, seen := r.known[key]; !seen {
			r.known[key] = true
			r.known[key] = r.state.Instance(t.ID).Facts.Has(fact) || r.maySet(t, fact)
		}
		if !r.known[key] {
			return false
		}
	}
	return !want.IsZero()
}

// maySet reports whether some item of a target's menu sets a single fact, and might be enabled.
func (r reachability) maySet(t scene.Surface, fact scene.Facts) bool {
	if r.state.Instance(t.ID).Facts.Removed {
		return false
	}
	for _, item := range r.index.Menus[t.Menu].All() {
		sets := mentions(item.Sets, fact) && item.Sets.Has(fact)
		if sets && !item.Disabled && r.mayMeet(t, item.Needs) && r.mayMeet(t, t.State.Needs[item.Name()]) {
			return true
		}
	}
	return false
}

func (r reachability) mayMeet(t scene.Surface, need scene.Need) bool {
	if need.Target != "" {
		t, _ = r.index.Target(need.Target)
	}
	return !need.Never && (need.Facts.IsZero() || r.mayReach(t, need.Facts))
}
