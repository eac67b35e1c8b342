package task_test

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func mustBuiltin(t testing.TB) *task.Set {
	t.Helper()
	set, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func written(t testing.TB, tasks ...*task.Task) string {
	t.Helper()
	var file bytes.Buffer
	if err := task.Write(&file, tasks); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func mustParse(t testing.TB, file string) []*task.Task {
	t.Helper()
	tasks, err := task.Parse("tasks.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func TestWriteRoundTripsTheBuiltinTasks(t *testing.T) {
	want := mustBuiltin(t).All()
	got := mustParse(t, written(t, want...))
	if len(got) != len(want) {
		t.Fatalf("wrote %d tasks and read %d", len(want), len(got))
	}
	for i := range want {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("wrote\n%s\nand read\n%s", written(t, want[i]), written(t, got[i]))
		}
	}
}
