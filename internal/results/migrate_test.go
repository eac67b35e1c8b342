package results

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// version1 stores a model's run as format version 1 did, with an error that came before the first reply.
func version1(t *testing.T, rules string) string {
	dir := t.TempDir()
	manifest := `{"format_version":1,"settings":{"ctxserve_version":"old","agent":{"name":"openai","model":"m","prompt":"Old words."},` + rules +
		`"mode":"pixel","timeout_seconds":600,"libraries":[{"name":"mui","digest":"d1"}],"tasks":[{"id":"t","libs":["mui"]}],"seeds":[0,1],"shards":1}}`
	rows := `{"format_version":1,"task_id":"t","lib":"mui","termination_reason":"error","success":false}
{"format_version":1,"task_id":"t","lib":"mui","seed":1,"termination_reason":"task_timeout"}
`
	must(0, os.WriteFile(filepath.Join(dir, manifestFile), []byte(manifest), 0o666))
	must(0, os.WriteFile(filepath.Join(dir, Whole.File()), []byte(rows), 0o666))
	return dir
}

// today is what the command of version1 asks for, once the build, the prompt and the defaults have changed.
func today(dir string) Manifest {
	m := *must(readManifest(dir))
	s := &m.Settings
	s.Product, s.Libraries[0].Digest, s.Agent.Prompt = "new", "d2", "New words."
	s.Engines, s.TimeoutSeconds, s.StepUnit, s.UncleanSuccesses = []string{"native"}, 0, StepAction, false
	s.Rules = Rules{Scoring: "strict", MaxSteps: 20, Finish: "auto"}
	s.Defaults = s.Rules
	return m
}

func TestVersion1KeepsTheDefaultsOfItsTime(t *testing.T) {
	for _, row := range must(Read(version1(t, ""))).Files[0].Rows {
		if row.Engine != "shared" || row.Rules != (Rules{"published", 20, "auto"}) || row.Dialect != "browsergym" || row.Viewport != [2]int{1280, 720} ||
			row.PixelRatio != 1 || row.StepUnit != StepReply || row.SuccessRule != SuccessGoalReached || row.LibraryDigest != "d1" || row.TimedOut() {
			t.Errorf("got %+v", row)
		}
	}
}

func TestVersion1ResumesWithTheFlagsThatTheRefusalNames(t *testing.T) {
	dir := version1(t, `"scoring":"published","max_steps":20,`)
	m := today(dir)
	_, err := Claim(dir, m)
	if !errors.Is(err, ErrRefused) {
		t.Fatalf("got %v", err)
	}
	_, promptFile, named := strings.Cut(err.Error(), "flags: --engine shared --scoring published --timeout 10m0s --prompt ")
	if !named {
		t.Fatalf("got %v", err)
	}

	s := &m.Settings
	s.Engines, s.Scoring, s.Defaults.Scoring, s.TimeoutSeconds = []string{"shared"}, "published", "", 600
	s.Agent.Prompt = strings.TrimSpace(string(must(os.ReadFile(promptFile))))
	w := must(Open(t.Context(), dir, m, Whole))
	add(t, w, Key{Task: "t", Library: "mui", Engine: "shared"}, EndSuccess)
	w.Close()
	folder := must(Read(dir))
	old, added := folder.Files[0].Rows[0], folder.Files[0].Rows[1]
	if len(folder.Unfinished()) > 0 || old.LibraryDigest != "d1" || added.LibraryDigest != "d2" || added.PipelineVersion != "ctxserve new" {
		t.Errorf("got %+v and %+v", old, added)
	}
}

// No flag can say "published, but for the tasks that have a scoring of their own".
func TestARuleThatWasLeftToTheTasksKeepsItsOldDefault(t *testing.T) {
	dir := version1(t, "")
	m := today(dir)
	s := &m.Settings
	s.Engines, s.TimeoutSeconds, s.Agent.Prompt = []string{"shared"}, 600, "Old words."
	if got := must(Claim(dir, m)).Settings.Defaults.Scoring; got != "published" {
		t.Errorf("the default scoring is %q", got)
	}
	s.Defaults.Scoring = "" // as with --scoring strict
	if _, err := Claim(dir, m); !errors.Is(err, ErrRefused) {
		t.Errorf("got %v", err)
	}
}
