// Package env plays tasks as reinforcement-learning episodes, on a pool of
// headless Chromium tabs.
//
// A Pool opens sessions. A session, Env, plays one episode at a time: Reset
// starts it, and Step acts with real input events and returns once the page has
// settled. Rewards come from the server's verdict alone.
package env

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// A Pool shares its browsers among its sessions. It is safe for concurrent use.
type Pool struct {
	options Options
	tabs    *tabPool
	// newTab gives a session its tab.
	newTab func() tab
	life   context.Context
	end    context.CancelCauseFunc

	mu       sync.Mutex
	sessions map[*Env]struct{}
}

// New returns a Pool. It starts no browser and opens no port until the first Reset.
func New(o Options) *Pool {
	p := &Pool{options: o.withDefaults(), sessions: map[*Env]struct{}{}}
	p.life, p.end = context.WithCancelCause(context.Background())
	p.tabs = newTabPool(p.life, &p.options)
	p.newTab = func() tab { return &chromiumTab{pool: p.tabs, options: &p.options} }
	return p
}

// Open starts a session. It does not wait for room, but fails with ErrCapacity.
func (p *Pool) Open(ctx context.Context) (*Env, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case p.life.Err() != nil:
		return nil, context.Cause(p.life)
	case p.options.Server == nil:
		return nil, withKind(ErrInvalid, errors.New("env.Options has no Server"))
	case len(p.sessions) >= p.options.MaxSessions:
		return nil, fmt.Errorf("%w: all %d are in use", ErrCapacity, p.options.MaxSessions)
	}
	e := newEnv(p)
	p.sessions[e] = struct{}{}
	return e, nil
}

// Sessions returns how many sessions are open, and how many may be.
func (p *Pool) Sessions() (open, limit int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.sessions), p.options.MaxSessions
}

// BrowserVersion returns Chromium's name for itself, such as "Chrome/156.0.8078.159". It starts the browser if need be.
func (p *Pool) BrowserVersion(ctx context.Context) (string, error) {
	b, err := p.tabs.browsers.reserve(ctx)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrFault, err)
	}
	b.tabs.Add(-1)
	return b.Version(), nil
}

// Close ends every session and browser.
func (p *Pool) Close() error {
	p.mu.Lock()
	p.end(withKind(ErrClosed, errors.New("the environment has shut down")))
	sessions := slices.Collect(maps.Keys(p.sessions))
	p.mu.Unlock()
	err := p.tabs.browsers.close()
	for _, e := range sessions {
		err = errors.Join(err, e.Close())
	}
	return err
}

func (p *Pool) forget(e *Env) {
	p.mu.Lock()
	delete(p.sessions, e)
	p.mu.Unlock()
}
