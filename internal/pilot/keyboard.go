package pilot

import (
	"context"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
)

// These bound the stops that Tab may make: at a surface, its checkbox and its button, and at a page's other controls.
const (
	tabsPerSurface     = 3
	tabsBeyondSurfaces = 150
)

// Press presses keys such as "Shift+F10", one after another, as one step.
func (p *Pilot) Press(keys ...string) {
	p.Step(func(ctx context.Context, tab *browser.Tab) error {
		for _, key := range keys {
			if err := tab.Key(ctx, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// Type presses the key of each character, as one step.
func (p *Pilot) Type(text string) {
	p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Type(ctx, text) })
}

// Dismiss presses Escape until no menu or modal is open. In some libraries each press closes one level.
func (p *Pilot) Dismiss() {
	if p.Screen.Modal != nil {
		p.Press("Escape")
		p.Expect(p.Screen.Modal == nil, "a modal is open after Escape")
	}
	for presses := len(p.Screen.Levels); presses > 0 && len(p.Screen.Levels) > 0; presses-- {
		p.Press("Escape")
	}
	p.Expect(len(p.Screen.Levels) == 0, "a menu is open after Escape")
}

// TabTo brings the focus to a surface: with Tab or Shift+Tab, and along a long list with the arrows, Home and End.
func (p *Pilot) TabTo(surface string) { p.tabTo(p.surface(surface), strconv.Quote(surface)) }

func (p *Pilot) tabTo(at locator, what string) {
	// The page's guess at the way is pressed at once. If a few guesses miss, Tab alone goes round the whole page.
	const guesses = 6
	var keys []string
	guess := func() { p.Call(&keys, "__probe.keysTo", at, p.index.Selection != "") }
	guess()
	if len(keys) == 0 {
		return
	}
	p.Step(func(ctx context.Context, tab *browser.Tab) error {
		stops := tabsPerSurface*(len(p.index.Surfaces())+len(p.state.Made)) + tabsBeyondSurfaces
		for try := 0; len(keys) > 0 && p.err == nil && try < guesses+stops; try++ {
			if try >= guesses {
				keys = []string{"Tab"}
			}
			p.Do(func(context.Context, *browser.Tab) error { return tab.Key(ctx, keys...) })
			guess()
		}
		return p.err
	})
	arrived := false
	p.Call(&arrived, "__probe.hasFocus", at)
	p.Expect(arrived, "Tab never reaches %s", what)
}

// Keyboard returns the Device that uses Tab, Shift+F10, the arrows and Enter.
func (p *Pilot) Keyboard() Keyboard { return Keyboard{p} }

// Keyboard is a Device.
type Keyboard struct{ p *Pilot }

// Open implements Device.
func (k Keyboard) Open(target string) {
	if k.p.index.Opener == scene.OpenerButton {
		k.press(k.p.surface(target).as(PartOpener))
		k.p.Expect(len(k.p.Screen.Levels) > 0, "Enter on the button of %q opened no menu", target)
		return
	}
	k.p.TabTo(target)
	k.p.Press("Shift+F10")
	k.p.Expect(len(k.p.Screen.Levels) > 0, "Shift+F10 on %q opened no menu", target)
}

// Reach implements Device. It leaves the focus on the row.
func (k Keyboard) Reach(pick Pick) {
	p := k.p
	// Ant Design's popup leaves the focus on the target until Tab is pressed.
	if p.Screen.Owner != "" && p.Screen.FocusIn == p.Screen.Owner {
		p.Press("Tab")
	}
	parent := pick.Path.Parent()
	forward, back := Arrows(p.index.Scene)
	for len(p.Screen.Levels) > len(pick.Path) && p.err == nil {
		open := len(p.Screen.Levels)
		p.Press(string(back))
		p.Expect(len(p.Screen.Levels) == open-1, "%s did not close one submenu", back)
	}
	if len(parent) > 0 && !p.Screen.Shows(parent) {
		k.Reach(Pick{Path: parent})
		p.Press(string(forward))
		p.Expect(p.Screen.Shows(parent), "%s on %s opened no submenu", forward, parent)
	}
	if _, to := p.item(pick); p.err == nil {
		overEnabled, overDisabled := arrows(p.Screen.Levels[len(parent)].Items, to)
		// Fluent's arrows stop on disabled items too.
		for _, keys := range [][]string{overEnabled, overDisabled} {
			if item, _ := p.Screen.Item(pick); !item.Focused && len(keys) > 0 {
				p.Press(keys...)
			}
		}
	}
	item, _ := p.item(pick)
	p.Expect(item.Focused, "the arrows did not bring the focus to %s, but to %q", pick, p.Screen.focused())
	p.Expect(item.Point != nil, "%s has the focus but is out of sight", pick)
}

// Arrows returns the keys that lead into a submenu and up a slider, and back. They follow the scene's direction.
func Arrows(s *scene.Scene) (forward, back Gesture) {
	if s.IsRightToLeft() {
		return KeyLeft, KeyRight
	}
	return KeyRight, KeyLeft
}

// arrows returns a key for each item on the way from the focused one to another. It never goes round an end, where some libraries stop.
func arrows(items []Item, to int) (overEnabled, overDisabled []string) {
	from := slices.IndexFunc(items, func(item Item) bool { return item.Focused })
	key, passed := "ArrowDown", items[min(from, to)+1:to+1]
	if to < from {
		key, passed = "ArrowUp", items[to:from]
	}
	for _, item := range passed {
		if item.Disabled {
			overDisabled = append(overDisabled, key)
		} else {
			overEnabled = append(overEnabled, key)
		}
	}
	return overEnabled, overDisabled
}

// Choose implements Device.
func (k Keyboard) Choose(pick Pick) {
	k.Reach(pick)
	k.p.Press("Enter")
}

// Answer implements Device.
func (k Keyboard) Answer(label string) {
	p := k.p
	if p.Screen.Modal != nil {
		_, button, err := p.Screen.towardsButton(label)
		p.Expect(err == nil, "%w", err)
		k.press(button)
		return
	}
	focused := func() bool {
		return slices.ContainsFunc(p.Screen.Buttons(), func(b Item) bool { return b.Focused && b.Label == Tidy(label) })
	}
	if !focused() {
		p.Press("Tab")
	}
	p.Expect(focused(), "Tab did not bring the focus to a button %q", label)
	p.Press("Enter")
}

func (k Keyboard) changeSelection(e scene.Event) (sent []scene.Event) {
	p := k.p
	switch e.Value {
	case scene.SelectNone:
		if len(p.state.Selection) == 0 {
			return nil
		}
		p.clearSelection()
		return []scene.Event{e}
	case scene.SelectOnly:
		// No key selects one entry and drops the rest.
		sent = k.changeSelection(scene.Event{Type: scene.EventSelect, Value: scene.SelectNone})
		e.Value = scene.SelectToggle
	}
	keys := map[any]string{
		scene.SelectToggle: " ", scene.SelectRange: "Shift+ ", scene.SelectExtend: "Control+Shift+ ", scene.SelectAll: string(KeySelectAll),
	}
	p.TabTo(e.Target)
	p.Press(keys[e.Value])
	return append(sent, e)
}

// clearSelection presses Escape, outside the search field.
func (p *Pilot) clearSelection() {
	p.leaveSearch()
	p.Press("Escape")
}

// leaveSearch takes the focus out of the search field, which has its own use for keys.
func (p *Pilot) leaveSearch() {
	if search := p.Screen.Search; search != nil && search.Focused {
		p.Press("Tab")
	}
}

func (k Keyboard) focus(at locator) { k.p.tabTo(at, "the "+string(at.Part)) }

func (k Keyboard) press(at locator) {
	k.focus(at)
	k.p.Press("Enter")
}

func (k Keyboard) undo() {
	k.p.leaveSearch()
	k.p.Press(string(KeyUndo))
}

func (p *Pilot) item(pick Pick) (Item, int) {
	item, i := p.Screen.Item(pick)
	p.Expect(i >= 0, "no open menu shows %s", pick)
	return item, i
}
