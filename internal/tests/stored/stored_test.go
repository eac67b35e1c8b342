// Package stored_test holds today's code to what earlier releases wrote. Each
// folder of testdata was made by the binary of the commit that names it, and never changes.
package stored_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/report"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

func TestReleases(t *testing.T) {
	releases := must(filepath.Glob("testdata/*"))
	if len(releases) == 0 {
		t.Fatal("testdata holds no release")
	}
	for _, dir := range releases {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Chdir(dir)
			t.Run("task file", testTaskFile)
			t.Run("run", func(t *testing.T) { testReport(t, "run") })
			t.Run("recording", func(t *testing.T) { testReport(t, "recording") })
			t.Run("clicks", testClicks)
		})
	}
}

func testTaskFile(t *testing.T) {
	var listed struct{ Tasks []struct{ ID, Digest string } }
	must(0, json.Unmarshal(must(os.ReadFile("tasks.list.json")), &listed))
	loaded := must(task.Load("tasks.yaml")).Loaded()
	var written bytes.Buffer
	must(0, task.Write(&written, loaded))
	if !bytes.Equal(written.Bytes(), must(os.ReadFile("tasks.yaml"))) {
		t.Fatalf("the file is now written as:\n%s", &written)
	}
	for i, want := range listed.Tasks {
		if got := loaded[i].Digest(); got != want.Digest {
			t.Errorf("the digest of %s was %s, and is now %s", want.ID, want.Digest, got)
		}
	}
}

func testReport(t *testing.T, dir string) {
	r := must(report.Build(report.Options{Dirs: []string{dir}}))
	var figures, table bytes.Buffer
	must(0, r.WriteJSON(&figures))
	must(0, r.WriteCSV(&table))
	keeps(t, "JSON", decoded(must(os.ReadFile(dir+".report.json"))), decoded(figures.Bytes()))

	// Scripts may take columns by position, so new ones go last.
	now := must(csv.NewReader(&table).ReadAll())
	for i, was := range must(csv.NewReader(bytes.NewReader(must(os.ReadFile(dir + ".report.csv")))).ReadAll()) {
		if !slices.Equal(was, now[i][:len(was)]) {
			t.Errorf("line %d of the CSV was %q, and is now %q", i+1, was, now[i])
		}
	}
}

func testClicks(t *testing.T) {
	site := must(server.New(server.Options{Renderers: testutil.Renderers()}))
	defer site.Close()
	pool := env.New(env.Options{Server: site})
	defer pool.Close()
	session := must(pool.Open(t.Context()))
	for _, line := range testsize.Sample(t, slices.Collect(bytes.Lines(must(os.ReadFile("clicks.jsonl")))), 12) {
		var was struct {
			Task, Lib, Goal string
			Seed            int64
			Actions         []string
			Verdict         any
		}
		must(0, json.Unmarshal(line, &was))
		name := fmt.Sprintf("%s in %s, seed %d", was.Task, was.Lib, was.Seed)
		seen := must(session.Reset(t.Context(), env.ResetOptions{Task: was.Task, Library: was.Lib, Seed: was.Seed, MaxSteps: len(was.Actions)}))
		for _, call := range was.Actions {
			seen = must(session.Step(t.Context(), env.Action{Call: call})).Observation
		}
		keeps(t, name+": goal", was.Goal, seen.Goal)
		keeps(t, name+": verdict", was.Verdict, decoded(must(json.Marshal(seen.Verdict))))
	}
}

// keeps requires all of a JSON value to be there still. An object may have gained keys.
func keeps(t *testing.T, at string, was, now any) {
	t.Helper()
	object, _ := now.(map[string]any)
	list, isList := now.([]any)
	if old, ok := was.(map[string]any); ok && object != nil {
		for key := range old {
			keeps(t, at+"."+key, old[key], object[key])
		}
	} else if old, ok := was.([]any); ok && isList && len(old) == len(list) {
		for i := range old {
			keeps(t, fmt.Sprintf("%s[%d]", at, i), old[i], list[i])
		}
	} else if !reflect.DeepEqual(was, now) {
		t.Errorf("%s was %v, and is now %v", at, was, now)
	}
}

func decoded(data []byte) (v any) {
	must(0, json.Unmarshal(data, &v))
	return v
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
