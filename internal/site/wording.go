package site

import (
	"fmt"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// describe says what a choice did. It is empty for an event that changes nothing.
func (c choice) describe() string {
	target := nameOf(c.goal.Index, c.Target)
	switch c.Type {
	case scene.EventOpen:
		if c.after.Final() || c.after.Diagnosis == check.StandingSideEffect && c.before.Diagnosis != c.after.Diagnosis {
			return fmt.Sprintf("Opened the menu of %s.", target) // opening it was the goal
		}
	case scene.EventActivate, scene.EventRequest:
		return fmt.Sprintf("Chose %s on %s.", quoted(c.Path), target)
	case scene.EventCheck:
		return fmt.Sprintf("Turned %s %s for %s.", quoted(c.Path), valueOf(c.Event), target)
	case scene.EventRadio:
		return fmt.Sprintf("Set %s to “%s” for %s.", quoted(c.Path), valueOf(c.Event), target)
	case scene.EventConfirm:
		return fmt.Sprintf("Confirmed %s on %s.", quoted(c.Path), target)
	case scene.EventCancel:
		return fmt.Sprintf("Cancelled %s on %s.", quoted(c.Path), target)
	case scene.EventSet:
		return fmt.Sprintf("Set %s to %s.", target, valueOf(c.Event))
	case scene.EventFinish:
		if c.Value == scene.ClaimDone {
			return "Said that it is done."
		}
		return "Said that it cannot be done."
	default:
	}
	return ""
}

// conclude words the verdict, for the choice that ended the episode.
func (c choice) conclude() (judgement, tone string) {
	v := c.after
	effects := "Side effects: " + listEffects(c.goal.Index, v.SideEffects) + "."
	switch {
	case v.Success && v.Clean:
		return "Solved, with no side effect.", good
	case v.Success:
		return "Solved, but not cleanly. " + effects, mixed
	case v.Spoilt():
		return "This attempt is spoilt. " + c.objection() + ", and it cannot be undone.", bad
	case v.Claim != c.goal.Claim() && v.Claim == scene.ClaimInfeasible:
		judgement = "Not solved: it can be done."
	case v.Claim != c.goal.Claim():
		judgement = "Not solved: it cannot be done." + c.obstacle()
	default:
		judgement = "Not solved: you " + vocab.Diagnoses[string(v.Diagnosis)] + "."
	}
	judgement += c.missed()
	if !v.Clean {
		judgement += " " + effects
	}
	return judgement, bad
}

// missed names the choices that the goal still needed, if there are any.
func (c choice) missed() string {
	const most = 3
	if c.goal.Holds(c.now) {
		return ""
	}
	var names []string
	left := choicesIn(c.goal.Plan(c.now))
	for _, e := range left[:min(len(left), most)] {
		path := e.Path
		if e.Type == scene.EventRadio {
			path = append(path[:len(path):len(path)], valueOf(e))
		}
		names = append(names, quoted(path)+" on "+nameOf(c.goal.Index, e.Target))
	}
	if len(left) > most {
		names = append(names, fmt.Sprintf("and %d more", len(left)-most))
	}
	if len(names) == 0 {
		return ""
	}
	return " Still needed: " + strings.Join(names, "; ") + "."
}

// obstacle says where the screen shows that a task cannot be done, if its goal knows.
func (c choice) obstacle() string {
	s := c.goal.Index
	target, ok := s.Target(c.goal.Target)
	if !ok {
		return ""
	}
	item := s.Menus[target.Menu].Find(c.goal.Path)
	if len(c.goal.Path) == 0 || item == nil {
		return fmt.Sprintf(" The menu of %s does not offer it.", nameOf(s, target.ID))
	}
	sentence := fmt.Sprintf(" %s is disabled for %s", quoted(c.goal.Path), nameOf(s, target.ID))
	if need := c.goal.Start.Unmet(target, item); need != nil {
		sentence += ": “" + need.Reason + "”"
	}
	return sentence + "."
}

func listEffects(s *scene.Index, effects []check.SideEffect) string {
	var names []string
	for _, e := range effects {
		name := nameOf(s, e.Target)
		if len(e.Path) > 0 {
			name = quoted(e.Path) + " on " + name
		}
		names = append(names, name)
	}
	return strings.Join(names, "; ")
}

func valueOf(e scene.Event) string {
	switch e.Value {
	case true:
		return "on"
	case false:
		return "off"
	default:
		return fmt.Sprint(e.Value)
	}
}

func quoted(path scene.Path) string { return "“" + strings.Join(path, " › ") + "”" }

// nameOf names a target as the screen does, or else a control.
func nameOf(s *scene.Index, id string) string {
	target, ok := s.Target(id)
	switch {
	case !ok:
		return "“" + id + "”"
	case target.Column != "":
		return "“" + target.Label + ", " + target.Column + "”"
	default:
		return "“" + target.Label + "”"
	}
}
