package env

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/internal/teacher"
)

// An Env is a session, which plays one episode at a time. It is safe for
// concurrent use: calls take turns, and Close interrupts the one under way.
//
// A call that fails with ErrFault, or whose context ends while it runs, voids
// the episode. The session stays open for the next Reset.
type Env struct {
	pool *Pool
	life context.Context
	end  context.CancelCauseFunc

	// turn holds a token while a call runs, and so guards the fields below it.
	turn    chan struct{}
	idle    *time.Timer
	tab     *tab // nil unless an episode can be observed
	episode *episode

	mu    sync.Mutex
	state State
}

// An episode is what a session remembers between steps, besides its State.
type episode struct {
	ids observe.IDs
	// teacher is nil unless the reset asked for it.
	teacher *teacher.Teacher
	// dialect is that of the latest action.
	dialect *dialect.Dialect
	// last is the latest observation, without its pictures and tree.
	last Observation
}

func newEnv(p *Pool) *Env {
	e := &Env{pool: p, turn: make(chan struct{}, 1)}
	e.life, e.end = context.WithCancelCause(p.life)
	e.turn <- struct{}{}
	e.endTurn()
	return e
}

// State describes the latest episode. It does not wait for a call under way.
func (e *Env) State() State {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.state
}

func (e *Env) setState(st State) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.state = st
}

// Done is closed once the session is: by Close, by its Pool, or for being idle.
func (e *Env) Done() <-chan struct{} { return e.life.Done() }

// Observe looks at the page again. It costs no step, and works after the episode has ended too.
func (e *Env) Observe(ctx context.Context) (o Observation, err error) {
	err = e.onPage(ctx, func(ctx context.Context) error {
		o, err = e.observe(ctx, e.episode.last, nil)
		return err
	})
	return o, err
}

// Inspect evaluates a JavaScript expression in the page, and decodes its value
// into out as JSON. It is for the harness, not the agent: a script that changes
// the page may affect later episodes too. A script that throws leaves the episode in play.
func (e *Env) Inspect(ctx context.Context, expression string, out any) error {
	return e.script(ctx, func(ctx context.Context) error { return e.tab.Eval(ctx, expression, out) })
}

// ElementID is Inspect for an expression whose value is an element. It returns
// that element's id in the observations, or "" if they have shown none for it.
func (e *Env) ElementID(ctx context.Context, expression string) (id string, err error) {
	err = e.script(ctx, func(ctx context.Context) error {
		id, err = e.episode.ids.Of(ctx, e.tab.Tab, expression)
		return err
	})
	return id, err
}

// script runs the caller's script, whose failure is no fault as long as the page still answers.
func (e *Env) script(ctx context.Context, run func(context.Context) error) error {
	return e.onPage(ctx, func(ctx context.Context) error {
		err := e.promptly(ctx, run)
		if err != nil && ctx.Err() == nil && e.tab.Err() == nil && !errors.Is(err, errHung) {
			return as(ErrInvalid, err)
		}
		return err
	})
}

// Close ends the episode and frees the session's place.
func (e *Env) Close() error {
	e.shut(ErrClosed)
	return nil
}

func (e *Env) shut(cause error) {
	e.pool.forget(e) // first, so that whoever sees Done can take the place
	e.end(cause)
	e.turn <- struct{}{}
	defer func() { <-e.turn }()
	if e.idle != nil {
		e.idle.Stop()
	}
	e.leaveEpisode()
	if e.tab != nil {
		e.pool.tabs.release(e.tab)
		e.tab = nil
	}
}

// leaveEpisode cuts the page off from its episode, and frees that on the server.
func (e *Env) leaveEpisode() {
	if e.tab != nil {
		e.tab.pass.revoke()
	}
	if e.episode != nil {
		_ = e.pool.options.Server.Delete(e.State().ID) // it may have expired there already
		e.episode = nil
	}
}

// inTurn runs f as the session's only call, with a context that ends when the session does.
func (e *Env) inTurn(ctx context.Context, f func(context.Context) error) error {
	select {
	case e.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if e.idle != nil {
		e.idle.Stop()
	}
	defer e.endTurn()
	if err := e.interruption(ctx); err != nil {
		return err
	}
	running, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(e.life, cancel)()
	err := f(running)
	if err == nil || errors.Is(err, ErrInvalid) || errors.Is(err, ErrNoEpisode) {
		return err
	}
	// Nobody knows what the page has seen by now, so it is not used again.
	e.discardTab(err)
	if e.episode != nil {
		_ = e.pool.options.Server.Fail(e.State().ID, err) // it may have expired there already
	}
	e.leaveEpisode()
	if interruption := e.interruption(ctx); interruption != nil {
		return interruption
	}
	e.pool.options.Log.Warn("environment fault", "episode", e.State().ID, "task", e.State().Task, "error", err)
	return fmt.Errorf("%w: %w", ErrFault, err)
}

// onPage is inTurn for a call that needs an episode's page.
func (e *Env) onPage(ctx context.Context, f func(context.Context) error) error {
	return e.inTurn(ctx, func(ctx context.Context) error {
		if e.tab == nil || e.episode == nil {
			return fmt.Errorf("%w: reset first", ErrNoEpisode)
		}
		return f(ctx)
	})
}

func (e *Env) interruption(ctx context.Context) error {
	if e.life.Err() != nil {
		return context.Cause(e.life)
	}
	return ctx.Err()
}

func (e *Env) endTurn() {
	if limit := e.pool.options.IdleTimeout; limit > 0 && e.life.Err() == nil {
		e.idle = time.AfterFunc(limit, func() { e.shut(fmt.Errorf("%w: it was idle for %v", ErrClosed, limit)) })
	}
	<-e.turn
}

func (e *Env) discardTab(cause error) {
	if e.tab != nil {
		e.pool.tabs.discard(e.tab, cause)
		e.tab = nil
	}
}

var errHung = errors.New("the page is hung")

func (e *Env) promptly(ctx context.Context, f func(context.Context) error) error {
	return e.tab.promptly(ctx, e.pool.options.PageTimeout, f)
}

// within hides its own deadline's error, which callers would take for that of their context.
func within(ctx context.Context, limit time.Duration, f func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err := f(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil && !errors.Is(err, browser.ErrCrashed) {
		return fmt.Errorf("%w: no answer within %v (%s)", errHung, limit, err.Error())
	}
	return err
}
