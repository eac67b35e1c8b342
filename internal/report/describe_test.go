package report

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
)

func TestTheSettingsInForceAreGivenInWords(t *testing.T) {
	dir := madeUp{model: "m", engine: "native", tasks: 2, outcomes: "C", edit: func(row *results.Row, _ *results.Trace) {
		row.Dialect, row.PixelRatio = "qwen3", 2
		if row.TaskID == "t1" {
			row.Rules, row.SuccessRule = results.Rules{Scoring: "strict", Finish: "agent", MaxSteps: 35}, results.SuccessClean
		}
	}}.write(t)
	expectText(t, text(build(dir)), "2 tasks, at seed 0, drawn by antd, mui", "each library's own popup", "at 1280x720 and a pixel ratio of 2", "the qwen3 dialect",
		"in 2 episodes, the goal is reached with no side effect (strict scoring)", "in 2 episodes, the agent has to say", "at most 20 to 35, by task; each action costs one")
}

func TestAComparisonNamesEverySettingThatDiffers(t *testing.T) {
	r := build(madeUp{model: "a", tasks: 20, outcomes: "C"}.write(t), madeUp{model: "b", engine: "native", tasks: 20, outcomes: "F", edit: func(row *results.Row, _ *results.Trace) {
		row.StepUnit = results.StepReply
	}}.write(t))
	c := r.Comparisons[0]
	expectText(t, c.Conclusion, "Conclusive", "different settings (engine, step_unit)", "Steps are counted in two ways")
	expectText(t, strings.Join(c.Settings, "\n"), `engine: was "shared", now "native"`, `agent.model: was "a", now "b"`)
}

func TestARunThatCountsStepsInTwoWaysSaysSo(t *testing.T) {
	r := build(madeUp{model: "m", tasks: 2, outcomes: "C", edit: func(row *results.Row, _ *results.Trace) {
		if row.Library == "antd" {
			row.StepUnit = results.StepReply
		}
	}}.write(t))
	expectText(t, text(r), "resumed by a later release. Steps are counted in two ways", "By step_unit")
	if pairs := r.Runs[0].Libraries[0].Pairs; pairs != 2 {
		t.Errorf("%d pairs of libraries", pairs)
	}
}

func TestTimeoutsAreCountedApart(t *testing.T) {
	r := build(madeUp{model: "m", tasks: 2, outcomes: "CCCF", edit: func(row *results.Row, _ *results.Trace) {
		if !row.Success {
			row.Termination = results.EndTimeout
		}
	}}.write(t))
	if run := r.Runs[0]; run.Judged != 3 || run.Timeouts != 1 || run.Success.Value != 1 {
		t.Errorf("got %+v", run.Figures)
	}
	expectText(t, text(r), "1 episode reached --timeout, in no rate; with those as failures, its success is 75.0%")
}
