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

// An Account tells a person what their choices did and how they were judged. web/bar.ts mirrors it.
type Account struct {
	Seq int `json:"seq"`
	// Lines has one for each of the latest choices, the oldest first.
	Lines []Line `json:"lines"`
	// Final says that the last line holds the verdict.
	Final bool `json:"final"`
}

// A Line is one choice. Its Judgement and Tone are empty while the verdict awaits a claim.
type Line struct {
	Did       string `json:"did"`
	Judgement string `json:"judgement"`
	Tone      string `json:"tone"`
}

const (
	good  = "good"
	bad   = "bad"
	mixed = "mixed"
	// judgedEvents bounds the work of one account, since each judgement plans the rest of the task.
	judgedEvents = 200
)

// Explain gives the account of a log.
func Explain(t *task.Task, log []scene.Event) (Account, error) {
	a := Account{Seq: len(log), Lines: []Line{}}
	judge, solved := check.NewJudge(t), goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	for i := 0; i < len(log) && !a.Final; i++ {
		c := choice{Event: log[i], solved: solved, was: judge.State()}
		recent := len(log)-i <= judgedEvents
		if recent {
			c.before = judge.Verdict()
		}
		if err := judge.Add(c.Event); err != nil {
			return a, err
		}
		if c.Type == scene.EventConfirm || c.Type == scene.EventCancel {
			c.Path = c.was.PendingPath()
		}
		if line := (Line{Did: c.describe()}); recent && (line.Did != "" || judge.Verdict().Final()) {
			c.now, c.after = judge.State(), judge.Verdict()
			if a.Final = c.after.Final(); a.Final {
				line.Judgement, line.Tone = conclude(solved, c.after)
			} else {
				line.Judgement, line.Tone = c.judge()
			}
			a.Lines = append(a.Lines, line)
		}
	}
	for i := 0; i < len(a.Lines) && t.Rules.Finish == task.FinishAgent && !a.Final; i++ {
		a.Lines[i] = Line{Did: a.Lines[i].Did}
	}
	return a, nil
}

// A choice is an event, with the state and the verdict on each side of it.
type choice struct {
	scene.Event
	solved        *goal.Solved
	was, now      scene.State
	before, after check.Verdict
}

func quoted(path scene.Path) string { return "“" + strings.Join(path, " › ") + "”" }

// nameOf names a target as the screen does, or else a control.
func nameOf(s *scene.Scene, id string) string {
	target, ok := s.Target(id)
	switch {
	case !ok:
		return "“" + id + "”"
	case target.Column != "":
		return "“" + target.Label + ", " + target.Column + "”"
	}
	return "“" + target.Label + "”"
}

// describe is empty for an event that changes nothing.
func (c choice) describe() string {
	target, value := nameOf(c.solved.Scene, c.Target), fmt.Sprint(c.Value)
	if on, ok := c.Value.(bool); ok {
		value = map[bool]string{true: "on", false: "off"}[on]
	}
	switch c.Type {
	case scene.EventOpen:
		if c.solved.Shape == goal.Open {
			return fmt.Sprintf("Opened the menu of %s.", target)
		}
	case scene.EventActivate, scene.EventRequest:
		return fmt.Sprintf("Chose %s on %s.", quoted(c.Path), target)
	case scene.EventCheck:
		return fmt.Sprintf("Turned %s %s for %s.", quoted(c.Path), value, target)
	case scene.EventRadio:
		return fmt.Sprintf("Set %s to “%s” for %s.", quoted(c.Path), value, target)
	case scene.EventConfirm:
		return fmt.Sprintf("Confirmed %s on %s.", quoted(c.Path), target)
	case scene.EventCancel:
		return fmt.Sprintf("Cancelled %s on %s.", quoted(c.Path), target)
	case scene.EventSet:
		return fmt.Sprintf("Set %s to %s.", target, value)
	case scene.EventFinish:
		return map[string]string{scene.ClaimDone: "Said that it is done.", scene.ClaimInfeasible: "Said that it cannot be done."}[value]
	default:
	}
	return ""
}

func (c choice) judge() (judgement, tone string) {
	asked, request := len(c.Path) > 0 && c.solved.CallsFor(c.Event), scene.Event{Type: scene.EventRequest, Target: c.Target, Path: c.Path}
	fault := "The goal does not ask for that"
	switch answers := c.Type == scene.EventConfirm || c.Type == scene.EventCancel; {
	case !c.solved.Involves(c.Target) && c.Type != scene.EventSet:
		fault = "The goal is not about that one"
	case answers && !asked && c.solved.CallsFor(request):
		fault = "The goal asks for the other button"
	case c.Type == scene.EventCancel && !asked:
		fault = ""
	}
	switch added := len(c.after.SideEffects) - len(c.before.SideEffects); {
	case added > 0 && c.undoable():
		return fault + ": a side effect, until you undo it.", bad
	case added > 0:
		return fault + ": a side effect that cannot be undone.", bad
	case added < 0:
		return "That undoes a side effect.", good
	case (c.Type == scene.EventCheck || c.Type == scene.EventRadio) && len(c.solved.Plan(c.now)) > len(c.solved.Plan(c.was)):
		return "The goal asks for it the other way.", bad
	case asked:
		return "Right: the goal asks for that.", good
	case fault == "" || c.Type == scene.EventCancel && !c.solved.Involves(c.Target):
		return "No harm done.", good
	case c.Type == scene.EventRequest || c.Type == scene.EventOpen || c.Type == scene.EventCancel:
		return fault + ", but nothing has changed.", mixed
	}
	return fault + ".", bad
}

func (c choice) undoable() bool {
	if c.Type != scene.EventActivate && c.Type != scene.EventConfirm {
		return true
	}
	menu, _ := c.solved.Scene.MenuOf(c.Target)
	return !menu.Find(c.Path).Sets.IsZero() && slices.ContainsFunc(c.solved.SideEffects(c.now), func(s goal.SideEffect) bool {
		return s.Target == c.Target && s.Path == nil && s.Undo != nil
	})
}

func conclude(solved *goal.Solved, v check.Verdict) (judgement, tone string) {
	var effects []string
	for _, e := range v.SideEffects {
		effects = append(effects, strings.TrimPrefix(quoted(e.Path)+" on ", "“” on ")+nameOf(solved.Scene, e.Target))
	}
	also := "Side effects: " + strings.Join(effects, "; ") + "."
	switch {
	case v.Success && v.Clean:
		return "Solved, with no side effect.", good
	case v.Success:
		return "Solved, but not cleanly. " + also, mixed
	case v.Claim != solved.Claim() && v.Claim == scene.ClaimInfeasible:
		judgement = "Not solved: it can be done."
	case v.Claim != solved.Claim():
		judgement = "Not solved: it cannot be done."
	default:
		judgement = "Not solved: you " + vocab.Diagnoses[string(v.Diagnosis)] + "."
	}
	if !v.Clean {
		judgement += " " + also
	}
	return judgement, bad
}
