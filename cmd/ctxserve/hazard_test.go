package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestARunCrossesEveryHazard(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	run := func(args string, code int, text string) {
		t.Helper()
		expectExit(t, nil, append([]string{"run", "--agent", "oracle", "--lib", "mantine", "--screenshots", "none", "--out", out}, strings.Fields(args)...), code, text)
	}
	run("--hazard lost", 2, `unknown hazard "lost"`)
	run("--hazard all", 2, "none of the 78 tasks can take --hazard")
	run("--hazard bystander "+easyTask, 2, "needs a goal about the outcome")
	const feasible, infeasible = "context_menu-challenge-T037", "context_menu-challenge-T046"
	run("--hazard all "+feasible+" "+infeasible, 0, "1 of the 2 tasks cannot be done")
	run(feasible+" "+infeasible, 2, "--hazard all")

	played := reportOf(t, out)
	if played.Judged != 10 || len(played.Drops) != 1 || len(played.Drops[0].Comparisons) != 4 {
		t.Fatalf("the report is %+v", played)
	}
	for _, drop := range played.Drops[0].Comparisons {
		if drop.Pairs != 2 || *drop.Struck == 0 {
			t.Errorf("a drop is %+v", drop)
		}
	}
}

func TestAFreshTaskIsNotSaidToBeInfeasibleForItsFirstSeed(t *testing.T) {
	fresh, err := task.Fresh(task.Filter{Template: "infeasible"})
	if err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	(&app{stderr: &said}).tellOfInfeasible([]*task.Task{fresh, new(*fresh)}, []string{scene.HazardLostWrite})
	if !strings.HasPrefix(said.String(), "1 of the 2 tasks") {
		t.Errorf("of a fresh task and a copy of its first seed, it says %q", said.String())
	}
}
