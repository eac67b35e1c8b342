package report

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
)

func TestEveryComparisonSaysWhetherItIsConclusive(t *testing.T) {
	for _, c := range []struct {
		run  madeUp
		want []string
	}{
		{madeUp{tasks: 1, seeds: 100, outcomes: "FC"}, []string{
			"+100.0 [-95.0, 100.0]", "Not conclusive: mui does better than antd, but on only 1 task family", "it would take about 6.",
			"over their seeds, it is conclusive: +100.0 [92.8, 100.0]", "over seeds 50.0% [",
		}},
		{madeUp{tasks: 20, outcomes: "CF"}, []string{"Conclusive: mui does worse than antd."}},
		{madeUp{tasks: 20, outcomes: "SC"}, []string{"mui and antd tie, but a gap of up to", "In clean success it is conclusive: mui does better"}},
	} {
		expectText(t, text(build(c.run.write(t))), c.want...)
	}
}

func TestDifferingResultsAreComparedAndNeverDropped(t *testing.T) {
	good, bad := madeUp{model: "m", tasks: 1, outcomes: "C"}.write(t), madeUp{model: "m", tasks: 1, outcomes: "F"}.write(t)
	both := madeUp{model: "m", tasks: 1, outcomes: "C"}.write(t)
	must(0, os.WriteFile(filepath.Join(both, "results2.jsonl"), must(os.ReadFile(filepath.Join(bad, "results.jsonl"))), 0o666))
	for _, dirs := range [][]string{{good, bad}, {bad, good}, {both}} {
		r := build(dirs...)
		if len(r.Runs) != 2 || r.Runs[0].Successes+r.Runs[1].Successes != 2 || r.Comparisons[0].Pairs != 2 || r.Runs[0].Label == r.Runs[1].Label {
			t.Errorf("got %s", text(r))
		}
		expectText(t, text(r), "other results in 2 of the 2 episodes that both hold; they are compared as two runs")
	}

	// The second shards agree, and each still goes with its own first.
	var shards []string
	for _, outcomes := range []string{"C-", "-C", "F-", "-C"} {
		shards = append(shards, madeUp{model: "m", tasks: 1, shards: 2, outcomes: outcomes}.write(t))
	}
	if r := build(shards...); len(r.Runs) != 2 || r.Runs[0].Judged != 2 || r.Runs[1].Judged != 2 {
		t.Errorf("got %s", text(r))
	}
}

// recording makes episodes as the server records them. Each play is a library, a theme and an outcome, with U for untouched.
func recording(t *testing.T, plays ...[3]string) string {
	dir := t.TempDir()
	out := must(results.Open(t.Context(), dir, results.Manifest{Settings: results.Settings{Protocol: results.Protocol{Agent: results.Agent{Name: results.RecordedAgent}}}}, results.Whole))
	defer out.Close()
	for i, play := range plays {
		row := results.Row{TaskID: "t0", Library: play[0], Episode: fmt.Sprint(i), Success: play[2] == "C", Termination: results.EndTerminated}
		row.Look.Theme = play[1]
		if play[2] != "U" {
			row.Steps = 2
		}
		must(0, out.Add(row, results.Trace{}))
	}
	return dir
}

func TestARecordingPairsLikeWithLike(t *testing.T) {
	dir := recording(t, [3]string{"antd", "light", "U"}, [3]string{"mui", "light", "C"}, [3]string{"mui", "light", "U"},
		[3]string{"antd", "dark", "F"}, [3]string{"mui", "dark", "F"})
	r := build(dir, recording(t, [3]string{"antd", "light", "C"}))
	run := r.Runs[0]
	if c := run.Libraries[0]; run.Judged != 3 || run.Untouched != 2 || run.Failures() != 2 || c.Pairs != 1 || c.Success.Value != 0 || r.Comparisons[0].Pairs != 0 {
		t.Errorf("got %s", text(r))
	}
	expectText(t, text(r), "2 untouched pages", "its success is 20.0%", "Paired by theme", "dark against light 0.0% 100.0% -100.0")
	var table bytes.Buffer
	must(0, r.WriteCSV(&table))
	expectText(t, table.String(), "t0,antd,0,,,,,,,terminated")
}

func TestEpisodesOfTwoSuitesNameBoth(t *testing.T) {
	dir := madeUp{tasks: 2, outcomes: "CCFF", edit: func(row *results.Row, _ *results.Trace) {
		if row.TaskID == "t1" {
			row.Suite, row.Split = "challenge", "test"
		}
	}}.write(t)
	got := text(build(dir))
	if expectText(t, got, "componentbench 100.0%", "challenge 0.0%", "none 100.0%"); strings.Contains(got, unspecified) {
		t.Errorf("got %s", got)
	}
}

func TestGroupingByAnyRecordedSetting(t *testing.T) {
	dirs := []string{madeUp{model: "m", tasks: 1, seeds: 11, outcomes: "C"}.write(t)}
	for _, s := range settings {
		r := must(Build(Options{Dirs: dirs, By: []string{s.name}}))
		expectText(t, text(r), "By "+s.name)
	}
	expectText(t, text(must(Build(Options{Dirs: dirs, By: []string{"scoring", "seed"}}))), "errors published 100.0%", "2 0 10 100.0%")
	_, err := Build(Options{Dirs: dirs, By: []string{"scorng"}})
	expectText(t, fmt.Sprint(err), `did you mean "scoring"?`)
}

func TestCleanSuccessIsNeverBoundedAboveSuccess(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var all tally
		for range 1 + r.IntN(40) {
			all.add(episode{Row: &results.Row{Family: fmt.Sprint(r.IntN(4) * r.IntN(3)), Success: r.IntN(3) > 0, Clean: r.IntN(5) > 0}})
		}
		f := all.figures()
		whole, part := f.Success, f.CleanSuccess
		if part.Low > whole.Low || part.High > whole.High {
			t.Fatalf("success is %+v, and clean success %+v", whole, part)
		}
	}
}
