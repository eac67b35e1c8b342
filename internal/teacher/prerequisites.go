package teacher

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// confirmInfeasible sees the reason why a task cannot be done, and then says so.
func (s situation) confirmInfeasible() (Advice, error) {
	target, ok := s.Surface()
	if !ok {
		return giveUp("I have read the whole list, and nothing in it fits."), nil
	}
	item := s.Menu().Find(s.Path)
	if item == nil {
		if e, ok := s.unseenItem(target); ok {
			return s.lookAt(e, "I have not yet seen all of the menu.")
		}
		return giveUp("I have been through the whole menu, and nothing in it does this."), nil
	}
	// An item may wait for another, which is disabled in its turn. Needs that go round in a circle end the search too.
	e, why := scene.Event{Type: scene.EventActivate, Target: target.ID, Path: s.Path}, ""
	followed := map[string]bool{}
	for item != nil && !followed[key(e.Target, e.Path)] {
		followed[key(e.Target, e.Path)] = true
		if !s.seenItemsOn[key(e.Target, e.Path)] {
			return s.seek(e, "", s.lookAt)
		}
		why = fmt.Sprintf("“%s” is disabled", item.Label)
		if need := s.state.Unmet(target, item); need != nil {
			why += fmt.Sprintf(" (“%s”)", need.Reason)
			e = s.supplierOf(need)
		}
		target, item = s.itemOf(e)
	}
	return giveUp(why + ", and nothing here can change that."), nil
}

// supplierOf returns the choice that sets just what is needed, or no event if there is none.
func (s situation) supplierOf(need *scene.Need) scene.Event {
	menu, _ := s.Scene.MenuOf(need.Target)
	for path, item := range menu.All() {
		if !need.Never && reflect.DeepEqual(item.Sets, need.Facts) {
			return scene.Event{Type: scene.EventActivate, Target: need.Target, Path: path}
		}
	}
	return scene.Event{}
}

// servedBy returns the later choice of a plan whose need the next choice from an index meets, or -1.
func (s situation) servedBy(plan []scene.Event, from int) (int, *scene.Need) {
	if from = nextChoice(plan, from); from < 0 {
		return -1, nil
	}
	_, cause := s.itemOf(plan[from])
	if cause == nil {
		return -1, nil // its target is yet to be made
	}
	for i := from + 1; i < len(plan); i++ {
		if target, item := s.itemOf(plan[i]); item != nil {
			need := s.state.Unmet(target, item)
			if need != nil && supplies(cause, plan[from].Target, need) {
				return i, need
			}
		}
	}
	return -1, nil
}

// nextChoice returns the index of a plan's first event from an index on that names an item, or -1.
func nextChoice(plan []scene.Event, from int) int {
	if i := slices.IndexFunc(plan[from:], func(e scene.Event) bool { return len(e.Path) > 0 }); i >= 0 {
		return from + i
	}
	return -1
}

// supplies reports whether choosing an item on a target meets a need.
func supplies(item *scene.MenuItem, target string, need *scene.Need) bool {
	changes := append([]scene.Change{{Target: target, Facts: item.Sets}}, item.Also...)
	return slices.ContainsFunc(changes, func(c scene.Change) bool { return c.Target == need.Target && c.Has(need.Facts) })
}

// unseenBlocker returns the disabled item for whose sake the plan starts as it does, if its reason has not been seen.
func (s situation) unseenBlocker(plan []scene.Event) (blocked scene.Event, found bool) {
	for i, need := s.servedBy(plan, 0); need != nil; i, need = s.servedBy(plan, i) {
		if !s.seenReasons[need.Reason] {
			blocked, found = plan[i], true
		}
	}
	return blocked, found
}

func (s situation) itemOf(e scene.Event) (scene.Surface, *scene.MenuItem) {
	target, _ := s.Index.TargetIn(s.state, e.Target)
	return target, s.Index.ItemOf(s.state, e.Target, e.Path)
}
