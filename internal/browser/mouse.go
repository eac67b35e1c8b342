package browser

import (
	"context"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// A Button is a mouse button.
type Button string

// The buttons. Back and forward are left out, since they would leave the page.
const (
	Left   Button = "left"
	Right  Button = "right"
	Middle Button = "middle"
)

var buttonBits = map[Button]int64{Left: 1, Right: 2, Middle: 4}

// outside is where the pointer rests when it is on no part of the page.
const outside = -1

type pointer struct {
	x, y    float64
	onPage  bool
	buttons []Button
}

// Pointer returns the pointer's position, which is 0, 0 until it moves.
func (t *Tab) Pointer() (x, y float64) { return t.pointer.x, t.pointer.y }

// Move moves the pointer to a point of the viewport, dragging any held button.
func (t *Tab) Move(ctx context.Context, x, y float64) error {
	return t.session.run(ctx, t.move(x, y))
}

// Down presses a button where the pointer is. On the track of a scroll bar it is a
// click, because Chromium would go on scrolling for as long as the button is held.
func (t *Tab) Down(ctx context.Context, b Button) error {
	if err := b.check(); err != nil {
		return err
	}
	if b == Left && !slices.Contains(t.pointer.buttons, b) {
		if scrolled, err := t.clickOnTrack(ctx); scrolled || err != nil {
			return err
		}
	}
	return t.session.run(ctx, t.press(b, 1))
}

// Up releases a button where the pointer is.
func (t *Tab) Up(ctx context.Context, b Button) error {
	if err := b.check(); err != nil {
		return err
	}
	return t.session.run(ctx, t.release(b, 1))
}

// Click moves to a point, and presses and releases a button there.
func (t *Tab) Click(ctx context.Context, x, y float64, b Button) error {
	return t.ClickN(ctx, x, y, b, 1)
}

// ClickN is Click with count presses: 2 for a double click.
func (t *Tab) ClickN(ctx context.Context, x, y float64, b Button, count int) error {
	if err := b.check(); err != nil {
		return err
	}
	// Chromium holds a lone move back until the next frame, but not one that a press follows.
	events := []command{t.move(x, y)}
	for n := 1; n <= count; n++ {
		events = append(events, t.press(b, n), t.release(b, n))
	}
	return t.session.run(ctx, events...)
}

// NthClick is one click of a series, for a caller that waits between them: n is 2 for the second of a double click.
func (t *Tab) NthClick(ctx context.Context, x, y float64, b Button, n int) error {
	if err := b.check(); err != nil {
		return err
	}
	return t.session.run(ctx, t.move(x, y), t.press(b, n), t.release(b, n))
}

// Wheel turns the wheel at a point, by pixels; positive is right and down. It
// returns once the page has seen the scroll, and the hover that follows from it.
func (t *Tab) Wheel(ctx context.Context, x, y, dx, dy float64) error {
	// The compositor scrolls what it last drew, which must be what the page now holds.
	if err := t.Move(ctx, x, y); err != nil {
		return err
	}
	if err := t.Eval(ctx, scrollRestScript, nil); err != nil {
		return err
	}
	// With Control the wheel would zoom, in every tab of the same host.
	modifiers := t.modifiers() &^ int64(kb.ModifierCtrl)
	// Chromium ignores a wheel event that lacks either delta, and the typed command omits zeros.
	params := map[string]any{"type": "mouseWheel", "x": x, "y": y, "deltaX": dx, "deltaY": dy, "modifiers": modifiers}
	if err := t.session.Call(ctx, input.CommandDispatchMouseEvent, params, nil); err != nil {
		return err
	}
	if err := t.Eval(ctx, scrollRestScript, nil); err != nil {
		return err
	}
	return t.Move(ctx, x, y)
}

// scrollRestScript waits for two frames in a row in which nothing scrolls.
const scrollRestScript = `(async () => {
	let still = 0;
	const moved = () => { still = -1 };
	addEventListener("scroll", moved, true);
	while (still < 2) { await new Promise(requestAnimationFrame); still++ }
	removeEventListener("scroll", moved, true);
})()`

// ResetInput takes the pointer off the page, and lets go of every button and key.
func (t *Tab) ResetInput(ctx context.Context) error {
	var events []command
	if t.pointer.onPage {
		events = append(events, t.move(outside, outside))
	}
	for _, b := range slices.Clone(t.pointer.buttons) {
		events = append(events, t.release(b, 0))
	}
	for _, k := range slices.Backward(slices.Clone(t.held)) {
		events = append(events, t.keyUp(k))
	}
	t.pointer = pointer{}
	return t.session.run(ctx, events...)
}

func (b Button) check() error {
	if buttonBits[b] == 0 {
		return fmt.Errorf("%w: no mouse button is called %q", ErrBadInput, b)
	}
	return nil
}

func (t *Tab) move(x, y float64) command {
	t.pointer.x, t.pointer.y = x, y
	e := t.mouseEvent("mouseMoved")
	if held := t.pointer.buttons; len(held) > 0 {
		e.Button = input.MouseButton(held[len(held)-1])
	}
	return do(input.DispatchMouseEvent, e)
}

func (t *Tab) press(b Button, count int) command {
	if !slices.Contains(t.pointer.buttons, b) {
		t.pointer.buttons = append(t.pointer.buttons, b)
	}
	return t.buttonEvent("mousePressed", b, count)
}

func (t *Tab) release(b Button, count int) command {
	t.pointer.buttons = slices.DeleteFunc(t.pointer.buttons, func(held Button) bool { return held == b })
	return t.buttonEvent("mouseReleased", b, count)
}

func (t *Tab) buttonEvent(kind input.DispatchMouseEventType, b Button, count int) command {
	e := t.mouseEvent(kind)
	e.Button, e.ClickCount = input.MouseButton(b), int64(count)
	return do(input.DispatchMouseEvent, e)
}

func (t *Tab) mouseEvent(kind input.DispatchMouseEventType) input.DispatchMouseEventParams {
	t.pointer.onPage = true
	e := input.DispatchMouseEventParams{Type: kind, X: t.pointer.x, Y: t.pointer.y, Modifiers: t.modifiers()}
	for _, b := range t.pointer.buttons {
		e.Buttons |= buttonBits[b]
		e.Force = 0.5 // what a mouse reports while a button is down
	}
	return e
}
