package teacher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/evidence"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/sight"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// An episode is one that has been played on a page.
type episode struct {
	task            *task.Task
	thoughts, moves []string
	steps           []evidence.Step
	verdict         check.Verdict
	// hazard is the one that struck, or nil.
	hazard *scene.Hazard
}

func (e episode) String() string {
	return fmt.Sprintf("%s, seed %d: %s\n%s", e.task.ID, e.task.Seed, e.task.Goal, strings.Join(e.thoughts, "\n"))
}

func (e episode) isWon() bool { return e.verdict.Success && e.verdict.Clean }

// play follows a teacher until it makes a claim, or the task's steps are used up.
func play(t *testing.T, tk *task.Task, p *page, newTeacher func(*task.Task, dialect.Rules) *teacher.Teacher) episode {
	t.Helper()
	e, teaching := episode{task: tk}, newTeacher(tk, dialect.Rules{MaxSteps: tk.Rules.MaxSteps})
	for !p.claimed && len(e.moves) < max(tk.Rules.MaxSteps, 20) {
		_, words := p.draw()
		step := evidence.Step{Picture: sight.NewPicture(words, p.index, p.state())}
		advice, err := teaching.Advise(t.Context(), p, p.state())
		if err != nil {
			t.Fatal(err)
		}
		p.make(advice.Move)
		step.Thought, step.After = advice.Thought, p.state()
		step.Claim = map[pilot.Gesture]string{pilot.Done: scene.ClaimDone, pilot.GiveUp: scene.ClaimInfeasible}[advice.Gesture]
		move := strings.TrimSpace(fmt.Sprint(advice.Gesture, " ", strings.ReplaceAll(advice.What, `"`, "")))
		if advice.Gesture == pilot.Type {
			step.Typed, move = advice.Text, "type "+advice.Text
		}
		if advice.Turn != nil {
			move = fmt.Sprint("scroll ", advice.Turn.DY)
		}
		e.thoughts, e.moves, e.steps = append(e.thoughts, advice.Thought), append(e.moves, move), append(e.steps, step)
	}
	e.verdict, e.hazard = p.judge.Verdict(), p.hazard
	return e
}

// unfounded lists the steps that a model with one picture and all its thoughts could not account for.
func (e episode) unfounded() (all []string) {
	record, history := evidence.NewRecord(e.task, e.task.Scene.Index(), false), ""
	for i, step := range e.steps {
		err := record.Add(step)
		if err == nil {
			err = record.Check(evidence.Input{Pictures: []int{i}, Text: history})
		}
		if err != nil {
			all = append(all, fmt.Sprintf("step %d: %v", i, err))
		}
		history += step.Thought + "\n"
	}
	return all
}
