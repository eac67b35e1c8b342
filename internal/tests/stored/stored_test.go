// Package stored_test holds today's code to what earlier releases wrote. Each
// folder of testdata was made by the binary of the commit that names it, and never changes.
package stored_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/ctxserve/ctxserve/internal/report"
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
		})
	}
}

func testTaskFile(t *testing.T) {
	var listed struct{ Tasks []struct{ ID, Digest string } }
	must(0, json.Unmarshal(must(os.ReadFile("tasks.list.json")), &listed))
	loaded := must(task.Load("tasks.yaml")).Loaded()
	for i, want := range listed.Tasks {
		if got := loaded[i].Digest(); got != want.Digest {
			t.Errorf("the digest of %s was %s, and is now %s", want.ID, want.Digest, got)
		}
	}
}

func testReport(t *testing.T, dir string) {
	r := must(report.Build(report.Options{Dirs: []string{dir}}))
	var figures bytes.Buffer
	must(0, r.WriteJSON(&figures))
	keeps(t, "JSON", decoded(must(os.ReadFile(dir+".report.json"))), decoded(figures.Bytes()))
}

// keeps requires all of a JSON value to be there still. An object may have gained keys.
func keeps(t *testing.T, at string, was, now any) {
	t.Helper()
	object, _ := now.(map[string]any)
	list, isList := now.([]any)
	if old, ok := was.(map[string]any); ok && object != nil {
		delete(old, "bootstrap") // a second interval, which reports no longer give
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
