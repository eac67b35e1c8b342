package task_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

var update = flag.Bool("update", false, "rewrite the snapshot, and write the digests of a new generator version")

func fixtures(t testing.TB) []*task.Task {
	t.Helper()
	data, err := os.ReadFile("testdata/seeded.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return mustParse(t, string(data))
}

func digestLine(name string, tasks []*task.Task) string {
	sum := sha256.New()
	for _, tk := range tasks {
		sum.Write([]byte(tk.Digest()))
	}
	return fmt.Sprintf("%x %s", sum.Sum(nil)[:12], name)
}

// compareDigests never rewrites a file of digests, since each pins what a released generator gives.
func compareDigests(t *testing.T, name string, got []string) {
	path := "testdata/" + name + ".sum"
	if _, err := os.Stat(path); *update && os.IsNotExist(err) {
		if err := os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(strings.TrimSpace(string(data)), "\n")
	if !slices.Equal(got, want) {
		changed := slices.DeleteFunc(got, func(line string) bool { return slices.Contains(want, line) })
		t.Errorf("digests differ from %s:\n%s\nSeeds must keep their tasks. TestSnapshotOfSeededTasks may show what changed.", path, strings.Join(changed, "\n"))
	}
}

func TestGoldenGenerator(t *testing.T) {
	var lines []string
	for _, base := range fixtures(t) {
		variants := append(variantsOf(t, []*task.Task{base}, 20), mustVary(t, base, -1), mustVary(t, base, 1<<62))
		var restyled []*task.Task
		for _, f := range scene.Factors() {
			for _, value := range f.Values {
				restyled = append(restyled, mustRestyle(t, variants[0], f, value))
			}
		}
		lines = append(lines,
			digestLine("variants of "+base.ID, variants),
			digestLine("looks of "+base.ID, restyled),
			digestLine("derived from "+base.ID, []*task.Task{derivedFrom(t, base, base.ID, true)}),
		)
	}
	for _, split := range []string{"", "train", "test"} {
		tasks := mustGenerate(t, task.GenerateOptions{Count: 200, Seed: 1, Split: split})
		lines = append(lines, digestLine(strings.TrimSpace("generated "+split), append(tasks, variantsOf(t, tasks[:50], 1)...)))
	}
	compareDigests(t, fmt.Sprintf("generator-v%d", task.GeneratorVersion), lines)
}

func TestGoldenBuiltinVariants(t *testing.T) {
	var lines []string
	for _, base := range mustBuiltin(t).All() {
		lines = append(lines, digestLine(base.ID, variantsOf(t, []*task.Task{base}, 5)))
	}
	compareDigests(t, fmt.Sprintf("builtin-v%d", task.GeneratorVersion), lines)
}
