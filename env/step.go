package env

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/server"
)

// Step performs an action. It returns once the page has settled and the server
// has judged every event. A bad action costs a step, and is described in the
// observation; the error is for everything that is not the agent's doing.
func (e *Env) Step(ctx context.Context, a Action) (r Result, err error) {
	err = e.onPage(ctx, func(ctx context.Context) error {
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
	p := performance{env: e, options: st.Options}
	err := p.perform(ctx, a)
	mistake, isMistake := errors.AsType[*dialect.Error](err)
	if err != nil && !isMistake {
		return Result{}, err
	}
	judged, err := e.judged()
	if err != nil {
		return Result{}, err
	}

	if p.claim != "" && !judged.Full { // a full log may lack what was done last, so no claim can rest on it
		if judged, err = e.pool.options.Server.Finish(st.ID, p.claim); err != nil {
			return Result{}, err
		}
	}
	st.Steps++
	st.Terminated = p.claim != "" || decided(judged, st.Options.Scoring)
	st.Truncated = !st.Terminated && (st.Steps >= st.Options.MaxSteps || judged.Full)
	worth := returnOf(judged.Verdict, st.Options.Scoring, st.Terminated || st.Truncated)
	r := Result{Reward: worth - st.Return, Terminated: st.Terminated, Truncated: st.Truncated}
	st.Return = worth

	o := Observation{Goal: st.Goal, URL: st.URL, Text: p.answer, Points: p.points}
	if isMistake {
		o.Error = mistake.Error()
	}
	if st.Terminated || st.Truncated {
		o.Verdict = &judged.Verdict
	}
	if r.Observation, err = e.observe(ctx, o, p.zoom); err != nil {
		return Result{}, err
	}
	e.episode.last = o
	e.setState(st)
	return r, nil
}

// judged returns the server's view of the episode, unless its log may lack something that the agent did.
func (e *Env) judged() (server.EpisodeState, error) {
	st, err := e.pool.options.Server.State(e.State().ID)
	if err == nil && st.Fault != "" {
		err = errors.New(st.Fault)
	}
	return st, err
}
