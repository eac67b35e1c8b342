package env

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// minSpareTabs lets a few sessions go round the libraries, or come and go, with no page load.
const minSpareTabs = 6

// episodesPerTab bounds what Chromium keeps for a page that never navigates. A
// new tab costs a few resets' time, so this is also large enough to hide that.
const episodesPerTab = 200

// A pageKind is what a swap cannot change.
type pageKind struct {
	library, engine string
	screen          browser.Screen
}

func (e *Env) pageKind() pageKind {
	st := e.State()
	return pageKind{st.Library, st.Engine, st.Options.screen()}
}

// A tab keeps one kind of page for as long as it lives.
type tab struct {
	*browser.Tab
	browser *member
	page    pageKind
	pass    *pass
	// episodes counts those that it has shown.
	episodes int
	// unanswered is set while the browser as a whole owes an answer that was asked for on this tab's behalf.
	unanswered atomic.Bool
}

// tabs lends the fleet's tabs to sessions.
type tabs struct {
	fleet   *fleet
	options Options
	// loading bounds the new tabs that load at once, so that a rush of sessions does not time each other out.
	loading chan struct{}

	mu    sync.Mutex
	spare []*tab // the longest unused first
	lent  int
}

func newTabs(life context.Context, o Options) *tabs {
	return &tabs{fleet: newFleet(life, o), options: o, loading: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

func acquire(ctx context.Context, tokens chan struct{}) (release func(), err error) {
	select {
	case tokens <- struct{}{}:
		return func() { <-tokens }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// open lends a new tab to load, which must see that it is released or discarded.
func (ts *tabs) open(ctx context.Context, page pageKind, load func(*tab) error) error {
	release, err := acquire(ctx, ts.loading)
	if err != nil {
		return err
	}
	defer release()
	b, err := ts.fleet.book(ctx)
	if err != nil {
		return err
	}
	t := &tab{browser: b, page: page, pass: ts.fleet.gate.newPass()}
	ts.mu.Lock()
	ts.lent++
	ts.mu.Unlock()
	err = t.promptly(ctx, ts.options.PageTimeout, func(ctx context.Context) (err error) {
		if t.Tab, err = b.NewTab(ctx); err != nil {
			return err
		}
		return cmp.Or(t.SetScreen(ctx, page.screen), confine(ctx, t.Tab, t.pass))
	})
	if err != nil {
		ts.discard(t, err)
		return err
	}
	return load(t)
}

// takeWarm lends a spare tab that has that kind of page, or returns nil.
func (ts *tabs) takeWarm(page pageKind) *tab {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for i, t := range slices.Backward(ts.spare) {
		if t.page == page && t.Err() == nil {
			ts.spare = slices.Delete(ts.spare, i, i+1)
			ts.lent++
			return t
		}
	}
	return nil
}

// release keeps a tab for later. The more are in use, the more are kept.
func (ts *tabs) release(t *tab) {
	ts.mu.Lock()
	ts.lent--
	ts.spare = append(ts.spare, t)
	excess := max(0, len(ts.spare)-minSpareTabs-ts.lent/2)
	closing := slices.Clone(ts.spare[:excess])
	ts.spare = slices.Delete(ts.spare, 0, excess)
	ts.mu.Unlock()
	for _, t := range closing {
		t.close()
	}
}

// discard closes a lent tab that failed with cause, or is worn out if that is nil.
func (ts *tabs) discard(t *tab, cause error) {
	ts.mu.Lock()
	ts.lent--
	ts.mu.Unlock()
	if errors.Is(cause, errHung) && t.unanswered.Load() {
		ts.options.Log.Warn("closing a hung browser")
		t.browser.Close()
	}
	t.close()
}

// promptly gives f the time that a page may take. Halfway through it asks the browser
// a question, so as to know by the end whether that is stuck as a whole, or only the page.
func (t *tab) promptly(ctx context.Context, limit time.Duration, f func(context.Context) error) error {
	defer time.AfterFunc(limit/2, func() {
		t.unanswered.Store(true)
		defer t.unanswered.Store(false)
		_, _ = cdp.Call(context.WithoutCancel(ctx), t.browser.Session(), cdpbrowser.GetVersion, cdp.Empty{}) // ends with the browser
	}).Stop()
	return within(ctx, limit, f)
}

func (t *tab) close() {
	t.pass.revoke()
	t.browser.tabs.Add(-1)
	if t.Tab != nil {
		t.Close()
	}
}
