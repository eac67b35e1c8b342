package env

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// A browser composites all its tabs on one thread and encodes their screenshots
// on another. Each takes about a fifth of a step's processor time, so one
// browser keeps about four cores busy, and needs as many tabs to do so.
const (
	coresPerBrowser = 4
	tabsPerBrowser  = 4
)

// A browserPool starts browsers as they are needed, all behind one gate.
type browserPool struct {
	life    context.Context
	options *Options
	limit   int

	// lock holds a token while the fields below it change. The gate is set only once.
	lock     chan struct{}
	browsers []*pooledBrowser
	gate     *gate
}

type pooledBrowser struct {
	*browser.Browser
	tabs atomic.Int64
}

func newBrowserPool(life context.Context, o *Options) *browserPool {
	limit := (runtime.GOMAXPROCS(0) + coresPerBrowser - 1) / coresPerBrowser
	return &browserPool{life: life, options: o, limit: limit, lock: make(chan struct{}, 1)}
}

// reserve returns the running browser with the fewest tabs, or a new one, and counts one more tab for it.
func (p *browserPool) reserve(ctx context.Context) (*pooledBrowser, error) {
	unlock, err := acquire(ctx, p.lock)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if p.life.Err() != nil {
		return nil, context.Cause(p.life)
	}
	p.browsers = slices.DeleteFunc(p.browsers, func(b *pooledBrowser) bool { return b.Err() != nil })
	var chosen *pooledBrowser
	if len(p.browsers) > 0 {
		chosen = slices.MinFunc(p.browsers, func(a, b *pooledBrowser) int { return cmp.Compare(a.tabs.Load(), b.tabs.Load()) })
	}
	if chosen == nil || chosen.tabs.Load() >= tabsPerBrowser && len(p.browsers) < p.limit {
		chosen, err = p.launch(ctx)
		if err != nil {
			return nil, err
		}
	}
	chosen.tabs.Add(1)
	return chosen, nil
}

func (p *browserPool) launch(ctx context.Context) (*pooledBrowser, error) {
	if p.gate == nil {
		g, err := openGate(p.options.Server)
		if err != nil {
			return nil, err
		}
		p.gate = g
	}
	launched, err := browser.Launch(ctx, browser.Options{Path: p.options.Chromium, Flags: p.gate.browserFlags()})
	if err != nil {
		return nil, err
	}
	b := &pooledBrowser{Browser: launched}
	p.browsers = append(p.browsers, b)
	return b, nil
}

// close is called once life has ended, so no browser starts after it.
func (p *browserPool) close() error {
	p.lock <- struct{}{}
	defer func() { <-p.lock }()
	for _, b := range p.browsers {
		b.Close()
	}
	if p.gate != nil {
		return p.gate.close()
	}
	return nil
}
