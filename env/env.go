package env

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/server"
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
	tab     tab
	episode *episode // nil before the first reset, and after a fault

	mu    sync.Mutex
	state State
}

// An episode is what a session remembers between steps, besides its State.
type episode struct {
	// started is the server's whole description, of which State may hold a part back until the end.
	started server.Episode
	// withheldWarnings are shown with the last observation rather than the first.
	withheldWarnings []string
	extras           []extra
	// hasTextField says that an input may turn out to be an edit, which is no choice.
	hasTextField bool
	// dialect is that of the latest action, or the reset's before the first.
	dialect *dialect.Dialect
	// last is the latest observation, without its screenshot and extras.
	last Observation
}

func newEnv(p *Pool) *Env {
	e := &Env{pool: p, turn: make(chan struct{}, 1), tab: p.newTab()}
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
	err = e.inEpisode(ctx, func(ctx context.Context) error {
		o, err = e.observe(ctx, e.episode.last, nil)
		return err
	})
	return o, err
}

// Inspect evaluates a JavaScript expression in the page, and decodes its value
// into out as JSON. It is for the harness, not the agent: a script that changes
// the page may affect later episodes too. A script that throws leaves the episode in play.
func (e *Env) Inspect(ctx context.Context, expression string, out any) error {
	return e.inEpisode(ctx, func(ctx context.Context) error {
		return blameScript(ctx, e.tab.Inspect(ctx, expression, out))
	})
}

// ElementID is Inspect for an expression whose value is an element. It returns
// that element's id in the observations, or "" if they have shown none for it.
func (e *Env) ElementID(ctx context.Context, expression string) (id string, err error) {
	err = e.inEpisode(ctx, func(ctx context.Context) error {
		id, err = e.tab.elementID(ctx, expression)
		return blameScript(ctx, err)
	})
	if !e.State().Options.hasTree() {
		id = ""
	}
	return id, err
}

// HeldKeys names the keys that the agent has pressed and not yet released.
func (e *Env) HeldKeys(ctx context.Context) (keys []string, err error) {
	err = e.inEpisode(ctx, func(context.Context) error {
		keys = e.tab.heldKeys()
		return nil
	})
	return keys, err
}

// blameScript makes the failure of a caller's script an ErrInvalid rather than a fault, as long as the page still answers.
func blameScript(ctx context.Context, err error) error {
	pageFailed := errors.Is(err, errHung) || errors.Is(err, browser.ErrCrashed) || errors.Is(err, browser.ErrClosed)
	if err == nil || pageFailed || ctx.Err() != nil {
		return err
	}
	return withKind(ErrInvalid, err)
}

// Close ends the episode and frees the session's place.
func (e *Env) Close() error {
	e.closeWith(ErrClosed)
	return nil
}

func (e *Env) closeWith(cause error) {
	e.pool.forget(e) // first, so that whoever sees Done can take the place
	e.end(cause)
	e.turn <- struct{}{}
	defer func() { <-e.turn }()
	if e.idle != nil {
		e.idle.Stop()
	}
	e.leaveEpisode()
	e.tab.release()
}

// leaveEpisode cuts the page off from its episode, and frees that on the server.
func (e *Env) leaveEpisode() {
	e.tab.disconnect()
	if e.episode != nil {
		_ = e.pool.options.Server.Delete(e.episode.started.ID) // it may have expired there already
		e.episode = nil
	}
}

// inTurn runs f as the session's only call, with a context that ends when the session does.
// Any error of f's but ErrInvalid and ErrNoEpisode voids the episode.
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
	e.tab.discard(err)
	var voided server.Episode
	if e.episode != nil {
		voided = e.episode.started
		_ = e.pool.options.Server.Fail(voided.ID, err) // it may have expired there already
	}
	e.leaveEpisode()
	if interruption := e.interruption(ctx); interruption != nil {
		return interruption
	}
	e.pool.options.Log.Warn("environment fault", "episode", voided.ID, "task", voided.Task, "error", err)
	return fmt.Errorf("%w: %w", ErrFault, err)
}

// inEpisode is inTurn for a call that needs an episode's page.
func (e *Env) inEpisode(ctx context.Context, f func(context.Context) error) error {
	return e.inTurn(ctx, func(ctx context.Context) error {
		if e.episode == nil {
			return fmt.Errorf("%w: reset first", ErrNoEpisode)
		}
		return f(ctx)
	})
}

// interruption says why a call must stop: the session has closed, or the caller has given up.
func (e *Env) interruption(ctx context.Context) error {
	if e.life.Err() != nil {
		return context.Cause(e.life)
	}
	return ctx.Err()
}

func (e *Env) endTurn() {
	if limit := e.pool.options.IdleTimeout; limit > 0 && e.life.Err() == nil {
		e.idle = time.AfterFunc(limit, func() { e.closeWith(fmt.Errorf("%w: it was idle for %v", ErrClosed, limit)) })
	}
	<-e.turn
}

// serverState returns the server's view of the episode. It fails if the log may lack something that the agent did.
func (e *Env) serverState() (server.EpisodeState, error) {
	st, err := e.pool.options.Server.State(e.episode.started.ID)
	if err == nil && st.Fault != "" {
		err = errors.New(st.Fault)
	}
	return st, err
}
