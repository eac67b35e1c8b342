package main

import (
	"errors"
	"fmt"
	"maps"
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
	Derived int              `json:"derived"`
	Domains []task.DomainRef `json:"domains,omitempty"`
	// Brands gives the digest of each, by its name.
	Brands   map[string]string `json:"brands,omitempty"`
	Problems problem.List      `json:"problems"`
	Notes    []string          `json:"notes"`
}

func (a *app) validateCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "validate [PATH...]",
		Short: "Check task files, domain files and brand files",
		Long: "Check task files and folders, and name every mistake as file:line: task: cause.\n" +
			"Any mistake is bad input, so the exit code is 2, as for --tasks. A key that is valid\n" +
			"and does nothing gets a warning, which leaves the exit code at 0. The files of --domains\n" +
			"are checked too, with a note on each kind of task that a domain is too thin for. So are those of --brands.",
		Example: "  ctxserve validate my-tasks.yaml\n  ctxserve validate tasks/ --json\n  ctxserve validate --domains equipment.yaml",
		RunE: interruptible(func(args []string) error {
			paths := slices.Concat(args, a.taskPaths)
			if len(paths)+len(a.domainPaths)+len(a.brandPaths) == 0 {
				return usagef("validate takes one PATH or more, or --domains or --brands; see ctxserve validate --help")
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
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with each problem's file, line, task and message")
	return cmd
}

func (a *app) validate(paths []string) (validation, error) {
	v := validation{Brands: map[string]string{}, Problems: problem.List{}, Notes: []string{}}
	set, err := a.load(paths)
	if errors.As(err, &v.Problems) {
		return v, nil
	} else if err != nil {
		return v, err
	}
	v.Valid, v.Domains = true, set.Domains()
	for _, b := range set.Brands() {
		v.Brands[b.Name] = b.Digest
	}
	v.Notes = append(v.Notes, set.DomainNotes(task.Suites()...)...)
	v.Notes = append(v.Notes, a.notesOn(set)...)
	for _, t := range set.Loaded() {
		v.Tasks++
		if t.Derived {
			v.Derived++
		}
	}
	return v, nil
}

func (a *app) printValidation(v validation) {
	for _, note := range v.Notes {
		fmt.Fprintln(a.stderr, note)
	}
	for _, d := range v.Domains {
		fmt.Fprintf(a.stdout, "valid domain: %s (digest %s)\n", d.Name, d.Digest)
	}
	for _, name := range slices.Sorted(maps.Keys(v.Brands)) {
		fmt.Fprintf(a.stdout, "valid brand: %s (digest %s)\n", name, v.Brands[name])
	}
	switch {
	case v.Tasks == 0 && len(v.Domains)+len(v.Brands) > 0:
	case !v.Valid:
		fmt.Fprintf(a.stderr, "%v\nproblems: %d\n", v.Problems, len(v.Problems))
	case v.Derived > 0:
		fmt.Fprintf(a.stdout, "valid tasks: %d (%d with a derived scene)\n", v.Tasks, v.Derived)
	default:
		fmt.Fprintf(a.stdout, "valid tasks: %d\n", v.Tasks)
	}
}
