package eval

import (
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

// The task has one target, and its goal quotes the item.
func TestByDefaultTheGoalsWordsWinWhereABlindScriptLoses(t *testing.T) {
	for who, reward := range map[agent.Agent]float64{agent.Blind{}: 0, agent.GoalOnly{}: 1} {
		f := setUp(t, who, env.ModePixel)
		f.Rules, f.Engines = env.ResetOptions{}, nil
		if row := f.run()[0]; row.Reward != reward || row.Error != nil {
			t.Errorf("%s: %+v", who.Describe().Name, row)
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
