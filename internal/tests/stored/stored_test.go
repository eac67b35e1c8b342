// Package stored_test holds today's code to what earlier releases wrote. Each
// folder of testdata was made by the binary of the commit that names it, and never changes.
// The tests that resume and export them are those of the command, in cmd/ctxserve/stored_test.go.
package stored_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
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
			for _, figures := range must(filepath.Glob("*.report.json")) {
				folder := strings.TrimSuffix(figures, ".report.json")
				t.Run(folder, func(t *testing.T) { testReport(t, folder) })
			}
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
	keeps(t, "JSON", readFigures(must(os.ReadFile(dir+".report.json"))), readFigures(figures.Bytes()))
}

// readFigures decodes a report, with each run's groups keyed by name. It drops the "unspecified" ones, whose settings a migration may have filled in.
func readFigures(data []byte) any {
	type object = map[string]any
	var figures object
	must(0, json.Unmarshal(data, &figures))
	for _, run := range figures["runs"].([]any) {
		groups := object{}
		for _, breakdown := range run.(object)["breakdowns"].([]any) {
			for _, group := range breakdown.(object)["groups"].([]any) {
				if name := group.(object)["name"]; name != "unspecified" {
					groups[fmt.Sprint(breakdown.(object)["by"], "=", name)] = group
				}
			}
		}
		run.(object)["breakdowns"] = groups
	}
	return figures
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

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
