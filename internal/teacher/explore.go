package teacher

import (
	"regexp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// unreadTarget returns the first target that has not been in sight, if the list must be read further.
// A goal that names its rows needs only those; one that describes them needs every rival.
func (s situation) unreadTarget(plan []scene.Event) (string, bool) {
	needsAll := s.Shape == goal.Infeasible && !s.names(s.Target)
	for id := range s.Outcome {
		needsAll = needsAll || !s.names(id)
	}
	wanted := s.Target
	if len(plan) > 0 {
		wanted = plan[0].Target
	}
	hidden := slices.DeleteFunc(slices.Clone(s.Scene.Targets()), func(t scene.Surface) bool {
		return s.seenTargets[t.ID] || s.state.Instance(t.ID).Facts.Removed
	})
	// A goal may also name a row only to compare with.
	if len(hidden) > 0 && (needsAll || slices.ContainsFunc(hidden, func(t scene.Surface) bool { return t.ID == wanted || s.quotes(t.Label) })) {
		return hidden[0].ID, true
	}
	return "", false
}

func (s situation) names(target string) bool {
	t, ok := s.Scene.Target(target)
	return ok && s.quotes(t.Label)
}

// quotes reports whether the goal gives a label as one: in quotes, or as a step of a path.
func (s situation) quotes(label string) bool {
	found, _ := regexp.MatchString(`[“"→>]\s*`+regexp.QuoteMeta(label)+`\s*[”"→>.,]|\b`+regexp.QuoteMeta(label)+`\s*[→>]`, s.goalText)
	return found
}

// seek heads for an event, by way of the submenus above its item if neither the goal nor the screen has said where that is.
func (s situation) seek(e scene.Event, why string, head func(scene.Event, string) (Advice, error)) (Advice, error) {
	target, item := s.itemOf(e)
	unnamed := slices.ContainsFunc(e.Path.Parent(), func(submenu string) bool { return !s.quotes(submenu) })
	if item != nil && unnamed && !s.seenItems[key(target.Menu, e.Path)] {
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
	a, err := s.towards(e, why)
	arrived := a.Final && a.Turn == nil && (e.Type == scene.EventOpen || a.Gesture == pilot.Click)
	if err != nil || !arrived {
		return a, err
	}
	s.remember(s.state, e.Target, e.Path) // a part of it shows, and that will do
	return s.next()
}
