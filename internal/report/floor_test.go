package report

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestTheFloorIsMeasuredOnTheSameTasksAndRulesOrNotShown(t *testing.T) {
	blind := madeUp{agent: "blind", tasks: 4, outcomes: "CC" + "CF" + "FF" + "FF"}.write(t)
	random := madeUp{agent: "random", tasks: 4, outcomes: "F"}.write(t)
	floorOf := func(m madeUp) Floor {
		m.model = "m"
		return build(m.write(t), random, blind).Runs[0].Floor
	}
	if f := floorOf(madeUp{tasks: 2, outcomes: "CFCE"}); f.Summary() != "blind 3 of 3, random 0 of 3" || !f.Exact || !strings.Contains(f.Note, "not measured for goal-only") {
		t.Errorf("on the judged episodes of two tasks: %+v", f)
	}
	if f := floorOf(madeUp{tasks: 4, seeds: 2, outcomes: "C"}); f.Summary() != "blind 6 of 16, random 0 of 16" || f.Exact || !strings.Contains(f.Note, "at another seed") {
		t.Errorf("at a further seed: %+v", f)
	}
	for name, m := range map[string]madeUp{
		"a further task": {tasks: 5},
		"another engine": {tasks: 4, engine: "native"},
		"another limit":  {tasks: 4, edit: func(row *results.Row, _ *results.Trace) { row.MaxSteps = 40 }},
		"strict scoring": {tasks: 4, edit: func(row *results.Row, _ *results.Trace) { row.SuccessRule = results.SuccessClean }},
	} {
		m.outcomes = "C"
		if f := floorOf(m); f.Best() != nil || f.Exact || !strings.HasPrefix(f.Note, "Not measured") {
			t.Errorf("%s: %+v", name, f)
		}
	}
	expectText(t, text(build(madeUp{model: "m", tasks: 4, outcomes: "C"}.write(t), blind)), "no skill earns 37.5% blind 3 of 8")
}

func TestTheCommandThatMeasuresTheFloorRepeatsTheRunsTasksAndRules(t *testing.T) {
	m := madeUp{model: "m", tasks: 1}.manifest()
	m.Flags = map[string]string{"model": "m", "dialect": "qwen3", "tasks": `[a.yaml,"b, c.yaml"]`, "scoring": "published", "seeds": "0-2", "domains": "[tools.yaml]"}
	m.Patterns, m.Settings.Dialect = []string{"t*"}, "qwen3"
	run := Run{Dirs: []string{"runs/a"}, manifests: []*results.Manifest{&m}}
	want := "for a in random blind goal-only; do ctxserve run --agent $a --out runs/a-floor/$a --tasks a.yaml --tasks 'b, c.yaml' --domains tools.yaml --seeds 0-2 --scoring published 't*'; " +
		"done; ctxserve report runs/a runs/a-floor/*"
	if got := run.floorCommand(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheCommandThatMeasuresTheFloorCoversEveryMergedFolder(t *testing.T) {
	run := Run{Dirs: []string{"a", "shard", "b"}}
	for _, brand := range []string{"0", "0", "1"} {
		m := madeUp{model: "m", brand: brand, tasks: 1}.manifest()
		m.Flags = map[string]string{"brand": brand}
		run.manifests = append(run.manifests, &m)
	}
	want := "for a in random blind goal-only; do ctxserve run --agent $a --out a-floor/$a --brand 0; ctxserve run --agent $a --out b-floor/$a --brand 1; " +
		"done; ctxserve report a shard b a-floor/* b-floor/*"
	if got := run.floorCommand(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheFloorUnderAHazardIsOneMeasuredUnderIt(t *testing.T) {
	hazards := []string{scene.HazardNone, scene.HazardLostWrite}
	blind := madeUp{agent: "blind", tasks: 1, hazards: hazards, outcomes: "CF"}.write(t)
	f := build(madeUp{model: "m", tasks: 1, seeds: 2, hazards: hazards, outcomes: "C"}.write(t), blind).Runs[0].Floor
	if f.Summary() != "blind 4 of 8" {
		t.Errorf("got %+v", f)
	}
}

func TestTheFloorTableIsWrittenFromFinishedBaselinesAlone(t *testing.T) {
	var table bytes.Buffer
	for _, m := range []madeUp{{model: "m", tasks: 1, outcomes: "C"}, {agent: "blind", tasks: 1, outcomes: "CE"}, {agent: "blind", tasks: 1, outcomes: "C-"}} {
		if err := build(m.write(t)).UpdateFloorTable(&table); err == nil {
			t.Errorf("%+v gave a table", m)
		}
	}
	must(0, build(madeUp{agent: "blind", tasks: 1, outcomes: "CF"}.write(t), madeUp{agent: "random", tasks: 1, outcomes: "F"}.write(t)).UpdateFloorTable(&table))
	var file floorFile
	must(0, json.Unmarshal(table.Bytes(), &file))
	builtIn := len(must(builtInMeasurements()))
	if got := len(file.Measurements); got != builtIn+2 {
		t.Fatalf("an update of %d measurements with 2 gave %d", builtIn, got)
	}
	if added := file.Measurements[builtIn:]; !added[0].Won["blind"] || added[1].Won["blind"] || len(added[1].Won) != 2 || added[1].Library != "mui" {
		t.Errorf("got %+v and %+v", added[0], added[1])
	}
}

func TestTheBuiltInFloorTableIsOfTodaysTasks(t *testing.T) {
	builtIn, all := must(task.Builtin()), must(builtInMeasurements())
	if len(all) == 0 {
		t.Fatal("the table is empty; run scripts/measure-floor")
	}
	for _, m := range all {
		if played, err := builtIn.Get(m.Task); err != nil || !strings.HasPrefix(played.Digest(), m.Digest) {
			t.Errorf("%s has changed since it was measured; run scripts/measure-floor", m.Task)
		}
	}
}
