package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// keepPlayable leaves out each task that cannot take the opener or one of the hazards, so that all hazards are played
// on the same tasks, and says which those are. It fails if one of them was named by its id, or if none is left.
func (a *app) keepPlayable(tasks []*task.Task, opener string, hazards, patterns []string) ([]*task.Task, error) {
	roomy, refusals, err := sift(tasks, patterns, func(t *task.Task) error { return tryOpener(t, opener) })
	const cramped = "have table cells, shapes or chips with no room for a button"
	switch {
	case err != nil:
		return nil, err
	case len(refusals) > 0 && len(roomy) == 0:
		return nil, usagef("no task can take --opener %s, since all %d %s", opener, len(tasks), cramped)
	case len(refusals) > 0:
		fmt.Fprintf(a.stderr, "--opener %s leaves out %d of the %d tasks, which %s:\n", opener, len(refusals), len(tasks), cramped)
		for _, r := range refusals {
			fmt.Fprintln(a.stderr, " ", r.id)
		}
	}

	kept, refusals, err := sift(roomy, patterns, func(t *task.Task) error { return a.tryHazards(t, hazards) })
	switch {
	case err != nil:
		return nil, err
	case len(refusals) > 0 && len(kept) == 0:
		return nil, usagef("none of the %d tasks can take --hazard, as those of --suite challenge can. For one, %s", len(roomy), refusals[0])
	case len(refusals) > 0:
		fmt.Fprintf(a.stderr, "--hazard leaves out %d of the %d tasks:\n", len(refusals), len(roomy))
		for _, r := range refusals {
			fmt.Fprintln(a.stderr, " ", r)
		}
	}
	a.tellOfInfeasible(kept, hazards)
	return kept, nil
}

// A refusal is why a task is left out.
type refusal struct {
	id    string
	cause error
}

func (r refusal) String() string { return fmt.Sprintf("%s: %v", r.id, r.cause) }

// sift keeps the tasks that try accepts. It fails if one that try refuses is the only task, or is named by its id.
func sift(tasks []*task.Task, patterns []string, try func(*task.Task) error) (kept []*task.Task, refusals []refusal, err error) {
	for _, t := range tasks {
		switch err := try(t); {
		case err == nil:
			kept = append(kept, t)
		case slices.Contains(patterns, t.ID) || len(tasks) == 1:
			return nil, nil, usagef("%s: %w", t.ID, err)
		default:
			refusals = append(refusals, refusal{t.ID, err})
		}
	}
	return kept, refusals, nil
}

func tryOpener(t *task.Task, opener string) error {
	varied, err := t.VariantFor(0, opener)
	if err == nil {
		_, err = varied.WithOpener(opener)
	}
	return err
}

func (a *app) tryHazards(t *task.Task, hazards []string) error {
	for _, hazard := range hazards {
		hazardous, err := t.WithHazard(hazard)
		if err != nil {
			return err
		}
		a.warn(t.ID, hazardous.Warnings[len(t.Warnings):])
	}
	return nil
}

// tellOfInfeasible does not count a fresh task, each seed of which is another.
func (a *app) tellOfInfeasible(tasks []*task.Task, hazards []string) {
	infeasible := slices.DeleteFunc(slices.Clone(tasks), func(t *task.Task) bool { return t.IsFresh() || t.Predicate.Shape != task.ShapeInfeasible })
	onWrites := slices.DeleteFunc(slices.Clone(hazards), func(h string) bool { return h != scene.HazardLostWrite && h != scene.HazardFalseError })
	if len(infeasible) > 0 && len(onWrites) > 0 {
		fmt.Fprintf(a.stderr, "%d of the %d tasks cannot be done, so they have no change for %s to strike. They are played and scored all the same.\n",
			len(infeasible), len(tasks), strings.Join(onWrites, " or "))
	}
}
