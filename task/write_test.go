package task_test

import (
	"bytes"
	"reflect"
	"strings"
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

func TestWriteKeepsAwkwardText(t *testing.T) {
	for _, text := range []string{
		"no", "On", "y", "null", "~", "007", "1e3", "12:30", "2025-01-01", "<<", "=", "- a", "a: b", "a #b", "a, b", "Why?",
		`it's "so" \n`, "*star", "@home", "[x]", "{x}", "שלום", "🙂", "a\u2028b", "a\ufeffb",
	} {
		want := mustParse(t, sampleFile(t))[0]
		want.Goal, want.Family, want.Seed, want.Derived = text+"\nand a second line", text, 1<<62+1, true
		want.Scene.Menus["log"].Items[0].Label = text
		want.Scene.Body[0].Lines = []string{"  " + text, ""}
		file := written(t, want)
		if got := mustParse(t, file)[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("%q: wrote\n%s\nand read\n%s", text, file, written(t, got))
		}
	}
}

func TestWriteIsReadable(t *testing.T) {
	file := written(t, mustParse(t, sampleFile(t, "Open 🙂", "Open"))...)
	for _, want := range []string{
		"- id: sample\n  format_version: 2\n",
		"\n          - Open\n",
		"- {kind: item, label: Access log, menu: log}\n",
		`options: ["On", "Off", "1.50"]`, // a YAML 1.1 reader takes these for booleans and a number
	} {
		if !strings.Contains(file, want) {
			t.Errorf("no %q in\n%s", want, file)
		}
	}
}

func TestDigestCoversWhatCanChangeAScore(t *testing.T) {
	seen := map[string]string{}
	for _, change := range [][]string{
		{"sample", "sample"}, {"Turn Word", "Set Word"}, {"dark", "light"}, {"Live", "Alive"},
		{"id: 日志 <b>&", "id: Access log"}, {`"2024": false`, `"2024": true`},
	} {
		digest := mustParse(t, sampleFile(t, change...))[0].Digest()
		if other, ok := seen[digest]; ok {
			t.Errorf("%q and %q give one digest", change[1], other)
		}
		seen[digest] = change[1]
	}
}
