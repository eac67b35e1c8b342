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
	adviser := teacher.New(t, options.AgentRules())
	return extra{add: func(ctx context.Context, _ capture, o *Observation) (err error) {
		if o.Verdict == nil {
			err = e.advise(ctx, adviser, o)
		}
		return err
	}}
}

// advise adds the teacher's next move to an observation.
func (e *Env) advise(ctx context.Context, adviser *teacher.Teacher, o *Observation) error {
	judged, err := e.serverState()
	if err != nil {
		return err
	}
	advice, err := adviser.Advise(ctx, e.tab, judged.State)
	if err != nil {
		return err
	}
	options := e.State().Options
	caller := pilot.Caller{Rules: options.AgentRules(), Marks: o.Marks, ElementID: e.tab.elementID, Held: e.tab.heldKeys()}
	if o.TeacherThought, o.TeacherAction, err = writeAdvice(ctx, caller, advice); err != nil {
		return err
	}
	// A dialect may hold a key and click in one action, where a call can only press the key.
	caller.Dialect, _ = dialect.Lookup(options.Dialect) // the reset has checked it
	thought, call, err := writeAdvice(ctx, caller, advice)
	o.TeacherReply, _ = caller.Dialect.Say(thought, call, caller.Space) // what the dialect cannot say is left out
	return err
}

// writeAdvice writes a move as the agent would have to, given the marks that it is shown.
func writeAdvice(ctx context.Context, caller pilot.Caller, advice teacher.Advice) (thought, call string, err error) {
	said := advice.SaidBy(caller)
	call, err = caller.Call(ctx, said.Move)
	if errors.Is(err, pilot.ErrNoWay) { // it has no id on show, but every mode takes points
		caller.Mode = ModePixel
		said = advice.SaidBy(caller)
		call, err = caller.Call(ctx, said.Move)
	}
	if errors.Is(err, pilot.ErrNoWay) {
		said.Thought = "What I need next is out of reach."
		call, err = caller.Call(ctx, pilot.Move{Gesture: pilot.GiveUp})
	}
	return said.Thought, call, err
}
