package task_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

// folderOf writes files, given as name and content, into a new folder.
func folderOf(t testing.TB, namesAndContents ...string) string {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(namesAndContents, 2) {
		name := filepath.Join(dir, file[0])
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(file[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func idsOf(tasks []*task.Task) string {
	var ids []string
	for _, t := range tasks {
		ids = append(ids, t.ID)
	}
	return strings.Join(ids, " ")
}

func TestLoadReadsAFolder(t *testing.T) {
	schema, err := task.Schema()
	if err != nil {
		t.Fatal(err)
	}
	dir := folderOf(t,
		"a.YAML", sampleFile(t), "more/b.json", asJSON(t, sampleFile(t, "id: sample", "id: second")),
		"others.yml", "- {id: a, canonical_type: button}\n- {id: b, canonical_type: slider}\n- {id: c, canonical_type: button}",
		"empty.yaml", "", "results.jsonl", `{"task_id": "a"}`, "README.md", "not: a: task", ".hidden.yaml", "[", ".git/x.yaml", "[", "schema.json", string(schema))
	set, err := task.Load(dir, filepath.Join(dir, "a.YAML"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := idsOf(set.All()), idsOf(mustBuiltin(t).All())+" sample second"; got != want || idsOf(set.Loaded()) != "sample second" {
		t.Errorf("got the tasks %s, of which %s from files", got, idsOf(set.Loaded()))
	}
	if got, want := set.Skipped(), "skipped 3 records of other component types (button, slider)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLoadReportsEveryFile(t *testing.T) {
	t.Chdir(folderOf(t, "a.yaml", sampleFile(t), "b.yaml", sampleFile(t), "huge.yaml", "", "docs/README.md", ""))
	if err := os.Truncate("huge.yaml", 1<<30); err != nil {
		t.Fatal(err)
	}
	want := `a.yml: no such file or directory; did you mean "a.yaml"?
docs: the folder has no .yaml, .yml or .json file
b.yaml:1: sample: the id is repeated; it is first used at a.yaml:1
huge.yaml: the file is larger than the limit of 128 MiB; split it into a folder of files`
	if _, err := task.Load(".", "a.yml", "docs"); err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestARecordBorrowsTheBuiltinSceneWithItsID(t *testing.T) {
	const id = "context_menu-antd-v2-T12"
	const file = `id: ` + id + `
scene_context: {theme: dark}
success_trigger:
  canonical_predicate: {target_state: {menu_open: true}, target_instance_label_or_id: Archive copy}`
	base, err := mustBuiltin(t).Get(id)
	if err != nil {
		t.Fatal(err)
	}
	before := base.Digest()
	set, err := task.Load(folderOf(t, "a.yaml", file))
	if err != nil {
		t.Fatal(err)
	}
	got, _ := set.Get(id)
	want := *base.Scene
	want.Look.Theme = "dark"
	if !reflect.DeepEqual(*got.Scene, want) || got.Derived || got.Library != base.Library {
		t.Errorf("did not get the built-in scene in the dark theme:\n%s", written(t, got))
	}
	if got.Predicate.Shape != task.ShapeOpen || !strings.Contains(got.Goal, "Archive copy") || got.Template != "" {
		t.Errorf("kept something of the built-in goal:\n%s", written(t, got))
	}
	if idsOf(set.All()) != idsOf(mustBuiltin(t).All()) || base.Digest() != before {
		t.Error("the built-in tasks changed")
	}
	wantProblems(t, strings.Replace(file, "Archive copy", "Nowhere", 1), "4: "+id+`: in the built-in scene with this id, the scene has no target "Nowhere"`)
}

func TestSelect(t *testing.T) {
	set := task.NewSet(&task.Task{ID: "files-1"}, &task.Task{ID: "files-2"}, &task.Task{ID: "mail[1]"})
	for patterns, want := range map[string]string{
		"":                "files-1 files-2 mail[1]",
		"mail[1]":         "mail[1]",
		"files-2 files-*": "files-2 files-1",
		"fils-1 x*":       `unknown task "fils-1"; did you mean "files-1"?` + "\n" + `no task matches "x*"; choose from files-1, files-2, mail[1]`,
		"files-[":         `task pattern "files-[": syntax error in pattern`,
	} {
		tasks, err := set.Select(strings.Fields(patterns)...)
		got := idsOf(tasks)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", patterns, got, want)
		}
	}
}

// BenchmarkParse shows that loading is linear: ns/task should not grow with the count.
func BenchmarkParse(b *testing.B) {
	builtin := mustBuiltin(b).All()
	for _, count := range []int{len(builtin), 1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			tasks := make([]*task.Task, count)
			for i := range tasks {
				tasks[i] = new(*builtin[i%len(builtin)])
				tasks[i].ID = fmt.Sprint("task-", i)
			}
			file := written(b, tasks...)
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				mustParse(b, file)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/task")
		})
	}
}
