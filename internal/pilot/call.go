package pilot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// An Aim writes BrowserGym calls on an element if it has an id, and otherwise at a point.
type Aim struct {
	ID   string
	X, Y int
}

// Click takes "left" or "right", and any keys to hold. At a point, those take calls of their own.
func (a Aim) Click(button string, modifiers ...string) string {
	held := ""
	if len(modifiers) > 0 {
		held = ", modifiers=['" + strings.Join(modifiers, "', '") + "']"
	}
	if a.ID != "" {
		return fmt.Sprintf("click('%s', button='%s'%s)", a.ID, button, held)
	}
	call := fmt.Sprintf("mouse_click(%d, %d, button='%s')", a.X, a.Y, button)
	for _, key := range slices.Backward(modifiers) {
		call = fmt.Sprintf("keyboard_down('%s')\n%s\nkeyboard_up('%[1]s')", key, call)
	}
	return call
}

// Hover moves the pointer there.
func (a Aim) Hover() string {
	if a.ID != "" {
		return fmt.Sprintf("hover('%s')", a.ID)
	}
	return fmt.Sprintf("mouse_move(%d, %d)", a.X, a.Y)
}

// Scroll turns the wheel there, or with an id wherever the pointer is.
func (a Aim) Scroll(dx, dy int) string {
	if a.ID != "" {
		return fmt.Sprintf("scroll(%d, %d)", dx, dy)
	}
	return fmt.Sprintf("scroll_at(%d, %d, %d, %d)", a.X, a.Y, dx, dy)
}

// A Caller writes moves as an agent would have to, given its observation.
type Caller struct {
	dialect.Rules
	// Marks lists the ids that are drawn on the screenshot.
	Marks []string
	// ElementID returns the id that observations give an element, or "".
	ElementID func(ctx context.Context, expression string) (string, error)
	// Dialect, if set, is that in which the call will be said. Held names the keys that the agent has left down.
	Dialect *dialect.Dialect
	Held    []string
}

// Ready returns m, or what must come first: releasing a key that would
// spoil it, or pressing one, if no one action can click while it holds a key.
func (c Caller) Ready(m Move) Move {
	if m.Gesture == Done || m.Gesture == GiveUp {
		return m
	}
	var needed []string
	if !c.clicksWithKeys() {
		needed, m.Modifiers = m.Modifiers, nil
	}
	if m.Turn != nil {
		needed = nil // a key would change what the wheel does
	}
	for _, key := range c.Held {
		if !slices.Contains(needed, key) {
			return Move{Gesture: KeyUp, Text: key, Viewport: m.Viewport}
		}
	}
	for _, key := range needed {
		if !slices.Contains(c.Held, key) {
			return Move{Gesture: KeyDown, Text: key, Viewport: m.Viewport}
		}
	}
	return m
}

func (c Caller) clicksWithKeys() bool {
	click := dialect.Op{Kind: dialect.Click, Point: &dialect.Point{}, Button: dialect.Left, Count: 1, Modifiers: []string{"Control"}}
	return c.UsesIDs() || c.Dialect != nil && len(c.Dialect.Split(click, c.Space)) == 1
}

// Call fails with ErrNoWay if the observation gives no way to name what the move points at.
func (c Caller) Call(ctx context.Context, m Move) (call string, err error) {
	ratio := float64(c.Width) / m.Viewport.Width
	aim := func(p Point) (at Aim) {
		at.X, at.Y = c.Coordinates(dialect.Point{X: p.X * ratio, Y: p.Y * ratio})
		return at
	}
	var at Aim
	switch {
	case m.Gesture == Done:
		return "send_msg_to_user('Done.')", nil
	case m.Gesture == GiveUp:
		return "report_infeasible('The page offers no way to do this.')", nil
	case m.Gesture.IsKey():
		return fmt.Sprintf("keyboard_press('%s')", m.Gesture), nil
	case m.Gesture == KeyDown:
		return "keyboard_down(" + quote(m.Text) + ")", nil
	case m.Gesture == KeyUp:
		return "keyboard_up(" + quote(m.Text) + ")", nil
	case m.Gesture == Type:
		return "keyboard_type(" + quote(m.Text) + ")", nil
	case m.Turn != nil && c.Mode != "ax_tree": // the tree lists hidden elements too, and an action on one scrolls to it
		return aim(m.Turn.Point).Scroll(int(m.Turn.DX*ratio), int(m.Turn.DY*ratio)), nil
	case m.Gesture == Drag:
		from, to := aim(*m.Point), aim(m.To)
		return fmt.Sprintf("mouse_drag_and_drop(%d, %d, %d, %d)", from.X, from.Y, to.X, to.Y), nil
	case c.UsesIDs():
		at.ID, err = c.ElementID(ctx, m.Element)
		if err != nil {
			return "", err
		}
		// Only an id that the agent is shown will do, so that the ceiling holds for any agent in this mode.
		if at.ID == "" || c.Mode == "som" && !slices.Contains(c.Marks, at.ID) {
			return "", ErrNoWay
		}
	case m.Point == nil, m.Gesture == Fill:
		return "", ErrNoWay
	default:
		at = aim(*m.Point)
	}
	switch m.Gesture {
	case Hover:
		return at.Hover(), nil
	case RightClick:
		return at.Click("right"), nil
	case Fill:
		return fmt.Sprintf("fill('%s', %s)", at.ID, quote(m.Text)), nil
	default:
		return at.Click("left", m.Modifiers...), nil
	}
}

// quote writes a text of one line as a Python string.
func quote(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(text) + "'"
}
