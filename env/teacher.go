package env

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/pilot"
)

// An inspector reads a page during a call, when the session's turn is taken already.
type inspector struct{ *browser.Tab }

func (i inspector) Inspect(ctx context.Context, expression string, out any) error {
	return i.Eval(ctx, expression, out)
}

// advise writes the teacher's advice as the agent would have to, given that observation.
func (e *Env) advise(ctx context.Context, o Observation) (thought, call string, err error) {
	judged, err := e.judged()
	if err != nil {
		return "", "", err
	}
	advice, err := e.episode.teacher.Advise(ctx, inspector{e.tab.Tab}, judged.State)
	if err != nil {
		return "", "", err
	}
	options := e.State().Options
	caller := pilot.Caller{
		Rules: dialect.Rules{Mode: options.Mode, Space: options.space()}, Marks: o.Marks,
		ElementID: func(ctx context.Context, expression string) (string, error) {
			return e.episode.ids.Of(ctx, e.tab.Tab, expression)
		},
	}
	call, err = caller.Call(ctx, advice.Move)
	if errors.Is(err, pilot.ErrNoWay) { // it has no id on show, but every mode takes points
		caller.Mode = ModePixel
		call, err = caller.Call(ctx, advice.Move)
	}
	if errors.Is(err, pilot.ErrNoWay) {
		advice.Thought = "What I need next is out of reach."
		call, err = caller.Call(ctx, pilot.Move{Gesture: pilot.GiveUp})
	}
	return advice.Thought, call, err
}
