package env

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/task"
)

// teacherExtra adds the teacher's advice until the episode ends. The teacher remembers what it has seen, so each episode has its own.
func (e *Env) teacherExtra(options ResetOptions, t *task.Task) extra {
	adviser := teacher.New(t, options.Mode == ModeAXTree)
	return extra{add: func(ctx context.Context, _ capture, o *Observation) (err error) {
		if o.Verdict == nil {
			o.TeacherThought, o.TeacherAction, err = e.advise(ctx, adviser, o.Marks)
		}
		return err
	}}
}

// advise writes the teacher's next move as the agent would have to, given the marks that it is shown.
func (e *Env) advise(ctx context.Context, adviser *teacher.Teacher, marks []string) (thought, call string, err error) {
	judged, err := e.serverState()
	if err != nil {
		return "", "", err
	}
	advice, err := adviser.Advise(ctx, e.tab, judged.State)
	if err != nil {
		return "", "", err
	}
	options := e.State().Options
	caller := pilot.Caller{Rules: dialect.Rules{Mode: options.Mode, Space: options.space()}, Marks: marks, ElementID: e.tab.elementID}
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
