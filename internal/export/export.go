// Package export plays episodes, and turns those that are clean successes into a dataset.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
)

// A Plan says which dataset to make. A library of "" is the one that the episode's seed picks.
type Plan struct {
	eval.Plan
	Kind, Format, Split string
	// Trainer is the one whose form the messages take, or "" for the kind's default.
	Trainer string
	// Prompt and Images are as for a model in a run, and zero for the dialect's own.
	Prompt string
	Images int
	// Slips is the share of the teacher's episodes that get a harmless mistake.
	Slips float64
	// From, if it is set, gives the episodes and their replies.
	From *Source
	// Fresh says that each seed generates a task of its own, so that no episode can repeat another.
	Fresh bool
}

// Totals count a shard's episodes and rows, those of earlier starts included.
type Totals struct {
	Planned int
	dataset.Progress
}

// A skipError is why an episode gives no rows. Playing it again would not help.
type skipError string

func (s skipError) Error() string { return string(s) }

// Run adds a shard's missing episodes to the dataset. The rows and their order depend on the plan alone.
// A lasting fault stops it, so that no episode is lost.
func Run(ctx context.Context, plan *Plan, o eval.Options) (Totals, error) {
	if plan.Kind == dataset.Grounding {
		return export(ctx, plan, o, plan.boxes)
	}
	return export(ctx, plan, o, plan.trajectory)
}

func (p *Plan) settings(shards int) dataset.Settings {
	s := dataset.Settings{Kind: p.Kind, Format: p.Format, Trainer: p.Trainer, Split: p.Split, Slips: p.Slips, Settings: p.Manifest(shards).Settings}
	s.Agent.Prompt, s.Agent.Images = p.Prompt, cmp.Or(p.Images, s.Agent.Images)
	if len(s.Libraries) == 0 { // each seed picks its own, which is never a plugin from a folder
		s.Libraries = slices.DeleteFunc(slices.Clone(p.Libraries), func(l plugins.Info) bool { return l.PluginDigest != "" })
	}
	if p.Kind == dataset.Grounding { // no row depends on these
		s.Scoring, s.MaxSteps = "", 0
	}
	if p.From != nil {
		p.From.describe(&s)
	}
	return s
}

// episodes yields a shard's episodes in order, less the first few, which are stored already.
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
			n++
			if n > after && !yield(key) {
				return
			}
		}
	}
}

// A harvest is an episode's rows, and the reason for each row that it leaves out.
type harvest[R dataset.Row] struct {
	rows    []R
	leftOut []string
}

// A rowMaker plays an episode.
type rowMaker[R dataset.Row] func(context.Context, eval.Session, results.Key) (harvest[R], error)

func export[R dataset.Row](ctx context.Context, plan *Plan, o eval.Options, rowsOf rowMaker[R]) (totals Totals, err error) {
	runner := eval.NewRunner(o)
	defer runner.Close()
	manifest := dataset.Manifest{Settings: plan.settings(o.Shard.Count)}
	manifest.Browser, err = runner.BrowserVersion(ctx)
	if err != nil {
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
	stored := out.Settings.Settings
	for _, change := range stored.BuildChanges(manifest.Settings.Settings) {
		o.Log.Warn("the rest of this dataset is not played as its start was: " + change)
	}
	plan.Defaults = stored.Defaults

	meter := eval.NewMeter(done, totals.Planned, o)
	defer meter.Clear()
	store := func(key results.Key, attempts []eval.Attempt[harvest[R]]) error {
		last := attempts[len(attempts)-1]
		if why, skipped := errors.AsType[skipError](last.Err); skipped {
			meter.Clear()
			o.Log.Warn("skipped an episode", "task", key.Task, "lib", key.Library, "engine", key.Engine, "seed", key.Seed, "why", why)
		} else if last.Err != nil {
			return fmt.Errorf("%s, seed %d: %w", key.Task, key.Seed, last.Err)
		}
		if leftOut := last.Value.leftOut; len(leftOut) > 0 {
			meter.Clear()
			o.Log.Warn("left out rows that their own input does not bear out", "task", key.Task, "lib", key.Library, "engine", key.Engine, "seed", key.Seed,
				"rows", len(leftOut), "why", strings.Join(leftOut, "; "))
			out.Added.LeftOut += len(leftOut)
		}
		err := out.Add(last.Value.rows)
		meter.Advance(fmt.Sprintf("%d rows, %d episodes skipped", out.Added.Rows, out.Added.Skipped), "rows", out.Added.Rows, "skipped", out.Added.Skipped)
		return err
	}
	repeats := newRepeatFinder(plan)
	play := func(ctx context.Context, session eval.Session, key results.Key) (harvest[R], error) {
		if first := repeats.firstSeedLike(key); first != key.Seed {
			return harvest[R]{}, skipError(fmt.Sprintf("it is the same as seed %d, whose rows it would repeat", first))
		}
		return rowsOf(ctx, session, key)
	}
	batch := eval.Batch[harvest[R]]{Keys: plan.episodes(&manifest.Settings, o.Shard, done), Play: play, Store: store, InOrder: true}
	return totals, batch.Run(ctx, runner)
}
