package agent

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// Oracle is the ceiling. It knows the task's solution and may read the page's
// layout, but it acts as any agent does, one call to a step.
type Oracle struct{}

// Describe implements Agent.
func (Oracle) Describe() results.Agent { return results.Agent{Name: "oracle"} }

// Start implements Agent. It plans again at each step, so it makes up for a hazard. If the page does
// not behave as the task says, the oracle fails, since that is what a ceiling is there to show.
func (Oracle) Start(e Episode) Player {
	solved := goal.Solve(goal.Goal{Scene: e.Task.Scene, Predicate: e.Task.Predicate})
	navigator := pilot.Navigator{Page: e.Page, Index: solved.Index, Fills: e.UsesIDs()}
	return func(ctx context.Context, o Observation) (Decision, error) {
		screen, err := pilot.Look(ctx, e.Page)
		if err != nil {
			return Decision{}, err
		}
		st, err := e.State()
		if err != nil {
			return Decision{}, err
		}
		next := scene.Event{Type: scene.EventFinish, Value: scene.ClaimInfeasible}
		if plan := solved.Plan(st); len(plan) > 0 {
			next = plan[0]
		} else if solved.Met(st) {
			next.Value = scene.ClaimDone
		}
		move, err := navigator.Next(ctx, st, screen, next)
		if err != nil {
			return giveUpOn(err)
		}
		caller, err := e.Caller(ctx, o)
		if err != nil {
			return Decision{}, err
		}
		return e.decide(ctx, caller, caller.Ready(move))
	}
}

// Caller returns what writes moves for an agent that has that observation.
func (e Episode) Caller(ctx context.Context, o Observation) (pilot.Caller, error) {
	held, err := e.Page.HeldKeys(ctx)
	return pilot.Caller{Rules: e.Rules, Marks: o.Marks, ElementID: e.Page.ElementID, Dialect: e.Dialect, Held: held}, err
}

// decide writes a move as a call of the episode's mode.
func (e Episode) decide(ctx context.Context, caller pilot.Caller, move pilot.Move) (Decision, error) {
	call, err := caller.Call(ctx, move)
	if err != nil {
		return giveUpOn(err)
	}
	d := Decision{Action: call}
	// A click at a point with a key held is three calls, but one action in the episode's dialect.
	if len(move.Modifiers) > 0 && !e.UsesIDs() {
		d.Dialect = e.Dialect.Name
		d.Said, err = e.Dialect.Say("", call, e.Space)
	}
	return d, err
}

// giveUpOn ends the episode if err says that there is no way on. Any other error is a fault.
func giveUpOn(err error) (Decision, error) {
	if errors.Is(err, pilot.ErrNoWay) {
		return Decision{Action: "report_infeasible('The next element of the solution is out of reach.')"}, nil
	}
	return Decision{}, err
}
