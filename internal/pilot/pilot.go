// Package pilot plays a scene's page as a person would. It finds menus by their
// roles and text, so it serves any engine, and checks that a click would reach them.
//
// Look and Navigator.Next only read: they say what is on screen, and what to do next for
// a wanted event. A Pilot also acts on that in a tab, with real input.
package pilot

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// A Pilot drives one tab. After its first error it does nothing more, so a
// sequence of steps needs one look at Err.
type Pilot struct {
	// Screen is the page after the last step.
	Screen Screen
	// ReadState, if set, gives the server's state after each step. Only a scene that has
	// selections, modals or sorting, or that makes or renames entries, needs it.
	ReadState func() (scene.State, error)
	// BeforeStep and AfterStep, if set, run around each input.
	BeforeStep, AfterStep func()
	// Actions counts the steps, and the pressing and releasing of each key that a click holds, as an agent would be charged.
	Actions int

	ctx   context.Context
	tab   *browser.Tab
	index *scene.Index
	state scene.State
	err   error
}

// New returns a Pilot whose steps end when ctx does.
func New(ctx context.Context, tab *browser.Tab) *Pilot { return &Pilot{ctx: ctx, tab: tab} }

// Err returns the first error since the last Load or Swap.
func (p *Pilot) Err() error { return p.err }

// Resume forgets any error.
func (p *Pilot) Resume() { p.err = nil }

// Failf stops the pilot, unless it has stopped already.
func (p *Pilot) Failf(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

// Expect stops the pilot unless ok.
func (p *Pilot) Expect(ok bool, format string, args ...any) {
	if !ok {
		p.Failf(format, args...)
	}
}

// Explain says what was being done when the pilot stopped, if it has.
func (p *Pilot) Explain(doing string) {
	if p.err != nil {
		p.err = fmt.Errorf("%s: %w", doing, p.err)
	}
}

// Do runs f unless the pilot has stopped, and stops it if f fails.
func (p *Pilot) Do(f func(context.Context, *browser.Tab) error) {
	if p.err == nil {
		p.err = f(p.ctx, p.tab)
	}
}

// Load navigates to a page of that scene and waits until it is interactive.
func (p *Pilot) Load(url string, s *scene.Scene) {
	p.visit(url)
	p.Attach(s)
}

// visit forgets any error, lets go of all input and navigates to an episode's page.
func (p *Pilot) visit(url string) {
	p.err = nil
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.ResetInput(ctx) })
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Navigate(ctx, url) })
	var complaint *string
	p.Eval(`document.documentElement.dataset.episode ? null : document.body.innerText.slice(0, 400)`, &complaint)
	if complaint != nil {
		p.Failf("the server sent no scene: %s", Tidy(*complaint))
	}
}

// Attach takes over a page of that scene once it is interactive.
func (p *Pilot) Attach(s *scene.Scene) {
	p.begin(s)
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.WaitReady(ctx) })
	p.Install("__probe", probeScript())
	p.Look()
}

func (p *Pilot) begin(s *scene.Scene) {
	p.index = s.Index()
	p.state = p.index.Initial()
}

// Swap starts a fresh episode on the loaded page, or navigates if its renderer cannot swap.
func (p *Pilot) Swap(url string, s *scene.Scene, episode plugins.Episode) {
	p.SwapAt(url, s, s.Initial(), episode)
}

// SwapAt is Swap to an episode that has already reached a state, with no menu open.
func (p *Pilot) SwapAt(url string, s *scene.Scene, st scene.State, episode plugins.Episode) {
	p.err = nil
	p.begin(s)
	p.Call(nil, "__probe.forget")
	p.Do(func(ctx context.Context, tab *browser.Tab) error {
		return tab.Swap(ctx, view.Data(s, st), episode, url)
	})
	if errors.Is(p.err, browser.ErrNoSwap) {
		p.Load(url, s)
		return
	}
	p.Look()
}

// Install puts a pagescript module in the page, as a global of that name.
func (p *Pilot) Install(global, module string) {
	p.Eval("void (globalThis."+global+" = "+module+")", nil)
}

// Eval runs JavaScript in the page and decodes its awaited value into out, which may be nil.
func (p *Pilot) Eval(js string, out any) {
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Eval(ctx, js, out) })
}

// Call is Eval of a function in the page, with its arguments passed as JSON.
func (p *Pilot) Call(out any, function string, args ...any) {
	p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.EvalFunc(ctx, function, out, args...) })
}

// Look waits for the page to settle and reads Screen again.
func (p *Pilot) Look() {
	var screen Screen
	p.Call(&screen, "__probe.look")
	if p.err == nil && p.ReadState != nil {
		p.state, p.err = p.ReadState()
	}
	if p.err == nil {
		p.Screen = screen.Named(p.index, p.state)
	}
}

// Step sends some input between the hooks, and looks at the result.
func (p *Pilot) Step(input func(context.Context, *browser.Tab) error) {
	if p.err == nil && p.BeforeStep != nil {
		p.BeforeStep()
	}
	p.Actions++
	p.Do(input)
	p.Look()
	if p.err == nil && p.AfterStep != nil {
		p.AfterStep()
	}
}

// DOMID returns the id of the element of the surface with that id.
func (p *Pilot) DOMID(surface string) string { return p.surface(surface).ID }

func (p *Pilot) surface(id string) locator {
	at, err := surfaceIn(p.index, p.state, id)
	p.Expect(err == nil, "%w", err)
	return at
}

// Inspect implements Page.
func (p *Pilot) Inspect(ctx context.Context, expression string, out any) error {
	return p.tab.Eval(ctx, expression, out)
}
