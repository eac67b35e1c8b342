package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// unmet returns what an item of a target's menu still needs, or nil.
func (s situation) unmet(id string, path scene.Path) *scene.Need {
	target, item := s.itemOf(scene.Event{Target: id, Path: path})
	if item == nil {
		return nil
	}
	return s.state.Unmet(target, item)
}

// supplierOf returns the item of a need's target that meets it, or nil if there is none.
func (s situation) supplierOf(need *scene.Need) scene.Path {
	menu, _ := s.Index.MenuOf(need.Target)
	for path, item := range menu.All() {
		if !need.Never && supplies(item, need.Target, need) {
			return path
		}
	}
	return nil
}

// A choice is an event that names an item, and one of the rows that it acts on.
type choice struct {
	scene.Event
	row string
}

// choicesOf lists a plan's choices, each once for every row.
func (s situation) choicesOf(plan []scene.Event) (all []choice) {
	st := s.state
	for _, e := range plan {
		for _, id := range goal.Subjects(s.Index, st, e) {
			if len(e.Path) > 0 {
				all = append(all, choice{e, id})
			}
		}
		st, _ = s.Index.Apply(st, e) // the planner has played it
	}
	return all
}

// servedBy returns the later choice whose need the one at an index meets, or -1.
func (s situation) servedBy(choices []choice, from int) (int, *scene.Need) {
	if from >= len(choices) {
		return -1, nil
	}
	cause := s.Index.ItemOf(s.state, choices[from].row, choices[from].Path)
	for i := from + 1; i < len(choices) && cause != nil; i++ { // a row that is yet to be made has no item
		if need := s.unmet(choices[i].row, choices[i].Path); need != nil && supplies(cause, choices[from].row, need) {
			return i, need
		}
	}
	return -1, nil
}

// supplies reports whether choosing an item on a target meets a need.
func supplies(item *scene.MenuItem, target string, need *scene.Need) bool {
	changes := append([]scene.Change{{Target: target, Facts: item.Sets}}, item.Also...)
	return slices.ContainsFunc(changes, func(c scene.Change) bool { return c.Target == need.Target && brings(c.Facts, need.Facts) })
}

// brings reports whether a change makes some facts true. One that says nothing of a badge does not take it away.
func brings(change, facts scene.Facts) bool {
	speaksOfThem := facts.Removed || facts.Label != "" || facts.List != "" || len(facts.Cells) > 0
	for badge := range facts.Badges {
		_, isSet := change.Badges[badge]
		speaksOfThem = speaksOfThem || isSet
	}
	return speaksOfThem && change.Has(facts)
}

// unseenBlocker returns the disabled item for whose sake the plan starts as it does, if its reason has not been seen.
func (s situation) unseenBlocker(plan []scene.Event) (blocked choice, found bool) {
	choices := s.choicesOf(plan)
	for i, need := s.servedBy(choices, 0); need != nil; i, need = s.servedBy(choices, i) {
		if !s.recalls(choices[i].row, pilot.PickOf(choices[i].Event), need) {
			blocked, found = choices[i], true
		}
	}
	return blocked, found
}

// blocker mentions the row that a need is about, with what it shows instead.
func (s situation) blocker(need *scene.Need) string {
	return s.mention(need.Target, s.factsAbout(need.Target, need.Facts)...)
}

// recalls reports whether the reason why an item is disabled is on the screen or in a thought. One that cannot be read counts once it has been looked at.
func (s situation) recalls(id string, row pilot.Pick, need *scene.Need) bool {
	if s.knows(need.Reason) {
		return true
	}
	s.unreadable[need.Reason] = s.unreadable[need.Reason] || s.revealed[key(id, row)]
	return s.unreadable[need.Reason]
}

func (s situation) itemOf(e scene.Event) (scene.Surface, *scene.MenuItem) {
	target, _ := s.Index.TargetIn(s.state, e.Target)
	return target, s.Index.ItemOf(s.state, e.Target, e.Path)
}
