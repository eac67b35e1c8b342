package pages

import (
	"context"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// focus does what a harness's focus(id) and press(id, key) begin with, to the last such element that starts with text.
func (p *page) focus(selector, text string) {
	p.t.Helper()
	p.Call(nil, `(selector, text) => [...document.querySelectorAll(selector)].findLast(e => e.textContent.startsWith(text)).focus()`, selector, text)
	p.Look()
}

func TestKeysActWhereAHarnessPutsTheFocus(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		p.Mouse().Open("Beta")
		p.Mouse().Hover(lock)
		p.focus("[role=menuitem]", "Unlock")
		p.Press("Enter")
		p.wantActivated("Beta", pick("Unlock"))

		p.swap("rows", scene.Look{})
		p.Mouse().Open("Beta")
		p.Mouse().Hover(move)
		for _, label := range []string{"Under archive", "As child"} {
			p.focus("[role=menuitem]", label)
			p.Press("Enter")
		}
		p.wantActivated("Beta", asChild)

		p.swap("rows", scene.Look{})
		p.Mouse().Open("Beta")
		p.Mouse().Choose(deletion)
		p.Mouse().Hover(lock)
		p.focus(".ctx-confirm button", "Delete")
		p.Press("Enter")
		p.wantEvents(scene.EventOpen, scene.EventRequest, scene.EventConfirm)

		p.swap("rows", scene.Look{})
		p.Mouse().Open("Beta")
		p.Mouse().Hover(lock)
		p.focus(".ctx-surface", "Alpha")
		p.wantOpen("", 0)
		p.Press("Enter", "Shift+F10")
		p.wantOpen("Alpha", 1)
		p.wantEvents(scene.EventOpen, scene.EventClose, scene.EventOpen)
	})
}

func TestAFocusedTreeItemOpensItsMenu(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("tree")
		// Where the tree item itself takes no focus, its line does.
		p.Call(nil, `id => { const line = document.getElementById(id); line.focus(); line.closest("[role=treeitem]").focus() }`, p.DOMID("Beta"))
		p.Press("Shift+F10")
		p.wantOpen("Beta", 1)
	})
}

func TestADoubleClickDoesNotAnswerItsOwnQuestion(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("low")
		nearBottom := pilot.Point{X: p.box("Beta").Centre().X, Y: scene.ViewportHeight - 60}
		p.RightClick(nearBottom)
		row, _ := p.Screen.Item(deletion)
		p.Mouse().Choose(deletion)
		p.check(len(p.Screen.Buttons()) == 2, "the footer has %v", p.Screen.Buttons())
		// At the bottom edge the panel grows upwards, which brings its buttons to where the item was.
		for _, button := range p.Screen.Buttons() {
			at := *button.Point
			p.check(row.Rect.Holds(pilot.Rect{X: at.X, Y: at.Y}), "%s is at %v, clear of the item at %s", button.Label, at, row.Rect)
			p.swap("low", scene.Look{})
			p.RightClick(nearBottom)
			p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.ClickN(ctx, at.X, at.Y, browser.Left, 2) })
			p.wantEvents(scene.EventOpen, scene.EventRequest)
			p.Click(at)
			p.wantOpen("", 0)
		}
	})
}

func TestNoLibraryAddsKeysOrHoversOfItsOwn(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		p.Mouse().Open("Beta")
		p.Mouse().Hover(lock)
		for _, key := range []string{"Control+ArrowDown", "Alt+ArrowDown", "Control+End", "Control+Enter", "Alt+Enter", "Control+Space"} {
			p.Press(key)
			p.wantEvents(scene.EventOpen)
			p.wantFocus(lock)
		}
		disabled, _ := p.Screen.Item(pick("Paste"))
		p.Move(disabled.Rect.Centre())
		p.Press("Enter")
		p.wantEvents(scene.EventOpen)
	})
}

func TestAPageBehindTheServerSaysSo(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		// Another page makes the same first move, and then one more.
		p.Call(nil, `url => fetch(url, {method: "POST", body: JSON.stringify({events: [
			{seq: 1, type: "open", target: "Beta"}, {seq: 2, type: "check", target: "Beta", path: ["Pinned"], value: true}]})}).then(() => {})`, p.episode.URL+"/events")
		p.Mouse().Open("Beta")
		p.check(strings.Contains(p.Screen.Notice, "Reload") && p.Screen.Fault != "", "the page says %q", p.Screen.Notice)
	})
}
