package task_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// summary gives what a reader would check first in a task, a few lines in place of its whole record.
func summary(tk *task.Task) string {
	var labels, items, steps []string
	for _, surface := range tk.Scene.Surfaces() {
		labels = append(labels, surface.ID)
	}
	if len(labels) > 50 {
		labels = append(labels[:10], fmt.Sprintf("and %d more", len(labels)-10))
	}
	firstRow := slices.IndexFunc(tk.Scene.Targets(), func(s scene.Surface) bool { return !s.IsFolder || tk.Suite != task.SuiteWorkflow })
	for path := range tk.Scene.Menus[tk.Scene.Targets()[firstRow].Menu].All() {
		items = append(items, strings.Repeat(">", len(path)-1)+path[len(path)-1])
	}
	for _, e := range tk.Solution() {
		step := fmt.Sprint(e.Type, " ", e.Path)
		if len(e.Path) == 0 {
			step += e.Target
		}
		if e.Value != nil {
			step = fmt.Sprint(strings.TrimSpace(step), " ", e.Value)
		}
		steps = append(steps, step)
	}
	frame := tk.Scene.Frame
	return fmt.Sprintf("%s, seed %d\n  goal:     %s\n  frame:    %q, %d px, nudged %v\n  rows:     %s\n  menu:     %s\n  solution: %s\n\n",
		tk.ID, tk.Seed, tk.Goal, frame.Title, frame.Width, frame.Nudge, strings.Join(labels, ", "), strings.Join(items, ", "), strings.Join(steps, "; "))
}

// The golden digests show that a seed's task has changed. This shows how, for a task of each kind.
func TestSnapshotOfSeededTasks(t *testing.T) {
	const path = "testdata/snapshot.txt"
	tasks := slices.Concat(variantsOf(t, fixtures(t), 1), mustGenerate(t, task.GenerateOptions{Count: 4, Seed: 1}))
	tasks = append(tasks, derivedFrom(t, fixtures(t)[0], "derived", true))
	for _, template := range challenge.Challenge.Templates() {
		tasks = append(tasks, mustPick(t, task.Filter{Template: template})[0])
	}
	tasks = append(tasks, oneOfEachWorkflow(t)...)
	var got []string
	for _, tk := range tasks {
		got = append(got, summary(tk))
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(got, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.SplitAfter(strings.TrimSuffix(textOf(t, path), "\n\n"), "\n\n")
	if len(got) != len(want) {
		t.Fatalf("%s has %d tasks, not %d", path, len(want), len(got))
	}
	for i := range got {
		if strings.TrimSpace(got[i]) != strings.TrimSpace(want[i]) {
			t.Errorf("got\n%swant\n%s", got[i], want[i])
		}
	}
}
