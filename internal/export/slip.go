package export

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A slip is a mistake that changes nothing, and a sentence on what the next screen shows of it.
type slip struct {
	action
	noticed string
}

// slipPolicy is the teacher's policy, with a slip in the place of one step.
func (e *episode) slipPolicy(r *random.Rand) policy {
	askTeacher, made := e.teacher(), false
	// The slip comes at a random step, or at the first one after it that offers a slip. The teacher takes
	// at least a step for each event of a solution, so that step is reached. The final claim gets no slip.
	events := random.Filter(e.about.Task.Solution(), func(e scene.Event) bool { return e.Type != scene.EventFinish })
	at := r.Below(max(len(events), 1))
	var last slip
	return func(ctx context.Context) (string, bool, error) {
		next, err := askTeacher(ctx)
		var slips []slip
		if err == nil && !made && e.session.State().Steps >= at {
			slips, err = e.slipsFor(ctx, r, next)
		}
		if err != nil {
			return "", false, err
		}
		next.thought, last = strings.TrimSpace(last.noticed+" "+next.thought), slip{}
		if len(slips) > 0 {
			last, made = random.Pick(r, slips), true
			next = last.action
		}
		reply, err := e.write(next)
		return reply, len(slips) > 0, err
	}
}

// slipsFor lists what could be done in the place of the right step. A miss keeps that step's thought, as a model's would.
func (e *episode) slipsFor(ctx context.Context, r *random.Rand, right action) (slips []slip, err error) {
	screen, err := pilot.Look(ctx, e.session)
	switch {
	case err != nil:
		return nil, err
	case right.Kind == dialect.Message || right.Kind == dialect.Infeasible || right.Kind == dialect.Press:
		return nil, nil
	case len(screen.Levels) > 0:
		return []slip{{action{"I close this menu.", dialect.Op{Kind: dialect.Press, Key: "Escape"}}, "I went back too soon."}}, nil
	case right.Button != dialect.Right:
		return nil, nil
	}
	left := right
	left.Button = dialect.Left
	slips = append(slips, slip{left, "A left click opens no menu."})

	s := e.about.Task.Scene
	for _, other := range random.Sample(r, s.Surfaces(), 4) {
		miss, ok, err := e.rightClick(ctx, screen, other, right.thought)
		if err != nil {
			return nil, err
		}
		if ok && !sameAim(miss.Op, right.Op) && !e.needs(other) {
			noticed := fmt.Sprintf("I missed, and opened the menu of “%s”.", other.Label)
			if other.Menu == "" || other.Column != "" { // a click on a cell may open its row's menu
				noticed = "I missed."
			}
			// Models miss more often than they use the wrong button, so a miss is listed twice.
			return append(slips, slip{miss, noticed}, slip{miss, noticed}), nil
		}
	}
	return slips, nil
}

func sameAim(a, b dialect.Op) bool {
	return a.Element == b.Element && (a.Point == nil || *a.Point == *b.Point)
}

// needs reports whether the solution opens the menu of a surface, or of another in its row.
func (e *episode) needs(surface scene.Surface) bool {
	for _, event := range e.about.Task.Solution() {
		if target, _ := e.about.Task.Scene.Target(event.Target); target.Label == surface.Label {
			return true
		}
	}
	return false
}

// rightClick returns the action that right-clicks a surface. It is false if the surface is out of sight.
func (e *episode) rightClick(ctx context.Context, screen pilot.Screen, on scene.Surface, thought string) (action, bool, error) {
	st, err := e.about.State()
	if err != nil {
		return action{}, false, err
	}
	move, err := pilot.Navigator{Page: e.session, Index: e.about.Task.Scene.Index()}.Next(ctx, st, screen, scene.Event{Type: scene.EventOpen, Target: on.ID})
	var call string
	if err == nil && move.Point != nil {
		caller := pilot.Caller{Rules: dialect.Rules{Mode: e.about.Mode, Space: e.pixels()}, Marks: e.seen.Marks, ElementID: e.session.ElementID}
		call, err = caller.Call(ctx, move)
	}
	if errors.Is(err, pilot.ErrNoWay) {
		err = nil
	}
	if call == "" {
		return action{}, false, err
	}
	miss, err := e.parse(thought, call)
	return miss, err == nil, err
}
