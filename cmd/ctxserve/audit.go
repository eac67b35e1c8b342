package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

type auditFlags struct {
	audit.Options
	lib, engine, seeds string
	hazard, brands     string
	sample             int
	sampleSeed         int64
	json               bool
}

func (a *app) auditCommand() *cobra.Command {
	var f auditFlags
	cmd := &cobra.Command{
		Use:   "audit [TASK...]",
		Short: "Prove tasks in a real browser",
		Long: "Solve each task in Chromium by mouse and by keyboard, play every kind of mistake, and measure\n" +
			"the page against its record. TASK is an id or a glob; with none, every task is audited.\n" +
			"The exit code is 1 if anything fails.",
		Example: "  ctxserve audit '*-mui-v2-*' --lib mantine --out sheet\n  ctxserve audit --seeds 1-1000 --sample 300\n  ctxserve audit --suite workflow --hazard all --sample 20",
		RunE:    func(cmd *cobra.Command, args []string) error { return a.audit(cmd.Context(), args, f) },
	}
	flags := cmd.Flags()
	listFlag(cmd, &f.lib, "lib", all, "the `LIBRARIES` to audit in: one, a list such as antd,mui, or all")
	engineFlag(cmd, &f.engine)
	settingFlags(cmd, a.filterSettings())
	hazardFlag(cmd, &f.hazard)
	listFlag(cmd, &f.brands, "brand", "", "the `BRANDS` to audit in, such as 7, 1-20 or 0,acme (default each task's own)")
	listFlag(cmd, &f.seeds, "seeds", "0", "the `SEEDS` to audit, such as 3 or 0-4 (default 0)")
	settingFlags(cmd, setting.List{setting.Opener.At(&f.Opener), setting.Viewport.At(&f.Viewport), setting.PixelRatio.At(&f.PixelRatio)})
	flags.IntVar(&f.sample, "sample", 0, "audit only `N` of the combinations of task, seed, library, engine, hazard and brand, drawn at random")
	flags.Int64Var(&f.sampleSeed, "sample-seed", 0, "the `SEED` that draws the sample")
	flags.BoolVar(&f.Quick, "quick", false, "for a goal about the outcome, judge most mistakes with no page, and leave out those that must cost nothing")
	flags.IntVar(&f.Parallel, "parallel", audit.DefaultParallel(), "use `N` tabs at once")
	flags.DurationVar(&f.Timeout, "timeout", audit.DefaultTimeout, "fail a combination that takes longer than this")
	flags.StringVar(&f.Out, "out", "", "write screenshots and a contact sheet to `DIR`")
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	return cmd
}

func (a *app) auditCases(set *task.Set, patterns []string, f auditFlags) ([]audit.Case, error) {
	libraries, librariesErr := a.libraries(cmp.Or(f.lib, all))
	sharedOnly, popupErr := a.sharedOnly(f.engine, libraries)
	engines, enginesErr := parseEngines(f.engine)
	seeds, seedsErr := parseSeeds(f.seeds)
	hazards, hazardsErr := parseHazards(f.hazard)
	brands, brandsErr := parseBrands(f.brands)
	tasks, tasksErr := a.pick(set, patterns)
	if err := cmp.Or(librariesErr, popupErr, enginesErr, seedsErr, hazardsErr, brandsErr, tasksErr); err != nil {
		return nil, err
	}
	tasks, err := a.keepPlayable(tasks, f.Opener, hazards, patterns)
	if err != nil {
		return nil, err
	}
	for _, brand := range brands {
		if _, err := ownBrandsOf(set, tasks, brand); err != nil {
			return nil, err
		}
	}
	grid := audit.Grid{Tasks: tasks, Seeds: seeds, Libraries: libraries, Engines: engines, SharedOnly: sharedOnly, Hazards: hazards, Brands: brands}
	const maxCases = 1_000_000
	count := min(cmp.Or(f.sample, grid.Size()), grid.Size())
	if count > maxCases {
		return nil, usagef("that is %d combinations, and the limit on one audit is %d; draw some with --sample", count, maxCases)
	}
	return grid.Sample(count, f.sampleSeed), nil
}

func (a *app) audit(ctx context.Context, patterns []string, f auditFlags) error {
	if f.Parallel < 1 || f.sample < 0 || f.Timeout <= 0 {
		return usagef("--parallel and --timeout must be above 0, and --sample must not be below it")
	}
	set, err := a.loadTasks()
	if err != nil {
		return err
	}
	cases, err := a.auditCases(set, patterns, f)
	if err != nil {
		return err
	}
	libraries := librariesUsed(cases, func(c audit.Case) []string { return []string{c.Library} }) // a sample may leave some out
	if err := a.preparePlugins(ctx, libraries); err != nil {
		return err
	}
	site, err := a.newServer(set, server.Options{Preload: libraries})
	if err != nil {
		return err
	}
	defer site.Close()
	f.Browser, err = browser.Launch(ctx, browser.Options{})
	if err != nil {
		return environmentf("%w", err)
	}
	defer f.Browser.Close()
	if err := site.Ready(ctx); err != nil {
		return environmentf("%w", err)
	}

	progress := audit.NewProgress(a.stderr, len(cases))
	f.Server, f.Done = site, progress.Add
	report, err := audit.Run(ctx, cases, f.Options)
	progress.Close()
	if err != nil {
		return environmentf("%w", err)
	}
	if f.json {
		err = a.printJSON(report)
	} else {
		err = report.WriteTable(a.stdout)
	}
	if f.Out != "" {
		fmt.Fprintln(a.stderr, "Contact sheet:", filepath.Join(f.Out, audit.SheetName))
	}
	if err == nil && report.Failed > 0 {
		return errFailed
	}
	return err
}
