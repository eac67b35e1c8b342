package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/task"
)

// mostNotes keeps a large file that repeats one oversight from flooding a terminal.
const mostNotes = 20

// loadTasks returns the built-in tasks, overlaid by those of --tasks, with the domains of --domains and the brands of --brands.
func (a *app) loadTasks() (*task.Set, error) {
	set, err := untilInterrupted(a.interrupted, func() (*task.Set, error) { return a.load(a.taskPaths) })
	if err != nil {
		return nil, err
	}
	for _, note := range set.DomainNotes(a.suitesInUse()...) {
		fmt.Fprintln(a.stderr, note)
	}
	notes := a.notesOn(set)
	for _, note := range notes[:min(len(notes), mostNotes)] {
		fmt.Fprintln(a.stderr, note)
	}
	if len(notes) > mostNotes {
		fmt.Fprintf(a.stderr, "and %d more warnings, which ctxserve validate lists\n", len(notes)-mostNotes)
	}
	return set, nil
}

func (a *app) load(taskPaths []string) (*task.Set, error) {
	set, err := task.LoadFor(libraryNames(a.folders), taskPaths...)
	if err == nil {
		set, err = set.WithDomains(a.domainPaths...)
	}
	if err != nil {
		return nil, err
	}
	return set.WithBrands(a.brandPaths...)
}

// notesOn says what was skipped, ignored or replaced in loading a user's tasks and brands.
func (a *app) notesOn(set *task.Set) (notes []string) {
	notes = set.BrandNotes()
	if skipped := set.Skipped(); skipped != "" {
		notes = append(notes, skipped)
	}
	var missing []string
	for _, t := range set.Loaded() {
		if drawn := a.ownLibrary(t); t.Library != "" && t.Library != drawn && !slices.Contains(missing, t.Library) {
			missing = append(missing, t.Library)
			notes = append(notes, fmt.Sprintf("there is no library %q here, so %s draws its tasks", t.Library, drawn))
		}
	}
	for _, t := range set.Loaded() {
		if _, err := set.OwnBrand(t.Brand()); err != nil {
			notes = append(notes, fmt.Sprintf("warning: %s: %v", t.ID, err))
		}
		for _, warning := range t.Warnings {
			notes = append(notes, fmt.Sprintf("warning: %s: %s", t.ID, warning))
		}
	}
	return notes
}

// selectTasks returns the loaded tasks that match TASK arguments; all of them if there are none.
func (a *app) selectTasks(patterns []string) ([]*task.Task, error) {
	set, err := a.loadTasks()
	if err != nil {
		return nil, err
	}
	return a.pick(set, patterns)
}

// untilInterrupted runs work that takes no context, and abandons it on a signal, after
// which the process ends. The work must hold nothing that needs cleaning up.
func untilInterrupted[T any](interrupted <-chan struct{}, work func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		value, err := work()
		done <- result{value, err}
	}()
	select {
	case r := <-done:
		return r.value, r.err
	case <-interrupted:
		var zero T
		return zero, context.Canceled
	}
}

// interruptible makes a RunE of a command that only reads and prints, so that a signal ends it at once.
func interruptible(run func(args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		_, err := untilInterrupted(cmd.Context().Done(), func() (struct{}, error) { return struct{}{}, run(args) })
		return err
	}
}
