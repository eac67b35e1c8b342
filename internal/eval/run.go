package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/server"
)

// The values of Options.Screenshots: which episodes keep their observations.
const (
	KeepAll      = "all"
	KeepFailures = "failures" // all but clean successes
	KeepNone     = "none"
)

// errorStreak errors in a row stop a run, since whatever is down will not mend soon.
const errorStreak = 10

// Options say where and how a Plan is carried out. None of them changes a score.
type Options struct {
	Dir   string
	Shard results.Shard
	// Server holds the plan's tasks and libraries.
	Server *server.Server
	// Parallel is the number of episodes in play at once.
	Parallel int
	// Retries is how often an episode starts again after a fault of the environment.
	Retries     int
	Screenshots string
	Log         *slog.Logger
	// Terminal gets a progress bar. Without one, progress is logged.
	Terminal io.Writer
}

// Totals count a shard's episodes, those of earlier starts included.
type Totals struct{ Planned, Judged, Successes, Errors int }

// Run plays the episodes of a shard that have no verdict yet. When ctx ends, it
// abandons those in play, which the next start plays afresh.
func Run(ctx context.Context, plan *Plan, o Options) (totals Totals, err error) {
	// A model may think for longer than any idle limit.
	pool := env.New(env.Options{Server: o.Server, MaxSessions: o.Parallel, IdleTimeout: -1, Log: o.Log})
	defer pool.Close()
	manifest := plan.Manifest(o.Shard.Count)
	if manifest.Browser, err = pool.BrowserVersion(ctx); err != nil {
		return totals, err
	}
	out, err := results.Open(ctx, o.Dir, manifest, o.Shard)
	if err != nil {
		return totals, err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	for _, damage := range out.Damage {
		o.Log.Warn("dropped a damaged line; its episode is played again", "at", damage)
	}
	waiting, totals := remaining(out, o.Shard)
	if len(waiting) == 0 {
		return totals, nil
	}
	if totals.Judged > 0 {
		o.Log.Info("resuming", "done", totals.Judged, "left", len(waiting))
	}

	if err := o.Server.Ready(ctx); err != nil {
		return totals, err
	}
	r := &runner{plan: plan, options: o, out: out, browser: manifest.Browser, progress: newProgress(totals, o)}
	r.listener.resume(out.Kept)
	err = r.playAll(ctx, pool, waiting)
	totals = r.progress.finish()
	if mute := r.listener.finish(); err == nil && mute != nil {
		o.Log.Warn(mute.Error())
	}
	return totals, err
}

func remaining(out *results.Writer, shard results.Shard) (waiting []results.Key, totals Totals) {
	succeeded := map[results.Key]bool{}
	for i := range out.Kept {
		succeeded[out.Kept[i].Key()] = out.Kept[i].Success
	}
	for key, index := range out.Manifest().Settings.Episodes() {
		if index != shard.Index {
			continue
		}
		totals.Planned++
		success, judged := succeeded[key]
		if !judged {
			waiting = append(waiting, key)
			continue
		}
		totals.Judged++
		if success {
			totals.Successes++
		}
	}
	// Episodes that ended in an error go last, or they could stop every resumption at the same place.
	erred := func(k results.Key) int {
		if out.Erred[k] {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(waiting, func(a, b results.Key) int { return erred(a) - erred(b) })
	return waiting, totals
}

type runner struct {
	plan     *Plan
	options  Options
	out      *results.Writer
	browser  string
	progress *progress
	streak   atomic.Int64
	listener listener
}

func (r *runner) playAll(ctx context.Context, pool *env.Pool, waiting []results.Key) error {
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(r.options.Parallel, len(waiting)) {
		group.Go(func() error {
			session, err := pool.Open(ctx)
			if err != nil {
				return err
			}
			defer session.Close()
			for i := int(taken.Add(1)) - 1; i < len(waiting); i = int(taken.Add(1)) - 1 {
				if err := r.playAndStore(ctx, session, waiting[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// playAndStore fails only if the whole run should stop.
func (r *runner) playAndStore(ctx context.Context, session *env.Env, key results.Key) error {
	e, fault := r.playWithRetries(ctx, session, key)
	if fault != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	clean := e.row.Success && e.row.Clean
	if keep := r.options.Screenshots; keep == KeepNone || keep == KeepFailures && clean {
		for _, frame := range e.trace.Frames() {
			*frame = results.Frame{}
		}
	}
	if errors.Is(fault, ErrMute) {
		e.row.SetError(ErrMute) // the example and the advice are told once, as the run stops
	}
	if err := r.out.Add(e.row, e.trace); err != nil {
		return err
	}
	r.progress.add(&e.row)
	if fault == nil {
		r.streak.Store(0)
		return nil
	}
	if refusal, ok := errors.AsType[*modelapi.Error](fault); ok && refusal.Fatal() || errors.Is(fault, ErrMute) {
		return fault
	}
	if r.streak.Add(1) >= errorStreak {
		return fmt.Errorf("%d episodes in a row ended in an error, the last with: %w", errorStreak, fault)
	}
	return nil
}

// playWithRetries leaves faults of the model server alone, since the agent has retried those.
func (r *runner) playWithRetries(ctx context.Context, session *env.Env, key results.Key) (*episode, error) {
	var faults []string
	var promptTokens, completionTokens int
	for attempt := 1; ; attempt++ {
		e, fault := r.play(ctx, session, key)
		promptTokens, completionTokens = promptTokens+e.row.PromptTokens, completionTokens+e.row.CompletionTokens
		if fault != nil {
			faults = append(faults, fault.Error())
			e.row.SetError(fault)
		}
		if !errors.Is(fault, env.ErrFault) || attempt > r.options.Retries || ctx.Err() != nil {
			e.row.Attempts, e.row.PromptTokens, e.row.CompletionTokens, e.trace.Faults = attempt, promptTokens, completionTokens, faults
			return e, fault
		}
	}
}
