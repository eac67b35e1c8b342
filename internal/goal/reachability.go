package goal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A reachability works out which facts might still come true, from one state. It takes a fact to be within reach
// if Undo brings it back, or if some item sets it whose own needs are within reach, whatever else those
// items would change on the way. So it may say yes wrongly, but never no.
type reachability struct {
	*indexedGoal
	state scene.State
	// past lists, by target, the facts that Undo can bring back.
	past map[string][]scene.Facts
	// known holds the answer for each target and single fact.
	known map[string]bool
	// presumed is the answer for a fact that is met again while it is being worked out. If that
	// is false, a no is sure only once forgetFailures and asking again have found nothing more.
	presumed bool
}

func newReachability(g *indexedGoal, st scene.State, presumed bool) *reachability {
	r := &reachability{indexedGoal: g, state: st, past: map[string][]scene.Facts{}, known: map[string]bool{}, presumed: presumed}
	for _, step := range st.History {
		for id, in := range step.Before {
			r.past[id] = append(r.past[id], in.Facts)
		}
	}
	return r
}

func (r *reachability) forgetFailures() {
	maps.DeleteFunc(r.known, func(_ string, isInReach bool) bool { return !isInReach })
}

// hasHad reports whether a target's facts pass a test, now or after some Undo.
func (r *reachability) hasHad(id string, passes func(scene.Facts) bool) bool {
	return passes(r.state.Instance(id).Facts) || slices.ContainsFunc(r.past[id], passes)
}

// isGone reports whether a target has been removed for good.
func (r *reachability) isGone(id string) bool {
	return !r.hasHad(id, func(f scene.Facts) bool { return !f.Removed })
}

// mayUnmake reports whether Undo can go back to before an entry was made.
func (r *reachability) mayUnmake(id string) bool {
	history := r.state.History
	return len(history) > 0 && slices.ContainsFunc(r.state.Made[history[0].Made:], func(m scene.Made) bool { return m.ID == id })
}

// mayRestore reports whether a target might get, in place of a single fact, the value that right has.
func (r *reachability) mayRestore(t scene.Surface, fact, right scene.Facts) bool {
	if fact.List != "" && right.List == "" {
		// No item leads to a place that has no title, but Undo may.
		return r.hasHad(t.ID, func(f scene.Facts) bool { return f.List == "" })
	}
	return r.mayReach(t, valueIn(right, fact))
}

// mayReach reports whether each of the facts might come true of a target.
func (r *reachability) mayReach(t scene.Surface, want scene.Facts) bool {
	for _, fact := range splitFacts(want) {
		key := fmt.Sprintf("%q %#v", t.ID, fact)
		if _, seen := r.known[key]; !seen {
			r.known[key] = r.presumed
			r.known[key] = r.hasHad(t.ID, func(f scene.Facts) bool { return f.Has(fact) }) || !r.isGone(t.ID) && (r.maySet(t, fact) || r.mayAlsoSet(t, fact))
		}
		if !r.known[key] {
			return false
		}
	}
	return true
}

func sets(change, fact scene.Facts) bool { return mentions(change, fact) && change.Has(fact) }

// maySet reports whether some item of a target's own menu brings a single fact about, and might be enabled.
func (r *reachability) maySet(t scene.Surface, fact scene.Facts) bool {
	if held := r.state.Clipboard; fact.List != "" && held.Kind == scene.MenuCut && slices.Contains(held.IDs, t.ID) {
		return true
	}
	return r.mayChooseOneOf(t, func(item *scene.MenuItem) bool {
		renames := item.Kind == scene.MenuRename && fact.Label != "" && !strings.ContainsAny(fact.Label, item.Forbid)
		return sets(item.Sets, fact) || renames || item.Kind == scene.MenuCut && fact.List != "" && r.mayPut(scene.MenuPaste, fact.List)
	})
}

// mayChooseOneOf reports whether some item of a target's menu passes a test, and might be enabled.
func (r *reachability) mayChooseOneOf(t scene.Surface, passes func(*scene.MenuItem) bool) bool {
	for _, item := range r.index.Menus[t.Menu].All() {
		if passes(item) && r.mayChoose(t, item) {
			return true
		}
	}
	return false
}

// mayPut reports whether a paste or a create item might be chosen for a place.
func (r *reachability) mayPut(kind scene.MenuKind, place string) bool {
	c := r.catalog()
	someoneThereOffers := func(passes func(*scene.MenuItem) bool) bool {
		return slices.ContainsFunc(c.placersIn[place], func(t scene.Surface) bool { return r.mayChooseOneOf(t, passes) })
	}
	switch {
	case someoneThereOffers(func(item *scene.MenuItem) bool { return item.Kind == kind }):
		return true
	case !c.isBox[place] && r.index.Position(scene.State{}, place) < 0:
		return c.offered[kind] // the place is a folder that is made
	default:
		// An entry that has come there, or may yet in another way, can bring the item along.
		hasChanged := len(r.past) > 0 || len(r.index.Changed(r.state)) > 0
		return c.entriesOffer[kind] && (hasChanged || c.setsList[place] || someoneThereOffers(actsOnPlace))
	}
}

// mayAlsoSet is maySet for the items that change a target from any menu.
func (r *reachability) mayAlsoSet(t scene.Surface, fact scene.Facts) bool {
	return slices.ContainsFunc(r.catalog().alsoOn[t.ID], func(item menuItem) bool {
		if item.Disabled || item.Needs.Never || !slices.ContainsFunc(item.Also, func(c scene.Change) bool { return c.Target == t.ID && sets(c.Facts, fact) }) {
			return false
		}
		// An entry that is yet to be made may have the item too.
		return r.catalog().makesEntries || slices.ContainsFunc(r.catalog().owners[item.menu], func(owner scene.Surface) bool { return r.mayChoose(owner, item.MenuItem) })
	})
}

func (r *reachability) mayChoose(t scene.Surface, item *scene.MenuItem) bool {
	return !item.Disabled && !r.isGone(t.ID) && r.mayMeet(t, item.Needs) && r.mayMeet(t, t.State.Needs[item.Name()])
}

func (r *reachability) mayMeet(t scene.Surface, need scene.Need) bool {
	if need.Target != "" {
		t, _ = r.index.Target(need.Target)
	}
	return !need.Never && r.mayReach(t, need.Facts)
}

// mayClearTheWay is false of copying a folder, and of removing one in which something must stay. It walks the scene.
func (r *reachability) mayClearTheWay(t scene.Surface, item *scene.MenuItem) bool {
	if !t.IsFolder || !item.Sets.Removed {
		return !t.IsFolder || item.Kind != scene.MenuCopy
	}
	return !slices.ContainsFunc(r.index.Shown(r.state), func(entry scene.Surface) bool {
		return r.index.FactsOf(r.state, entry).List == t.ID && !r.mayLeave(entry, t.ID)
	})
}

// mayLeave reports whether an entry might be removed, or be put in another place.
func (r *reachability) mayLeave(entry scene.Surface, place string) bool {
	leaves := func(change scene.Facts) bool { return change.Removed || change.List != "" && change.List != place }
	for _, item := range r.index.Menus[entry.Menu].All() {
		if (leaves(item.Sets) || item.Kind == scene.MenuCut) && r.mayChoose(entry, item) {
			return true
		}
	}
	return len(r.catalog().alsoOn[entry.ID]) > 0
}
