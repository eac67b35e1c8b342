package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// settingFlags adds a flag for each setting that options take, but for those that a command reads in its own way.
func settingFlags(cmd *cobra.Command, options setting.Options, own ...string) {
	for _, v := range setting.In(options) {
		if !slices.Contains(own, v.Name) {
			flag := cmd.Flags().VarPF(v, v.Flag(), "", v.Usage())
			if v.Type() == "boolean" {
				flag.NoOptDefVal = "true"
			}
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(v.Values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
		}
	}
}

// filterSettings are the settings that narrow down a command's tasks.
func (a *app) filterSettings() setting.List { return setting.ForFilter(&a.filter) }

// variantFlags are the settings that vary a task.
type variantFlags struct {
	Seed   int64
	Look   scene.Look
	Opener string
}

func (f *variantFlags) Settings() setting.List {
	return append(setting.ForLook(&f.Look), setting.Seed.At(&f.Seed), setting.Opener.At(&f.Opener))
}

func (a *app) vary(t *task.Task, f variantFlags) (*task.Task, error) {
	varied, err := t.VariantFor(f.Seed, f.Opener)
	if err != nil {
		return nil, err
	}
	a.warn(t.ID, varied.Warnings[len(t.Warnings):])
	varied, err = varied.WithLook(f.Look)
	if err != nil {
		return nil, err
	}
	return varied.WithOpener(f.Opener)
}

// parseSeeds reads a seed, a range such as "0-4", or a list of those with commas.
// It keeps their order and drops repeats.
func parseSeeds(text string) ([]int64, error) {
	const most = 1_000_000
	var seeds []int64
	seen, named := map[int64]bool{}, uint64(0)
	for item := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 63)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 63)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, usagef("bad seeds %q: give a seed from 0 up, or a rising range such as 0-4", text)
		}
		named += last - first + 1
		if named > most {
			return nil, usagef("bad seeds %q: the limit is %d at a time", text, most)
		}
		for n := first; n <= last; n++ {
			if seed := int64(n); !seen[seed] {
				seen[seed] = true
				seeds = append(seeds, seed)
			}
		}
	}
	return seeds, nil
}
