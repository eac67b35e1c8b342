package teacher

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// unreadTarget returns the first target that has not been in sight, if the list must be read further.
// A goal that names its rows needs only those; one that describes them needs every rival.
func (s situation) unreadTarget(plan []scene.Event) (string, bool) {
	needsAll := s.Shape == goal.Infeasible && !s.names(s.Target)
	for id, want := range s.Outcome {
		needsAll = needsAll || !want.New && !s.names(cmp.Or(want.CopyOf, id))
	}
	wanted := s.Target
	if i := slices.IndexFunc(plan, func(e scene.Event) bool { return e.Target != "" }); i >= 0 {
		wanted = plan[i].Target
	}
	hidden := slices.DeleteFunc(s.Index.Targets(), func(t scene.Surface) bool {
		return s.seenTargets[t.ID] || s.state.Instance(t.ID).Facts.Removed
	})
	// A goal may also name a row only to compare with.
	named := slices.IndexFunc(hidden, func(t scene.Surface) bool { return t.ID == wanted || s.text.quotes(t.Label) })
	switch {
	case len(hidden) == 0 || named < 0 && !needsAll:
		return "", false
	case !needsAll && s.screen.Search != nil: // a search may lead straight there
		return hidden[named].ID, true
	}
	return hidden[0].ID, true
}

func (s situation) names(target string) bool {
	t, ok := s.Index.Target(target)
	return ok && s.text.quotes(t.Label)
}

// find brings a target into sight. It uses the search field if the goal names that target, and needs no other.
func (s situation) find(id string) (Advice, error) {
	target, _ := s.Index.Target(id)
	search := scene.Event{Type: scene.EventFilter, Value: target.Label}
	if s.screen.Search != nil && s.names(id) && s.needsOnly(id) && s.state.Filter != target.Label {
		return s.towards(search, fmt.Sprintf("“%s” is not in sight.", target.Label))
	}
	return s.lookAt(scene.Event{Type: scene.EventOpen, Target: id}, "There is more of the list than I have seen.")
}

// needsOnly reports whether the solution involves no other target, and a search for this one's label would hide some other.
func (s situation) needsOnly(id string) bool {
	target, _ := s.Index.Target(id)
	searching, err := s.Index.Apply(s.Start, scene.Event{Type: scene.EventFilter, Value: target.Label})
	isFiltered := err == nil && len(s.Index.ShownBeside(searching, target)) < len(s.Index.ShownBeside(s.Start, target))
	return isFiltered && !slices.ContainsFunc(s.Index.Targets(), func(t scene.Surface) bool {
		return t.ID != id && (s.Involves(t.ID) || s.text.quotes(t.Label))
	})
}

// seek heads for an event, by way of the submenus above its item if neither the goal nor the screen has said where that is.
func (s situation) seek(e scene.Event, why string, head func(scene.Event, string) (Advice, error)) (Advice, error) {
	target, item := s.itemOf(e)
	unnamed := slices.ContainsFunc(e.Path.Parent(), func(submenu string) bool { return !s.text.quotes(submenu) })
	if item != nil && s.screen.Modal == nil && unnamed && !s.seenItems[key(target.Menu, e.Path)] {
		if first, ok := s.unseenItem(target); ok {
			return s.lookAt(first, "I have not yet seen the item that does this.")
		}
	}
	return head(e, why)
}

// unseenItem returns an event that leads to the first item of a target's menu that has not been in sight.
func (s situation) unseenItem(target scene.Surface) (scene.Event, bool) {
	for path, item := range s.Scene.Menus[target.Menu].All() {
		if !s.seenItems[key(target.Menu, path)] {
			return scene.Event{Type: scene.EventActivate, Target: target.ID, Path: path, Value: pilot.RowOf(path, item).Option}, true
		}
	}
	return scene.Event{}, false
}

// lookAt heads for the row that an event would be chosen on, and stops short of choosing it.
func (s situation) lookAt(e scene.Event, why string) (Advice, error) {
	a, err := s.towardsAlone(e, why)
	opens := slices.Contains([]pilot.Part{pilot.PartSurface, pilot.PartSpace, pilot.PartOpener}, a.Part)
	arrived := a.Final && a.Turn == nil && (e.Type == scene.EventOpen && opens || a.Part == pilot.PartRow && a.Gesture == pilot.Click)
	if err != nil || !arrived {
		return a, err
	}
	s.remember(s.state, e.Target, e.Path) // a part of it shows, and that will do
	return s.next()
}
