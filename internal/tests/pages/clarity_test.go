package pages

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// These tests hold that what a user means and sees is what gets recorded.

func (p *page) typeText(text string) {
	p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Type(ctx, text) })
}

func TestTypingALabelHighlightsItAndChoosesNothing(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("typing")
		p.Keyboard().Open("Beta")
		p.typeText("Send email")
		p.wantFocus(pick("Send email"))
		p.wantEvents(scene.EventOpen)
		p.Press("Space") // a step ends the search, however soon the next one comes
		p.wantSuccess(true)
	})
}

// rowStyle describes how a row of the open menu is marked.
func (p *page) rowStyle(label string) string {
	p.t.Helper()
	return eval[string](p, `label => {
		const row = [...document.querySelectorAll("[role=menuitem]")].find(e => e.textContent.startsWith(label));
		return getComputedStyle(row).boxShadow + " " + getComputedStyle(row).backgroundColor }`, label)
}

func TestTheItemBeingConfirmedStaysMarked(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		p.Mouse().Open("Beta")
		plain, unmarked := p.rowStyle("Unlock"), p.rowStyle("Delete")
		p.Mouse().Choose(deletion)
		p.Mouse().Hover(pick("Unlock"))
		p.check(p.rowStyle("Delete") != unmarked, "with the pointer on another row, nothing marks the item being confirmed")
		p.Move(*p.Screen.Buttons()[1].Point)
		p.check(p.rowStyle("Unlock") == plain, "with the pointer in the footer, the last row that it crossed is still highlighted")
		p.check(p.rowStyle("Delete") != unmarked, "with the pointer in the footer, nothing marks the item being confirmed")
	})
}

func TestNoClickLandsOnAPanelThatItsOwnHoverOpened(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.resize(400, 600)
		p.open("rows")
		for _, share := range []float64{0.1, 0.5, 0.9} {
			p.swap("rows", scene.Look{})
			p.RightClick(pilot.Point{X: 120, Y: p.box("Beta").Centre().Y})
			for _, submenu := range []pilot.Pick{move, archive} {
				row, _ := p.Screen.Item(submenu)
				p.Click(pilot.Point{X: row.Rect.X + share*row.Rect.Width, Y: row.Rect.Centre().Y})
			}
			p.wantEvents(scene.EventOpen, scene.EventExpand, scene.EventExpand)
			p.Mouse().Choose(asChild)
			p.wantActivated("Beta", asChild)
		}
	})
}

func TestAMenuShowsWhoseItIs(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("scrolling")
		outline := func(surface string) string {
			return eval[string](p, `id => getComputedStyle(document.getElementById(id)).outlineStyle`, p.DOMID(surface))
		}
		name := func() string {
			return eval[string](p, `() => getComputedStyle(document.querySelector(".ctx-menu"), "::after").content`)
		}
		p.check(outline("Beta") == "none", "the target is marked before its menu opens")
		p.Mouse().Open("Beta")
		p.check(outline("Beta") == "solid" && outline("Delta") == "none" && name() == "none", "the outline is %s, and the name %s", outline("Beta"), name())
		was := p.Screen.Levels[0].Rect
		turn, _ := p.Surroundings("Beta")
		p.Wheel(turn, true)
		p.check(name() == `"Beta"` && p.Screen.Levels[0].Rect == was, "after a scroll the menu is at %s, named %s", p.Screen.Levels[0].Rect, name())
		background, _ := p.Inert("Beta")
		p.Click(background)
		p.check(outline("Beta") == "none", "the mark outlives the menu")
	})
}

// An outline can be there and still be painted over, as by a row's own cells.
func TestTheMarkShowsOnEveryKindOfTarget(t *testing.T) {
	onSite(t, production, 2, shared, func(p *page) {
		p.open("everything")
		for _, target := range p.task.Scene.Targets() {
			p.Mouse().Open(target.ID)
			var want [3]int
			colour := eval[string](p, `id => getComputedStyle(document.getElementById(id)).outlineColor`, p.DOMID(target.ID))
			_, err := fmt.Sscanf(colour, "rgb(%d, %d, %d)", &want[0], &want[1], &want[2])
			p.must(err)
			picture, err := png.Decode(bytes.NewReader(p.Screenshot()))
			p.must(err)
			box := p.box(target.ID)
			r, g, b, _ := picture.At(int(box.X+1), int(box.Centre().Y)).RGBA()
			gap := 0
			for i, got := range []uint32{r, g, b} {
				gap += max(int(got>>8)-want[i], want[i]-int(got>>8))
			}
			if gap > 90 {
				p.t.Errorf("the edge of the %s is rgb(%d, %d, %d), and its outline %s", target.Form, r>>8, g>>8, b>>8, colour)
			}
			p.Dismiss()
		}
	})
}

// Playwright refuses to click on text that another element covers, even its own parent.
func TestEveryLabelTakesThePointerItself(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("everything")
		for _, s := range p.task.Scene.Surfaces() {
			if s.Column == "" {
				at := p.Find(s.ID)
				text := eval[string](p, `p => [...document.elementFromPoint(p.X, p.Y).childNodes].map(n => n.nodeValue ?? "").join("")`, at)
				p.check(text == s.Label, "a click on the label %q lands on an element whose own text is %q", s.Label, text)
			}
		}
	})
}
