package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const allHazards = "all"

var hazardChoices = append(slices.Clone(setting.Hazard.Values), allHazards)

// hazardFlag adds the setting's flag, for a command that can play every value in turn.
func hazardFlag(cmd *cobra.Command, value *string) {
	usage := fmt.Sprintf("%s: %s; or all, which plays each episode under every one of those (default none)", setting.Hazard.Help, strings.Join(setting.Hazard.Values, ", "))
	cmd.Flags().StringVar(value, setting.Hazard.Name, "", usage)
	_ = cmd.RegisterFlagCompletionFunc(setting.Hazard.Name, cobra.FixedCompletions(hazardChoices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// hazardsOf returns the values that a --hazard flag stands for: one, or none and the four for "all".
func hazardsOf(flag string) ([]string, error) {
	switch hazard := strings.ToLower(cmp.Or(flag, scene.HazardNone)); {
	case hazard == allHazards:
		return slices.Clone(setting.Hazard.Values), nil
	case slices.Contains(hazardChoices, hazard):
		return []string{hazard}, nil
	}
	return nil, usagef("unknown hazard %q%s", flag, suggest.Hint(flag, hazardChoices))
}

// keepHazardous leaves out each task that refuses any of the hazards, so that all are played on the same
// tasks, and says which those are. It fails if one of them was named by its id, or if none is left.
func (a *app) keepHazardous(tasks []*task.Task, hazards, patterns []string) (kept []*task.Task, err error) {
	var refusals []string
	for _, t := range tasks {
		switch err := a.tryHazards(t, hazards); {
		case err == nil:
			kept = append(kept, t)
		case slices.Contains(patterns, t.ID) || len(tasks) == 1:
			return nil, usagef("%s: %w", t.ID, err)
		default:
			refusals = append(refusals, fmt.Sprintf("%s: %v", t.ID, err))
		}
	}
	if len(kept) == 0 && len(refusals) > 0 {
		return nil, usagef("none of the %d tasks can take --hazard, as those of --suite challenge can. For one, %s", len(tasks), refusals[0])
	}
	if len(refusals) > 0 {
		fmt.Fprintf(a.stderr, "--hazard leaves out %d of the %d tasks:\n  %s\n", len(refusals), len(tasks), strings.Join(refusals, "\n  "))
	}
	a.tellOfInfeasible(kept, hazards)
	return kept, nil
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
