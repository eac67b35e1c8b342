package pilot

import (
	"context"
	"errors"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
)

// maxTurns bounds the wheel turns spent on bringing one thing into sight.
const maxTurns = 6

// A Turn is a turn of the wheel at a point, by DX and DY pixels.
type Turn struct {
	Point
	DX, DY float64
}

// Offsets sums the scroll offsets of the open menus, and of all else.
type Offsets struct {
	Wheels int     `json:"wheels"`
	Menus  float64 `json:"menus"`
	Page   float64 `json:"page"`
}

// Pointer returns where the mouse is.
func (p *Pilot) Pointer() Point {
	x, y := p.tab.Pointer()
	return Point{x, y}
}

// Move moves the mouse.
func (p *Pilot) Move(to Point) {
	p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Move(ctx, to.X, to.Y) })
}

// Click clicks the left button, while it holds any keys.
func (p *Pilot) Click(at Point, modifiers ...string) { p.click(at, browser.Left, modifiers...) }

// RightClick clicks the right button.
func (p *Pilot) RightClick(at Point) { p.click(at, browser.Right) }

func (p *Pilot) click(at Point, button browser.Button, modifiers ...string) {
	p.Actions += 2 * len(modifiers)
	p.Step(func(ctx context.Context, tab *browser.Tab) (err error) {
		for _, key := range modifiers {
			err = errors.Join(err, tab.KeyDown(ctx, key))
		}
		err = errors.Join(err, tab.Click(ctx, at.X, at.Y, button))
		for _, key := range modifiers {
			err = errors.Join(err, tab.KeyUp(ctx, key))
		}
		return err
	})
}

// Wheel turns the wheel and returns the offsets before and after. If something
// must move, it waits for that.
func (p *Pilot) Wheel(turn Turn, mustMove bool) (before, after Offsets) {
	p.Step(func(ctx context.Context, tab *browser.Tab) error {
		p.Call(&before, "__probe.offsets")
		p.Do(func(context.Context, *browser.Tab) error { return tab.Wheel(ctx, turn.X, turn.Y, turn.DX, turn.DY) })
		p.Call(&after, "__probe.turned", before, mustMove)
		return p.err
	})
	p.Expect(after.Wheels > before.Wheels, "the page saw no wheel event")
	return before, after
}

// Find returns a point on a surface's label, or a list's empty space, that a click would reach, and
// scrolls to it by wheel if need be.
func (p *Pilot) Find(surface string) Point {
	return p.scrollTo(Move{What: strconv.Quote(surface)}, p.surface(surface), nil)
}

// scrollTo turns the wheel until the mouse can reach what a move is aimed at. It takes the results of a towards method.
func (p *Pilot) scrollTo(m Move, at locator, err error) Point {
	p.Expect(err == nil, "%w", err)
	for range maxTurns {
		p.Call(&m, "__probe.place", at)
		if m.Point != nil {
			return *m.Point
		}
		if m.Turn == nil {
			break
		}
		p.Wheel(*m.Turn, true)
	}
	p.Failf("no click can reach %s", m.What)
	return Point{}
}

// Inert returns the nearest background around a surface and, if the frame
// shows one, a control. Neither owns a menu or lies under one.
func (p *Pilot) Inert(surface string) (background Point, control *Point) {
	var found struct{ Background, Control *Point }
	p.Call(&found, "__probe.inert", p.DOMID(surface))
	if found.Background == nil {
		p.Failf("no background shows around %q", surface)
		return Point{}, nil
	}
	return *found.Background, found.Control
}

// Surroundings returns a turn of the wheel outside the menus, and whether it
// would scroll the content around the surface.
func (p *Pilot) Surroundings(surface string) (turn Turn, moves bool) {
	var found *Turn
	p.Call(&found, "__probe.surroundings", p.DOMID(surface))
	if found != nil {
		return *found, true
	}
	background, _ := p.Inert(surface)
	return Turn{Point: background, DY: 60}, false
}

// Mouse returns the Device that right-clicks, hovers over submenus and clicks.
func (p *Pilot) Mouse() Mouse { return Mouse{p} }

// Mouse is a Device.
type Mouse struct{ p *Pilot }

// Open implements Device.
func (m Mouse) Open(target string) {
	move, at := opening(m.p.index, m.p.surface(target))
	if point := m.p.scrollTo(move, at, nil); move.Gesture == RightClick {
		m.p.RightClick(point)
	} else {
		m.p.Click(point)
	}
	m.p.Expect(len(m.p.Screen.Levels) > 0, "a %s on %s opened no menu", move.Gesture, move.What)
}

// Reach implements Device.
func (m Mouse) Reach(pick Pick) { m.aim(pick) }

// Hover reaches a row and rests the pointer on it.
func (m Mouse) Hover(pick Pick) { m.p.Move(m.aim(pick)) }

// Choose implements Device.
func (m Mouse) Choose(pick Pick) { m.p.Click(m.aim(pick)) }

// Answer implements Device.
func (m Mouse) Answer(label string) { m.p.Click(m.p.scrollTo(m.p.Screen.towardsButton(label))) }

// changeSelection uses the keyboard for all and for none, as a person with a mouse does.
func (m Mouse) changeSelection(e scene.Event) []scene.Event {
	p := m.p
	if e.Value == scene.SelectNone {
		return p.Keyboard().changeSelection(e)
	}
	if e.Value != scene.SelectAll {
		move, at := selecting(p.index, p.surface(e.Target), e)
		p.Click(p.scrollTo(move, at, nil), move.Modifiers...)
		return []scene.Event{e}
	}
	var sent []scene.Event
	if p.Screen.FocusIn != p.DOMID(e.Target) {
		sent = m.changeSelection(scene.Event{Type: scene.EventSelect, Target: e.Target, Value: scene.SelectOnly})
	}
	p.Press(string(KeySelectAll))
	return append(sent, e)
}

func (m Mouse) focus(at locator) { m.press(at) }

func (m Mouse) press(at locator) {
	m.p.Click(m.p.scrollTo(Move{What: "the " + string(at.Part)}, at, nil))
}

func (m Mouse) undo() { m.press(locator{Part: PartUndo}) }

func (m Mouse) aim(pick Pick) Point {
	p := m.p
	if parent := pick.Path.Parent(); len(parent) > 0 && !p.Screen.Shows(parent) {
		m.Hover(Pick{Path: parent})
		p.Expect(p.Screen.Shows(parent), "hovering over %s opened no submenu", parent)
	}
	if item, _ := p.Screen.Item(pick); item.Point != nil {
		return *item.Point
	}
	return p.scrollTo(p.Screen.towardsRow(pick))
}
