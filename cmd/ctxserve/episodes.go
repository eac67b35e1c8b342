package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// This file holds what the commands that play many episodes share.

// episodeFlags multiply a command's tasks into episodes, and share those out.
type episodeFlags struct{ lib, engine, seeds, shard string }

func (f *episodeFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.lib, "lib", "", "the `LIBRARIES` to play in, with commas between: "+libraryChoices(allLibraries)+" (default each task's own)")
	flags.StringVar(&f.engine, "engine", "", "the `ENGINE` to play in: native, which is each library's own popup, shared or all (default native, where the library has a popup)")
	flags.StringVar(&f.seeds, "seeds", "0", "the `SEEDS` to play, such as 0-4; seed 0 is the task as specified")
	flags.StringVar(&f.shard, "shard", "", "play only shard `I/N`, from 0; auto/N takes I from Slurm or Kubernetes")
}

// planEpisodes gives a plan that has its tasks their seeds, engines and libraries.
func (a *app) planEpisodes(plan *eval.Plan, f episodeFlags) (err error) {
	plan.Seeds, err = parseSeeds(f.seeds)
	if err != nil {
		return err
	}
	plan.Engines, err = parseEngines(cmp.Or(f.engine, plugins.EngineNative))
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
	for _, r := range a.renderers() {
		plan.Libraries = append(plan.Libraries, r.Info())
		if plugins.DefaultEngine(r) != plugins.EngineNative {
			plan.SharedOnly = append(plan.SharedOnly, r.Info().Name)
		}
	}
	if strings.EqualFold(f.engine, plugins.EngineNative) {
		return checkPopups(plan)
	}
	return nil
}

// checkPopups refuses a plan that has a library with no native engine.
func checkPopups(plan *eval.Plan) error {
	for _, t := range plan.Tasks {
		for _, library := range plan.LibrariesOf(t) {
			if slices.Contains(plan.SharedOnly, library) {
				return usagef("the library %q has no popup of its own, so its only engine is %q; leave out --engine", library, plugins.EngineShared)
			}
		}
	}
	return nil
}

// keepPlayable leaves out the tasks that cannot take the opener or one of the hazards, and says which those are.
func (a *app) keepPlayable(tasks []*task.Task, opener string, hazards, patterns []string) ([]*task.Task, error) {
	tasks, err := a.keepRoomy(tasks, opener, patterns)
	if err != nil {
		return nil, err
	}
	return a.keepHazardous(tasks, hazards, patterns)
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

func checkOptions(o eval.Options) error {
	const maxParallel = 1024
	switch {
	case o.Parallel < 1 || o.Parallel > maxParallel:
		return usagef("--parallel must be from 1 to %d", maxParallel)
	case o.Retries < 0:
		return usagef("--retries cannot be negative")
	}
	if info, err := os.Stat(o.Dir); err == nil && !info.IsDir() {
		return usagef("--out %s is not a folder", o.Dir)
	}
	return nil
}

// terminal is stderr if that can show a progress bar, and otherwise nil.
func (a *app) terminal() io.Writer {
	if file, ok := a.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// folderError tells a folder that belongs to another run from one that cannot be written.
func folderError(err error) error {
	if errors.Is(err, results.ErrRefused) {
		return usagef("%w", err)
	}
	return environmentf("%w", err)
}
