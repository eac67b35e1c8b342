package export

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/teacher"
)

// An episode is one that is being played.
type episode struct {
	session eval.Session
	// about is what an agent is told at the start, and seen the latest observation.
	about   agent.Episode
	seen    env.Observation
	dialect *dialect.Dialect
	// lastThought is that of the last reply written here. A model's own replies leave it empty.
	lastThought string
}

func begin(ctx context.Context, session eval.Session, options env.ResetOptions) (*episode, error) {
	spoken, err := dialect.Lookup(options.Dialect)
	if err != nil {
		return nil, err
	}
	about, seen, err := session.Begin(ctx, options)
	return &episode{session: session, about: about, seen: seen, dialect: spoken}, err
}

func (e *episode) isOver() bool { return e.seen.Verdict != nil }

// play takes a step, as the reply of a model.
func (e *episode) play(ctx context.Context, reply string) error {
	result, err := e.session.Step(ctx, env.Action{Dialect: e.dialect.Name, Reply: reply})
	e.seen = result.Observation
	return err
}

// checkWon returns a skipError unless the server has judged the episode a clean success.
func (e *episode) checkWon() error {
	verdict := e.seen.Verdict
	switch {
	case verdict.Success && verdict.Clean:
		return nil
	case e.session.State().Truncated:
		return skipError(fmt.Sprintf("it took more than its %d steps; see --max-steps", e.about.MaxSteps))
	case !verdict.Clean:
		return skipError("it had a side effect")
	default:
		return skipError("it was no success: " + string(verdict.Diagnosis))
	}
}

func (e *episode) origin() dataset.Origin {
	st := e.session.State()
	return dataset.Origin{
		Task: st.Task, Library: st.Library, Seed: st.Seed, Engine: e.about.Key.Engine,
		Split: st.Split, Tier: st.Tier, Template: st.Template, Step: st.Steps,
	}
}

// An action is one input, in no dialect yet, and the thought behind it.
type action struct {
	// notes is how the thought begins, with what later steps need of this screen.
	thought, notes string
	dialect.Op
	// opensMenu says that it is the teacher's click on a target, or on its button.
	opensMenu bool
}

// write puts an action into the episode's dialect, as a reply.
func (e *episode) write(a action) (string, error) {
	reply, err := e.dialect.Write(a.thought, a.Op, e.about.Space)
	if err != nil {
		return "", skipError(err.Error())
	}
	e.lastThought = a.thought
	return reply, nil
}

// pixels is the episode's screen with no dialect's coordinates, so that a point is rounded only once, when it is written.
func (e *episode) pixels() dialect.Space {
	return dialect.Space{Width: e.about.Width, Height: e.about.Height, Pixels: true}
}

// parse reads a BrowserGym call whose points are in pixels.
func (e *episode) parse(thought, call string) (action, error) {
	read, err := dialect.ParseCall(call, e.pixels())
	op, isOne := read.Only()
	if err != nil || !isOne {
		return action{}, skipError(call + " is not one input")
	}
	return action{thought: thought, Op: op}, nil
}

// teacher returns a function that gives the teacher's next action. It has to be
// called before every step, since the teacher remembers what each screen showed.
func (e *episode) teacher() func(context.Context) (action, error) {
	adviser := teacher.New(e.about.Task, e.about.Rules)
	return func(ctx context.Context) (action, error) {
		st, err := e.about.State()
		if err != nil {
			return action{}, err
		}
		advice, err := adviser.Advise(ctx, e.session, st)
		if err != nil {
			return action{}, err
		}
		next, err := e.follow(ctx, advice)
		if errors.Is(err, pilot.ErrNoWay) {
			err = skipError("the observation gives no way to point at " + advice.What)
		}
		return next, err
	}
}

// follow gives the action for some advice, or the one that must come before it.
func (e *episode) follow(ctx context.Context, advice teacher.Advice) (action, error) {
	caller, err := e.about.Caller(ctx, eval.Observed(e.seen))
	if err != nil {
		return action{}, err
	}
	advice = advice.SaidBy(caller)
	caller.Space = e.pixels()
	call, err := caller.Call(ctx, advice.Move)
	if err != nil {
		return action{}, err
	}
	next, err := e.parse(advice.Thought, call)
	next.notes = advice.Notes
	next.opensMenu = next.Kind == dialect.Click && (advice.Gesture == pilot.RightClick || advice.Part == pilot.PartOpener)
	return next, err
}
