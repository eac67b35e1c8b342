// Package teacher gives the best next step from any state of an episode.
//
// The teacher knows the answer, but acts as someone would who sees only the screen: it reads
// a list before it picks from it, looks into submenus that the goal does not name, opens Properties for
// a fact that shows nowhere else, and finds that an item is disabled before it does anything about that.
// So a model can learn from it.
package teacher

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Teacher follows one episode. It remembers only what the screen has shown, whoever acted.
type Teacher struct {
	*goal.Solved
	text      wording
	inquiries []inquiry
	// fills says that text fields can be named by their ids.
	fills bool
	// planned lists, by target, the changes that plans have called for.
	planned map[string][]change
	memory
}

// New returns the teacher of an episode that is played under those rules.
func New(t *task.Task, rules dialect.Rules) *Teacher {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	teacher := &Teacher{
		Solved: solved, text: wording(t.Goal), inquiries: inquiriesOf(solved, wording(t.Goal)),
		fills: rules.UsesIDs(), planned: map[string][]change{}, memory: newMemory(rules.Mode == "ax_tree"),
	}
	teacher.notePlanned(solved.Start, solved.Solution)
	return teacher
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
	now := situation{t, ctx, page, screen, st}
	a, err := now.next()
	if errors.Is(err, pilot.ErrNoWay) {
		return giveUp("What I need next is out of reach, so this cannot be done."), nil
	}
	a.Viewport = screen.Viewport
	if target, fields := t.openProperties(st); len(fields) > 0 {
		a.Thought = sentences(now.recall(target.ID), a.Thought)
	}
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
	plan := s.Plan(s.state)
	if a, ok, err := s.repair(plan); ok {
		return a, err
	}
	if unread, ok := s.unreadTarget(plan); ok {
		return s.find(unread)
	}
	if e, ok := s.unreadProperties(); ok && !s.Met(s.state) {
		why := ""
		if len(s.state.Layers) == 0 {
			why = fmt.Sprintf("The list does not say enough, so I look at the details of %s.", s.nameOf(e.Target))
		}
		return s.seek(e, why, s.towardsAlone)
	}
	switch {
	case s.Shape == goal.Infeasible:
		return s.confirmInfeasible()
	case s.Met(s.state):
		return s.done(), nil
	case len(plan) == 0:
		return giveUp("What the task needs is gone, so it can no longer be done."), nil
	}
	if blocked, ok := s.unseenBlocker(plan); ok {
		return s.seek(blocked, "", s.lookAt)
	}
	s.notePlanned(s.state, plan)
	return s.seek(plan[0], s.reasonFor(plan), s.towards)
}

// reasonFor says why a plan starts as it does, if the goal alone does not.
func (s situation) reasonFor(plan []scene.Event) string {
	if _, need := s.servedBy(plan, 0); need != nil {
		return fmt.Sprintf("The menu says “%s”, so that comes first.", need.Reason)
	}
	_, fields := s.openProperties(s.state)
	switch first := plan[0]; {
	case first.Type == scene.EventClose && s.screen.Modal != nil && len(fields) == 0:
		return "This is not the dialog that I need."
	case first.Type == scene.EventFilter:
		return "The search hides some of the list."
	case first.Type == scene.EventUndo:
		return "The last change is in the way."
	case first.Type == scene.EventOpen, first.Type == scene.EventSelect:
		return sentences(s.held(plan), s.recall(first.Target))
	}
	return s.held(plan)
}
