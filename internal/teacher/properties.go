package teacher

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
)

// unreadProperties returns the request that opens the next Properties dialog that has to be read. It keeps to a menu that is open.
func (s situation) unreadProperties() (scene.Event, bool) {
	var unread []scene.Event
	for _, q := range s.inquiries {
		if answer, ok := s.Index.Target(q.answer); ok && s.hasRead(answer, q.fields) {
			continue
		}
		for _, t := range q.candidates {
			if e, ok := s.unreadOf(t, q.fields); ok {
				unread = append(unread, e)
			}
		}
	}
	if len(unread) == 0 {
		return scene.Event{}, false
	}
	return unread[max(slices.IndexFunc(unread, func(e scene.Event) bool { return e.Target == s.state.OpenTarget() }), 0)], true
}

func (s situation) hasRead(t scene.Surface, fields []string) bool {
	_, unread := s.unreadOf(t, fields)
	return !unread
}

// unreadOf finds an item that can be chosen now, and shows one of those fields that has not been seen of a target.
func (s situation) unreadOf(t scene.Surface, fields []string) (scene.Event, bool) {
	alone := s.state
	alone.Layers, alone.Selection, alone.Filter = nil, nil, ""
	opened, err := s.Index.Apply(alone, scene.Event{Type: scene.EventOpen, Target: t.ID})
	if err != nil {
		return scene.Event{}, false
	}
	isUnread := func(field string) bool {
		return slices.Contains(fields, field) && !s.seenFields[fieldKey(t.ID, field)]
	}
	for path, item := range s.Scene.Menus[t.Menu].All() {
		if item.Kind == scene.MenuProperties && slices.ContainsFunc(item.Fields, isUnread) {
			if _, blocked := s.Index.Blocked(opened, path); !blocked {
				return scene.Event{Type: scene.EventRequest, Target: t.ID, Path: path}, true
			}
		}
	}
	return scene.Event{}, false
}

// openProperties returns the target whose Properties dialog st shows, and the dialog's fields.
func (t *Teacher) openProperties(st scene.State) (scene.Surface, []string) {
	modal, _ := st.Modal()
	target, _ := t.Index.TargetIn(st, modal.Target)
	if item := t.Index.ItemOf(st, modal.Target, modal.Path); item != nil && item.Kind == scene.MenuProperties {
		return target, item.Fields
	}
	return target, nil
}

// propertiesOf lists those of a target's properties that the goal may rest on.
func (s situation) propertiesOf(t scene.Surface) (facts []sight.Fact) {
	if t.Owner == nil {
		return nil
	}
	for _, field := range slices.Sorted(maps.Keys(t.State.Properties)) {
		if slices.ContainsFunc(s.inquiries, func(q inquiry) bool { return hasID(q.candidates, t.ID) && slices.Contains(q.fields, field) }) {
			facts = append(facts, sight.Pair(field, t.State.Properties[field]))
		}
	}
	return facts
}

func (s situation) unsaidProperties(t scene.Surface) []sight.Fact {
	return random.Filter(s.propertiesOf(t), func(fact sight.Fact) bool { return !s.said[t.ID][fact] && s.picture.Shows(t.ID, fact) })
}

// openDialog heads for the request that opens a Properties dialog.
func (s situation) openDialog(e scene.Event, why string) (Advice, error) {
	return s.chooseItem([]string{e.Target}, e, why, s.say("$1 will show what the list does not. | The details are behind $1.", quote(e.Path[len(e.Path)-1])))
}
