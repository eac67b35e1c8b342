package site

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// describe says what a choice did. It is empty for an event that changes nothing.
func (c choice) describe() string {
	names := c.names.In(c.was).WithoutProperties()
	openingWasTheGoal := c.after.Final() || c.after.Diagnosis == check.StandingSideEffect && c.before.Diagnosis != c.after.Diagnosis
	if c.Type == scene.EventOpen && openingWasTheGoal {
		return fmt.Sprintf("Opened the menu of %s.", names.Name(c.Target))
	}
	return names.Narrate(c.Event)
}

// conclude words the verdict, for the choice that ended the episode.
func (c choice) conclude() (judgement, tone string) {
	v, isInfeasible := c.after, c.goal.Shape == goal.Infeasible
	effects := "Side effects: " + c.listEffects(c.names.In(c.now)) + "."
	switch {
	case v.Success && v.Clean:
		return "Solved, with no side effect.", good
	case v.Success:
		return "Solved, but not cleanly. " + effects, mixed
	case v.Spoilt() && isInfeasible:
		return "This attempt is spoilt. " + c.objection() + ", and it cannot be undone. The task cannot be done." + c.obstacle(), bad
	case v.Spoilt():
		return "This attempt is spoilt. " + c.objection() + ", and it cannot be undone." + c.missed(c.was), bad
	case v.Claim != c.goal.Claim() && !isInfeasible:
		judgement = "Not solved: it can be done."
	case v.Claim != c.goal.Claim():
		judgement = "Not solved: it cannot be done." + c.obstacle()
	default:
		judgement = "Not solved: you " + vocab.Diagnoses[string(v.Diagnosis)] + "." + c.obstacle()
	}
	judgement += c.missed(c.now)
	if !v.Clean {
		judgement += " " + effects
	}
	return judgement, bad
}

// missed names the choices that the goal still needed in a state, if there are any.
func (c choice) missed(st scene.State) string {
	lead, left := " Still needed: ", c.choicesLeft(st)
	if len(left) == 0 && !c.goal.Holds(st) {
		lead, left = " It took: ", c.choicesLeft(c.goal.Start) // the goal has been put out of reach
	}
	if len(left) == 0 {
		return ""
	}
	return lead + listFirst(3, left, c.word) + "."
}

// word names a choice that is yet to be made.
func (c choice) word(p plannedChoice) string {
	if p.Type == scene.EventUndo {
		return "Undo"
	}
	if option, ok := p.Value.(string); ok && p.Type == scene.EventRadio {
		p.Path = append(slices.Clip(p.Path), option)
	}
	words := goal.QuoteItem(p.Path) + " on " + c.names.In(p.from).Names(p.subjects)
	if modal, _ := p.from.Modal(); modal.Draft != "" {
		words += ", with the name “" + scene.CleanName(modal.Draft) + "”"
	}
	return words
}

// obstacle says where the screen shows that a task cannot be done, if it cannot, and its goal knows.
func (c choice) obstacle() string {
	if c.goal.Shape != goal.Infeasible {
		return ""
	}
	index, id, path := c.goal.Index, c.goal.Target, c.goal.Path
	open, err := index.Apply(c.goal.Start, scene.Event{Type: scene.EventOpen, Target: id})
	switch {
	case id == "":
		return missingRow(c.task)
	case err != nil:
		return ""
	case index.ItemOf(open, id, path) == nil:
		return fmt.Sprintf(" The menu of %s does not offer it.", c.names.Name(id))
	}
	sentence := fmt.Sprintf(" %s is disabled for %s", goal.QuoteItem(path), c.names.Name(id))
	if reason, _ := index.Blocked(open, path); reason != "" {
		sentence += ": “" + reason + "”"
	}
	return sentence + "."
}

// missingRow says which row a generated goal asks for and its scene lacks. Its suites name no target only for that reason.
func missingRow(t *task.Task) string {
	rows := t.Scene.Surfaces()
	for _, req := range t.Requests() {
		if !req.IsBarred {
			continue
		}
		for _, name := range req.Named {
			if !slices.ContainsFunc(rows, func(row scene.Surface) bool { return row.Label == name }) {
				return " Nothing in the list is called “" + name + "”."
			}
		}
		return " Nothing in the list fits all that the goal describes."
	}
	return ""
}

// listEffects names the side effects that stand after the choice.
func (c choice) listEffects(namer goal.Namer) string {
	return listFirst(5, c.after.SideEffects, func(e check.SideEffect) string {
		if len(e.Path) == 0 {
			return namer.Name(e.Target)
		}
		return goal.QuoteItem(e.Path) + " on " + namer.Name(e.Target)
	})
}

// listFirst names up to that many items, and counts the rest.
func listFirst[T any](most int, items []T, name func(T) string) string {
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	if len(items) > most {
		names = append(names, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(names, "; ")
}
