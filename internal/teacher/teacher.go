// Package teacher gives the best next step from any state of an episode, and the thought behind it.
//
// The teacher knows the answer, but acts as someone would who sees only the screen, so that a model can learn from it.
// It works in four stages. It reads until the screen has shown which rows are meant (survey.go, or reading.go for a goal that it
// has only as words). It looks ahead for anything that bars a part of the goal (lookahead.go), and stops once it has seen that (bars.go).
// It makes the changes (act.go), and looks at the result of each (results.go).
//
// A thought is what is worth noting of the present screen, then a reason, and then the action.
package teacher

import (
	"context"
	"errors"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Teacher follows one episode. It remembers only what the screen has shown, whoever acted.
type Teacher struct {
	*goal.Solved
	text  wording
	seed  int64
	rules dialect.Rules
	// parts are the requests of a generated goal. Any other goal has inquiries, which are guessed from its words.
	parts     []*part
	inquiries []inquiry
	// jobs are what the look ahead is to try.
	jobs []*job
	// looksAhead says that there has turned out to be more than one thing to try.
	looksAhead bool
	// planned lists, by target, the changes that plans have called for.
	planned map[string][]change
	// solvedFor holds the goal cut down to some rows, by their ids.
	solvedFor map[string]*goal.Solved
	// haste is nil unless the teacher leaves out its checks.
	haste *haste
	steps int
	memory
	notebook
	results
}

// New returns the teacher of an episode that is played under those rules.
func New(t *task.Task, rules dialect.Rules) *Teacher { return newTeacher(t, t.Requests(), rules) }

func newTeacher(t *task.Task, requests []ask.Request, rules dialect.Rules) *Teacher {
	solved := goal.Solve(goal.Goal{Scene: t.Scene, Predicate: t.Predicate})
	teacher := &Teacher{
		Solved: solved, text: wording(t.Goal), seed: t.Seed, rules: rules,
		planned: map[string][]change{}, solvedFor: map[string]*goal.Solved{}, memory: newMemory(), notebook: newNotebook(),
	}
	teacher.parts = teacher.partsOf(requests)
	if teacher.parts == nil {
		teacher.inquiries = inquiriesOf(solved, teacher.text)
	}
	teacher.jobs = teacher.jobsOf()
	teacher.notePlanned(solved.Start, solved.Solution)
	return teacher
}

// Advice is a step, and a thought that rests only on what the screen has shown.
type Advice struct {
	pilot.Move
	Thought string
	// Notes is how Thought begins: what later steps need of this screen. A step that takes this one's place should keep it.
	Notes string
}

// Advise must be called with the page at rest, at the start and after every step.
func (t *Teacher) Advise(ctx context.Context, page pilot.Page, st scene.State) (Advice, error) {
	screen, err := pilot.Look(ctx, page)
	if err != nil {
		return Advice{}, err
	}
	picture, err := sight.Take(ctx, page, t.Index, st, t.seesAll())
	if err != nil {
		return Advice{}, err
	}
	now := situation{t, ctx, page, screen, picture, st, random.New(t.seed, "thought", string(t.text), strconv.Itoa(t.steps))}
	now.look()
	now.noticeEvents()
	now.takeNotes()
	a, err := now.next()
	if errors.Is(err, pilot.ErrNoWay) {
		a, err = giveUp("What I need next is out of reach, so this cannot be done."), nil
	}
	now.noteSubmenus(a)
	a.Viewport, t.last = screen.Viewport, picture
	t.steps++
	return t.publish(a), err
}

// seesAll reports whether the observation also lists what is scrolled out of sight.
func (t *Teacher) seesAll() bool { return t.rules.Mode == "ax_tree" }

func giveUp(why string) Advice { return Advice{Move: pilot.Move{Gesture: pilot.GiveUp}, Thought: why} }

// A situation is the screen and the state that one call of Advise decides in.
type situation struct {
	*Teacher
	ctx     context.Context
	page    pilot.Page
	screen  pilot.Screen
	picture *sight.Picture
	state   scene.State
	// random chooses the wording.
	random *random.Rand
}

// A stage gives the next step, or false if it has nothing left to do.
type stage func() (Advice, bool, error)

func (s situation) next() (Advice, error) {
	plan := s.PlanInView(s.state)
	if _, fields := s.openProperties(s.state); len(fields) > 0 && len(plan) > 0 {
		// The plan must be the one that holds once the dialog is closed, or the reason for closing it would not.
		closing := scene.Event{Type: scene.EventClose}
		closed, _ := s.Index.Apply(s.state, closing)
		plan = append([]scene.Event{closing}, s.PlanInView(closed)...)
	}
	repair := func() (Advice, bool, error) { return s.repair(plan) }
	for _, stage := range []stage{s.pressOn, repair, s.checkResult, s.stopAtBar, s.readOn, s.lookAhead} {
		if a, ok, err := stage(); ok || err != nil {
			return a, err
		}
	}
	switch {
	case s.Shape == goal.Infeasible:
		return s.confirmInfeasible()
	case s.Met(s.state):
		return s.done(), nil
	case len(plan) == 0:
		return giveUp("What the task needs is gone, so it can no longer be done."), nil
	}
	return s.act(plan)
}

// taken makes a step the result of a stage.
func taken(a Advice, err error) (Advice, bool, error) { return a, true, err }

// SaidBy gives the advice for an agent that has that Caller. If its keys are not as the move needs them, that comes first.
func (a Advice) SaidBy(c pilot.Caller) Advice {
	switch a.Move = c.Ready(a.Move); a.Gesture {
	case pilot.KeyDown:
		a.Thought += " For that I first hold down " + a.Text + "."
	case pilot.KeyUp:
		a.Thought = sentences(a.Notes, a.Text+" is still held down, so I release it.")
	default:
	}
	return a
}
