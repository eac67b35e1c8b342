package scene

import (
	"reflect"
	"slices"
	"sync"
)

// An Index is a scene with its surfaces and controls arranged by id. A method that
// the Scene has too gives the same result here, but without walking the body, so
// code that applies many events should make one and keep it. The scene must not
// change afterwards. An Index is safe for concurrent use.
type Index struct {
	*Scene
	surfaces, targets []Surface
	controls          []Control
	tables            []Table
	// surfaceAt and controlAt give the position of each id in surfaces and controls.
	surfaceAt, controlAt map[string]int
	// lists holds the boxes by their titles.
	lists   map[string][]*Node
	search  search
	initial func() State
	// start is worked out when first needed, as most scenes never ask where an entry is.
	start func() *arrangement
	// cellRanks likewise, as most are never sorted.
	cellRanks func() map[string]map[string]int
}

// Index walks the scene once, and returns its index.
func (s *Scene) Index() *Index {
	x := &Index{
		Scene: s, surfaces: s.Surfaces(), controls: s.Controls(), tables: s.SortableTables(), search: s.findSearch(),
		surfaceAt: map[string]int{}, controlAt: map[string]int{}, lists: map[string][]*Node{},
		initial: sync.OnceValue(s.Initial),
	}
	x.start, x.cellRanks = sync.OnceValue(x.arrangement), sync.OnceValue(x.rankCells)
	for i, surface := range x.surfaces {
		// Of two with one id, which only a scene that is not valid or two decoys can have, the first target is found.
		if first, taken := x.surfaceAt[surface.ID]; !taken || x.surfaces[first].Menu == "" && surface.Menu != "" {
			x.surfaceAt[surface.ID] = i
		}
		if surface.Menu != "" {
			x.targets = append(x.targets, surface)
		}
	}
	for i, control := range x.controls {
		x.controlAt[control.ID] = i
	}
	for n := range s.Nodes() {
		if n.Title != "" {
			x.lists[n.Title] = append(x.lists[n.Title], n)
		}
	}
	return x
}

// Initial returns the state before any event.
func (x *Index) Initial() State { return x.initial() }

// Targets lists the surfaces that own a menu, in document order.
func (x *Index) Targets() []Surface { return slices.Clone(x.targets) }

// Controls lists the switches and sliders in document order.
func (x *Index) Controls() []Control { return slices.Clone(x.controls) }

// Target returns the target with that id, among those that the scene begins with.
func (x *Index) Target(id string) (Surface, bool) { return x.TargetIn(State{}, id) }

// TargetIn returns the target with that id, which may be one that st has made.
func (x *Index) TargetIn(st State, id string) (Surface, bool) {
	surface, ok := x.SurfaceIn(st, id)
	if !ok || surface.Menu == "" {
		return Surface{}, false
	}
	return surface, true
}

// SurfaceIn returns the target or decoy with that id, which may be one that st has made.
func (x *Index) SurfaceIn(st State, id string) (Surface, bool) {
	i := x.Position(st, id)
	switch {
	case i < 0:
		return Surface{}, false
	case i < len(x.surfaces):
		return x.surfaces[i], true
	default:
		return x.madeSurface(st, st.Made[i-len(x.surfaces)]), true
	}
}

// Position returns a surface's index in Scene.Surfaces, or -1. What st has made is numbered on from there.
func (x *Index) Position(st State, id string) int {
	if i, ok := x.surfaceAt[id]; ok {
		return i
	}
	if i := slices.IndexFunc(st.Made, func(m Made) bool { return m.ID == id }); i >= 0 {
		return len(x.surfaces) + i
	}
	return -1
}

// FactsOf returns the facts of a target or a decoy, whether or not the scene keeps any in its state.
func (x *Index) FactsOf(st State, s Surface) Facts {
	if facts := st.Instance(s.ID).Facts; s.Menu != "" && !facts.IsZero() {
		return facts
	}
	return x.start().facts[s.Owner]
}

// MenuOf returns the menu of the target with that id.
func (x *Index) MenuOf(id string) (Menu, bool) {
	target, ok := x.Target(id)
	if !ok {
		return Menu{}, false
	}
	menu, ok := x.Menus[target.Menu]
	return menu, ok
}

// Changed lists the targets whose instance in st is not as it began, in document order, and then those that st has made.
// For a state that grew from this index's Initial, it looks at no other target.
func (x *Index) Changed(st State) []Surface {
	start := x.Initial()
	var changed []Surface
	if st.instances.base == start.instances.base {
		for id := range st.instances.changed {
			if target, ok := x.Target(id); ok {
				changed = append(changed, target)
			}
		}
		slices.SortFunc(changed, func(a, b Surface) int { return x.surfaceAt[a.ID] - x.surfaceAt[b.ID] })
	} else {
		changed = slices.DeleteFunc(x.Targets(), func(t Surface) bool {
			return reflect.DeepEqual(st.Instance(t.ID), start.Instance(t.ID))
		})
	}
	for _, made := range st.Made {
		changed = append(changed, x.madeSurface(st, made))
	}
	return changed
}
