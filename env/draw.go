package env

import (
	"slices"

	"github.com/ctxserve/ctxserve/task"
)

// A draw says how chance chose an episode's task, if it could have chosen one that cannot be done.
//
// Finding that out is the agent's work, and harnesses pass on what they are told. So until
// the episode has ended, State holds back whatever would tell: the template and, for a task from
// a list, its id and warnings too. It does so for feasible tasks alike, or the gap itself would tell.
type draw int

const (
	// notDrawn is for a task or a template that the caller named, and for a draw among tasks that can all be done.
	notDrawn draw = iota
	drawnFromList
	// drawnFresh is for a generated task, whose id names only what the reset asked for.
	drawnFresh
)

// drawOf takes a reset's options, and the task that they gave.
func drawOf(tasks *task.Set, o ResetOptions, t *task.Task) draw {
	switch {
	case o.Template != "":
		return notDrawn
	case o.Task == "" && !o.asksForFresh():
		if slices.ContainsFunc(listed(tasks, o.Suite), isInfeasible) {
			return drawnFromList
		}
		return notDrawn
	case t.Suite == "" || t.Suite == task.SuiteComponentBench:
		return notDrawn
	case slices.ContainsFunc(listed(tasks, t.Suite), func(other *task.Task) bool { return other.ID == t.ID }):
		return notDrawn
	}
	// This includes a reset that repeats a fresh task's id, each of whose seeds is another draw.
	return drawnFresh
}

// listed returns a suite's tasks, or the set's own if it has no such suite.
func listed(tasks *task.Set, suite string) []*task.Task {
	if set, err := tasks.Suite(suite); err == nil {
		return set.All()
	}
	return tasks.All()
}

func isInfeasible(t *task.Task) bool { return t.Predicate.Shape == task.ShapeInfeasible }

// asksForFresh reports whether a reset with no Task gets a freshly generated one.
func (o ResetOptions) asksForFresh() bool { return o.Split+o.Tier+o.Template+o.Domain != "" }
