package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/export"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

type exportFlags struct {
	episodeFlags
	plan export.Plan
	// Of model, only promptFile is used.
	model agentFlags
	from  string
}

var (
	exportKinds    = []string{dataset.Trajectories, dataset.Grounding}
	exportFormats  = []string{dataset.Parquet, dataset.JSONL}
	exportTrainers = []string{dataset.LLaMAFactory, dataset.TRL}
)

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export --kind KIND --out DIR [TASK...]",
		Short: "Write a dataset for training",
		Long: "Write a dataset of the teacher's episodes, of a run's clean successes, or of boxes around elements.\n" +
			"With no TASK and no --tasks, any of --split, --tier, --template, --domain and --domains makes each seed a freshly generated task.\n" +
			"A built-in task is exported only if a TASK names it.\n" +
			"The same command resumes an export that was stopped.",
		Example: "  ctxserve export --kind trajectories --dialect qwen3 --split train --seeds 1-1000 --slips 0.2 --out data/sft\n" +
			"  ctxserve export --kind grounding --split train --seeds 1-100 --viewport 1920x1080 --out data/boxes\n" +
			"  ctxserve export --kind trajectories --from runs/a --format jsonl --out data/wins",
		RunE: func(cmd *cobra.Command, patterns []string) error { return a.export(cmd, &f, patterns) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.options.Dir, "out", "", "the `DIR` for the dataset")
	choiceFlag(cmd, &f.plan.Kind, "kind", "", "the `KIND` of rows", exportKinds)
	choiceFlag(cmd, &f.plan.Format, "format", dataset.Parquet, "the `FORMAT` of the files", exportFormats)
	flags.StringVar(&f.plan.Trainer, "trainer", "", "the `TRAINER` that is to read the messages: "+strings.Join(exportTrainers, ", ")+" (default llamafactory; grounding has messages only with this flag)")
	completeWith(cmd, "trainer", exportTrainers)
	flags.StringVar(&f.from, "from", "", "export the clean successes of the run in `DIR`, instead of the teacher's episodes")
	flags.Float64Var(&f.plan.Slips, "slips", 0, "the `SHARE` of episodes, from 0 to 1, in which the teacher makes a harmless mistake and recovers")
	flags.StringVar(&f.model.promptFile, "prompt", "", "a `FILE` that replaces the model's prompt")
	flags.IntVar(&f.plan.Images, "images", 0, "how many of the newest screenshots a row shows (default its dialect's)")
	f.register(cmd)
	settingFlags(cmd, a.filterSettings())
	settingFlags(cmd, &f.plan.Rules, "task", "lib", "engine", "seed", "image_format", "elements", "teacher", "suite", "split", "tier", "template", "domain")
	cmd.Flag("dialect").Usage = "the format of the prompts and replies, browsergym unless given: " + strings.Join(chatDialects(), ", ")
	flags.IntVar(&f.options.Retries, "retries", 4, "how often an episode is repeated after a fault")
	return cmd
}

func chatDialects() []string { return dialect.Names((*dialect.Dialect).IsChat) }

func (f *exportFlags) check(flags *pflag.FlagSet) error {
	p := &f.plan
	if p.Kind == "" {
		return usagef("export needs --kind: %s", strings.Join(exportKinds, " or "))
	}
	err := cmp.Or(checkChoice("kind", &p.Kind, exportKinds), checkChoice("format", &p.Format, exportFormats))
	if err == nil && flags.Changed("trainer") {
		err = checkChoice("trainer", &p.Trainer, exportTrainers)
	}
	switch {
	case err != nil:
		return err
	case f.options.Dir == "":
		return usagef("export needs --out DIR, the folder for the dataset")
	case !(p.Slips >= 0 && p.Slips <= 1):
		return usagef("--slips is a share of the episodes, from 0 to 1")
	case flags.Changed("images") && p.Images < 1:
		return usagef("--images must be positive")
	}
	var refused []string
	var why string
	switch {
	case p.Kind == dataset.Grounding:
		refused, why = []string{"from", "slips", "prompt", "images", "dialect", "coordinates", "mode", "max-steps", "scoring", "actions-per-step", "hazard"}, "is only for --kind trajectories"
	case f.from != "":
		refused, why = []string{"slips", "seeds"}, "cannot go with --from, which takes the run's own episodes and rules"
		for _, v := range setting.In(&p.Rules) {
			if v.Name != "dialect" && v.Name != "coordinates" && v.Name != "max_pixels" {
				refused = append(refused, v.Flag())
			}
		}
	}
	if i := slices.IndexFunc(refused, flags.Changed); i >= 0 {
		return usagef("--%s %s", refused[i], why)
	}
	return f.readOptions()
}

func (a *app) export(cmd *cobra.Command, f *exportFlags, patterns []string) (err error) {
	if err := f.check(cmd.Flags()); err != nil {
		return err
	}
	set, err := a.loadTasks()
	if err != nil {
		return err
	}
	plan := &f.plan
	plan.Agent, plan.Version, plan.Split = agent.Teacher{}, buildVersion(), a.filter.Split
	plan.Prompt, err = f.model.prompt()
	if err != nil {
		return err
	}
	if f.from != "" {
		err = a.planReplays(plan, f.from, set, patterns)
	} else {
		err = a.planTeacherEpisodes(plan, f.episodeFlags, set, patterns)
	}
	if err := cmp.Or(err, checkDialect(plan.Rules)); err != nil {
		return err
	}
	if !plan.Fresh && slices.ContainsFunc(plan.Tasks, isBuiltInTo(set)) {
		a.log.Warn("built-in tasks are among these, so a model that learns from them cannot be scored on them; --split train makes fresh ones")
	}
	if i := slices.IndexFunc(plan.Tasks, func(t *task.Task) bool { return t.CheckDomain() != nil }); i >= 0 && plan.Kind == dataset.Trajectories && f.from == "" {
		a.log.Warn("the teacher cannot give its reasons for some tasks", "task", plan.Tasks[i].ID, "cause", plan.Tasks[i].CheckDomain())
	}
	// A library that a seed picks is prepared when its first episode comes.
	preload := librariesUsed(plan.Tasks, plan.LibrariesOf)
	if err := a.preparePlugins(cmd.Context(), preload); err != nil {
		return err
	}
	f.options.Server, err = a.newPrivateServer(set, server.Options{Preload: preload})
	if err != nil {
		return err
	}
	defer f.options.Server.Close()
	err = a.exportShard(cmd.Context(), plan, f.options)
	// A dataset that an earlier release began with this command has the built-in tasks as well.
	if errors.Is(err, results.ErrRefused) && len(patterns) == 0 && len(a.taskPaths) > 0 && f.from == "" {
		return usagef("%w\n%s", err, builtInAdvice)
	}
	return err
}

func (a *app) planTeacherEpisodes(plan *export.Plan, f episodeFlags, set *task.Set, patterns []string) (err error) {
	plan.Tasks, err = a.tasksToExport(set, patterns)
	if err != nil {
		return err
	}
	plan.Fresh = !slices.ContainsFunc(plan.Tasks, func(t *task.Task) bool { return !t.IsFresh() })
	plan.Tasks, err = a.keepPlayable(plan.Tasks, plan.Rules.Opener, []string{plan.Rules.Hazard}, patterns)
	if err != nil {
		return err
	}
	plan.OwnBrands, err = ownBrandsOf(set, plan.Tasks, plan.Rules.Look.Brand)
	if err != nil {
		return err
	}
	if plan.Kind == dataset.Trajectories {
		plan.Rules.Dialect = cmp.Or(plan.Rules.Dialect, dialect.BrowserGym.Name)
	}
	if err := a.planEpisodes(&plan.Plan, f); err != nil {
		return err
	}
	if plan.Fresh && f.lib == "" {
		plan.LibrariesOf = func(*task.Task) []string { return []string{""} } // each seed draws its own
	} else {
		a.warnOfOneLibrary(&plan.Plan, f)
	}
	return nil
}

// tasksToExport gives a built-in task only if a pattern names it, since a model that learns from one cannot be scored on it.
func (a *app) tasksToExport(set *task.Set, patterns []string) ([]*task.Task, error) {
	if len(patterns)+len(a.taskPaths) == 0 && (a.filter.Narrows() || len(a.domainPaths) > 0) {
		return a.freshTasks(set)
	}
	tasks, err := a.pick(set, patterns)
	if err != nil || len(patterns) > 0 {
		return tasks, err
	}
	tasks = slices.DeleteFunc(tasks, isBuiltInTo(set))
	if len(tasks) == 0 {
		return nil, usagef("export needs tasks to learn from: --split train generates one for each of --seeds, and --tasks takes your own.\n%s", builtInAdvice)
	}
	return tasks, nil
}

const builtInAdvice = "The built-in tasks are for scoring, so they are exported only if you name them, as '*' does"

func isBuiltInTo(set *task.Set) func(*task.Task) bool {
	loaded := map[*task.Task]bool{}
	for _, t := range set.Loaded() {
		loaded[t] = true
	}
	return func(t *task.Task) bool { return !loaded[t] }
}

// planReplays plans the episodes of a run.
func (a *app) planReplays(plan *export.Plan, dir string, set *task.Set, patterns []string) error {
	tasks, err := set.Select(patterns...)
	if err != nil {
		return err
	}
	named := map[string]bool{}
	for _, t := range tasks {
		named[t.ID] = true
	}
	plan.Libraries = a.libraryInfos()
	damage, err := plan.TakeRun(dir, set, func(id string) bool { return len(patterns) == 0 || named[id] })
	for _, line := range damage {
		a.log.Warn("left out a damaged line of the run", "at", line)
	}
	return err
}

func checkDialect(rules env.ResetOptions) error {
	spoken, err := dialect.Lookup(rules.Dialect)
	switch {
	case err != nil:
		return err
	case spoken.IsVendor():
		return usagef("the %s dialect is a vendor's own API, which has no chat messages to train on; give --dialect one of %s", spoken.Name, strings.Join(chatDialects(), ", "))
	}
	if err := spoken.CheckMode(rules.AgentRules()); err != nil {
		return usagef("%w", err)
	}
	return nil
}

func (a *app) exportShard(ctx context.Context, plan *export.Plan, o eval.Options) error {
	o.Log, o.Terminal = a.log, a.terminal()
	totals, err := export.Run(ctx, plan, o)
	kept := fmt.Sprintf("%d of %d episodes are stored; the same command does the rest", totals.Episodes, totals.Planned)
	if errors.Is(err, env.ErrInvalid) && totals.Planned > 0 && ctx.Err() == nil {
		return usagef("%w", err)
	}
	if err != nil {
		return a.explainStop(ctx, err, totals.Planned, kept)
	}
	where := o.Dir
	if o.Shard != results.Whole {
		where += ", shard " + o.Shard.String()
	}
	summary := fmt.Sprintf("%s: %d rows from %d episodes, %d skipped", where, totals.Rows, totals.Episodes-totals.Skipped, totals.Skipped)
	if totals.LeftOut > 0 {
		summary += fmt.Sprintf("; %d more rows were left out, as their input lacks what they rest on (a dialect that keeps every thought, such as qwen3, or more --images would keep more)", totals.LeftOut)
	}
	if _, err := fmt.Fprintln(a.stdout, summary); err != nil {
		return environmentf("%w", err)
	}
	if totals.Rows == 0 && totals.Planned > 0 {
		return errFailed
	}
	return nil
}
