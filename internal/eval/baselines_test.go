package eval

import (
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

// The task has one target, and its goal quotes the item.
func TestTheGoalsWordsWinWhereABlindClaimLoses(t *testing.T) {
	for _, c := range []struct {
		who    agent.Agent
		finish string
		reward float64
	}{{agent.GoalOnly{}, task.FinishAuto, 1}, {agent.Blind{}, task.FinishAgent, 0}} {
		f := setUp(t, c.who, env.ModePixel)
		f.Rules, f.Engines = env.ResetOptions{Finish: c.finish}, nil
		if row := f.run()[0]; row.Reward != c.reward || row.Error != nil {
			t.Errorf("%s: %+v", c.who.Describe().Name, row)
		}
	}
}

// The teacher must see why a task cannot be done, and so cannot give up at once unless a row is missing.
func TestTheTeacherWinsChallenges(t *testing.T) {
	builtin, f := must(task.Builtin()), setUp(t, agent.Teacher{}, env.ModePixel)
	f.Rules, f.Tasks, f.Engines, f.Parallel = env.ResetOptions{}, nil, nil, 2
	for _, template := range []string{"compound", "infeasible"} {
		tasks := must(builtin.Pick(task.Filter{Template: template}))
		f.Tasks = append(f.Tasks, testsize.Sample(t, tasks[:4], 1)...)
	}
	for _, row := range f.run() {
		played := must(builtin.Get(row.TaskID))
		if !row.Success || !row.Clean || played.Predicate.Target != "" && len(f.trace(row).Events) < 2 {
			t.Errorf("%s: %+v", row.TaskID, f.trace(row))
		}
	}
}
