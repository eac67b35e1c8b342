package env

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

var errHung = errors.New("the page is hung")

// A pageKind is what swapping a page's scene cannot change.
type pageKind struct {
	// digest is the library's, which a server may replace.
	library, digest, engine string
	screen                  browser.Screen
}

// A pooledTab keeps one kind of page for as long as it lives.
type pooledTab struct {
	*browser.Tab
	browser    *pooledBrowser
	kind       pageKind
	credential *credential
	// episodes counts those that it has shown.
	episodes int
	// unanswered counts the pings of withTimeout that the browser has yet to answer.
	unanswered atomic.Int64
}

// A tabPool lends tabs to sessions, and keeps some spare ones warm.
type tabPool struct {
	browsers *browserPool
	options  *Options
	// loading bounds the new tabs that load at once, so that a rush of sessions does not time each other out.
	loading chan struct{}

	mu    sync.Mutex
	spare []*pooledTab // the longest unused first
	lent  int
}

func newTabPool(life context.Context, o *Options) *tabPool {
	return &tabPool{browsers: newBrowserPool(life, o), options: o, loading: make(chan struct{}, runtime.GOMAXPROCS(0))}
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
func (p *tabPool) open(ctx context.Context, kind pageKind, load func(*pooledTab) error) error {
	release, err := acquire(ctx, p.loading)
	if err != nil {
		return err
	}
	defer release()
	b, err := p.browsers.reserve(ctx)
	if err != nil {
		return err
	}
	t := &pooledTab{browser: b, kind: kind, credential: p.browsers.gate.newCredential()}
	p.mu.Lock()
	p.lent++
	p.mu.Unlock()
	err = t.withTimeout(ctx, p.options.PageTimeout, func(ctx context.Context) (err error) {
		t.Tab, err = b.NewTab(ctx)
		if err != nil {
			return err
		}
		return cmp.Or(t.SetScreen(ctx, kind.screen), confine(ctx, t.Tab, t.credential))
	})
	if err != nil {
		p.discard(t, err)
		return err
	}
	return load(t)
}

// takeSpare lends a spare tab that has that kind of page, or returns nil.
func (p *tabPool) takeSpare(kind pageKind) *pooledTab {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, t := range slices.Backward(p.spare) {
		if t.kind == kind && t.Err() == nil {
			p.spare = slices.Delete(p.spare, i, i+1)
			p.lent++
			return t
		}
	}
	return nil
}

// release keeps a tab for later. The more are in use, the more are kept.
func (p *tabPool) release(t *pooledTab) {
	p.mu.Lock()
	p.lent--
	p.spare = append(p.spare, t)
	excess := max(0, len(p.spare)-minSpareTabs-p.lent/2)
	closing := slices.Clone(p.spare[:excess])
	p.spare = slices.Delete(p.spare, 0, excess)
	p.mu.Unlock()
	for _, t := range closing {
		t.close()
	}
}

// discard closes a lent tab that failed with cause, or is worn out if that is nil.
func (p *tabPool) discard(t *pooledTab, cause error) {
	p.mu.Lock()
	p.lent--
	p.mu.Unlock()
	if errors.Is(cause, errHung) && t.unanswered.Load() > 0 {
		p.options.Log.Warn("closing a hung browser")
		t.browser.Close()
	}
	t.close()
}

// withTimeout fails with errHung if f takes longer than limit. Halfway through it pings
// the browser, so as to know by the end whether that is stuck as a whole, or only the page.
func (t *pooledTab) withTimeout(ctx context.Context, limit time.Duration, f func(context.Context) error) error {
	ping := time.AfterFunc(limit/2, func() {
		t.unanswered.Add(1)
		defer t.unanswered.Add(-1)
		_, _ = cdp.Call(context.WithoutCancel(ctx), t.browser.Session(), cdpbrowser.GetVersion, cdp.Empty{}) // ends with the browser
	})
	defer ping.Stop()
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err := f(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil && !errors.Is(err, browser.ErrCrashed) {
		// The deadline's own error is not wrapped, since callers would take it for that of their context.
		return fmt.Errorf("%w: no answer within %v (%s)", errHung, limit, err.Error())
	}
	return err
}

func (t *pooledTab) close() {
	t.credential.revoke()
	t.browser.tabs.Add(-1)
	if t.Tab != nil {
		t.Close()
	}
}
