package pilot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// A Page can be read by scripts. An *env.Env is one.
type Page interface {
	Inspect(ctx context.Context, expression string, out any) error
}

// A Gesture is a kind of Move.
type Gesture string

// The gestures.
const (
	RightClick Gesture = "right-click"
	Click      Gesture = "click"
	Hover      Gesture = "hover"
	Drag       Gesture = "drag"
	// These are keys, by their names.
	Escape   Gesture = "Escape"
	KeyLeft  Gesture = "ArrowLeft"
	KeyRight Gesture = "ArrowRight"
	// These are claims.
	Done   Gesture = "done"
	GiveUp Gesture = "give up"
)

// A Move is the next thing to do.
type Move struct {
	Gesture Gesture
	// Final says that it causes the wanted event, rather than leading up to it.
	Final bool
	// What names the thing to point at, and Element is a JavaScript expression for it.
	What, Element string
	// Point is where the mouse reaches it. If that is nil, Turn would bring it
	// into sight, and if both are, it is covered.
	Point *Point
	Turn  *Turn
	Rect  Rect
	// To is where a Drag ends. Viewport is that of the screen that the move is for.
	To       Point
	Viewport Rect
}

// ErrNoWay is wrapped by Next's error when the screen lacks what the event needs.
var ErrNoWay = errors.New("no way on")

// Look reads a settled page's Viewport, Levels, Owner and StrayMenus.
func Look(ctx context.Context, page Page) (screen Screen, err error) {
	err = page.Inspect(ctx, screenScript()+".look()", &screen)
	return screen, err
}

// Next says what leads from a screen towards an event. It only reads the page and
// remembers nothing, so call it again after each move, until one is Final.
// s is the scene as the episode began, which gives each surface its element.
func Next(ctx context.Context, page Page, s *scene.Scene, screen Screen, want scene.Event) (Move, error) {
	if want.Type == scene.EventFinish {
		if want.Value == scene.ClaimDone {
			return Move{Gesture: Done, Final: true}, nil
		}
		return Move{Gesture: GiveUp, Final: true}, nil
	}
	m, at, err := screen.towards(s, want)
	m.Viewport = screen.Viewport
	if err != nil || m.Gesture == Escape {
		return m, err
	}
	return m, m.locate(ctx, page, at)
}

// A locator mirrors screen.ts.
type locator struct {
	ID     string `json:"id"`
	Label  string `json:"label"`
	Depth  int    `json:"depth"`
	Index  int    `json:"index"`
	Button bool   `json:"button"`
}

func (m *Move) locate(ctx context.Context, page Page, at locator) error {
	argument, _ := json.Marshal(at) // strings and numbers cannot fail
	m.Element = fmt.Sprintf("%s.find(%s)", screenScript(), argument)
	return page.Inspect(ctx, fmt.Sprintf("%s.place(%s)", screenScript(), argument), m)
}

func (s Screen) towards(sc *scene.Scene, want scene.Event) (Move, locator, error) {
	if want.Type == scene.EventClose {
		return Move{Gesture: Escape, Final: len(s.Levels) <= 1}, locator{}, nil // in some libraries it closes one level
	}
	target, err := surfaceIn(sc, want.Target)
	switch {
	case err != nil:
		return Move{}, target, err
	case len(s.Levels) == 0:
		return Move{Gesture: RightClick, Final: want.Type == scene.EventOpen, What: fmt.Sprintf("%q", want.Target)}, target, nil
	case want.Type == scene.EventOpen, s.Owner != target.ID: // the open menu or its backdrop may cover the target
		return Move{Gesture: Escape}, locator{}, nil
	case want.Type == scene.EventConfirm, want.Type == scene.EventCancel:
		return s.towardsButton(buttonFor(sc, want))
	}
	m, at, err := s.towardsRow(PickOf(want))
	if want.Type == scene.EventExpand {
		m.Gesture = Hover
	}
	return m, at, err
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
	return m, locator{Depth: len(pick.Path) - 1, Index: i}, nil
}

func (s Screen) towardsButton(label string) (Move, locator, error) {
	for depth, level := range s.Levels {
		if i := slices.IndexFunc(level.Buttons, func(b Item) bool { return b.Label == Tidy(label) }); i >= 0 {
			return Move{Gesture: Click, Final: true, What: fmt.Sprintf("the button %q", label)}, locator{Depth: depth, Index: i, Button: true}, nil
		}
	}
	return Move{}, locator{}, fmt.Errorf("%w: no footer shows a button %q", ErrNoWay, label)
}

// buttonFor returns the label of the button that causes a confirm or a cancel, or "" if the item has none.
func buttonFor(s *scene.Scene, e scene.Event) string {
	menu, _ := s.MenuOf(e.Target)
	item := menu.Find(e.Path)
	if item == nil {
		return ""
	}
	ok, cancel := item.Buttons()
	if e.Type == scene.EventCancel {
		return cancel
	}
	return ok
}

func surfaceIn(s *scene.Scene, id string) (locator, error) {
	for i, surface := range s.Surfaces() {
		if surface.ID == id {
			return locator{ID: view.ElementID(i), Label: surface.Label}, nil
		}
	}
	return locator{}, fmt.Errorf("%w: the scene has no surface %q", ErrNoWay, id)
}
