package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/task"
)

// This file holds what the commands that play many episodes share.

// episodeFlags multiply a command's tasks into episodes, and share those out.
type episodeFlags struct {
	lib, engine, seeds, shard string
	options                   eval.Options
}

func (f *episodeFlags) register(cmd *cobra.Command) {
	listFlag(cmd, &f.lib, "lib", "", "the `LIBRARIES` to play in, with commas between: "+libraryChoices(all)+" (default each task's own)")
	engineFlag(cmd, &f.engine)
	listFlag(cmd, &f.seeds, "seeds", "0", "the `SEEDS` to play, such as 0-4 (default 0, the task as specified)")
	cmd.Flags().StringVar(&f.shard, "shard", "", "play only shard `I/N`, from 0; auto/N takes I from Slurm or Kubernetes")
	cmd.Flags().IntVar(&f.options.Parallel, "parallel", 4, "how many episodes are in play at once")
}

// readOptions checks f.options, and gives them their shard.
func (f *episodeFlags) readOptions() (err error) {
	const maxParallel = 1024
	o := &f.options
	switch {
	case o.Parallel < 1 || o.Parallel > maxParallel:
		return usagef("--parallel must be from 1 to %d", maxParallel)
	case o.Retries < 0:
		return usagef("--retries cannot be negative")
	}
	if info, err := os.Stat(o.Dir); err == nil && !info.IsDir() {
		return usagef("--out %s is not a folder", o.Dir)
	}
	o.Shard, err = results.ParseShard(f.shard, os.Getenv)
	if err != nil {
		return usagef("bad --%w", err)
	}
	return nil
}

// planEpisodes gives a plan that has its tasks their seeds, engines and libraries.
func (a *app) planEpisodes(plan *eval.Plan, f episodeFlags) (err error) {
	plan.Seeds, err = parseSeeds(f.seeds)
	if err != nil {
		return err
	}
	plan.Engines, err = parseEngines(f.engine)
	if err != nil {
		return err
	}
	libraries, err := a.libraries(f.lib)
	if err != nil {
		return err
	}
	const maxEpisodes = 10_000_000
	if n := len(plan.Tasks) * len(plan.Seeds) * len(plan.Engines) * max(len(libraries), 1) * max(len(plan.Hazards), 1); n > maxEpisodes {
		return usagef("that is %d episodes, and the limit on one run is %d", n, maxEpisodes)
	}
	plan.LibrariesOf = func(t *task.Task) []string {
		if libraries == nil {
			return []string{a.ownLibrary(t)}
		}
		return libraries
	}
	plan.Libraries = a.libraryInfos()
	plan.SharedOnly, err = a.sharedOnly(f.engine, librariesUsed(plan.Tasks, plan.LibrariesOf))
	return err
}

// warnOfOneLibrary is for a plan that plays every seed of a fresh task in the library of seed 0, where resets would vary it.
func (a *app) warnOfOneLibrary(plan *eval.Plan, f episodeFlags) {
	if f.lib != "" || slices.Equal(plan.Seeds, []int64{0}) {
		return
	}
	for _, t := range plan.Tasks {
		if t.IsFresh() {
			a.log.Warn("every seed of this fresh task is played in one library, not in the one that it draws; choose with --lib", "task", t.ID, "lib", a.ownLibrary(t))
		}
	}
}

// terminal is stderr if that can show a progress bar, and otherwise nil.
func (a *app) terminal() io.Writer {
	if file, ok := a.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// explainStop words an error that ended a shard's episodes. kept says how far they got.
func (a *app) explainStop(ctx context.Context, err error, planned int, kept string) error {
	switch {
	case planned == 0:
		return folderError(err)
	case ctx.Err() != nil:
		fmt.Fprintf(a.stderr, "Stopped: %s.\n", kept)
		return ctx.Err()
	case errors.Is(err, eval.ErrNoAction):
		return environmentf("%w", err)
	case errors.Is(err, eval.ErrSetUp):
		return environmentf("%w\n%s. If the cure is another flag, use a new --out", err, kept)
	default:
		return folderError(fmt.Errorf("%w\n%s", err, kept))
	}
}

// folderError tells a folder that belongs to another run from one that cannot be written.
func folderError(err error) error {
	if errors.Is(err, results.ErrRefused) {
		return usagef("%w", err)
	}
	return environmentf("%w", err)
}
