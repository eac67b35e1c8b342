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
		if move.Final && (move.Turn == nil || e.Mode == "ax_tree") {
			remaining = remaining[1:]
		}
		return e.decide(ctx, move, o, err)
	}
}

// decide writes a move as a call of the episode's mode. err is that of finding the move.
func (e Episode) decide(ctx context.Context, move pilot.Move, o Observation, err error) (Decision, error) {
	var call string
	if err == nil {
		call, err = pilot.Caller{Rules: e.Rules, Marks: o.Marks, ElementID: e.Page.ElementID}.Call(ctx, move)
	}
	if errors.Is(err, pilot.ErrNoWay) {
		return Decision{Action: "report_infeasible('The next element of the solution is out of reach.')"}, nil
	}
	return Decision{Action: call}, err
}
