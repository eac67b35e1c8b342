package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/results"
)

// The values of Options.Screenshots: which episodes keep their observations.
const (
	KeepAll      = "all"
	KeepFailures = "failures" // all but clean successes
	KeepNone     = "none"
)

// maxErrorsInARow stops a run, since whatever is down will not mend soon.
const maxErrorsInARow = 10

// ErrSetUp is wrapped by the error of a run that was stopped by a fault which every episode would meet, such as a wrong key.
var ErrSetUp = errors.New("the set-up is wrong, so the run has stopped")

// A run is one start of a plan, on one shard.
type run struct {
	plan    Plan
	options Options
	out     *results.Writer
	// protocol is the folder's, and browser the version in use.
	protocol     results.Protocol
	browser      string
	progress     *progress
	errorsInARow atomic.Int64
	guard        noActionGuard
}

// Run plays the episodes of a shard that are not finished yet. When ctx ends, it
// abandons those in play, which the next start plays afresh.
func Run(ctx context.Context, plan *Plan, o Options) (totals Totals, err error) {
	runner := NewRunner(o)
	defer runner.Close()
	manifest := plan.Manifest(o.Shard.Count)
	manifest.Browser, err = runner.BrowserVersion(ctx)
	if err != nil {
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
	if len(waiting) < totals.Planned {
		o.Log.Info("resuming", "done", totals.Planned-len(waiting), "left", len(waiting))
	}
	stored := &out.Manifest().Settings
	for _, change := range stored.BuildChanges(manifest.Settings) {
		o.Log.Warn("the rest of this run is not played as its start was: " + change)
	}

	r := &run{plan: *plan, options: o, out: out, protocol: stored.Protocol, browser: manifest.Browser, progress: newProgress(totals, o)}
	r.plan.Defaults = stored.Defaults
	r.guard.resume(out.Kept)
	err = Batch[*episode]{Keys: slices.Values(waiting), Play: r.play, Store: r.store}.Run(ctx, runner)
	totals = r.progress.finish()
	if noAction := r.guard.finish(); err == nil && noAction != nil {
		o.Log.Warn(noAction.Error())
	}
	return totals, err
}

// remaining lists the shard's episodes that have no row, and counts the others.
func remaining(out *results.Writer, shard results.Shard) (waiting []results.Key, totals Totals) {
	kept := map[results.Key]*results.Row{}
	for i := range out.Kept {
		kept[out.Kept[i].Key()] = &out.Kept[i]
	}
	var erred []results.Key
	for key, index := range out.Manifest().Settings.Episodes() {
		if index != shard.Index {
			continue
		}
		totals.Planned++
		switch {
		case kept[key] != nil:
			totals.add(kept[key])
		case out.Erred[key]:
			erred = append(erred, key)
		default:
			waiting = append(waiting, key)
		}
	}
	// Episodes that ended in an error go last, or they could stop every resumption at the same place.
	return append(waiting, erred...), totals
}

// store writes an episode's last attempt. It fails only if the whole run should stop.
func (r *run) store(_ results.Key, attempts []Attempt[*episode]) error {
	e, fault := lastAttempt(attempts)
	keep := r.options.Screenshots
	if keep == KeepNone || keep == KeepFailures && e.row.CleanSuccess() {
		for _, frame := range e.trace.Frames() {
			*frame = results.Frame{}
		}
	}
	if err := r.out.Add(e.row, e.trace); err != nil {
		return err
	}
	r.progress.add(&e.row)
	if fault == nil {
		r.errorsInARow.Store(0)
		return nil
	}
	if errors.Is(fault, ErrNoAction) {
		return fault
	}
	if refusal, fromModel := errors.AsType[*modelapi.Error](fault); fromModel && refusal.Fatal() {
		return fmt.Errorf("%w: %w", ErrSetUp, fault)
	}
	inARow := r.errorsInARow.Add(1)
	if inARow >= maxErrorsInARow {
		return fmt.Errorf("%d episodes in a row ended in an error, the last with: %w", maxErrorsInARow, fault)
	}
	return nil
}

// lastAttempt returns the attempt that counts, with the tokens and the faults of them all.
func lastAttempt(attempts []Attempt[*episode]) (*episode, error) {
	last := attempts[len(attempts)-1]
	e := last.Value
	e.row.Attempts = len(attempts)
	for _, earlier := range attempts[:len(attempts)-1] {
		e.row.PromptTokens += earlier.Value.row.PromptTokens
		e.row.CompletionTokens += earlier.Value.row.CompletionTokens
		e.trace.Faults = append(e.trace.Faults, earlier.Err.Error())
	}
	if last.Err == nil {
		return e, nil
	}
	e.trace.Faults = append(e.trace.Faults, last.Err.Error())
	if errors.Is(last.Err, ErrNoAction) {
		e.row.SetError(ErrNoAction) // the example and the advice are told once, as the run stops
	} else {
		e.row.SetError(last.Err)
	}
	return e, last.Err
}
