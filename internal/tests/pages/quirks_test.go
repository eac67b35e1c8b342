package pages

import (
	"fmt"
	"testing"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A quirk is a row of the table in docs/playing.md, with what each library's own popup does.
type quirk struct {
	name, task                        string
	try                               func(p *page) any
	antd, mui, mantine, radix, fluent any
}

// focused names what has the focus.
func (p *page) focused() string {
	for _, level := range p.Screen.Levels {
		for _, item := range level.Items {
			if item.Focused {
				return item.Label
			}
		}
	}
	switch p.Screen.Focus {
	case "":
		return "no item"
	case p.DOMID("Beta"):
		return "the target"
	}
	return "another target"
}

func focusAfter(key string) func(*page) any {
	return func(p *page) any {
		p.Keyboard().Open("Beta")
		p.Press(key)
		return p.focused()
	}
}

func levelsAfter(pick pilot.Pick, key string) func(*page) any {
	return func(p *page) any {
		p.Keyboard().Open("Beta")
		p.Keyboard().Reach(pick)
		p.Press(key)
		return len(p.Screen.Levels)
	}
}

var quirks = []quirk{
	{"the menu after a right-click on a second target", "modal", func(p *page) any {
		p.Mouse().Open("Beta")
		p.RightClick(pilot.Point{X: p.box("Alpha").X + 4, Y: p.box("Alpha").Centre().Y})
		return p.state().State.OpenTarget()
	}, "Alpha", "", "Alpha", "Alpha", "Alpha"},
	{"the focus on opening", "rows", func(p *page) any {
		p.Mouse().Open("Beta")
		return p.focused()
	}, "the target", "Lock", "no item", "no item", "Lock"},
	{"the focus after Down", "rows", focusAfter("ArrowDown"), "the target", "Unlock", "Lock", "Unlock", "Paste"},
	{"whether Up on the first item stays there", "rows", func(p *page) any {
		p.Keyboard().Open("Beta")
		p.Keyboard().Reach(lock)
		p.Press("ArrowUp")
		return p.focused() == "Lock"
	}, false, false, false, true, false},
	{"the focus after Tab", "rows", focusAfter("Tab"), "Lock", "the target", "no item", "Lock", "another target"},
	{"the focus after Escape", "rows", focusAfter("Escape"), "the target", "the target", "the target", "the target", "the target"},
	{"the focus after Escape on an item", "rows", func(p *page) any {
		p.Keyboard().Open("Beta")
		p.Keyboard().Reach(pick("Unlock"))
		p.Press("Escape")
		return p.focused()
	}, "no item", "the target", "the target", "the target", "the target"},
	{"levels after Escape in the third", "drawer", levelsAfter(asChild, "Escape"), 2, 0, 2, 0, 2},
	{"levels after Enter on a submenu", "rows", levelsAfter(move, "Enter"), 2, 2, 1, 2, 2},
	{"levels after Space on an action", "rows", levelsAfter(lock, "Space"), 1, 0, 0, 0, 0},
	{"levels after Tab", "rows", levelsAfter(lock, "Tab"), 0, 0, 1, 1, 0},
	{"the focus after typing", "rows", func(p *page) any {
		p.Keyboard().Open("Beta")
		p.Keyboard().Reach(lock)
		p.typeText("unl")
		return p.focused()
	}, "Lock", "Unlock", "Unlock", "Unlock", "Low"},
	{"whether the space in a typed label chooses", "typing", func(p *page) any {
		p.Keyboard().Open("Beta")
		p.typeText("Send email")
		return p.state().State.Instance("Beta").LastActivated != nil
	}, false, true, true, false, true},
	{"levels, and whether the page moved, after the wheel outside", "scrolling", func(p *page) any {
		p.Mouse().Open("Beta")
		before, after := p.Wheel(p.Surroundings("Beta"))
		return fmt.Sprint(len(p.Screen.Levels), after.Page != before.Page)
	}, "0 true", "1 false", "1 true", "1 false", "0 true"},
	{"levels after the pointer leaves a submenu for the page", "rows", func(p *page) any {
		p.Mouse().Open("Beta")
		p.Mouse().Hover(archive)
		p.Move(pilot.Point{X: 1100, Y: 600})
		return len(p.Screen.Levels)
	}, 1, 3, 1, 2, 2},
	{"whether a menu with no room below flips above the pointer", "low", func(p *page) any {
		at := pilot.Point{X: p.box("Beta").Centre().X, Y: p.box("Beta").Bottom() - 2}
		p.RightClick(at)
		return len(p.Screen.Levels) == 1 && p.Screen.Levels[0].Rect.Bottom() <= at.Y
	}, true, false, true, false, true},
	{"whether the page is hidden from the accessibility tree", "rows", func(p *page) any {
		p.Mouse().Open("Beta")
		return eval[bool](p, `() => document.querySelector("main").ariaHidden === "true"`)
	}, false, true, false, true, false},
}

func TestEachPopupKeepsItsQuirksAndTheLogAgrees(t *testing.T) {
	onSite(t, production, 2, native, func(p *page) {
		p.open("rows")
		p.AfterStep = p.wantAgreement
		for _, q := range quirks {
			p.swap(q.task, scene.Look{})
			got := q.try(p)
			p.Explain(q.name)
			p.must(p.Err())
			byLibrary := map[string]any{"antd": q.antd, "mui": q.mui, "mantine": q.mantine, "radix": q.radix, "fluent": q.fluent}
			if want := byLibrary[p.library]; got != want {
				p.t.Errorf("%s: got %#v, want %#v", q.name, got, want)
			}
		}
	})
}
