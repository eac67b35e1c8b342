// Package export plays episodes, and turns those that are clean successes into a dataset.
package export

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/server"
)

// A Plan says which dataset to make. A library of "" is the one that the episode's seed picks.
type Plan struct {
	eval.Plan
	Kind, Format, Split string
	// Prompt and Images are as for a model in a run, and zero for the dialect's own.
	Prompt string
	Images int
	// Slips is the share of the teacher's episodes that get a harmless mistake.
	Slips float64
	// From, if it is set, gives the episodes and their replies.
	From *Source
}

// Totals count a shard's episodes and rows, those of earlier starts included.
type Totals struct {
	Planned int
	dataset.Progress
}

// A skip is why an episode gives no rows. Playing it again would not help.
type skip string

func (s skip) Error() string { return string(s) }

// Run adds a shard's missing episodes to the dataset. The rows and their order depend on the plan alone.
// A lasting fault stops it, so that no episode is lost.
func Run(ctx context.Context, plan *Plan, o eval.Options) (Totals, error) {
	if plan.Kind == dataset.Grounding {
		return export(ctx, plan, o, plan.boxes)
	}
	return export(ctx, plan, o, plan.trajectory)
}

func (p *Plan) settings(shards int) dataset.Settings {
	s := dataset.Settings{Kind: p.Kind, Format: p.Format, Split: p.Split, Slips: p.Slips, Settings: p.Manifest(shards).Settings}
	if s.Agent.Prompt, s.Agent.Images = p.Prompt, p.Images; len(s.Libraries) == 0 {
		s.Libraries = p.Libraries
	}
	if p.From != nil {
		p.From.describe(&s)
	}
	return s
}

// episodes yields a shard's, in order, after the first few.
func (p *Plan) episodes(s *dataset.Settings, shard results.Shard, after int) iter.Seq[results.Key] {
	return func(yield func(results.Key) bool) {
		all, n := s.Episodes(), 0
		if p.From != nil {
			all = p.From.episodes(shard.Count)
		}
		for key, index := range all {
			if index != shard.Index {
				continue
			}
			if n++; n > after && !yield(key) {
				return
			}
		}
	}
}

// A stage is where one episode at a time is played.
type stage struct {
	*env.Env
	server *server.Server
}

type maker[R dataset.Row] func(context.Context, stage, results.Key) ([]R, error)

func export[R dataset.Row](ctx context.Context, plan *Plan, o eval.Options, rowsOf maker[R]) (totals Totals, err error) {
	pool := env.New(env.Options{Server: o.Server, MaxSessions: o.Parallel, IdleTimeout: -1, Log: o.Log})
	defer pool.Close()
	manifest := dataset.Manifest{Settings: plan.settings(o.Shard.Count)}
	if manifest.Browser, err = pool.BrowserVersion(ctx); err != nil {
		return totals, err
	}
	out, err := dataset.Open[R](ctx, o.Dir, manifest, o.Shard)
	if err != nil {
		return totals, err
	}
	defer func() {
		err = errors.Join(err, out.Close())
		totals.Progress = out.Stored
	}()
	for range plan.episodes(&manifest.Settings, o.Shard, 0) {
		totals.Planned++
	}
	done := out.Stored.Episodes
	if done >= totals.Planned {
		return totals, nil
	}
	if done > 0 {
		o.Log.Info("resuming", "done", done, "left", totals.Planned-done)
	}
	if err := o.Server.Ready(ctx); err != nil {
		return totals, err
	}
	meter := eval.NewMeter(done, totals.Planned, o)
	defer meter.Clear()
	return totals, inOrder(ctx, pool, o, plan.episodes(&manifest.Settings, o.Shard, done), rowsOf, func(j *job[R]) error {
		if why, skipped := errors.AsType[skip](j.err); skipped {
			meter.Clear()
			o.Log.Warn("skipped an episode", "task", j.key.Task, "lib", j.key.Library, "engine", j.key.Engine(), "seed", j.key.Seed, "why", why)
		} else if j.err != nil {
			return fmt.Errorf("%s, seed %d: %w", j.key.Task, j.key.Seed, j.err)
		}
		err := out.Add(j.rows)
		meter.Advance(fmt.Sprintf("%d rows, %d episodes skipped", out.Added.Rows, out.Added.Skipped), "rows", out.Added.Rows, "skipped", out.Added.Skipped)
		return err
	})
}

// A job is one episode. Its outcome is set once done is closed.
type job[R dataset.Row] struct {
	key  results.Key
	done chan struct{}
	rows []R
	err  error
}

// inOrder plays episodes at once, and stores them in their order. Only so many wait behind a slow one, which bounds memory.
func inOrder[R dataset.Row](ctx context.Context, pool *env.Pool, o eval.Options, keys iter.Seq[results.Key], rowsOf maker[R], store func(*job[R]) error) error {
	group, ctx := errgroup.WithContext(ctx)
	unplayed, unstored := make(chan *job[R]), make(chan *job[R], 3*o.Parallel)
	group.Go(func() error {
		defer close(unplayed)
		defer close(unstored)
		for key := range keys {
			j := &job[R]{key: key, done: make(chan struct{})}
			for _, queue := range []chan *job[R]{unplayed, unstored} {
				select {
				case queue <- j:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
		return nil
	})
	for range o.Parallel {
		group.Go(func() error {
			session, err := pool.Open(ctx)
			if err != nil {
				return err
			}
			defer session.Close()
			for j := range unplayed {
				for attempt := 0; attempt == 0 || errors.Is(j.err, env.ErrFault) && attempt <= o.Retries; attempt++ {
					j.rows, j.err = rowsOf(ctx, stage{session, o.Server}, j.key)
				}
				close(j.done)
			}
			return nil
		})
	}
	group.Go(func() error {
		for j := range unstored {
			if <-j.done; ctx.Err() != nil {
				return ctx.Err()
			}
			if err := store(j); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}
