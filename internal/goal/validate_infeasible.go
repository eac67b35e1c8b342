package goal

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

// The keys of target_state for the parts of a task that cannot be done.
const (
	barredKey   = "barred_outcome"
	possibleKey = "possible_outcome"
)

// PossiblePart returns, as an outcome, what could be done of a task that cannot be done whole. Doing it is a side effect.
func (g Goal) PossiblePart() Goal {
	return Goal{Scene: g.Scene, Predicate: Predicate{Shape: Outcome, Outcome: g.Possible}}
}

// part returns a validator of one part of the task, as an outcome under that key.
func (v *validator) part(key string, wants map[string]Want) *validator {
	g := Goal{Scene: v.Scene, Predicate: Predicate{Shape: Outcome, Outcome: wants}}
	return &validator{Goal: g, indexed: v.indexed.asking(g.Predicate), key: key}
}

func (v *validator) possiblePart() {
	if v.Possible == nil {
		return
	}
	part := v.part(possibleKey, v.Possible)
	part.outcome()
	if len(part.List) == 0 {
		part.playable()
	}
	v.List = append(v.List, part.List...)
}

// barredPart proves of each barred want that no events meet it, whatever else they change.
func (v *validator) barredPart() {
	part := v.part(barredKey, v.Barred)
	for _, name := range slices.Sorted(maps.Keys(v.Barred)) {
		at, want := part.at().To(name), v.Barred[name]
		subject, ok := part.wantedFacts(name)
		switch {
		case !ok:
		case v.indexed.isNever(func(r *reachability) bool { return r.mayGive(subject, want) }):
		case part.newPlanner().reachNamed(name):
			part.Add(at, "this can be done to %q, or is so already, so it does not block the task", name)
		default:
			part.Add(at, "it cannot be proved that this is out of reach for %q; give each item that leads to it a need with never: true", name)
		}
	}
	v.List = append(v.List, part.List...)
}

// mayGive reports whether a want might be met by a target, or by an entry like that stand-in if it is to be made.
func (r *reachability) mayGive(t scene.Surface, want Want) bool {
	switch {
	case want.New:
		return r.catalog().offered[scene.MenuCreate] && (r.mayPut(scene.MenuCreate, want.List) || r.mayMoveWhatIsMade(want.List))
	case want.IsMade():
		return r.mayChooseOneOf(t, func(item *scene.MenuItem) bool { return item.Kind == scene.MenuCopy }) &&
			r.catalog().offered[scene.MenuPaste] && r.mayMoveWhatIsMade(want.List)
	}
	now := r.state.Instance(t.ID)
	for label, on := range want.Checked {
		flips := func(item *scene.MenuItem) bool { return item.Kind == scene.MenuCheck && item.Label == label }
		if now.Checked[label] != on && !r.mayChooseOneOf(t, flips) {
			return false
		}
	}
	for label, option := range want.Radio {
		offers := func(item *scene.MenuItem) bool { return item.Label == label && slices.Contains(item.Options, option) }
		if now.Radios[label] != option && !r.mayChooseOneOf(t, offers) {
			return false
		}
	}
	return r.mayReach(t, want.Facts) && r.mayClearTheWay(t, &scene.MenuItem{Sets: want.Facts})
}

// mayMoveWhatIsMade reports whether a paste, or any item that sets it, might bring an entry to a place.
func (r *reachability) mayMoveWhatIsMade(place string) bool {
	return r.catalog().setsList[place] || r.mayPut(scene.MenuPaste, place)
}

// blockedItem proves that the item which the goal names, if any, can never be chosen.
func (v *validator) blockedItem() {
	if v.Target == "" && len(v.Path) == 0 {
		return
	}
	target, ok := v.target(AtPredicate.To(TargetKey), v.Target)
	if !ok || len(v.Path) == 0 {
		return
	}
	v.menu = v.Scene.Menus[target.Menu]
	at, item := AtTargetState.To("blocked_item_path"), v.menu.Find(v.Path)
	if item == nil {
		v.Add(at, "the menu has no item %s%s", taskfile.List(v.Path), v.nearestPath(v.Path))
		return
	}
	blocked := move{target: target, Item: Item{v.Path, item}}
	switch {
	case item.Kind == scene.MenuSubmenu || v.newPlanner().canEnable(blocked):
		v.Add(at, "%s can be chosen on %q, if need be after what it needs, so it does not block the task", taskfile.List(v.Path), v.Target)
	case !target.IsFolder && !v.indexed.catalog().hasIndirectMoves && !v.indexed.catalog().removesFolders:
		// The planner knows all that such a scene can do.
	case v.newPlanner().hasAnotherWay(blocked):
		v.Add(at, "other items can do to %q what %s does, so it does not block the task", v.Target, taskfile.List(v.Path))
	case !v.indexed.staysDisabled(target, item):
		v.Add(at, "it cannot be proved that %s stays disabled on %q; give it a need that no item meets, or one with never: true", taskfile.List(v.Path), v.Target)
	case item.Sets.Removed && !v.indexed.cannotBeRemoved(target, item):
		v.Add(at, "another item may remove %q, so %s does not block the task", v.Target, taskfile.List(v.Path))
	}
}

// canEnable reports whether the planner finds a state in which a move's item can be chosen.
func (p *planner) canEnable(m move) bool {
	p.meetNeeds(m)
	if !p.openOn(alone(m.target.ID)) {
		return false
	}
	_, isBlocked := p.index.Blocked(p.state, m.Path)
	return !isBlocked
}

// hasAnotherWay reports whether a move's target can be given what its item sets, which it lacks.
func (p *planner) hasAnotherWay(m move) bool {
	return !p.state.Instance(m.target.ID).Facts.Has(m.Sets) && p.reach(m.target, Want{Facts: m.Sets})
}

// staysDisabled reports whether it is certain that an item can never be chosen on a target.
func (g *indexedGoal) staysDisabled(t scene.Surface, item *scene.MenuItem) bool {
	return g.isNever(func(r *reachability) bool { return r.mayChoose(t, item) && r.mayClearTheWay(t, item) })
}

// cannotBeRemoved reports whether it is certain that no item does to a target what one that removes it would.
func (g *indexedGoal) cannotBeRemoved(t scene.Surface, item *scene.MenuItem) bool {
	return g.isNever(func(r *reachability) bool { return r.mayReach(t, item.Sets) && r.mayClearTheWay(t, item) })
}

// isNever reports whether something is certainly out of reach from the start.
func (g *indexedGoal) isNever(may func(*reachability) bool) bool {
	r := newReachability(g, g.index.Initial(), false)
	for found := -1; found < len(r.known); {
		found = len(r.known)
		if may(r) {
			return false
		}
		r.forgetFailures()
	}
	return true
}
