package report

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
	"github.com/ctxserve/ctxserve/scene"
)

func TestErrorsAreInNoFigure(t *testing.T) {
	r := build(madeUp{model: "m", tasks: 4, outcomes: "CF" + "SE" + "FF" + "CC"}.write(t))
	run := r.Runs[0]
	success, clean := []stats.Cluster{{Sum: 2, N: 3}, {Sum: 2, N: 4}}, []stats.Cluster{{Sum: 1, N: 3}, {Sum: 2, N: 4}}
	want := Figures{
		Judged: 7, Errors: 1, Successes: 4, CleanSuccesses: 3, Families: 2, MeanSteps: 68.0 / 7, MeanSeconds: 3,
		Success: stats.Rate(success), CleanSuccess: stats.Rate(clean),
	}
	if !reflect.DeepEqual(run.Figures, want) || run.PromptTokens != 80 {
		t.Errorf("got %+v\nwant %+v", run.Figures, want)
	}
	if mui := run.Breakdowns[0].Groups[1]; mui.Name != "mui" || mui.Judged != 3 || mui.Errors != 1 || mui.Success.Value != 1.0/3 {
		t.Errorf("got %+v", mui)
	}
	if c := run.Libraries[0]; c.A != "antd" || c.Pairs != 3 || c.Unpaired != 1 || c.OnlyA != 1 || c.OnlyB != 0 || points(c.Success) != "-33.3" {
		t.Errorf("got %+v", c)
	}
	expectText(t, text(r), "7 judged in 2 task families, 1 error, 0 missing", "success 57.1% [", "Why 3 episodes failed wrong_item 3 100.0%", "1 the server is down")
}

func TestARunWithNoVerdictHasNoRate(t *testing.T) {
	for _, outcomes := range []string{"E", "-"} {
		dir := madeUp{model: "m", tasks: 1, outcomes: outcomes}.write(t)
		r := build(dir, madeUp{model: "other", tasks: 1, outcomes: "C"}.write(t))
		if r.Runs[0].Success != nil || r.Comparisons[0].Pairs != 0 || strings.Contains(text(r), "NaN") {
			t.Errorf("%s: %s", outcomes, text(r))
		}
		must(0, r.WriteJSON(io.Discard))
		writePage(r, dir)
	}
}

func TestMissingAndDoubledShardsAreNamed(t *testing.T) {
	first := madeUp{model: "m", tasks: 4, shards: 4, outcomes: "CE-F" + "CC--"}.write(t)
	second := madeUp{model: "m", tasks: 4, shards: 4, outcomes: "-F--" + "-C--"}.write(t)
	must(0, os.WriteFile(filepath.Join(first, "results-extra.jsonl"), []byte("\n{\"task_id\":\"t"), 0o666))
	r := build(first, second, first+"/.")
	run := r.Runs[0]
	// Of the repeats, a verdict replaces an error, and otherwise the first stays.
	if c := run.Coverage; len(r.Runs) != 1 || c.Planned != 8 || c.Missing != 3 || c.Doubled != 2 || run.Judged != 5 || run.Successes != 3 || run.Errors != 0 {
		t.Errorf("got %+v", run)
	}
	expectText(t, text(r), "shard 1/4 is doubled", "shard 2/4 of "+first+" is missing (2 episodes)",
		"shard 3/4 of "+first+" is unfinished: 1 of 2 episodes missing, such as t3 in mui, seed 0", "results-extra.jsonl:2")
}

func TestFoldersMergeOnlyUnderOneProtocol(t *testing.T) {
	base := madeUp{model: "m", tasks: 2, outcomes: "C"}
	for want, change := range map[string]func(*results.Settings){
		"":                            func(s *results.Settings) { s.Seeds, s.Shards = []int64{7}, 3 },
		`mode: was "pixel"`:           func(s *results.Settings) { s.Mode = "som" },
		"factors.theme":               func(s *results.Settings) { s.Look = scene.Look{Theme: "dark"} },
		"the bundle of mui differs":   func(s *results.Settings) { s.Libraries[1].Digest = "3" },
		"predicate differs in 1 task": func(s *results.Settings) { s.Tasks[0].Digest = "e" },
	} {
		other, m := t.TempDir(), base.manifest()
		change(&m.Settings)
		must(results.Claim(other, m))
		r := build(base.write(t), other)
		if merged := len(r.Runs) == 1; merged != (want == "") || !merged && r.Runs[0].Label == r.Runs[1].Label {
			t.Errorf("%q: %s", want, text(r))
		}
		expectText(t, text(r), want)
	}
	if r := must(Build(Options{Dirs: []string{base.write(t), base.write(t)}, Apart: true})); r.Comparisons[0].Pairs != 4 || points(r.Comparisons[0].Success) != "0.0" {
		t.Errorf("kept apart: %s", text(r))
	}
}

func TestRunsArePairedByEpisode(t *testing.T) {
	c := build(madeUp{model: "a", tasks: 4, outcomes: "CFFF" + "CEC-"}.write(t), madeUp{model: "b", tasks: 4, outcomes: "CCSF" + "FCEC"}.write(t)).Comparisons[0]
	success, clean := []stats.Cluster{{Sum: 2, N: 4}, {Sum: -1, N: 1}}, []stats.Cluster{{Sum: 1, N: 4}, {Sum: -1, N: 1}}
	want := Comparison{
		A: "a", B: "b", LabelA: "a", LabelB: "b", Pairs: 5, Unpaired: 3, Families: 2, SuccessA: 0.4, SuccessB: 0.6, OnlyA: 1, OnlyB: 2, Settings: []string{`agent.model: was "a", now "b"`},
		Success: stats.Difference(success), CleanSuccess: stats.Difference(clean),
		FamiliesNeeded: stats.ClustersNeeded(success), Conclusion: c.Conclusion,
	}
	if !reflect.DeepEqual(c, want) {
		t.Errorf("got %+v\nwant %+v", c, want)
	}
}

func TestTextStaysTextInCSVAndTheTerminal(t *testing.T) {
	r := build(madeUp{model: "=1+1", tasks: 1, outcomes: "FE", edit: func(row *results.Row, _ *results.Trace) {
		row.LastAction, row.Reward = " @SUM(A1),\"x\"\nmore", -0.5
		if row.IsError() {
			row.SetError(errors.New("-down\x1b[2J"))
		}
	}}.write(t))
	var out bytes.Buffer
	must(0, r.WriteCSV(&out))
	lines := must(csv.NewReader(&out).ReadAll())
	for _, want := range []struct {
		line          int
		column, value string
	}{
		{1, "run", "'=1+1"}, {1, "last_action", "' @SUM(A1),\"x\"\nmore"}, {1, "reward", "-0.5"}, {1, "success", "0"}, {1, "theme", "light"},
		{2, "success", ""}, {2, "steps", ""}, {2, "error_message", "'-down\x1b[2J"},
	} {
		if got := lines[want.line][slices.Index(lines[0], want.column)]; got != want.value {
			t.Errorf("line %d, %s: got %q", want.line, want.column, got)
		}
	}
	expectText(t, text(r), "-down [2J")
}

func TestPercentKeepsTheExtremesExact(t *testing.T) {
	for share, want := range map[float64]string{0: "0.0%", 1e-5: "<0.1%", 0.99999: ">99.9%", 1: "100.0%"} {
		if got := percent(share); got != want {
			t.Errorf("%v: got %s", share, got)
		}
	}
}
