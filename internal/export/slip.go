package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/scene"
)

// A slip is a mistake that changes nothing for good, and a sentence on what the next screen shows of it.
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
func (e *episode) slipsFor(ctx context.Context, r *random.Rand, right action) ([]slip, error) {
	screen, err := pilot.Look(ctx, e.session)
	if err != nil {
		return nil, err
	}
	st, err := e.about.State()
	if err != nil {
		return nil, err
	}
	now := slipper{e, pilot.Navigator{Page: e.session, Index: e.about.Task.Scene.Index()}, screen, st}
	escape := func(thought string) slip {
		return slip{action{thought: strings.TrimSpace(right.notes + " " + thought), Op: dialect.Op{Kind: dialect.Press, Key: "Escape"}}, "I went back too soon."}
	}
	switch {
	case slices.Contains([]dialect.Kind{dialect.Message, dialect.Infeasible, dialect.Press, dialect.KeyUp}, right.Kind):
		return nil, nil
	case screen.Modal != nil:
		return []slip{escape("I close this dialog.")}, nil
	case len(screen.Levels) > 0:
		slips, err := now.wrongItem(ctx, r, right)
		return append(slips, escape("I close this menu.")), err
	case right.opensMenu:
		return now.wrongOpening(ctx, r, right)
	}
	return nil, nil
}

// A slipper finds the slips that one screen allows.
type slipper struct {
	*episode
	navigator pilot.Navigator
	screen    pilot.Screen
	state     scene.State
}

// wrongOpening uses the other mouse button, or misses and hits another surface.
func (s slipper) wrongOpening(ctx context.Context, r *random.Rand, right action) ([]slip, error) {
	x, wrongButton := s.navigator.Index, slip{right, "A left click opens no menu."}
	wrongButton.Button = dialect.Left
	if right.Button == dialect.Left {
		wrongButton.Button, wrongButton.noticed = dialect.Right, "In this app a right-click opens no menu."
	}
	for _, other := range random.Sample(r, x.Surfaces(), 4) {
		miss, ok, err := s.cause(ctx, scene.Event{Type: scene.EventOpen, Target: other.ID}, right.thought)
		if err != nil {
			return nil, err
		}
		if ok && !sameAim(miss.Op, right.Op) && !s.needs(other) && !slices.Contains(s.state.Selection, other.ID) {
			noticed := fmt.Sprintf("I missed, and opened the menu of “%s”.", pilot.LabelOf(x, s.state, other))
			if other.Menu == "" || other.Column != "" { // a click on a cell may open its row's menu
				noticed = "I missed."
			}
			// Models miss more often than they use the wrong button, so a miss is listed twice.
			return []slip{wrongButton, {miss, noticed}, {miss, noticed}}, nil
		}
	}
	return []slip{wrongButton}, nil
}

// wrongItem misses a row of the menu and hits another, whose change can be undone.
func (s slipper) wrongItem(ctx context.Context, r *random.Rand, right action) ([]slip, error) {
	x := s.navigator.Index
	if !x.Undo || right.Kind != dialect.Click || s.state.PendingPath() != nil {
		return nil, nil
	}
	target, _ := x.TargetIn(s.state, s.state.OpenTarget())
	menu := x.Menus[target.Menu]
	var slips []slip
	for path := range menu.All() {
		choice := scene.Event{Type: scene.EventActivate, Target: target.ID, Path: path}
		if after, err := x.Apply(s.state, choice); err != nil || len(after.History) <= len(s.state.History) {
			continue
		}
		miss, ok, err := s.cause(ctx, choice, right.thought)
		if err != nil {
			return nil, err
		}
		if ok && !sameAim(miss.Op, right.Op) {
			slips = append(slips, slip{miss, fmt.Sprintf("I missed, and chose “%s”.", x.LabelFor(menu, path, len(s.state.Subjects())))})
		}
	}
	return random.Sample(r, slips, 2), nil
}

// cause returns the action that causes an event. It is false if that takes more than one, as for something out of sight.
func (s slipper) cause(ctx context.Context, event scene.Event, thought string) (miss action, ok bool, err error) {
	move, err := s.navigator.Next(ctx, s.state, s.screen, event)
	if ok = err == nil && move.Final && move.Point != nil; ok {
		miss, err = s.follow(ctx, teacher.Advice{Move: move, Thought: thought})
	}
	if errors.Is(err, pilot.ErrNoWay) {
		return action{}, false, nil
	}
	return miss, ok, err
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
