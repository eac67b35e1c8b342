package export

import (
	"context"
	"fmt"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/results"
)

// An episode is one in play.
type episode struct {
	stage   stage
	about   agent.Episode
	dialect *dialect.Dialect
	seen    env.Observation
}

func (s stage) begin(ctx context.Context, key results.Key, rules env.ResetOptions) (e *episode, err error) {
	rules.Task, rules.Library, rules.Engine, rules.Seed = key.Task, key.Library, key.Engine(), key.Seed
	e = &episode{stage: s}
	if e.dialect, err = dialect.Lookup(rules.Dialect); err != nil {
		return nil, err
	}
	if e.seen, err = s.Reset(ctx, rules); err != nil {
		return nil, err
	}
	e.about, err = eval.AgentEpisode(s.server, s.Env)
	e.about.Key = key
	return e, err
}

func (e *episode) goesOn() bool { return e.seen.Verdict == nil }

// play takes a step, as the reply of a model.
func (e *episode) play(ctx context.Context, reply string) error {
	result, err := e.stage.Step(ctx, env.Action{Dialect: e.dialect.Name, Reply: reply})
	e.seen = result.Observation
	return err
}

// won is nil only if the server has judged the episode a clean success.
func (e *episode) won() error {
	switch v := e.seen.Verdict; {
	case v.Success && v.Clean:
		return nil
	case e.stage.State().Truncated:
		return skip(fmt.Sprintf("it took more than its %d steps; see --max-steps", e.about.MaxSteps))
	case v.Success:
		return skip("it had a side effect")
	default:
		return skip("it was no success: " + string(v.Diagnosis))
	}
}

func (e *episode) origin() dataset.Origin {
	st := e.stage.State()
	return dataset.Origin{
		Task: st.Task, Library: st.Library, Seed: st.Seed, Engine: e.about.Key.Engine(),
		Split: st.Split, Tier: st.Tier, Template: st.Template, Step: st.Steps,
	}
}

// An intent is an input, in no dialect yet, and the thought behind it.
type intent struct {
	thought string
	dialect.Op
}

func (e *episode) write(i intent) (string, error) {
	reply, err := e.dialect.Write(i.thought, i.Op, e.about.Space)
	if err != nil {
		return "", skip(err.Error())
	}
	return reply, nil
}

// pixels is the episode's screen with no dialect's coordinates, so that a point is rounded only once, when it is written.
func (e *episode) pixels() dialect.Space {
	return dialect.Space{Width: e.about.Width, Height: e.about.Height, Pixels: true}
}

func (e *episode) intend(thought, call string) (intent, error) {
	read, err := dialect.ParseCall(call, e.pixels())
	if err != nil || len(read.Ops) != 1 {
		return intent{}, skip(call + " is not one input")
	}
	return intent{thought, read.Ops[0]}, nil
}

// teacher returns a function that has to be asked before every step.
func (e *episode) teacher() func(context.Context) (intent, error) {
	about := e.about
	about.Space = e.pixels()
	player := agent.Teacher{}.Start(about)
	return func(ctx context.Context) (intent, error) {
		d, err := player(ctx, eval.Observed(e.seen))
		if err != nil {
			return intent{}, err
		}
		return e.intend(d.Reasoning, d.Action)
	}
}
