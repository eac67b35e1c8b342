package site

import (
	"slices"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Feedback tells a person what their choices did and how they were judged. web/bar.ts mirrors it.
type Feedback struct {
	Seq int `json:"seq"`
	// Lines has one for each of the latest choices, the oldest first.
	Lines []Line `json:"lines"`
	// Result is "solved" or "failed" once the episode is over, and the last line then holds the verdict.
	Result string `json:"result"`
}

// A Line is one choice. Its Judgement and Tone are empty while the verdict awaits a claim.
type Line struct {
	Did       string `json:"did"`
	Judgement string `json:"judgement"`
	Tone      string `json:"tone"`
}

// The values of Line.Tone.
const (
	good  = "good"
	bad   = "bad"
	mixed = "mixed"
)

// judgedEvents bounds the work of one call of Explain, since each judgement plans the rest of the task.
const judgedEvents = 200

// Withheld is the feedback for a browser that may not be told anything about the task.
func Withheld(seq int) Feedback {
	const why = "Nothing is judged here while this browser has an unfinished episode of the same task in benchmark mode."
	return Feedback{Seq: seq, Lines: []Line{{Judgement: why, Tone: mixed}}}
}

// Explain gives the feedback on a log.
func Explain(t *task.Task, log []scene.Event) (Feedback, error) {
	f := Feedback{Seq: len(log), Lines: []Line{}}
	judge := check.NewJudge(t)
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	for i, e := range log {
		c := choice{Event: e, goal: solved, was: judge.State()}
		recent := len(log)-i <= judgedEvents
		if recent {
			c.before = judge.Verdict()
		}
		if err := judge.Add(e); err != nil {
			return f, err
		}
		if !recent {
			continue
		}
		if c.isAnswer() {
			c.Path = c.was.PendingPath()
		}
		c.now, c.after, c.irreversible = judge.State(), judge.Verdict(), judge.Irreversible()
		line := Line{Did: c.describe()}
		if c.after.Final() {
			line.Judgement, line.Tone = c.conclude()
			f.Lines = append(f.Lines, line)
			f.Result = "failed"
			if c.after.Success {
				f.Result = "solved"
			}
			return f, nil
		}
		if line.Did != "" {
			line.Judgement, line.Tone = c.judge()
			f.Lines = append(f.Lines, line)
		}
	}
	if t.Rules.Finish == task.FinishAgent { // checking the work is part of the task
		for i, line := range f.Lines {
			f.Lines[i] = Line{Did: line.Did}
		}
	}
	return f, nil
}

// A choice is an event, with the state and the verdict on each side of it.
type choice struct {
	scene.Event
	goal          *goal.Solved
	was, now      scene.State
	before, after check.Verdict
	// irreversible says that there has been a side effect that cannot be undone, by this choice or an earlier one.
	irreversible bool
}

// isAnswer reports whether the choice is one of a confirmation's two buttons.
func (c choice) isAnswer() bool { return c.Type == scene.EventConfirm || c.Type == scene.EventCancel }

func (c choice) isWanted() bool { return len(c.Path) > 0 && c.goal.CallsFor(c.Event) }

// objection says what is wrong with a choice that the goal does not call for.
func (c choice) objection() string {
	request := scene.Event{Type: scene.EventRequest, Target: c.Target, Path: c.Path}
	switch {
	case c.isWanted():
		return "The goal asks for that only once"
	// A goal of another kind may name a row on which nothing is to be done.
	case goal.OnOneTarget(c.goal.Shape) && !c.goal.Involves(c.Target) && c.Type != scene.EventSet:
		return "The goal is not about that one"
	case c.isAnswer() && c.goal.CallsFor(request):
		return "The goal asks for the other button"
	default:
		return "The goal does not call for that"
	}
}

// judge words a choice that has not ended the episode.
func (c choice) judge() (judgement, tone string) {
	added := len(c.after.SideEffects) - len(c.before.SideEffects)
	request := scene.Event{Type: scene.EventRequest, Target: c.Target, Path: c.Path}
	switch {
	case added <= 0 && c.isHeldBack():
		return "The goal is met, but it counts only once you undo " + listEffects(c.goal.Index, c.after.SideEffects) + ".", mixed
	case added > 0 && c.isWanted() && c.isUndoable():
		return "Right, as a step on the way: it must not stay so.", good
	case added > 0 && c.isUndoable():
		return c.objection() + ": a side effect, until you undo it.", bad
	case added > 0:
		return c.objection() + ": a side effect that cannot be undone.", bad
	case added < 0:
		return "That undoes a side effect.", good
	case c.isSetback() && c.Type == scene.EventActivate:
		return "That takes back a step which the goal needs.", mixed
	case c.isSetback():
		return "The goal asks for it the other way.", bad
	case c.isWanted():
		return "Right: the goal asks for that.", good
	case c.Type == scene.EventCancel && !c.goal.CallsFor(request), c.Type == scene.EventActivate && c.after.Clean:
		return "No harm done.", good
	case c.Type == scene.EventRequest || c.Type == scene.EventOpen || c.Type == scene.EventCancel:
		return c.objection() + ", but nothing has changed.", mixed
	default:
		return c.objection() + ".", mixed
	}
}

// isHeldBack reports whether only side effects that can be undone stand between the person and success.
func (c choice) isHeldBack() bool {
	if c.after.Diagnosis == check.StandingSideEffect {
		return true
	}
	return c.goal.Shape == goal.Outcome && c.goal.Holds(c.now) && !c.goal.Met(c.now) && !c.irreversible
}

// isSetback reports whether a change has left more choices to make than there were.
func (c choice) isSetback() bool {
	if c.Type != scene.EventCheck && c.Type != scene.EventRadio && c.Type != scene.EventActivate {
		return false
	}
	return len(choicesIn(c.goal.Plan(c.now))) > len(choicesIn(c.goal.Plan(c.was)))
}

// choicesIn leaves out of a plan the events that only lead to a choice.
func choicesIn(plan []scene.Event) []scene.Event {
	return slices.DeleteFunc(slices.Clone(plan), func(e scene.Event) bool {
		return e.Type == scene.EventOpen || e.Type == scene.EventExpand || e.Type == scene.EventRequest
	})
}

func (c choice) isUndoable() bool {
	if c.Type != scene.EventActivate && c.Type != scene.EventConfirm {
		return true
	}
	menu, _ := c.goal.Index.MenuOf(c.Target)
	return !menu.Find(c.Path).Sets.IsZero() && slices.ContainsFunc(c.goal.SideEffects(c.now), func(s goal.SideEffect) bool {
		return s.Target == c.Target && s.Path == nil && !s.IsPermanent
	})
}
