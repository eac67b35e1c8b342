package scene

import (
	"reflect"
	"slices"
	"sync"
)

// An Index is a scene with its targets and controls arranged by id. A method that
// the Scene has too gives the same result here, but without walking the body, so
// code that applies many events should make one and keep it. The scene must not
// change afterwards. An Index is safe for concurrent use.
type Index struct {
	*Scene
	targets  []Surface
	controls []Control
	// targetAt and controlAt give the position of each id in those lists.
	targetAt, controlAt map[string]int
	// lists holds the boxes by their titles.
	lists   map[string][]*Node
	initial func() State
}

// Index walks the scene once, and returns its index.
func (s *Scene) Index() *Index {
	x := &Index{
		Scene: s, targets: s.Targets(), controls: s.Controls(),
		targetAt: map[string]int{}, controlAt: map[string]int{}, lists: map[string][]*Node{},
		initial: sync.OnceValue(s.Initial),
	}
	// Backward, so that the first of two with one id is found, as Scene.Target finds it.
	for i, target := range slices.Backward(x.targets) {
		x.targetAt[target.ID] = i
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

// Target returns the target with that id.
func (x *Index) Target(id string) (Surface, bool) {
	i, ok := x.targetAt[id]
	if !ok {
		return Surface{}, false
	}
	return x.targets[i], true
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

// Changed lists the targets whose instance in st is not as it began, in document order.
// For a state that grew from this index's Initial, it looks at no other target.
func (x *Index) Changed(st State) []Surface {
	start := x.Initial()
	if st.instances.base != start.instances.base {
		return slices.DeleteFunc(x.Targets(), func(t Surface) bool {
			return reflect.DeepEqual(st.Instance(t.ID), start.Instance(t.ID))
		})
	}
	changed := make([]Surface, 0, len(st.instances.changed))
	for id := range st.instances.changed {
		changed = append(changed, x.targets[x.targetAt[id]])
	}
	slices.SortFunc(changed, func(a, b Surface) int { return x.targetAt[a.ID] - x.targetAt[b.ID] })
	return changed
}
