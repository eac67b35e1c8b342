package agent

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
)

// Oracle is the ceiling. It knows the task's solution and may read the page's
// layout, but it acts as any agent does, one call to a step.
type Oracle struct{}

// Describe implements Agent.
func (Oracle) Describe() results.Agent { return results.Agent{Name: "oracle"} }

// Start implements Agent. If the page does not behave as the task says, the
// oracle gives up and fails, since that is what a ceiling is there to show.
func (Oracle) Start(e Episode) Player {
	remaining := e.Task.Solution()
	navigator := pilot.Navigator{Page: e.Page, Index: e.Task.Scene.Index(), Fills: e.UsesIDs()}
	return func(ctx context.Context, o Observation) (Decision, error) {
		if len(remaining) == 0 {
			return Decision{Action: "report_infeasible('The whole solution was played.')"}, nil
		}
		screen, err := pilot.Look(ctx, e.Page)
		if err != nil {
			return Decision{}, err
		}
		st, err := e.State()
		if err != nil {
			return Decision{}, err
		}
		move, err := navigator.Next(ctx, st, screen, remaining[0])
		if err != nil {
			return giveUpOn(err)
		}
		caller, err := e.Caller(ctx, o)
		if err != nil {
			return Decision{}, err
		}
		if move = caller.Ready(move); move.Final && (move.Turn == nil || e.Mode == "ax_tree") {
			remaining = remaining[1:]
		}
		return e.decide(ctx, caller, move)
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
