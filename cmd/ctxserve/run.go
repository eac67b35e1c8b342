package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/report"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

type runFlags struct {
	agent agentFlags
	slurm slurmFlags
	episodeFlags
	rules     env.ResetOptions
	hazard    string
	timeout   time.Duration
	checkOnly bool
}

var screenshotChoices = []string{eval.KeepAll, eval.KeepFailures, eval.KeepNone}

func (a *app) runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run --agent AGENT --out DIR [TASK...]",
		Short: "Evaluate an agent",
		Long:  "Evaluate an agent on a suite's tasks, or on those named by id or glob.\nThe same command resumes a run that was stopped, and plays its errors again.",
		Example: "  ctxserve run --agent oracle --lib all --out runs/oracle\n" +
			"  ctxserve run --agent openai --base-url http://127.0.0.1:8000/v1 --model my-model --seeds 0-4 --out runs/a\n" +
			"  ctxserve run --agent openai --dialect qwen3 --base-url http://127.0.0.1:8000/v1 --model my-model --check\n" +
			"  ctxserve run --agent anthropic --model NAME --out runs/c",
		RunE: func(cmd *cobra.Command, patterns []string) error { return a.run(cmd, &f, patterns) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.options.Dir, "out", "", "the `DIR` for the results")
	f.agent.register(cmd)
	flags.BoolVar(&f.checkOnly, "check", false, "play one step and show the request, the reply and where its action lands; store nothing")
	f.register(cmd)
	settingFlags(cmd, &f.rules, "task", "lib", "engine", "seed", "hazard", "image_format", "elements", "teacher", "suite", "split", "tier", "template", "domain")
	hazardFlag(cmd, &f.hazard)
	settingFlags(cmd, a.filterSettings())
	choiceFlag(cmd, &f.options.Screenshots, "screenshots", eval.KeepAll, "which episodes keep their observations", screenshotChoices)
	flags.DurationVar(&f.timeout, "timeout", 0, "a limit on the agent's own time in an episode, such as 10m; episodes that reach it are counted apart (default none)")
	flags.IntVar(&f.options.Retries, "retries", 4, "how often a request, or an episode, is repeated after a fault")
	f.slurm.register(flags)
	cmd.MarkFlagsMutuallyExclusive("shard", "slurm")
	return cmd
}

func (f *runFlags) check() error {
	f.agent.complete(&f.rules)
	switch {
	case f.options.Dir == "" && !f.checkOnly:
		return usagef("run needs --out DIR, the folder for the results")
	case f.timeout < 0:
		return usagef("--timeout cannot be negative")
	}
	return cmp.Or(checkChoice("screenshots", &f.options.Screenshots, screenshotChoices), f.readOptions())
}

func (a *app) run(cmd *cobra.Command, f *runFlags, patterns []string) error {
	if err := errors.Join(f.check(), f.agent.checkKeyStaysOut(cmd.Flags()), f.slurm.check(cmd.Flags())); err != nil {
		return err
	}
	set, err := a.loadTasks()
	if err != nil {
		return err
	}
	plan, err := a.plan(cmd.Flags(), f, set, patterns)
	if err != nil {
		return err
	}
	preload := librariesUsed(plan.Tasks, plan.LibrariesOf)
	if f.checkOnly {
		plan.Tasks = plan.Tasks[:1]
		preload = plan.LibrariesOf(plan.Tasks[0])[:1] // the one step is played in that
	}
	if err := a.preparePlugins(cmd.Context(), preload); err != nil {
		return err
	}
	if f.slurm.shards > 0 && !f.checkOnly {
		return a.submit(cmd, f, plan, patterns)
	}
	f.options.Server, err = a.newPrivateServer(set, server.Options{Preload: preload})
	if err != nil {
		return err
	}
	defer f.options.Server.Close()
	if f.checkOnly {
		return a.checkStep(cmd.Context(), plan, f.options)
	}
	return a.playShard(cmd.Context(), plan, f.options)
}

func (a *app) plan(flags *pflag.FlagSet, f *runFlags, set *task.Set, patterns []string) (plan *eval.Plan, err error) {
	plan = &eval.Plan{Rules: f.rules, Timeout: f.timeout, Version: buildVersion(), Flags: map[string]string{}, Patterns: patterns}
	plan.Tasks, err = a.pick(set, patterns)
	if err != nil {
		return nil, err
	}
	plan.Hazards, err = parseHazards(f.hazard)
	if err != nil {
		return nil, err
	}
	plan.Tasks, err = a.keepPlayable(plan.Tasks, f.rules.Opener, plan.Hazards, patterns)
	if err != nil {
		return nil, err
	}
	plan.OwnBrands, err = ownBrandsOf(set, plan.Tasks, f.rules.Look.Brand)
	if err != nil {
		return nil, err
	}
	plan.Agent, err = a.newAgent(flags, f, plan.AgentRules())
	if err != nil {
		return nil, err
	}
	flags.Visit(func(flag *pflag.Flag) { plan.Flags[flag.Name] = flag.Value.String() })
	if err := a.planEpisodes(plan, f.episodeFlags); err != nil {
		return nil, err
	}
	a.warnOfOneLibrary(plan, f.episodeFlags)
	return plan, nil
}

func (a *app) checkStep(ctx context.Context, plan *eval.Plan, o eval.Options) error {
	o.Log = a.log
	err := eval.Check{Out: a.stdout}.Play(ctx, plan, o)
	if err != nil && ctx.Err() == nil {
		return environmentf("%w", err)
	}
	return err
}

func (a *app) playShard(ctx context.Context, plan *eval.Plan, o eval.Options) error {
	o.Log, o.Terminal = a.log, a.terminal()
	totals, err := eval.Run(ctx, plan, o)
	kept := fmt.Sprintf("%d of %d episodes are judged; the same command plays the rest", totals.Judged, totals.Planned)
	if err != nil {
		return a.explainStop(ctx, err, totals.Planned, kept)
	}
	if err := a.printTotals(totals, o); err != nil {
		return environmentf("%w", err)
	}
	if totals.Errors > 0 {
		return environmentf("some episodes ended in an error: %s", kept)
	}
	return nil
}

func (a *app) printTotals(totals eval.Totals, o eval.Options) error {
	if o.Shard != results.Whole {
		_, err := fmt.Fprintf(a.stdout, "shard %s: %d of %d episodes judged, %d solved, %d errors\n",
			o.Shard, totals.Judged, totals.Planned, totals.Successes, totals.Errors)
		return err
	}
	r, err := report.Build(report.Options{Dirs: []string{o.Dir}})
	if err != nil {
		return err
	}
	if err := r.WriteHeadline(a.stdout); err != nil {
		return err
	}
	fmt.Fprintln(a.stderr, "For the rest, and a page to browse: ctxserve report", o.Dir)
	return nil
}
