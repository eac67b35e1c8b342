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

// A fleet starts browsers as they are needed, all behind one gate.
type fleet struct {
	life    context.Context
	options Options
	limit   int

	// turn holds a token while the fields below it change. The gate does so only once.
	turn    chan struct{}
	members []*member
	gate    *gate
}

type member struct {
	*browser.Browser
	tabs atomic.Int64
}

func newFleet(life context.Context, o Options) *fleet {
	return &fleet{life: life, options: o, limit: (runtime.GOMAXPROCS(0) + coresPerBrowser - 1) / coresPerBrowser, turn: make(chan struct{}, 1)}
}

// book returns the running browser with the fewest tabs, or a new one, and counts one more tab for it.
func (f *fleet) book(ctx context.Context) (*member, error) {
	release, err := acquire(ctx, f.turn)
	if err != nil {
		return nil, err
	}
	defer release()
	if f.life.Err() != nil {
		return nil, context.Cause(f.life)
	}
	f.members = slices.DeleteFunc(f.members, func(m *member) bool { return m.Err() != nil })
	var chosen *member
	if len(f.members) > 0 {
		chosen = slices.MinFunc(f.members, func(a, b *member) int { return cmp.Compare(a.tabs.Load(), b.tabs.Load()) })
	}
	if chosen == nil || chosen.tabs.Load() >= tabsPerBrowser && len(f.members) < f.limit {
		if chosen, err = f.launch(ctx); err != nil {
			return nil, err
		}
	}
	chosen.tabs.Add(1)
	return chosen, nil
}

func (f *fleet) launch(ctx context.Context) (_ *member, err error) {
	if f.gate == nil {
		if f.gate, err = openGate(f.options.Server); err != nil {
			return nil, err
		}
	}
	b, err := browser.Launch(ctx, browser.Options{Path: f.options.Chromium, Flags: f.gate.browserFlags()})
	if err != nil {
		return nil, err
	}
	m := &member{Browser: b}
	f.members = append(f.members, m)
	return m, nil
}

// close is called once life has ended, so no browser starts after it.
func (f *fleet) close() error {
	f.turn <- struct{}{}
	defer func() { <-f.turn }()
	for _, m := range f.members {
		m.Close()
	}
	if f.gate != nil {
		return f.gate.close()
	}
	return nil
}
