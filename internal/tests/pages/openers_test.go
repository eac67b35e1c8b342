package pages

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// Safari sends a left press, contextmenu, the release and a click. Chromium sends all but the contextmenu for a held press.
func TestControlClickInSafarisOrderLeavesTheMenuOpen(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("rows")
		at := p.Find("Beta")
		p.Move(at)
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Down(ctx, browser.Left) })
		p.Call(nil, `at => document.elementFromPoint(at.X, at.Y).dispatchEvent(
			new MouseEvent("contextmenu", {bubbles: true, cancelable: true, ctrlKey: true, clientX: at.X, clientY: at.Y}))`, at)
		p.Look()
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Up(ctx, browser.Left) })
		p.wantEvents(scene.EventOpen)
		p.Mouse().Choose(lock)
		p.wantSuccess(true)
	})
}

// touch sends a real touch event, and does not wait for the page.
func (p *page) touch(kind input.DispatchTouchEventType, fingers ...pilot.Point) {
	p.Do(func(ctx context.Context, tab *browser.Tab) error {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
		for _, finger := range fingers {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: finger.X, Y: finger.Y})
		}
		_, err := cdp.Call(ctx, tab.Session(), input.DispatchTouchEvent, event)
		return err
	})
}

func TestALongPressOpensTheMenu(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("rows")
		// iOS sends no contextmenu event. Listeners added now come before those of the next episode.
		p.Eval(`addEventListener("contextmenu", e => { e.preventDefault(); e.stopImmediatePropagation() }, true)`, nil)
		p.swap("rows", scene.Look{})

		p.touch(input.DispatchTouchEventTypeTouchStart, p.Find("Decoy"))
		p.Look() // which waits for the page's timers
		p.touch(input.DispatchTouchEventTypeTouchEnd)
		p.Look()
		p.wantEvents()

		p.touch(input.DispatchTouchEventTypeTouchStart, p.Find("Beta"))
		p.Look()
		p.wantOpen("Beta", 1)
		p.touch(input.DispatchTouchEventTypeTouchEnd)
		p.Look()
		p.wantEvents(scene.EventOpen)

		item, _ := p.Screen.Item(lock)
		p.touch(input.DispatchTouchEventTypeTouchStart, item.Rect.Centre())
		p.touch(input.DispatchTouchEventTypeTouchEnd)
		p.waitFor(`window.__COMPONENT_BENCH_TASK_DONE__`)
	})
}
