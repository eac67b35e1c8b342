package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"
	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/task"
)

func (a *app) showCommand() *cobra.Command {
	var (
		variant variantFlags
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "show [TASK...]",
		Short: "Print tasks as a task file, with scene, goal and predicate",
		Long: "Print tasks as a task file that --tasks reads back, under the same ids.\n" +
			"With no TASK, it prints them all.",
		Example: "  ctxserve show context_menu-mui-v2-T08 > mine.yaml\n  ctxserve show '*-v2-*' --seed 3 --json",
		RunE: interruptible(func(patterns []string) error {
			tasks, err := a.selectTasks(patterns)
			if err != nil {
				return err
			}
			for i, t := range tasks {
				tasks[i], err = a.vary(t, variant)
				if err != nil {
					return fmt.Errorf("%s: %w", t.ID, err)
				}
			}
			if asJSON {
				return a.showAsJSON(tasks)
			}
			return task.Write(a.stdout, tasks)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the task file as JSON instead of YAML")
	settingFlags(cmd, &variant)
	settingFlags(cmd, a.filterSettings())
	return cmd
}

func (a *app) showAsJSON(tasks []*task.Task) error {
	var file bytes.Buffer
	if err := task.Write(&file, tasks); err != nil {
		return err
	}
	var records any
	if err := yaml.Unmarshal(file.Bytes(), &records); err != nil {
		return err
	}
	return a.printJSON(records)
}
