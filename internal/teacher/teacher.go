// Package teacher gives the best next step from any state of an episode.
//
// The teacher knows the answer, but acts as someone would who sees only the screen: it reads
// a list before it picks from it, looks into submenus that the goal does not name, and finds
// that an item is disabled before it does anything about that. So a model can learn from it.
package teacher

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Teacher follows one episode. It remembers only what the screen has shown, whoever acted.
type Teacher struct {
	*goal.Solved
	goalText string
	memory
}

// New returns the teacher of an episode. seesAll is for a mode whose observation lists what is scrolled out of sight.
func New(t *task.Task, seesAll bool) *Teacher {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	return &Teacher{solved, t.Goal, newMemory(t.Scene, seesAll)}
}

// Advice is a step, and a sentence on why that rests only on what the screen has shown.
type Advice struct {
	pilot.Move
	Thought string
}

// Advise must be called with the page at rest, at the start and after every step.
func (t *Teacher) Advise(ctx context.Context, page pilot.Page, st scene.State) (Advice, error) {
	screen, err := t.look(ctx, page, st)
	if err != nil {
		return Advice{}, err
	}
	a, err := situation{t, ctx, page, screen, st}.next()
	if errors.Is(err, pilot.ErrNoWay) {
		return giveUp("What I need next is out of reach, so this cannot be done."), nil
	}
	a.Viewport = screen.Viewport
	return a, err
}

func giveUp(why string) Advice { return Advice{pilot.Move{Gesture: pilot.GiveUp}, why} }

// A situation is the screen and the state that one call of Advise decides in.
type situation struct {
	*Teacher
	ctx    context.Context
	page   pilot.Page
	screen pilot.Screen
	state  scene.State
}

func (s situation) next() (Advice, error) {
	for _, effect := range s.SideEffects(s.state) {
		switch {
		case effect.IsControl:
			if a, ok, err := s.putBack(effect.Undo[0]); ok || err != nil {
				return a, err
			}
		case effect.Undo != nil:
			return s.towards(effect.Undo[0], fmt.Sprintf("%s was changed by mistake, and I am putting that right.", s.nameOf(effect.Target)))
		case !goal.OnOneTarget(s.Shape):
			return giveUp(s.nameOf(effect.Target) + " was changed by mistake and that cannot be undone, so the task can no longer be done."), nil
		}
	}
	plan := s.Plan(s.state)
	if unread, ok := s.unreadTarget(plan); ok {
		return s.lookAt(scene.Event{Type: scene.EventOpen, Target: unread}, "There is more of the list than I have seen.")
	}
	switch {
	case s.Shape == goal.Infeasible:
		return s.confirmInfeasible()
	case s.Met(s.state):
		return Advice{pilot.Move{Gesture: pilot.Done}, "The screen shows that all that was asked is done."}, nil
	case len(plan) == 0:
		return giveUp("What the task needs is gone, so it can no longer be done."), nil
	}
	if blocked, ok := s.unseenBlocker(plan); ok {
		return s.seek(blocked, "", s.lookAt)
	}
	why := ""
	if _, need := s.servedBy(plan, 0); need != nil {
		why = fmt.Sprintf("The menu says “%s”, so that comes first.", need.Reason)
	}
	return s.seek(plan[0], why, s.towards)
}
