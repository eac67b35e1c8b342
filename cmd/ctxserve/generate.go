package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func (a *app) generateCommand() *cobra.Command {
	var o task.GenerateOptions
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Compose new tasks, as a task file",
		Long: "Compose new tasks and print them as a task file. Whatever no flag fixes is drawn afresh for\n" +
			"each task. The same flags always give the same file.",
		Example: "  ctxserve generate --count 1000 --seed 1 --split train > train.yaml\n" +
			"  ctxserve generate --count 50 --template hierarchical_path_select --depth 3 --theme dark\n" +
			"  ctxserve generate --suite challenge --tier L2 --count 200\n" +
			"  ctxserve generate --domains equipment.yaml --suite workflow --count 200",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: interruptible(func([]string) error {
			o.Library = strings.ToLower(o.Library)
			if o.Library == all {
				o.Library = ""
			}
			tasks, err := a.generate(o)
			if err != nil {
				return err
			}
			if err := task.Write(a.stdout, tasks); err != nil {
				return environmentf("%w", err)
			}
			return nil
		}),
	}
	flags := cmd.Flags()
	flags.IntVar(&o.Count, "count", 10, "how many tasks to compose")
	flags.Int64Var(&o.Seed, "seed", 0, "which tasks to compose")
	flags.IntVar(&o.Depth, "depth", 0, "fix how many menu levels lead to the answer: 1, 2 or 3")
	flags.StringVar(&o.Library, "lib", "", "fix the tasks' own `LIBRARY` (default each in turn)")
	settingFlags(cmd, setting.List{setting.Suite.At(&o.Suite), setting.Split.At(&o.Split), setting.Tier.At(&o.Tier), setting.Template.At(&o.Template)})
	settingFlags(cmd, setting.ForLook(&o.Look))
	choiceFlag(cmd, &o.Domain, "domain", "", "fix what the tasks are about, to one of --domains or", domain.Names(""))
	choiceFlag(cmd, &o.Layout, "layout", "", "fix the layout", generate.Layouts())
	choiceFlag(cmd, &o.Instances, "instances", "", "fix the number of targets", generate.InstanceCounts())
	choiceFlag(cmd, &o.Guidance, "guidance", "", "fix how the answer is given", generate.Guidances())
	for _, f := range scene.Factors() {
		cmd.Flag(f.Name).Usage = "fix the " + f.Name + ": " + strings.Join(f.Values, ", ")
	}
	return cmd
}

// generate takes the one domain of --domains unless told another, so that the flag is never passed over.
func (a *app) generate(o task.GenerateOptions) ([]*task.Task, error) {
	a.filter = task.Filter{Suite: o.Suite, Template: o.Template, Domain: o.Domain}
	set, err := a.loadTasks()
	if err != nil {
		return nil, err
	}
	names, err := a.domainsInUse(set)
	if err != nil {
		return nil, err
	}
	if len(names) > 1 {
		return nil, usagef("--domains has several, so say which with --domain: %s", strings.Join(names, ", "))
	}
	o.Domain, o.OtherLibraries = names[0], libraryNames(a.folders)
	tasks, err := set.Generate(o)
	if err != nil {
		return nil, usagef("%w", err)
	}
	return tasks, nil
}
