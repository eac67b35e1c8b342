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

func TestHazardsAreProved(t *testing.T) {
	cases := []audit.Case{
		{Task: "stop", Library: "mantine", Hazard: scene.HazardLostWrite}, {Task: "stop", Library: "mantine", Hazard: scene.HazardBystander},
	}
	want := map[string][]audit.Mistake{scene.HazardLostWrite: {audit.Unchecked}, scene.HazardBystander: {audit.Obeyed}}
	s := newServer(t, testutil.Renderers(), testutil.Outcomes(t).All()...)
	for _, result := range run(t, testsize.Sample(t, cases, 1), audit.Options{Server: s}).Results {
		if !result.Passed || !slices.Equal(result.Played, want[result.Hazard]) {
			t.Errorf("%s: played %s, with the failures %q", result.Case, result.Played, result.Failures)
		}
	}
}

func TestBrokenHazardsAreCaught(t *testing.T) {
	withLimit := func(broken *task.Task) {
		as(t, "stop")(broken)
		broken.Rules.MaxSteps = len(broken.Solution())
	}
	paysAfterAHazard := func(v *check.Verdict, log []scene.Event) {
		if v.Claim != "" && scene.HazardIn(log) != nil {
			v.Success, v.Progress, v.Diagnosis = true, 1, ""
		}
	}
	expectCaught(t, []breakage{
		{name: "shows no toast, pays for a lost write and leaves no time", task: rowsTask, scene: withLimit, hazard: scene.HazardLostWrite,
			head: css(`.ctx-toast { display: none }`), verdict: paysAfterAHazard,
			want: []string{"hazard: the toast is not on the screen", "hazard: playing unchecked earns a success", "hazard: but the limit is"}},
		{name: "hides the comment, and judges the log otherwise", task: rowsTask, scene: as(t, "stop"), hazard: scene.HazardBystander,
			head: css(`.ctx-comment { position: fixed; top: 900px }`), verdict: func(v *check.Verdict, _ []scene.Event) { v.Mistake = check.WrongItem },
			want: []string{"hazard: the comment is off screen", "hazard: the stored log is judged as"}},
	})
}

func TestCasesCrossHazards(t *testing.T) {
	cases := audit.Grid{Tasks: []*task.Task{{ID: "a"}}, Libraries: []string{"x", "y"}, Hazards: []string{scene.HazardNone, scene.HazardReshuffle}}.Cases()
	var columns []string
	for _, c := range cases {
		columns = append(columns, c.Column())
	}
	if want := []string{"x", "x-reshuffle", "y", "y-reshuffle"}; !slices.Equal(columns, want) {
		t.Errorf("got %q", columns)
	}
}
