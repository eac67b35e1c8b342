package server

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// lastChoice returns nil if nothing has been chosen.
func lastChoice(s *scene.Scene, log []scene.Event) *plugins.Choice {
	for i, e := range slices.Backward(log) {
		if e.Type.IsChoice() {
			return describeChoice(s.Index(), log[:i], e)
		}
	}
	return nil
}

// describeChoice plays the log again, since an event does not say what was selected, or what it undid.
func describeChoice(x *scene.Index, earlier []scene.Event, e scene.Event) *plugins.Choice {
	before := replay(x, earlier)
	after, _ := x.Apply(before, e)
	choice := &plugins.Choice{Event: e, Subjects: 1, Undoable: len(after.History) > len(before.History)}
	if e.Type == scene.EventUndo {
		choice.Path = before.History[len(before.History)-1].Path
		return choice
	}
	choice.Path, choice.Subjects = goal.ChosenPath(before, e), len(goal.Subjects(x, before, e))
	return choice
}

// replay returns the state after a log, which holds only what the reducer has taken.
func replay(x *scene.Index, log []scene.Event) scene.State {
	st := x.Initial()
	for _, e := range log {
		st, _ = x.Apply(st, e)
	}
	return st
}
