package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A Goal is a predicate together with the scene that it is about.
type Goal struct {
	Scene *scene.Scene
	Predicate
}

// Surface returns the goal's target.
func (p Goal) Surface() (scene.Surface, bool) { return p.Scene.Target(p.Target) }

// Menu returns the menu of the goal's target.
func (p Goal) Menu() scene.Menu {
	menu, _ := p.Scene.MenuOf(p.Target)
	return menu
}

// An Item is a menu item and the path to it.
type Item struct {
	Path scene.Path
	*scene.MenuItem
}

// NamedItems lists the menu items that the goal names, from top to bottom.
func (p Goal) NamedItems() []Item {
	var found []Item
	for path, item := range p.Menu().All() {
		_, isCheck := p.Checks[item.Label]
		_, isRadio := p.Radios[item.Label]
		if item.Type() == ItemKind(p.Shape) && (isCheck || isRadio || slices.Equal(path, p.Path)) {
			found = append(found, Item{path, item})
		}
	}
	return found
}

// Plan returns the shortest log that leads cleanly from st to the goal, without expand events or numbers.
// It is empty if the goal holds, or is out of reach.
func (p Goal) Plan(st scene.State) []scene.Event {
	if p.Holds(st) {
		return nil
	}
	return kindOf(p.Shape).plan(p, st)
}

// event returns an event on the goal's target.
func (p Goal) event(kind scene.EventType, path scene.Path, value any) scene.Event {
	return scene.Event{Type: kind, Target: p.Target, Path: path, Value: value}
}

// opening returns choices after the opening of their menu, unless st has it open.
func (p Goal) opening(st scene.State, choices ...scene.Event) []scene.Event {
	if !st.Has(p.Target) || st.Instance(p.Target).Facts.Removed {
		return nil
	}
	if st.OpenTarget() == p.Target {
		return choices
	}
	return append([]scene.Event{p.event(scene.EventOpen, nil, nil)}, choices...)
}

// isPath reports whether a path that was chosen is the goal's.
func (p Predicate) isPath(path scene.Path) bool { return len(path) > 0 && slices.Equal(path, p.Path) }

// contains is false if nothing is wanted.
func contains[V comparable](have, want map[string]V) bool {
	for key, value := range want {
		if got, ok := have[key]; !ok || got != value {
			return false
		}
	}
	return len(want) > 0
}
