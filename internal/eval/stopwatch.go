package eval

import (
	"context"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
)

// A stopwatch counts an agent's own time: not that of steps or faults, nor of a page that is slow to answer a scripted agent.
type stopwatch struct {
	*env.Env
	taken time.Duration
}

// start returns the agent's player, timed.
func (s *stopwatch) start(a agent.Agent, e agent.Episode) agent.Player {
	e.Page = s
	player := a.Start(e)
	return func(ctx context.Context, o agent.Observation) (agent.Decision, error) {
		began := time.Now()
		d, err := player(ctx, o)
		s.taken += time.Since(began) - d.Lost
		return d, err
	}
}

// refund takes back the time since a call to the page began.
func (s *stopwatch) refund(since time.Time) { s.taken -= time.Since(since) }

func (s *stopwatch) Inspect(ctx context.Context, expression string, out any) error {
	defer s.refund(time.Now())
	return s.Env.Inspect(ctx, expression, out)
}

func (s *stopwatch) ElementID(ctx context.Context, expression string) (string, error) {
	defer s.refund(time.Now())
	return s.Env.ElementID(ctx, expression)
}
