package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/task"
)

// A validation is what validate prints.
type validation struct {
	Valid bool `json:"valid"`
	Tasks int  `json:"tasks"`
	// Derived counts the tasks whose scene was composed from the predicate.
	Derived  int          `json:"derived"`
	Problems problem.List `json:"problems"`
	Notes    []string     `json:"notes"`
}

func (a *app) validateCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check task files",
		Long: "Check task files and folders, and name every mistake as file:line: task: cause.\n" +
			"Any mistake is bad input, so the exit code is 2, as for --tasks.",
		Example: "  ctxserve validate my-tasks.yaml\n  ctxserve validate tasks/ --json",
		RunE: func(_ *cobra.Command, args []string) error {
			paths := slices.Concat(args, a.taskPaths)
			if len(paths) == 0 {
				return usagef("validate takes one PATH or more; see ctxserve validate --help")
			}
			v, err := a.validate(paths)
			if err != nil {
				return err
			}
			if !asJSON {
				a.printValidation(v)
			} else if err := a.printJSON(v); err != nil {
				return err
			}
			if !v.Valid {
				return exitError{code: exitUsage}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with each problem's file, line, task and message")
	return cmd
}

func (a *app) validate(paths []string) (validation, error) {
	v := validation{Problems: problem.List{}, Notes: []string{}}
	set, err := task.Load(paths...)
	if errors.As(err, &v.Problems) {
		return v, nil
	} else if err != nil {
		return v, err
	}
	v.Valid = true
	if skipped := set.Skipped(); skipped != "" {
		v.Notes = append(v.Notes, skipped)
	}
	for _, t := range set.Loaded() {
		v.Tasks++
		for _, warning := range t.Warnings {
			v.Notes = append(v.Notes, t.ID+": "+warning)
		}
		if t.Derived {
			v.Derived++
		}
		if drawn := a.ownLibrary(t); t.Library != "" && t.Library != drawn {
			if note := fmt.Sprintf("there is no library %q here, so %s draws its tasks", t.Library, drawn); !slices.Contains(v.Notes, note) {
				v.Notes = append(v.Notes, note)
			}
		}
	}
	return v, nil
}

func (a *app) printValidation(v validation) {
	for _, note := range v.Notes {
		fmt.Fprintln(a.stderr, note)
	}
	switch {
	case !v.Valid:
		fmt.Fprintf(a.stderr, "%v\nproblems: %d\n", v.Problems, len(v.Problems))
	case v.Derived > 0:
		fmt.Fprintf(a.stdout, "valid tasks: %d (%d with a derived scene)\n", v.Tasks, v.Derived)
	default:
		fmt.Fprintf(a.stdout, "valid tasks: %d\n", v.Tasks)
	}
}
