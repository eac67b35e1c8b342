package pilot

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// towardsScene heads for a select, a sort, a filter or an undo, while nothing is open.
func (n Navigator) towardsScene(st scene.State, s Screen, want scene.Event) (Move, locator, error) {
	switch {
	case want.Type == scene.EventSort:
		at, err := headingIn(n.Index, st, want)
		return Move{Gesture: Click, Final: nextSort(st, want).Value == want.Value, What: fmt.Sprintf("the heading %q", at.Label)}, at, err
	case want.Type == scene.EventFilter && s.Search == nil:
		return Move{}, locator{}, fmt.Errorf("%w: the page has no search field", ErrNoWay)
	case want.Type == scene.EventFilter:
		return n.towardsText(*s.Search, PartSearch, want)
	case want.Type == scene.EventUndo && s.CanUndo:
		return Move{Gesture: Click, Final: true, What: "the button \"Undo\""}, locator{Part: PartUndo}, nil
	case want.Type == scene.EventUndo:
		return Move{Gesture: KeyUndo, Final: true}, locator{}, nil
	case want.Value == scene.SelectNone && s.FocusIn == "":
		// Keys reach the selection only from an entry.
		return n.clickAnyEntry(st)
	case want.Value == scene.SelectNone:
		return Move{Gesture: Escape, Final: true}, locator{}, nil
	}
	entry, err := surfaceIn(n.Index, st, want.Target)
	if want.Value == scene.SelectAll && n.hasFocusBeside(st, s, want.Target) {
		return Move{Gesture: KeySelectAll, Final: true}, locator{}, err
	}
	m, at := selecting(n.Index, entry, want)
	return m, at, err
}

// selecting gives the click of a select event. That of SelectAll only brings the focus to the box.
func selecting(x *scene.Index, entry locator, e scene.Event) (Move, locator) {
	m := Move{Gesture: Click, Final: e.Value != scene.SelectAll, What: fmt.Sprintf("%q", entry.Label), Modifiers: modifiersOf(x.Scene, e)}
	if e.Value == scene.SelectToggle && x.Selection == scene.SelectByCheckboxes {
		return m, entry.as(PartCheckbox)
	}
	return m, entry
}

// modifiersOf lists the keys that the mouse needs held to cause an event.
func modifiersOf(s *scene.Scene, e scene.Event) []string {
	switch {
	case e.Type != scene.EventSelect:
	case e.Value == scene.SelectToggle && s.Selection != scene.SelectByCheckboxes:
		return []string{"Control"}
	case e.Value == scene.SelectRange:
		return []string{"Shift"}
	case e.Value == scene.SelectExtend:
		return []string{"Control", "Shift"}
	}
	return nil
}

// hasFocusBeside reports whether the focus is on a surface, or on an entry of its box.
func (n Navigator) hasFocusBeside(st scene.State, s Screen, id string) bool {
	surface, ok := n.Index.SurfaceIn(st, id)
	if !ok {
		return false
	}
	for _, other := range append(n.Index.ShownBeside(st, surface), id) {
		if view.ElementID(n.Index.Position(st, other)) == s.FocusIn {
			return true
		}
	}
	return false
}

func (n Navigator) clickAnyEntry(st scene.State) (Move, locator, error) {
	id, ok := anyEntry(n.Index, st)
	if !ok {
		return Move{}, locator{}, fmt.Errorf("%w: no entry shows", ErrNoWay)
	}
	entry, err := surfaceIn(n.Index, st, id)
	return Move{Gesture: Click, What: fmt.Sprintf("%q", entry.Label)}, entry, err
}

// anyEntry returns the id of an entry that shows, and a selected one if there is any.
func anyEntry(x *scene.Index, st scene.State) (id string, ok bool) {
	shown := x.Shown(st)
	if len(shown) == 0 {
		return "", false
	}
	first := slices.IndexFunc(shown, func(s scene.Surface) bool { return slices.Contains(st.Selection, s.ID) })
	return shown[max(first, 0)].ID, true
}

// nextSort returns the event that one more click on a sort event's heading causes.
func nextSort(st scene.State, e scene.Event) scene.Event {
	e.Value = scene.Ascending
	if len(e.Path) == 1 && st.Sorts[e.Target] == (scene.Sort{Column: e.Path[0], Direction: scene.Ascending}) {
		e.Value = scene.Descending
	}
	return e
}

// towardsText puts an event's text in the place of a field's: it focuses the field, selects what is there, and types.
func (n Navigator) towardsText(field Field, part Part, want scene.Event) (Move, locator, error) {
	text, _ := want.Value.(string)
	switch {
	case n.Fills:
		return Move{Gesture: Fill, Text: text, Final: true, What: "the text field"}, locator{Part: part}, nil
	case !field.Focused:
		return Move{Gesture: Click, What: "the text field"}, locator{Part: part}, nil
	case field.Value != "" && !field.Selected:
		return Move{Gesture: KeySelectAll}, locator{}, nil
	case text == "":
		return Move{Gesture: KeyBackspace, Final: true}, locator{}, nil
	}
	return Move{Gesture: Type, Text: text, Final: true}, locator{}, nil
}
