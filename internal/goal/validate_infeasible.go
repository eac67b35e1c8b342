package goal

import (
	"maps"
	"slices"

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
	if part.outcome(); len(part.List) == 0 {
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
