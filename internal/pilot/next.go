package pilot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A Page can be read by scripts. An *env.Env is one.
type Page interface {
	Inspect(ctx context.Context, expression string, out any) error
}

// ErrNoWay is wrapped by Next's error when the screen lacks what the event needs.
var ErrNoWay = errors.New("no way on")

// Look reads a settled page's Screen, as far as that does not take a Pilot.
func Look(ctx context.Context, page Page) (screen Screen, err error) {
	err = page.Inspect(ctx, screenScript()+".look()", &screen)
	return screen, err
}

// A Navigator finds the way to events on the page of one scene.
type Navigator struct {
	Page  Page
	Index *scene.Index
	// Fills says that a text field can be named by its id, and so be filled in one move.
	Fills bool
}

// Next says what leads from a screen, which shows st, towards an event. It only reads the
// page and remembers nothing, so call it again after each move, until one is Final.
func (n Navigator) Next(ctx context.Context, st scene.State, screen Screen, want scene.Event) (Move, error) {
	m, at, err := n.towards(st, screen.Named(n.Index, st), want)
	m.Viewport = screen.Viewport
	if err != nil || at.Part == "" {
		return m, err
	}
	return m, m.locate(ctx, n.Page, at)
}

func (n Navigator) towards(st scene.State, s Screen, want scene.Event) (Move, locator, error) {
	isAnswer := want.Type == scene.EventConfirm || want.Type == scene.EventCancel
	switch {
	case want.Type == scene.EventFinish && want.Value == scene.ClaimDone:
		return Move{Gesture: Done, Final: true}, locator{}, nil
	case want.Type == scene.EventFinish:
		return Move{Gesture: GiveUp, Final: true}, locator{}, nil
	case want.Type == scene.EventClose:
		return Move{Gesture: Escape, Final: len(s.Levels) <= 1}, locator{}, nil // in some libraries it closes one level
	case want.Type == scene.EventInput && (s.Modal == nil || s.Modal.Field == nil):
		return Move{}, locator{}, fmt.Errorf("%w: no dialog shows a text field", ErrNoWay)
	case want.Type == scene.EventInput:
		return n.towardsText(*s.Modal.Field, PartField, want)
	case s.Modal != nil && isAnswer:
		return s.towardsButton(buttonFor(n.Index, st, want))
	case s.Modal != nil, len(s.Levels) > 0 && needsNoMenu(want.Type):
		return Move{Gesture: Escape}, locator{}, nil
	case needsNoMenu(want.Type):
		return n.towardsScene(st, s, want)
	}
	target, err := surfaceIn(n.Index, st, want.Target)
	switch {
	case err != nil:
		return Move{}, target, err
	case len(s.Levels) == 0:
		m, at := opening(n.Index, target)
		m.Final = want.Type == scene.EventOpen
		return m, at, nil
	case want.Type == scene.EventOpen, s.Owner != target.ID: // the open menu or its backdrop may cover the target
		return Move{Gesture: Escape}, locator{}, nil
	case isAnswer:
		return s.towardsButton(buttonFor(n.Index, st, want))
	}
	m, at, err := s.towardsRow(PickOf(want))
	if want.Type == scene.EventExpand {
		m.Gesture = Hover
	}
	return m, at, err
}

func needsNoMenu(event scene.EventType) bool {
	return slices.Contains([]scene.EventType{scene.EventSelect, scene.EventSort, scene.EventFilter, scene.EventUndo}, event)
}

// opening asks for a surface's menu, in the way that the scene has.
func opening(x *scene.Index, surface locator) (Move, locator) {
	if x.Opener == scene.OpenerButton {
		return Move{Gesture: Click, What: fmt.Sprintf("the button of %q", surface.Label)}, surface.as(PartOpener)
	}
	return Move{Gesture: RightClick, What: fmt.Sprintf("%q", surface.Label)}, surface
}

// towardsRow hovers over the first submenu on the way that is not open, or else clicks the row.
func (s Screen) towardsRow(pick Pick) (Move, locator, error) {
	m := Move{Gesture: Click, Final: true}
	for len(pick.Path) > 1 && !s.Shows(pick.Path.Parent()) {
		m, pick = Move{Gesture: Hover}, Pick{Path: pick.Path.Parent()}
	}
	m.What = pick.String()
	_, i := s.Item(pick)
	if i < 0 {
		return m, locator{}, fmt.Errorf("%w: no open menu shows %s", ErrNoWay, pick)
	}
	return m, locator{Part: PartRow, Depth: len(pick.Path) - 1, Index: i}, nil
}

// towardsButton clicks a button of the modal, or of a menu's footer.
func (s Screen) towardsButton(label string) (Move, locator, error) {
	m := Move{Gesture: Click, Final: true, What: fmt.Sprintf("the button %q", label)}
	hasLabel := func(b Item) bool { return b.Label == Tidy(label) }
	if s.Modal != nil && slices.ContainsFunc(s.Modal.Buttons, hasLabel) {
		return m, locator{Part: PartAnswer, Index: slices.IndexFunc(s.Modal.Buttons, hasLabel)}, nil
	}
	for depth, level := range s.Levels {
		if i := slices.IndexFunc(level.Buttons, hasLabel); i >= 0 {
			return m, locator{Part: PartButton, Depth: depth, Index: i}, nil
		}
	}
	return Move{}, locator{}, fmt.Errorf("%w: no footer or dialog shows a button %q", ErrNoWay, label)
}

// buttonFor returns the label of the button that causes a confirm or a cancel, or "" if the item has none.
func buttonFor(x *scene.Index, st scene.State, e scene.Event) string {
	path := e.Path
	if len(path) == 0 {
		path = st.PendingPath()
	}
	item := x.ItemOf(st, e.Target, path)
	if item == nil {
		return ""
	}
	ok, cancel := x.Buttons(item)
	if e.Type == scene.EventCancel {
		return cancel
	}
	return ok
}
