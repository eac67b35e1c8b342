package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/task"
)

func succeed[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// storedFolder copies a folder that the release a99c979 wrote.
func storedFolder(t *testing.T, name string) string {
	dir := t.TempDir()
	succeed(0, os.CopyFS(dir, os.DirFS(filepath.Join("../../internal/tests/stored/testdata/a99c979", name))))
	return dir
}

// dropRows removes the rows that hold text, as if the run had been stopped before them.
func dropRows(dir, text string) (kept []byte) {
	path := filepath.Join(dir, results.Whole.File())
	for line := range bytes.Lines(succeed(os.ReadFile(path))) {
		if !bytes.Contains(line, []byte(text)) {
			kept = append(kept, line...)
		}
	}
	succeed(0, os.WriteFile(path, kept, 0o666))
	return kept
}

// withNamedFlags returns a command that is refused, with the flags that the refusal names.
func withNamedFlags(t *testing.T, command string) []string {
	t.Helper()
	var output bytes.Buffer
	a := &app{stdout: &output, stderr: &output, plugins: testutil.Renderers()}
	code := a.execute(t.Context(), strings.Fields(command))
	_, flags, named := strings.Cut(output.String(), "need these flags:")
	if code != exitUsage || !named {
		t.Fatalf("exit %d: %s", code, &output)
	}
	return strings.Fields(command + flags)
}

func TestAStoredRunResumesUnderItsOwnRules(t *testing.T) {
	dir := storedFolder(t, "run")
	kept := dropRows(dir, easyTask)
	args := withNamedFlags(t, "run --agent oracle context_menu-challenge-T046 context_menu-challenge-T004 "+easyTask+" --lib mantine --out "+dir)
	expectExit(t, testutil.Renderers(), args, 0, "Steps are counted in two ways")
	rows := succeed(results.Read(dir)).Files[0].Rows
	if added := rows[len(rows)-1]; len(rows) != 3 || !added.Success || added.Engine != "shared" || added.Scoring != "published" || added.StepUnit != results.StepAction {
		t.Errorf("%d rows, the last %+v", len(rows), added)
	}
	if !bytes.HasPrefix(succeed(os.ReadFile(filepath.Join(dir, results.Whole.File()))), kept) {
		t.Error("the stored rows have changed")
	}
}

func TestAStoredModelsRunResumesWithItsOwnPrompt(t *testing.T) {
	dir := storedFolder(t, "model-run")
	dropRows(dir, `"seed":1`)
	prompt := succeed(results.Read(dir)).Manifest.Settings.Agent.Prompt
	url := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request) {
		if !strings.HasPrefix(r.System, prompt) { // the goal follows it
			t.Errorf("the prompt was\n%s\nand is now\n%s", prompt, r.System)
		}
		modeltest.Say(w, "FAIL")
	})
	path := filepath.Join(dir, "manifest.json")
	succeed(0, os.WriteFile(path, regexp.MustCompile(`http://[\d.:]+/v1`).ReplaceAll(succeed(os.ReadFile(path)), []byte(url)), 0o666))
	args := withNamedFlags(t, "run "+easyTask+" --agent openai --model stand-in --dialect pyautogui --max-steps 1 --seeds 0-1 --base-url "+url+" --out "+dir)
	expectExit(t, testutil.Renderers(), args, 0, "2 judged")
}

// The model's one reply holds two actions, under a limit of one step.
func TestStoredRunsAreExported(t *testing.T) {
	for name, want := range map[string]string{"model-run": "1 rows from 1 episodes, 0 skipped", "run": "11 rows from 3 episodes, 0 skipped"} {
		out := t.TempDir()
		expectExit(t, testutil.Renderers(), strings.Fields("export --kind trajectories --format jsonl --parallel 1 --from "+storedFolder(t, name)+" --out "+out), 0, want)
		for line := range bytes.Lines(succeed(os.ReadFile(filepath.Join(out, "data.jsonl")))) {
			var row dataset.Origin
			succeed(0, json.Unmarshal(line, &row))
			if row.Engine != "shared" {
				t.Errorf("%s: got %+v", name, row)
			}
		}
	}
}

func TestStoredDatasetsResume(t *testing.T) {
	for _, format := range []string{dataset.JSONL, dataset.Parquet} {
		dir := storedFolder(t, "dataset-"+format)
		args := withNamedFlags(t, "export --kind trajectories context_menu-antd-T01 --lib mantine --seeds 0-1 --format "+format+" --shard 0/2 --out "+dir)
		for _, shard := range []string{"0/2", "1/2"} { // the first is done already
			expectExit(t, testutil.Renderers(), append(args, "--shard", shard), 0, "1 rows from 1 episodes")
		}
		files := succeed(filepath.Glob(filepath.Join(dir, "data", "*")))
		if len(files) != 2 {
			t.Fatalf("%s: got %q", format, files)
		}
		for seed, path := range files {
			var row dataset.Origin
			if format == dataset.JSONL {
				succeed(0, json.Unmarshal(succeed(os.ReadFile(path)), &row))
			} else {
				row = succeed(parquet.ReadFile[dataset.Origin](path))[0]
			}
			if row.Seed != int64(seed) || row.Engine != "shared" {
				t.Errorf("%s holds %+v", path, row)
			}
		}
	}
}

func TestAStoredRecordingIsAddedTo(t *testing.T) {
	dir := storedFolder(t, "recording")
	t.Run("serve", func(t *testing.T) {
		url := serveInBackground(t, fakeLibraries(), "--record", dir)
		playByAPI(t, url, succeed(succeed(task.Builtin()).Get(easyTask)).Solution())
	})
	// The stored success with a side effect is one still.
	if run := reportOf(t, dir); run.Judged != 3 || run.Successes != 3 || run.CleanSuccesses != 2 {
		t.Errorf("got %+v", run.Figures)
	}
}
