package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// Options say where and how a Plan is carried out. None of them changes a score.
type Options struct {
	Dir   string
	Shard results.Shard
	// Server holds the plan's tasks and libraries.
	Server *server.Server
	// Parallel is the number of episodes in play at once.
	Parallel int
	// Retries is how often an episode starts again after a fault of the environment.
	Retries int
	// Screenshots is KeepAll, KeepFailures or KeepNone.
	Screenshots string
	Log         *slog.Logger
	// Terminal gets a progress bar. Without one, progress is logged.
	Terminal io.Writer
}

// A Runner has the browser in which a run or an export plays its episodes.
type Runner struct {
	*env.Pool
	options Options
}

// NewRunner starts nothing until it is used. The caller closes it.
func NewRunner(o Options) *Runner {
	// A model may think for longer than any idle limit.
	return &Runner{env.New(env.Options{Server: o.Server, MaxSessions: o.Parallel, IdleTimeout: -1, Log: o.Log}), o}
}

// A Session plays one episode at a time.
type Session struct {
	*env.Env
	Server *server.Server
}

// NewSession opens a session, which the caller closes.
func (r *Runner) NewSession(ctx context.Context) (Session, error) {
	opened, err := r.Open(ctx)
	return Session{opened, r.options.Server}, err
}

// Begin starts an episode, and returns what an agent is told of it and its first observation.
func (s Session) Begin(ctx context.Context, options env.ResetOptions) (agent.Episode, env.Observation, error) {
	seen, err := s.Reset(ctx, options)
	if err != nil {
		return agent.Episode{}, seen, err
	}
	started := s.State()
	t, err := s.Server.Task(started.ID)
	if err != nil {
		return agent.Episode{}, seen, asFault(err)
	}
	spoken, _ := dialect.Lookup(started.Options.Dialect) // the reset has checked it
	return agent.Episode{
		Key:     results.Key{Task: options.Task, Library: options.Library, Engine: options.Engine, Seed: options.Seed, Hazard: results.KeyHazard(options.Hazard), Brand: options.Look.Brand},
		Rules:   started.AgentRules(),
		Dialect: spoken,
		Task:    t,
		Page:    s.Env,
		State: func() (scene.State, error) {
			judged, err := s.Server.State(started.ID)
			if err != nil {
				return scene.State{}, asFault(err)
			}
			return judged.State, nil
		},
	}, seen, nil
}

// Observed is the part of an observation that an agent is given.
func Observed(o env.Observation) agent.Observation {
	return agent.Observation{Goal: o.Goal, URL: o.URL, PNG: o.Screenshot, AXTree: o.AXTree, Marks: o.Marks, Error: o.Error, Text: o.Text}
}

func asFault(err error) error { return fmt.Errorf("%w: %w", env.ErrFault, err) }

// A Batch is some episodes, how to play one to get a T, and where that goes.
type Batch[T any] struct {
	Keys iter.Seq[results.Key]
	// Play makes one attempt. After an env.ErrFault it is called again, up to Options.Retries times.
	Play func(context.Context, Session, results.Key) (T, error)
	// Store gets an episode's attempts, of which the last is the one that counts. Its error stops the batch.
	Store func(results.Key, []Attempt[T]) error
	// InOrder calls Store from one goroutine, in the order of Keys. Otherwise each
	// episode is stored as soon as it ends, so Store must be safe for concurrent use.
	InOrder bool
}

// An Attempt is what one call of Batch.Play returned.
type Attempt[T any] struct {
	Value T
	Err   error
}

// A job is one episode of a batch. Its attempts may be read once played is closed.
type job[T any] struct {
	key      results.Key
	attempts []Attempt[T]
	played   chan struct{}
}

// Run plays the batch, Options.Parallel episodes at a time. When ctx ends, it abandons those in play.
//
// One goroutine hands each job to the workers. For a batch in order it also queues the job for
// one more goroutine, which waits for each in turn and stores it. That queue is short,
// so only a few finished episodes can wait in memory behind a slow one.
func (b Batch[T]) Run(ctx context.Context, r *Runner) error {
	if err := r.options.Server.Ready(ctx); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	toPlay, toStore := make(chan *job[T]), make(chan *job[T], 3*r.options.Parallel)
	queues := []chan *job[T]{toPlay}
	if b.InOrder {
		queues = append(queues, toStore)
		group.Go(func() error { return b.storeInOrder(ctx, toStore) })
	}
	group.Go(func() error { return b.enqueue(ctx, queues) })
	for range r.options.Parallel {
		group.Go(func() error { return b.work(ctx, r, toPlay) })
	}
	return group.Wait()
}

func (b Batch[T]) enqueue(ctx context.Context, queues []chan *job[T]) error {
	for _, queue := range queues {
		defer close(queue)
	}
	for key := range b.Keys {
		j := &job[T]{key: key, played: make(chan struct{})}
		for _, queue := range queues {
			select {
			case queue <- j:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

func (b Batch[T]) work(ctx context.Context, r *Runner, jobs <-chan *job[T]) error {
	var session Session
	for j := range jobs {
		// A worker that gets no job opens no session.
		if session.Env == nil {
			var err error
			session, err = r.NewSession(ctx)
			if err != nil {
				return err
			}
			defer session.Close()
		}
		for range 1 + r.options.Retries {
			value, err := b.Play(ctx, session, j.key)
			if err != nil && ctx.Err() != nil {
				return ctx.Err()
			}
			j.attempts = append(j.attempts, Attempt[T]{value, err})
			if !errors.Is(err, env.ErrFault) {
				break
			}
		}
		if b.InOrder {
			close(j.played)
		} else if err := b.Store(j.key, j.attempts); err != nil {
			return err
		}
	}
	return nil
}

func (b Batch[T]) storeInOrder(ctx context.Context, jobs <-chan *job[T]) error {
	for j := range jobs {
		select {
		case <-j.played:
		case <-ctx.Done():
			return ctx.Err()
		}
		if err := b.Store(j.key, j.attempts); err != nil {
			return err
		}
	}
	return nil
}
