package task

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/hazard"
	"github.com/ctxserve/ctxserve/scene"
)

// WithHazard returns the task with a hazard that its episodes will meet: one of scene.Hazards, or else
// scene.HazardNone or "" for none. It fails if the task cannot take it. Call it after Variant and WithLook.
//
// A task that cannot be done takes one just as an outcome does, or a refusal would give its answer away.
func (t *Task) WithHazard(name string) (*Task, error) {
	if err := checkChoice("hazard", name, append([]string{scene.HazardNone}, scene.Hazards()...)); err != nil {
		return nil, err
	}
	if name == scene.HazardNone {
		name = ""
	}
	if name == t.Hazard {
		return t, nil
	}
	changed := *t
	changed.Hazard = name
	if name == "" {
		return &changed, nil
	}
	if shape := t.Predicate.Shape; shape != goal.Outcome && shape != goal.Infeasible {
		return nil, fmt.Errorf("the hazard %s needs a goal about the outcome, and this one is about a single menu", name)
	}
	solved := goal.Solve(t.goal())
	if err := (hazard.Plan{Kind: name, Task: t.ID, Seed: t.Seed, Words: t.Goal, Goal: solved}).Check(); err != nil {
		return nil, fmt.Errorf("the hazard %s cannot strike here: %w", name, err)
	}
	changed.warnOfEnglishSince(t)
	if t.GoalSource == GoalFromProduct {
		return &changed, nil // the generators name no row by its position, and their limits leave room
	}
	if words := positionWords.FindString(notPositions.ReplaceAllString(t.Goal, "“”")); words != "" && name == scene.HazardReshuffle {
		return nil, fmt.Errorf("the hazard %s could change what the goal means, since it says %q; name the rows by what they show", name, words)
	}
	changed.Warnings = append(slices.Clip(changed.Warnings), changed.hazardWarnings(solved)...)
	return &changed, nil
}

func (t *Task) hazardWarnings(solved *goal.Solved) (warnings []string) {
	// A retry may open a menu and two submenus, choose, type and confirm, and the claim is one more.
	const stepsToRecover = 7
	if t.Hazard == scene.HazardReshuffle && !t.isInEnglish() {
		warnings = append(warnings, "the hazard reshuffle moves rows, so make sure that the goal names none by its position; only English is checked for that")
	}
	limit, needed := cmp.Or(t.RulesInForce().MaxSteps, DefaultMaxSteps), goal.Steps(solved.Solution, nil)+stepsToRecover
	if t.Hazard != scene.HazardBystander && limit < needed {
		warnings = append(warnings, fmt.Sprintf("the task's own limit of %d steps may be too few to recover from the hazard %s; allow %d or more", limit, t.Hazard, needed))
	}
	return warnings
}

var (
	// notPositions matches labels, and other words that only look like positions.
	notPositions = regexp.MustCompile(`(?i)“[^”]*”|"[^"]*"|top[ -]level`)
	// positionWords matches English that picks a row by where it is. "Below 40" does not.
	positionWords = regexp.MustCompile(`(?i)` +
		`\b(the|its|their|each|every|very) (first|second|third|(four|fif|six|seven|eigh|nin|ten)th|\d+(st|nd|rd|th)|last|next|previous|middle|bottom|top)\b|` +
		`\b((top|bottom|upper|lower|left|right)-?most|every other|next to|beside|adjacent|neighbou?rs?|(row|line|position) \d+)\b|` +
		`\b(above|below|beneath|before|after|between|left of|right of) (“”|it\b|them\b|that one)|\b(above|below)[.,;]`)
)
