package env

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// hang makes the page stop answering at its next mouse press.
func (p *player) hang() { inspect[any](p, `addEventListener("pointerdown", () => { for (;;); })`) }

func (p *player) crashTab() {
	_ = p.pooled().Session().Call(p.t.Context(), page.CommandCrash, nil, nil)
}

func (p *player) crashBrowser() {
	_ = p.pooled().browser.Session().Call(p.t.Context(), cdpbrowser.CommandCrash, nil, nil)
}

func (p *player) wantFault(text string) {
	p.t.Helper()
	r, err := p.Step(p.t.Context(), Action{Call: "click('" + p.id("Budget") + "', 'right')"})
	if !errors.Is(err, ErrFault) || errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), text) {
		p.t.Fatalf("got %v and the error %q, want a fault with %q", err, r.Observation.Error, text)
	}
	if _, err := p.Step(p.t.Context(), Action{Call: "noop()"}); !errors.Is(err, ErrNoEpisode) {
		p.t.Fatalf("the step after a fault gave %v", err)
	}
}

func (p *player) wantRecovery() {
	p.t.Helper()
	p.reset(exportByID)
	if p.solveExport().Reward != 1 {
		p.t.Fatal("the next episode could not be solved")
	}
}

func TestFaultsAreReportedAsSuchAndRepaired(t *testing.T) {
	var last server.EpisodeState
	s := ownServer(t, server.Options{OnEnd: func(st server.EpisodeState, _ *task.Task) { last = st }})
	p := join(t, ownPool(t, Options{Server: s}))
	p.reset(exportByID)
	for _, c := range []struct {
		text  string
		cause func()
	}{
		{"crashed", p.crashTab},
		{"crashed", p.crashBrowser},
		{"expected seq", func() {
			inspect[any](p, `fetch("`+p.seen.URL+`/events", {method: "POST", body: '{"seq":9,"type":"close"}'}).then(() => null)`)
		}},
	} {
		id := p.State().ID
		c.cause()
		p.wantFault(c.text)
		if last.ID != id || last.Fault == "" {
			t.Errorf("the server recorded %q as %+v", c.text, last)
		}
		p.reset(exportByID)
	}
	// Between episodes, a crash harms nobody.
	p.crashTab()
	p.reset(exportByID)
	p.crashBrowser()
	p.wantRecovery()
}

func TestAnAgentCannotVoidItsEpisodeByFillingTheLog(t *testing.T) {
	p := join(t, ownPool(t, Options{Server: ownServer(t, server.Options{Limits: server.Limits{Events: 10}})}))
	p.reset(ResetOptions{Task: "export", Engine: "shared", Mode: ModeAXTree, MaxSteps: 100})
	p.rightClick("Budget")
	p.click("Pinned")
	r := p.do("keyboard_type('%s'); report_infeasible('too late')", strings.Repeat(" ", 20))
	if v := r.Observation.Verdict; !r.Truncated || r.Terminated || v == nil || v.Success {
		t.Fatalf("truncated %v, terminated %v, verdict %+v", r.Truncated, r.Terminated, v)
	}
	p.wantRecovery()
}

func TestEachPoolTimesOutItsOwnHungPage(t *testing.T) {
	pool := ownPool(t, Options{})
	hung, neighbour, stranger := join(t, pool), join(t, pool), join(t, shared)
	for _, p := range []*player{hung, neighbour, stranger} {
		p.reset(exportByID)
	}
	hung.hang()
	pool.options.PageTimeout = 2 * time.Second
	hung.wantFault("hung")
	pool.options.PageTimeout = patience
	if neighbour.solveExport().Reward != 1 || stranger.solveExport().Reward != 1 {
		t.Error("another session was harmed")
	}
	hung.wantRecovery()
}

func TestCancellingOrClosingInterruptsAStep(t *testing.T) {
	p := play(t, exportByID)
	p.hang()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := p.Step(ctx, Action{Call: "mouse_click(5, 5)"}); !errors.Is(err, context.DeadlineExceeded) || errors.Is(err, ErrFault) {
		t.Errorf("the caller's deadline gave %v", err)
	}
	p.reset(exportByID)
	p.hang()
	time.AfterFunc(200*time.Millisecond, func() { _ = p.Close() })
	if _, err := p.Step(t.Context(), Action{Call: "mouse_click(5, 5)"}); !errors.Is(err, ErrClosed) || errors.Is(err, ErrFault) {
		t.Errorf("closing gave %v", err)
	}
}

func TestTabsAreSpreadOverBrowsers(t *testing.T) {
	f := ownPool(t, Options{}).tabs.browsers
	f.limit = 2
	var order []int
	for range 2*tabsPerBrowser + 2 {
		b, err := f.reserve(t.Context())
		must(t, err)
		order = append(order, slices.Index(f.browsers, b))
	}
	if want := []int{0, 0, 0, 0, 1, 1, 1, 1, 0, 1}; !slices.Equal(order, want) {
		t.Errorf("tabs went to browsers %v, want %v", order, want)
	}
}

func TestTheBrowserStartsOnFirstUse(t *testing.T) {
	pool := ownPool(t, Options{Chromium: filepath.Join(t.TempDir(), "absent")})
	p := join(t, pool)
	if _, err := p.Reset(t.Context(), exportByID); !errors.Is(err, ErrFault) || !errors.Is(err, ErrNoBrowser) {
		t.Errorf("a reset without Chromium gave %v", err)
	}
	must(t, pool.Close())
	if _, err := pool.Open(t.Context()); !errors.Is(err, ErrClosed) {
		t.Errorf("a closed pool gave %v", err)
	}
}
