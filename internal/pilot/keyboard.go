package pilot

import (
	"context"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// tabsBeyondSurfaces bounds the stops that Tab may make at a page's other controls.
const tabsBeyondSurfaces = 150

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

// Dismiss presses Escape until no menu is open. In some libraries each press closes one level.
func (p *Pilot) Dismiss() {
	for presses := len(p.Screen.Levels); presses > 0 && len(p.Screen.Levels) > 0; presses-- {
		p.Press("Escape")
	}
	p.Expect(len(p.Screen.Levels) == 0, "a menu is open after Escape")
}

// TabTo presses Tab until a surface has the focus.
func (p *Pilot) TabTo(surface string) {
	want := p.DOMID(surface)
	p.Step(func(ctx context.Context, tab *browser.Tab) error {
		focus := p.Screen.Focus
		for n := 0; focus != want && p.err == nil && n < len(p.scene.Surfaces())+tabsBeyondSurfaces; n++ {
			p.Do(func(context.Context, *browser.Tab) error { return tab.Key(ctx, "Tab") })
			p.Eval(`document.activeElement.id`, &focus)
		}
		return p.err
	})
	p.Expect(p.Screen.Focus == want, "Tab never reaches %q", surface)
}

// Keyboard returns the Device that uses Tab, Shift+F10, the arrows and Enter.
func (p *Pilot) Keyboard() Keyboard { return Keyboard{p} }

// Keyboard is a Device.
type Keyboard struct{ p *Pilot }

// Open implements Device.
func (k Keyboard) Open(target string) {
	k.p.TabTo(target)
	k.p.Press("Shift+F10")
	k.p.Expect(len(k.p.Screen.Levels) > 0, "Shift+F10 on %q opened no menu", target)
}

// Reach implements Device. It leaves the focus on the row.
func (k Keyboard) Reach(pick Pick) {
	p := k.p
	// Ant Design's popup leaves the focus on the target until Tab is pressed.
	if p.Screen.Owner != "" && p.Screen.Focus == p.Screen.Owner {
		p.Press("Tab")
	}
	parent := pick.Path.Parent()
	for len(p.Screen.Levels) > len(pick.Path) && p.err == nil {
		open := len(p.Screen.Levels)
		p.Press("ArrowLeft")
		p.Expect(len(p.Screen.Levels) == open-1, "the left arrow did not close one submenu")
	}
	if len(parent) > 0 && !p.Screen.Shows(parent) {
		k.Reach(Pick{Path: parent})
		p.Press("ArrowRight")
		p.Expect(p.Screen.Shows(parent), "the right arrow on %s opened no submenu", parent)
	}
	if _, to := p.item(pick); p.err == nil {
		if keys := arrows(p.Screen.Levels[len(parent)].Items, to); len(keys) > 0 {
			p.Press(keys...)
		}
	}
	item, _ := p.item(pick)
	p.Expect(item.Focused, "the arrows did not bring the focus to %s", pick)
	p.Expect(item.Point != nil, "%s has the focus but is out of sight", pick)
}

// arrows returns the shorter way round from the focused item to another.
func arrows(items []Item, to int) []string {
	from := slices.IndexFunc(items, func(item Item) bool { return item.Focused })
	enabled, down := 0, 0
	for n := range items {
		i := (from + 1 + n) % len(items)
		if !items[i].Disabled {
			enabled++
		}
		if i == to {
			down = enabled
		}
	}
	if up := enabled - down; from >= 0 && up < down {
		return slices.Repeat([]string{"ArrowUp"}, up)
	}
	return slices.Repeat([]string{"ArrowDown"}, down)
}

// Choose implements Device.
func (k Keyboard) Choose(pick Pick) {
	k.Reach(pick)
	k.p.Press("Enter")
}

// Answer implements Device.
func (k Keyboard) Answer(label string) {
	p := k.p
	focused := func() bool {
		return slices.ContainsFunc(p.Screen.Buttons(), func(b Item) bool { return b.Focused && b.Label == Tidy(label) })
	}
	if !focused() {
		p.Press("Tab")
	}
	p.Expect(focused(), "Tab did not bring the focus to a button %q", label)
	p.Press("Enter")
}

func (p *Pilot) item(pick Pick) (Item, int) {
	item, i := p.Screen.Item(pick)
	p.Expect(i >= 0, "no open menu shows %s", pick)
	return item, i
}
