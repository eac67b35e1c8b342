package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
)

func TestExportRefusesWhatItCannotDo(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	for args, want := range map[string]string{
		"":                              "needs --kind",
		"--kind trajectory":             "trajectories",
		"--kind grounding --format csv": `unknown --format "csv"`,
		"--kind grounding --mode som":   "--mode is only for --kind trajectories",
		"--kind grounding":              "only if you name them",
		"--kind grounding --split train --seeds 5-1":                   "bad seeds",
		"--kind grounding --suite challenge --template scroll_find":    "scroll_find",
		"--kind trajectories --slips 20":                               "from 0 to 1",
		"--kind trajectories --split train --dialect anthropic":        "has no chat messages",
		"--kind trajectories --split train --dialect qwen3 --mode som": "cannot name elements by id",
		"--kind trajectories --from nowhere":                           "is not a run's folder",
		"--kind trajectories --from nowhere --viewport 1920x1080":      "--viewport cannot go with --from",
	} {
		expectExit(t, fakeLibraries(), append([]string{"export", "--out", out}, strings.Fields(args)...), exitUsage, want)
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a refused command made its folder")
	}
}

func TestExportMakesAFreshTaskOfEachSeed(t *testing.T) {
	dir := t.TempDir()
	args := strings.Fields("export --kind trajectories --split test --template open_overlay --lib mantine --seeds 1-2 --parallel 1 --format jsonl --out " + dir)
	for range 2 { // the second finds nothing left to do
		expectExit(t, testutil.Renderers(), args, 0, "2 rows from 2 episodes, 0 skipped")
	}
	data, _ := os.ReadFile(filepath.Join(dir, "data.jsonl"))
	goals := map[string]bool{}
	for line := range bytes.Lines(data) {
		var row struct{ Goal, Lib, Split, Template string }
		if err := json.Unmarshal(line, &row); err != nil || goals[row.Goal] || row.Lib+" "+row.Split+" "+row.Template != "mantine test open_overlay" {
			t.Errorf("got %+v, %v", row, err)
		}
		goals[row.Goal] = true
	}
	if len(goals) != 2 {
		t.Errorf("got %s", data)
	}
	expectExit(t, testutil.Renderers(), append(args, "--dialect=uitars"), exitUsage, `dialect: was "browsergym", now "uitars"`)
}
