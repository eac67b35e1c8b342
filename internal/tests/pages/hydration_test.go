package pages

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/scene"
)

// wantSameAsServed reloads the page, first without scripts, and compares the two pictures.
func (p *page) wantSameAsServed() {
	p.t.Helper()
	p.must(p.Err())
	served := p.ScreenshotWithoutScripts(p.url())
	p.check(!eval[bool](p, `() => "__ctxserve" in window`), "scripts ran though they were off")
	p.reload()
	hydrated := p.Screenshot()
	p.must(p.Err())
	err := pilot.SamePicture(served, hydrated)
	p.check(err == nil, "%s in the %s theme changed at hydration: %v", p.task.ID, p.task.Scene.Look.Theme, err)
}

func (p *page) wantNoWarning(where string) {
	p.t.Helper()
	for _, message := range p.tab.Console() {
		p.check(strings.Contains(message.Text, "React DevTools"), "%s the console has %s", where, message)
	}
}

// React's development build reports any mismatch, and any misuse of a component, in the console.
func TestHydrationIsSilentAndChangesNoPixel(t *testing.T) {
	onSite(t, development, 2, shared, func(p *page) {
		for _, frame := range testsize.Sample(p.t, frames, 1) {
			for _, theme := range []string{"light", "dark"} {
				p.start("everything-"+string(frame), scene.Look{Theme: theme})
				p.wantSameAsServed()
				p.Mouse().Open("Beta")
				p.Mouse().Reach(asChild)
				p.Mouse().Choose(deletion)
				p.wantNoWarning("in a " + theme + " " + string(frame))
			}
		}
		p.ReadState = p.readState
		p.open("manager-button")
		p.choose("Notes", "Change", "Shrink")
		p.choose("Budget", "Rename")
		p.reload()
		p.wantNoWarning("with a selection, a toast and a modal")
	})
}

// beforeHydration right-clicks Beta and does more while the page's script is held back.
func (p *page) beforeHydration(id string, more func(context.Context, *browser.Tab) error) {
	p.withScriptHeldBack(id, func() {
		p.clickWith("", p.centreOf("#"+view.ElementID(1)), browser.Right)
		p.Do(more)
	})
}

func (p *page) centreOf(selector string) pilot.Point {
	p.t.Helper()
	return eval[pilot.Rect](p, `selector => document.querySelector(selector).getBoundingClientRect().toJSON()`, selector).Centre()
}

func (p *page) withScriptHeldBack(id string, input func()) {
	clicked := make(chan struct{})
	release := sync.OnceFunc(func() { close(clicked) })
	defer release()
	p.proxy(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			<-clicked
		}
		p.ServeHTTP(w, r)
	})
	p.start(id, scene.Look{})
	p.Do(func(ctx context.Context, tab *browser.Tab) error { // Tab.Navigate would wait for the scripts
		_, err := cdp.Call(ctx, tab.Session(), cdppage.Navigate, cdppage.NavigateParams{URL: p.url()})
		return err
	})
	// A frame is drawn only once the style sheets are in.
	p.Eval(`new Promise(requestAnimationFrame)`, nil)
	p.waitFor(`document.readyState !== "loading"`)
	input()
	p.check(!eval[bool](p, `() => "ready" in document.documentElement.dataset || "__ctxserve" in window`), "the page was ready without its scripts")

	release()
	p.Attach(p.task.Scene)
}

func TestARightClickBeforeHydrationOpensTheMenu(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		for _, id := range []string{"rows", "modal", "drawer"} { // an overlay that took the focus would close the menu
			p.beforeHydration(id, func(context.Context, *browser.Tab) error { return nil })
			p.wantOpen("Beta", 1)
			p.Mouse().Choose(lock)
			p.wantSuccess(true)
		}
	})
}

func TestARightClickTakenBackBeforeHydrationOpensNothing(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.beforeHydration("rows", func(ctx context.Context, tab *browser.Tab) error { return tab.Key(ctx, "Escape") })
		p.wantEvents()
	})
}

func TestReloadKeepsCommittedState(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.scoring = check.ScoringPublished // under which the toggles do not keep it from being solved
		p.open("everything")
		shows := func() bool {
			return eval[bool](p, `() => document.querySelector("main").innerText.includes("Pinned by you")`)
		}
		p.check(!shows(), "the text of a check that is off shows")
		p.Mouse().Open("Beta")
		for _, choice := range []pilot.Pick{pinned, high, deletion} {
			p.Mouse().Choose(choice)
		}
		p.wantSameAsServed()
		p.wantOpen("", 0)
		p.check(p.state().State.PendingPath() == nil, "a reload kept the footer pending")
		p.check(shows(), "the text of a check that is on is gone")
		p.Mouse().Open("Beta")
		for _, choice := range []pilot.Pick{pinned, high} {
			item, _ := p.Screen.Item(choice)
			p.check(item.Checked, "%s was lost", choice)
		}
		p.Mouse().Choose(lock)
		p.wantSuccess(true)
		p.reload()
		p.check(p.Screen.Signals.BannerVisible, "a solved episode lost its banner")
	})
}

func TestLabelsStayText(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.start("hostile", scene.Look{Clutter: "high"})
		p.wantSameAsServed()
		s := p.task.Scene
		shown := eval[string](p, `() => document.querySelector("main").innerText`)
		for _, text := range []string{s.Frame.Title, s.Frame.Footer[0], s.Shell.Name, s.Shell.Nav[0], s.Body[0].Text, s.Body[1].Label} {
			p.check(strings.Contains(shown, text), "the page lacks the text %q", text)
		}
		submenu := p.task.Predicate.Path[0]
		p.Mouse().Open(s.Body[1].Label)
		p.Mouse().Choose(pick(submenu, "constructor"))
		p.check(p.state().State.Instance(s.Body[1].Label).Checked["constructor"], "the check was not set")
		p.Mouse().Choose(pick(submenu, "constructor")) // off again, or it would stand as a side effect
		p.Mouse().Choose(pilot.Pick{Path: p.task.Predicate.Path})
		p.wantSuccess(true)
		p.check(!eval[bool](p, `() => "planted" in window`), "a label became a script or an element")
	})
}
