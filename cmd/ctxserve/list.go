package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A listedTask has the keys of /api/v1/tasks, and a few more.
type listedTask struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Goal       string `json:"goal"`
	GoalSource string `json:"goal_source"`
	Library    string `json:"lib"`
	Template   string `json:"template"`
	Layout     string `json:"layout"`
	Bucket     string `json:"difficulty"`
	Tier       string `json:"tier"`
	Family     string `json:"family"`
	Derived    bool   `json:"derived"`
	Digest     string `json:"digest"`
	Suite      string `json:"suite,omitempty"`
	Split      string `json:"split,omitempty"`
	scene.Look
}

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list [TASK...]",
		Short:   "List the tasks",
		Example: "  ctxserve list\n  ctxserve list '*-v2-*' --json\n  ctxserve list --suite challenge --split test",
		RunE: interruptible(func(patterns []string) error {
			tasks, err := a.selectTasks(patterns)
			if err != nil {
				return err
			}
			if asJSON {
				return a.listAsJSON(tasks)
			}
			return a.listAsTable(tasks)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with each task's goal, look and digest")
	settingFlags(cmd, a.filterSettings())
	return cmd
}

func (a *app) listAsJSON(tasks []*task.Task) error {
	listed := make([]listedTask, len(tasks))
	for i, t := range tasks {
		listed[i] = listedTask{
			ID: t.ID, Name: t.Name, Goal: t.Goal, GoalSource: t.GoalSource, Library: a.ownLibrary(t), Template: t.Template,
			Layout: t.Claims.Layout, Bucket: t.Bucket, Tier: t.Tier, Family: t.Family, Derived: t.Derived, Look: t.Scene.Look, Digest: t.Digest(),
			Suite: t.Suite, Split: t.InSplit(),
		}
	}
	return a.printJSON(map[string]any{"tasks": listed})
}

func (a *app) listAsTable(tasks []*task.Task) error {
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	heading := []string{"ID", "LIB", "TEMPLATE", "TIER", "NAME"}
	hasSplits := slices.ContainsFunc(tasks, func(t *task.Task) bool { return t.Split != "" })
	if hasSplits {
		heading = slices.Insert(heading, 4, "SPLIT")
	}
	fmt.Fprintln(table, strings.Join(heading, "\t"))
	for _, t := range tasks {
		name := cmp.Or(t.Name, t.Goal)
		if t.Derived {
			name += " (derived)"
		}
		cells := []string{t.ID, a.ownLibrary(t), t.Template, t.Tier, name}
		if hasSplits {
			cells = slices.Insert(cells, 4, t.InSplit())
		}
		for i, cell := range cells {
			cells[i] = cmp.Or(strings.Join(strings.Fields(cell), " "), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
