package env

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/internal/pilot"
)

// pagedShare is how much of a page a scroll with no distance moves, so that a part of the last page stays in sight.
const pagedShare = 0.7

func (c *chromiumTab) send(ctx context.Context, op dialect.Op) error {
	return c.withTimeout(ctx, func(ctx context.Context) error {
		err := asMistake(op, c.dispatch(ctx, op))
		if _, isMistake := errors.AsType[*dialect.Error](err); err != nil && !isMistake {
			return err
		}
		// After a mistake too, since the page may have been scrolled on the way to it.
		if fault := c.current.Settle(ctx); fault != nil {
			return fault
		}
		return err
	})
}

// asMistake turns an error that the agent caused into the exception that BrowserGym raises for it.
func asMistake(op dialect.Op, err error) error {
	switch {
	case errors.Is(err, browser.ErrBadInput):
		return mistakef("Error", "Unknown key: %q", op.Key)
	case errors.Is(err, observe.ErrNoElement):
		return dialect.NoElement(op.Element)
	case errors.Is(err, observe.ErrOutOfReach):
		return mistakef("TimeoutError", "Element %q is hidden, or another element intercepts pointer events.", op.Element)
	case errors.Is(err, observe.ErrNotField):
		return mistakef("Error", "Element is not an editable text field.")
	case errors.Is(err, observe.ErrNotFocusable):
		return mistakef("Error", "Element %q cannot take the focus.", op.Element)
	}
	return err
}

func (c *chromiumTab) dispatch(ctx context.Context, op dialect.Op) error {
	t := c.current.Tab
	if usesMouse(op) {
		return c.useMouse(ctx, op)
	}
	switch op.Kind {
	case dialect.Press:
		if op.Element != "" {
			if err := c.ids.Focus(ctx, t, op.Element); err != nil {
				return err
			}
		}
		return c.holding(ctx, op.Modifiers, func() error { return t.Chord(ctx, op.Key) })
	case dialect.KeyDown:
		return t.KeyDown(ctx, op.Key)
	case dialect.KeyUp:
		return t.KeyUp(ctx, op.Key)
	case dialect.Type:
		return t.Type(ctx, op.Text)
	case dialect.Insert:
		return t.InsertText(ctx, op.Text)
	case dialect.Focus:
		return c.ids.Focus(ctx, t, op.Element)
	case dialect.Fill:
		return c.fill(ctx, op)
	case dialect.Clear:
		return c.clearField(ctx)
	case dialect.Select:
		return c.refuseFormAction(op, "a <select> element")
	case dialect.Upload:
		return c.refuseFormAction(op, "a file input")
	}
	return fmt.Errorf("no way to send %q to a page", op.Kind)
}

// refuseFormAction answers an action on a kind of element that no scene has.
func (c *chromiumTab) refuseFormAction(op dialect.Op, wanted string) error {
	if op.Element != "" && !c.ids.Has(op.Element) {
		return observe.ErrNoElement
	}
	return mistakef("Error", "Element is not %s.", wanted)
}

func (c *chromiumTab) useMouse(ctx context.Context, op dialect.Op) error {
	t, button := c.current.Tab, browser.Button(op.Button)
	x, y, err := c.aim(ctx, op)
	if err != nil {
		return err
	}
	return c.holding(ctx, op.Modifiers, func() error {
		switch op.Kind {
		case dialect.Click:
			return c.click(ctx, x, y, button, op.Count)
		case dialect.Wheel:
			return c.scroll(ctx, x, y, op)
		}
		if op.Element != "" || op.Point != nil || op.Offset != nil || op.Kind == dialect.Move {
			if err := t.Move(ctx, x, y); err != nil {
				return err
			}
		}
		switch op.Kind {
		case dialect.Down:
			return t.Down(ctx, button)
		case dialect.Up:
			return t.Up(ctx, button)
		}
		return nil
	})
}

// aim returns where an input of the mouse acts, in the CSS pixels that the browser takes. It scrolls an element into view.
func (c *chromiumTab) aim(ctx context.Context, op dialect.Op) (x, y float64, err error) {
	switch {
	case op.Element != "":
		return c.ids.Reach(ctx, c.current.Tab, op.Element)
	case op.Point != nil:
		ratio := c.current.Screen().Ratio
		return op.Point.X / ratio, op.Point.Y / ratio, nil
	}
	x, y = c.current.Pointer()
	if op.Offset != nil {
		screen := c.current.Screen()
		x = max(0, min(x+op.Offset.X/screen.Ratio, float64(screen.Width-1)))
		y = max(0, min(y+op.Offset.Y/screen.Ratio, float64(screen.Height-1)))
	}
	return x, y, nil
}

// click lets the page settle between the clicks of a double-click. Otherwise
// what the second one hits would depend on how far a popup had moved by then.
func (c *chromiumTab) click(ctx context.Context, x, y float64, button browser.Button, count int) error {
	for n := 1; n <= count; n++ {
		if n > 1 {
			if err := c.current.Settle(ctx); err != nil {
				return err
			}
		}
		if err := c.current.NthClick(ctx, x, y, button, n); err != nil {
			return err
		}
	}
	return nil
}

func (c *chromiumTab) scroll(ctx context.Context, x, y float64, op dialect.Op) error {
	ratio := c.current.Screen().Ratio
	dx, dy := op.DX/ratio, op.DY/ratio
	if op.Paged {
		span, err := pilot.Span(ctx, c, pilot.Point{X: x, Y: y}, dx != 0)
		if err != nil {
			return err
		}
		limit := pagedShare * span
		dx, dy = max(-limit, min(dx, limit)), max(-limit, min(dy, limit))
	}
	return c.current.Wheel(ctx, x, y, dx, dy)
}

// holding runs act with the keys down. It leaves alone any key that an earlier action still holds.
func (c *chromiumTab) holding(ctx context.Context, keys []string, act func() error) error {
	t := c.current.Tab
	keys = slices.DeleteFunc(slices.Clone(keys), t.Holds)
	for _, key := range keys {
		if err := t.KeyDown(ctx, key); err != nil {
			return err
		}
	}
	actErr := act()
	for _, key := range slices.Backward(keys) {
		if err := t.KeyUp(ctx, key); err != nil {
			return err
		}
	}
	return actErr
}

func (c *chromiumTab) pointer() (x, y float64) {
	x, y = c.current.Pointer()
	ratio := c.current.Screen().Ratio
	return x * ratio, y * ratio
}

func (c *chromiumTab) heldKeys() []string { return c.current.Held() }
