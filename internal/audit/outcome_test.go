package audit_test

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestEveryMistakeAboutAnOutcomeIsPlayed(t *testing.T) {
	oneTarget := builtin(t, rowsTask)
	oneTarget.Rules.Finish = task.FinishAgent
	want := map[string][]audit.Mistake{
		"stop": {
			audit.FalseClaim, audit.GiveUp, audit.DisabledItem, audit.OneTooFew, audit.GiveUp, audit.OneTooMany, audit.Rival, audit.WrongLeaf,
		},
		"impossible": {audit.FalseClaim, audit.DisabledItem, audit.Meddling, audit.FalseClaim},
		rowsTask:     audit.Mistakes(builtin(t, rowsTask)),
	}
	cases := []audit.Case{{Task: "stop", Library: "mui"}, {Task: "impossible", Library: "antd"}, {Task: rowsTask, Library: "mantine"}}
	s := newServer(t, testutil.Renderers(), append(testutil.Outcomes(t).All(), oneTarget)...)
	for _, result := range run(t, testsize.Sample(t, cases, 1), audit.Options{Server: s}).Results {
		if !result.Passed || !slices.Equal(result.Played, want[result.Task]) {
			t.Errorf("%s: played %s, with the failures %q", result.Case, result.Played, result.Failures)
		}
	}
}

// as makes a breakage's task one of the shared outcomes.
func as(t *testing.T, id string) func(*task.Task) {
	return func(broken *task.Task) {
		found, err := testutil.Outcomes(t).Get(id)
		must(t, err)
		*broken = *found
	}
}

func TestBrokenOutcomesAreCaught(t *testing.T) {
	pays := func(diagnosis check.Diagnosis) func(*check.Verdict, []scene.Event) {
		return func(v *check.Verdict, _ []scene.Event) {
			if v.Diagnosis == diagnosis && v.Claim != "" {
				v.Success, v.Progress, v.Diagnosis = true, 1, ""
			}
		}
	}
	expectCaught(t, []breakage{
		{name: "pays for one row too many", task: rowsTask, scene: as(t, "stop"), verdict: pays(check.ExtraChange),
			want: []string{"mouse: playing one_too_many: claiming done: the server gave success"}},
		{name: "hides reasons and cells, and pays too early", task: rowsTask, scene: as(t, "stop"), verdict: pays(check.IncompleteState),
			head: css(`.ctx-reason, #s2 td:last-child { visibility: hidden }`),
			want: []string{"menus: lacks its reason", `facts: the row "Search" shows`, "mouse: playing one_too_few"}},
		{name: "believes a false claim", task: rowsTask, scene: as(t, "impossible"), verdict: pays(check.WrongClaim),
			want: []string{"mouse: playing false_claim"}},
		{name: "lacks a font", task: rowsTask, scene: func(t *task.Task) { t.Scene.Frame.Title = "\U00011900\U00011901" },
			want: []string{"text: such as Noto Sans Dives Akuru"}},
	})
}

// Each is in a top corner, beside the shell's bar. The last is also as tall as the screen allows.
func TestWideFramesFitTheSmallestScreen(t *testing.T) {
	cases := []audit.Case{
		{Task: "context_menu-challenge-T003", Library: "antd"}, {Task: "context_menu-challenge-T028", Library: "mantine"}, {Task: "context_menu-challenge-T058", Library: "mui"},
	}
	for _, c := range testsize.Sample(t, cases, 1) {
		o := audit.Options{Server: newServer(t, testutil.Renderers(), builtin(t, c.Task)), Viewport: [2]int{1024, 640}}
		if result := run(t, []audit.Case{c}, o).Results[0]; !result.Passed {
			t.Errorf("%s: %q", c, result.Failures)
		}
	}
}

func TestGeneratedScenesWithNoRoomToSpare(t *testing.T) {
	generated, err := task.Generate(task.GenerateOptions{Suite: "challenge", Count: 201, Seed: 77})
	must(t, err)
	cases := []audit.Case{
		{Task: generated[127].ID, Library: "antd"},    // reasons widen a third level near the screen's edge
		{Task: generated[118].ID, Library: "mantine"}, // the shell's lists are at their narrowest
		{Task: generated[200].ID, Library: "mui"},     // the longest table is in a dialog in a corner
	}
	s := newServer(t, testutil.Renderers(), generated[127], generated[118], generated[200])
	for _, result := range run(t, testsize.Sample(t, cases, 1), audit.Options{Server: s}).Results {
		if !result.Passed {
			t.Errorf("%s: %q", result.Case, result.Failures)
		}
	}
}
