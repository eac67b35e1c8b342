package main

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/task"
)

// keepRoomy leaves out the tasks that have no room for the opener, and says which those are.
// It fails if one of them was named by its id, or if none is left.
func (a *app) keepRoomy(tasks []*task.Task, opener string, patterns []string) (kept []*task.Task, err error) {
	var cramped []string
	for _, t := range tasks {
		varied, err := t.VariantFor(0, opener)
		if err == nil {
			_, err = varied.WithOpener(opener)
		}
		switch {
		case err == nil:
			kept = append(kept, t)
		case slices.Contains(patterns, t.ID) || len(tasks) == 1:
			return nil, usagef("%s: %w", t.ID, err)
		default:
			cramped = append(cramped, t.ID)
		}
	}
	const why = "have table cells, shapes or chips with no room for a button"
	switch {
	case len(cramped) == 0:
	case len(kept) == 0:
		return nil, usagef("no task can take --opener %s, since all %d %s", opener, len(tasks), why)
	default:
		fmt.Fprintf(a.stderr, "--opener %s leaves out %d of the %d tasks, which %s:\n", opener, len(cramped), len(tasks), why)
		for _, id := range cramped {
			fmt.Fprintln(a.stderr, " ", id)
		}
	}
	return kept, nil
}
