package eval

import (
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/task"
)

func TestOnlyThePublishedRulesPayABlindScript(t *testing.T) {
	training := env.ResetOptions{Finish: task.FinishAgent, ActionsPerStep: 1, Scoring: env.ScoringStrict}
	for _, c := range []struct {
		who    agent.Agent
		rules  env.ResetOptions
		reward float64
	}{{agent.Blind{}, env.ResetOptions{}, 1}, {agent.Blind{}, training, 0}, {agent.GoalOnly{}, env.ResetOptions{}, 1}} {
		f := setUp(t, c.who, env.ModePixel)
		f.Rules = c.rules
		if row := f.run()[0]; row.Reward != c.reward || row.Error != nil {
			t.Errorf("%s, under %+v: %+v", c.who.Describe().Name, c.rules, row)
		}
	}
}

// The teacher must see why a task cannot be done, and so cannot give up at once unless a row is missing.
func TestTheTeacherWinsChallenges(t *testing.T) {
	builtin, f := must(task.Builtin()), setUp(t, agent.Teacher{}, env.ModePixel)
	f.Rules, f.Tasks, f.Parallel = env.ResetOptions{}, nil, 2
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
