package env

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// Step plays what an agent said. Each action in it costs a step, and those past the last step do
// not run. It returns once the page has settled and the server has judged every event.
//
// A bad action costs a step too, and is described in the observation; the error is
// for everything that is not the agent's doing.
func (e *Env) Step(ctx context.Context, a Action) (r Result, err error) {
	err = e.inEpisode(ctx, func(ctx context.Context) error {
		r, err = e.step(ctx, a)
		return err
	})
	return r, err
}

func (e *Env) step(ctx context.Context, a Action) (Result, error) {
	st := e.State()
	if st.Terminated || st.Truncated {
		return Result{}, fmt.Errorf("%w: the last one has ended, so reset first", ErrNoEpisode)
	}
	played := playback{env: e, options: st.Options, stepsLeft: st.Options.MaxSteps - st.Steps, cost: 1}
	err := played.play(ctx, a)
	mistake, isMistake := errors.AsType[*dialect.Error](err)
	if err != nil && !isMistake {
		return Result{}, err
	}
	judged, err := e.serverState()
	if err == nil && played.claim != "" && !judged.Full { // a full log may lack what was done last, so no claim can rest on it
		judged, err = e.pool.options.Server.Finish(st.ID, played.claim)
	}
	if err != nil {
		return Result{}, err
	}

	st.Steps += played.cost
	st.Terminated = judged.Verdict.Final()
	st.Truncated = !st.Terminated && (st.Steps >= st.Options.MaxSteps || judged.Full)
	ended := st.Terminated || st.Truncated
	sum := returnOf(judged.Verdict, st.Options.Scoring, ended)
	r := Result{Reward: sum - st.Return, Cost: played.cost, Terminated: st.Terminated, Truncated: st.Truncated}
	st.Return = sum

	o := Observation{Goal: st.Goal, URL: st.URL, Steps: st.Steps, Text: played.answer, Points: played.points}
	if isMistake {
		o.Error = mistake.Error()
	}
	if ended {
		o.Verdict, o.Warnings = &judged.Verdict, e.episode.withheldWarnings
		st.Task, st.Template = e.episode.started.Task, e.episode.started.Template
	}
	r.Observation, err = e.observe(ctx, o, played.zoom)
	if err != nil {
		return Result{}, err
	}
	e.episode.last = o
	e.setState(st)
	return r, nil
}
