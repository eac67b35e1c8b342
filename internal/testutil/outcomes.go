package testutil

import (
	_ "embed"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

//go:embed testdata/outcomes.yaml
var outcomesFile []byte

// Outcomes returns three small tasks with consequences: "tidy", "stop" and the infeasible "impossible".
func Outcomes(t testing.TB) *task.Set {
	t.Helper()
	tasks, err := task.Parse("outcomes.yaml", outcomesFile)
	if err != nil {
		t.Fatal(err)
	}
	return task.NewSet(tasks...)
}
