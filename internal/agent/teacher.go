package agent

import (
	"context"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/teacher"
)

// Teacher plays the teacher's advice: the oracle's answer, by the way of someone who sees only the screen.
type Teacher struct{}

// Describe implements Agent.
func (Teacher) Describe() results.Agent { return results.Agent{Name: "teacher"} }

// Start implements Agent. A decision's Reasoning is the teacher's thought.
func (Teacher) Start(e Episode) Player { return e.follow(teacher.New(e.Task, e.Rules)) }

// Hasty plays the teacher's plan, and never looks at what a change did. So it shows what a hazard costs an agent that trusts the app.
type Hasty struct{}

// Describe implements Agent.
func (Hasty) Describe() results.Agent { return results.Agent{Name: "hasty"} }

// Start implements Agent.
func (Hasty) Start(e Episode) Player { return e.follow(teacher.NewHasty(e.Task, e.Rules)) }

func (e Episode) follow(teacher *teacher.Teacher) Player {
	return func(ctx context.Context, o Observation) (Decision, error) {
		st, err := e.State()
		if err != nil {
			return Decision{}, err
		}
		advice, err := teacher.Advise(ctx, e.Page, st)
		if err != nil {
			return Decision{}, err
		}
		caller, err := e.Caller(ctx, o)
		if err != nil {
			return Decision{}, err
		}
		advice = advice.SaidBy(caller)
		d, err := e.decide(ctx, caller, advice.Move)
		d.Reasoning = advice.Thought
		return d, err
	}
}
