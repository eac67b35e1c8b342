package goal

import (
	"maps"
	"reflect"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A planner finds the events that give targets their facts. It is greedy, and
// plays each event through the reducer, so what it finds is sure to work.
type planner struct {
	*scene.Scene
	state  scene.State
	events []scene.Event
	// depth counts the needs being worked on, one for the sake of another. tries bounds the whole search.
	depth, tries int
}

const (
	deepestNeed = 8
	mostTries   = 20_000
)

// reach gives a target what is wanted of it. If it cannot, it changes nothing.
func (w *planner) reach(t scene.Surface, want Want) bool {
	before := *w
	one := Goal{Scene: w.Scene, Predicate: Predicate{Target: t.ID, Checks: want.Checked, Radios: want.Radio}}
	for _, one.Shape = range []Shape{Checks, Radios} {
		if len(want.Checked)+len(want.Radio) == 0 {
			break
		}
		if choices := one.Plan(w.state); slices.ContainsFunc(choices, func(e scene.Event) bool { return e.Type != scene.EventOpen }) {
			w.play(choices...)
		}
	}
	// Each choice supplies a fact, so there are no more of them than facts.
	for range parts(want.Facts) {
		if missing := w.missing(t, want.Facts); len(missing) > 0 {
			_ = slices.ContainsFunc(w.suppliers(t, want.Facts, missing), func(item Item) bool { return w.choose(t, item) })
		}
	}
	if want.isMet(w.state.Instance(t.ID)) {
		return true
	}
	w.state, w.events = before.state, before.events
	return false
}

func (w *planner) missing(t scene.Surface, want scene.Facts) []scene.Facts {
	return slices.DeleteFunc(parts(want), w.state.Instance(t.ID).Facts.Has)
}

// suppliers lists the items that set a missing fact and spoil no wanted one. First come those that
// change the least that is not wanted, then those that supply the most, then the easiest to reach.
func (w *planner) suppliers(t scene.Surface, want scene.Facts, missing []scene.Facts) []Item {
	var found []Item
	costs := map[*scene.MenuItem][]int{}
	for path, item := range w.Menus[t.Menu].All() {
		changes := w.missing(t, item.Sets)
		supplied := len(random.Filter(changes, func(f scene.Facts) bool {
			return slices.ContainsFunc(missing, func(m scene.Facts) bool { return same(f, m) })
		}))
		if supplied == 0 || slices.ContainsFunc(parts(item.Sets), func(f scene.Facts) bool { return names(want, f) && !want.Has(f) }) {
			continue
		}
		steps := len(path)
		if item.Kind == scene.MenuConfirm {
			steps++
		}
		found, costs[item] = append(found, Item{path, item}), []int{len(changes) - supplied, -supplied, steps}
	}
	slices.SortStableFunc(found, func(a, b Item) int { return slices.Compare(costs[a.MenuItem], costs[b.MenuItem]) })
	return found
}

// choose plays an action or a confirm item, after whatever it needs. If it cannot, it changes nothing.
func (w *planner) choose(t scene.Surface, item Item) bool {
	if w.tries++; w.tries > mostTries || w.depth > deepestNeed {
		return false
	}
	before := *w
	w.depth++
	for range 2 { // the item's own need, and the target's
		if need := w.state.Unmet(t, item.MenuItem); need != nil {
			if other, ok := w.Target(need.Target); ok { // a scene that is not valid is planned too
				w.reach(other, Want{Facts: need.Facts})
			}
		}
	}
	w.depth--
	one := Goal{Scene: w.Scene, Predicate: Predicate{Shape: Activate, Target: t.ID, Path: item.Path}}
	if item.Kind == scene.MenuConfirm {
		one.Shape = Confirm
	}
	if w.play(kindOf(one.Shape).plan(one, w.state)...) {
		return true
	}
	w.state, w.events = before.state, before.events
	return false
}

func (w *planner) play(events ...scene.Event) bool {
	for _, e := range events {
		next, err := w.Apply(w.state, e)
		if err != nil {
			return false
		}
		w.state, w.events = next, append(slices.Clip(w.events), e)
	}
	return len(events) > 0
}

// parts splits facts into single ones, in a fixed order.
func parts(f scene.Facts) (all []scene.Facts) {
	if f.Removed {
		all = append(all, scene.Facts{Removed: true})
	}
	if f.List != "" {
		all = append(all, scene.Facts{List: f.List})
	}
	for _, badge := range slices.Sorted(maps.Keys(f.Badges)) {
		all = append(all, scene.Facts{Badges: map[string]bool{badge: f.Badges[badge]}})
	}
	for _, column := range slices.Sorted(maps.Keys(f.Cells)) {
		all = append(all, scene.Facts{Cells: map[string]string{column: f.Cells[column]}})
	}
	return all
}

func same(a, b scene.Facts) bool { return reflect.DeepEqual(a, b) }

// names reports whether f says anything on the subject of a single fact.
func names(f, part scene.Facts) bool {
	for badge := range part.Badges {
		_, named := f.Badges[badge]
		return named
	}
	for column := range part.Cells {
		_, named := f.Cells[column]
		return named
	}
	return part.Removed || f.List != ""
}

// valueIn returns what f says on the subject of a single fact.
func valueIn(f, part scene.Facts) (value scene.Facts) {
	if part.List != "" {
		value.List = f.List
	}
	for badge := range part.Badges {
		value.Badges = map[string]bool{badge: f.Badges[badge]}
	}
	for column := range part.Cells {
		value.Cells = map[string]string{column: f.Cells[column]}
	}
	return value
}
