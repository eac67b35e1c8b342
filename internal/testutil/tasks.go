package testutil

import (
	"embed"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

//go:embed testdata/*.yaml
var taskFiles embed.FS

// Outcomes returns three small tasks with consequences: "tidy", "stop" and the infeasible "impossible".
func Outcomes(t testing.TB) *task.Set {
	t.Helper()
	return parseTasks(t, "testdata/outcomes.yaml")
}

// Interactions returns a small task for each interaction: "select", "button", "dialogs", "paste", "undo" and "lists".
func Interactions(t testing.TB) *task.Set {
	t.Helper()
	return parseTasks(t, "testdata/interactions.yaml")
}

// Drive returns tasks of each kind of goal, in one scene that has every move.
func Drive(t testing.TB) *task.Set {
	t.Helper()
	return parseTasks(t, "testdata/drive.yaml")
}

func parseTasks(t testing.TB, name string) *task.Set {
	t.Helper()
	data, err := taskFiles.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	tasks, err := task.Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return task.NewSet(tasks...)
}
