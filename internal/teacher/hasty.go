package teacher

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// haste is what a teacher believes who never looks at a result.
type haste struct {
	// isAstray says that a change did not land. rest is then the plan as it would have gone on.
	isAstray bool
	rest     []scene.Event
	// isSelecting says that the last advice was a click with a key held, which may take an agent more than one step.
	isSelecting bool
}

// NewHasty returns a teacher that makes the same plan, and takes it for granted that each change lands.
func NewHasty(t *task.Task, rules dialect.Rules) *Teacher {
	teacher := New(t, rules)
	teacher.haste = &haste{}
	return teacher
}

// pressOn plays the rest of the plan, once the page has parted from it. It passes over what can no longer be played.
func (s situation) pressOn() (Advice, bool, error) {
	h := s.haste
	if h == nil {
		return Advice{}, false, nil
	}
	if r := s.unchecked; r != nil && !h.isAstray && slices.Contains(sight.Changed(s.Index, s.state, r.after), r.rows[0]) {
		h.isAstray, h.rest = true, s.Plan(r.after)
	}
	if s.unchecked = nil; !h.isAstray {
		return Advice{}, false, nil
	}
	if h.isSelecting && !slices.Equal(s.last.State.Selection, s.state.Selection) {
		h.rest = h.rest[1:]
	}
	for h.isSelecting = false; len(h.rest) > 0; h.rest = h.rest[1:] {
		if _, err := s.Index.Apply(s.state, h.rest[0]); err != nil || h.rest[0].Type == scene.EventClose && len(s.state.Layers) == 0 {
			continue
		}
		a, err := s.towards(h.rest[0], "")
		if h.isSelecting = len(a.Modifiers) > 0; s.causesEvent(a) && !h.isSelecting {
			h.rest = h.rest[1:]
		}
		return a, true, err
	}
	return Advice{Move: pilot.Move{Gesture: pilot.Done}, Thought: "I have done all that was asked."}, true, nil
}
