package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/report"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

const easyTask = "context_menu-mantine-T02"

// madeUpKey is built at run time, so that a copy of this binary does not hold it.
var madeUpKey = strings.Repeat("made-up-", 3)

func reportOf(t *testing.T, args ...string) *report.Run {
	t.Helper()
	var r report.Report
	if err := json.Unmarshal([]byte(expectExit(t, nil, append([]string{"report", "--json"}, args...), 0, "report.html")), &r); err != nil {
		t.Fatal(err)
	}
	return r.Runs[0]
}

func TestRunRefusesBadUsageBeforeItWritesAnything(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", madeUpKey)
	out := filepath.Join(t.TempDir(), "out")
	model := "--agent openai --model m --base-url " + modeltest.Start(t, func(http.ResponseWriter, modeltest.Request) { t.Error("the model was asked") })
	for args, want := range map[string]string{
		"":                                      "needs --agent",
		"--agent orcale":                        `did you mean "oracle"`,
		"--agent oracle --mode pixels":          `did you mean "pixel"`,
		"--agent oracle --theme drak":           "dark",
		"--agent oracle --model m":              "only for --agent openai",
		"--agent oracle nothing-*":              "nothing-*",
		"--agent oracle --shard 2/2":            "not from 0 to 1",
		"--agent oracle --seeds 0-999999":       "the limit on one run",
		"--agent oracle --parallel 0":           "--parallel",
		"--agent oracle --max-steps 0":          "--max-steps",
		"--agent oracle --slurm 0":              "--slurm",
		"--agent oracle --slurm 2%":             "at a time",
		"--agent oracle --sbatch=--time=1":      "needs --slurm",
		"--agent oracle --slurm 2 --shard 0/2":  "shard",
		"--agent oracle --slurm 2 --sbatch=-a3": "makes the array",
		"--agent openai --model m":              "needs --base-url",
		"--agent oracle --dialect qwen3":        "only for --agent openai",
		model + " --dialect qwen":               `did you mean`,
		model + " --dialect gemini":             "--agent gemini",
		model + " --images 0":                   "--images",
		model + " --extra-body []":              "JSON object",
		model + " --temperature NaN":            "--temperature",
		model + " --prompt missing.txt":         "missing.txt",
		model + "/" + madeUpKey:                 "--base-url holds the API key",
		model + " --api-key-env " + madeUpKey:   "must name an environment variable",
	} {
		expectExit(t, fakeLibraries(), append([]string{"run", "--out", out}, strings.Fields(args)...), exitUsage, want)
	}
	t.Setenv("CTXSERVE_CHROMIUM", filepath.Join(out, "chromium"))
	expectExit(t, fakeLibraries(), []string{"run", "--out", out, "--agent", "oracle"}, exitEnvironment, "Chromium")
	if _, err := os.Stat(out); err == nil {
		t.Error("a refused run left a folder")
	}
	expectExit(t, nil, []string{"report", t.TempDir()}, exitUsage, "not a run's folder")
}

func expectNoKey(t *testing.T, dir string, outputs ...string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(madeUpKey)) {
			t.Errorf("%s holds the key", path)
		}
		return err
	})
	if err != nil || strings.Contains(strings.Join(outputs, ""), madeUpKey) {
		t.Errorf("%v; the output is %s", err, outputs)
	}
}

func TestTheKeyReachesTheModelServerAlone(t *testing.T) {
	t.Setenv("MY_KEY", madeUpKey)
	url := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request) {
		bearer := r.Header.Get("Authorization")
		if bearer != "Bearer "+madeUpKey {
			t.Errorf("got %q", bearer)
		}
		if strings.Contains(r.Text, "1. noop") {
			w.Header().Set("Retry-After-Ms", "1")
			http.Error(w, "failed for "+bearer, http.StatusInternalServerError)
			return
		}
		modeltest.Say(w, bearer+" noop(0)")
	})
	dir := t.TempDir()
	args := []string{"run", easyTask, "--agent=openai", "--model=m", "--base-url=" + url, "--api-key-env=MY_KEY", "--log-level=debug", "--out=" + dir}
	var output bytes.Buffer
	a := &app{stdout: &output, stderr: &output, plugins: testutil.Renderers()}
	if code := a.execute(t.Context(), args); code != exitEnvironment || !strings.Contains(output.String(), "failed for Bearer [redacted]") {
		t.Errorf("exit %d: %s", code, &output)
	}
	if run := reportOf(t, dir); run.Errors != 1 || run.Judged != 0 || run.Success != nil || run.PromptTokens != modeltest.PromptTokens {
		t.Errorf("got %+v", run)
	}
	expectNoKey(t, dir, output.String())

	bin, dir := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "sbatch"), []byte("#!/bin/sh\necho \"$@\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	submitted := expectExit(t, fakeLibraries(), append(args, "--out="+dir, "--seeds=0-2", "--slurm=4%2", "--sbatch=--time=5"), 0, "Submitting 3 of 4")
	script, _ := os.ReadFile(filepath.Join(dir, "slurm", "job.sh"))
	if !strings.HasPrefix(submitted, "--array=0-2%2 ") || !strings.Contains(submitted, " --time=5 ") ||
		!bytes.Contains(script, []byte("'--shard=auto/4'")) || !bytes.Contains(script, []byte(easyTask)) || bytes.Contains(script, []byte("--slurm")) {
		t.Errorf("submitted %s\n%s", submitted, script)
	}
	expectNoKey(t, dir, submitted)
}

func TestASetUpErrorStopsTheRunAndScoresNothing(t *testing.T) {
	url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) {
		modeltest.Fail(w, http.StatusBadRequest, "This model's maximum context length is 32768 tokens. However, you requested 33900 tokens.")
	})
	dir := t.TempDir()
	args := []string{"run", easyTask, "--agent=openai", "--model=m", "--base-url=" + url, "--max-tokens=32768", "--seeds=0-3", "--parallel=1", "--out=" + dir}
	expectExit(t, testutil.Renderers(), args, exitEnvironment, "the set-up is wrong")
	if run := reportOf(t, dir); run.Judged != 0 || run.Errors != 1 {
		t.Errorf("got %+v", run.Figures)
	}
}

func TestCheckShowsOneExchangeAndStoresNothing(t *testing.T) {
	t.Setenv("GEMINI_API_KEY", madeUpKey)
	url := modeltest.StartVendor(t, "gemini", func(r modeltest.Request) modeltest.Turn {
		if key := r.Header.Get("X-Goog-Api-Key"); key != madeUpKey {
			t.Errorf("got the key %q", key)
		}
		return modeltest.Turn{Replies: []string{`{"parts":[{"text":"` + madeUpKey + `"},{"functionCall":{"name":"right_click","args":{"x":500,"y":500}}}]}`}}
	})
	out := filepath.Join(t.TempDir(), "out")
	shown := expectExit(t, testutil.Renderers(), []string{"run", easyTask, "--agent=gemini", "--model=m", "--base-url=" + url, "--check", "--out=" + out}, 0, "")
	for _, want := range []string{"/v1beta/models/m:generateContent", "a 1280x720 PNG", "[redacted]", `"right_click"`, "right click at pixel (640, 360)"} {
		if !strings.Contains(shown, want) || strings.Contains(shown, madeUpKey) {
			t.Errorf("want %q and no key in\n%s", want, shown)
		}
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a check left a folder")
	}

	url = modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) { modeltest.Say(w, "Action: click(start_box='(1,2)')") })
	args := []string{"run", easyTask, "--agent=openai", "--model=Fara-7B", "--base-url=" + url, "--check"}
	var output bytes.Buffer
	a := &app{stdout: &output, stderr: &output, plugins: testutil.Renderers()}
	if code := a.execute(t.Context(), args); code != exitEnvironment || !strings.Contains(output.String(), "--dialect uitars") || !strings.Contains(output.String(), "has no right-click") {
		t.Errorf("exit %d: %s", code, &output)
	}
}

// playByAPI opens a page of easyTask, and posts events as the page would.
func playByAPI(t *testing.T, url string, events []scene.Event) {
	var episode server.Episode
	postJSON(t, url+"/api/v1/episodes", map[string]string{"task": easyTask}, &episode)
	page, err := http.Get(url + episode.URL)
	if err != nil {
		t.Fatal(err)
	}
	page.Body.Close()
	body, _ := json.Marshal(map[string]any{"events": events})
	reply, err := http.Post(url+episode.URL+"/events", "application/json", bytes.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	reply.Body.Close()
}

func TestRecordingKeepsEveryPlay(t *testing.T) {
	dir := t.TempDir()
	set, _ := task.Builtin()
	played, err := set.Get(easyTask)
	if err != nil {
		t.Fatal(err)
	}
	solution := played.Solution()
	rejected := []scene.Event{{Seq: 1, Type: scene.EventOpen, Target: "nothing"}}
	for _, name := range []string{"first start", "second start"} {
		t.Run(name, func(t *testing.T) {
			url := serveInBackground(t, fakeLibraries(), "--record", dir)
			for _, events := range [][]scene.Event{solution, solution[:1], rejected} {
				playByAPI(t, url, events)
			}
			expectExit(t, fakeLibraries(), []string{"--addr", "127.0.0.1:0", "--record", dir}, exitUsage, "is writing it")
		})
	}
	run := reportOf(t, dir)
	if run.Judged != 4 || run.Successes != 2 || run.Errors != 2 || run.Coverage.Doubled != 0 || run.Protocol.Agent.Name != results.RecordedAgent ||
		len(run.Diagnoses) != 1 || run.Diagnoses[0] != (report.Count{Name: "no_activation", Count: 2}) {
		t.Errorf("got %+v", run)
	}
}

// A shard that is locked exits as bad usage does, and must be tried again.
func TestTheKubernetesJobGivesUpOnNoExitCode(t *testing.T) {
	manifest, err := os.ReadFile("../../deploy/kubernetes-job.yaml")
	if err != nil || bytes.Contains(manifest, []byte("action: Fail")) || !bytes.Contains(manifest, []byte("backoffLimitPerIndex:")) {
		t.Errorf("%v\n%s", err, manifest)
	}
}
