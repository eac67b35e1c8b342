package audit_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/task"
)

// unplayable maps each reason why a published case cannot be played to when that reason may be given.
var unplayable = map[audit.Mistake]func(*task.Task) bool{
	"native_menu":     func(*task.Task) bool { return true },
	"no_other_target": func(t *task.Task) bool { return len(t.Scene.Targets()) == 1 },
	"latched":         func(t *task.Task) bool { return t.Predicate.Shape == task.ShapeOpen || len(t.Predicate.Checks) == 1 },
}

func readYAML(t *testing.T, path string, out any) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, yaml.Unmarshal(data, out))
}

func labelledCases(t *testing.T) (byTask map[string][][]audit.Mistake) {
	readYAML(t, "testdata/negative_cases.yaml", &byTask)
	return byTask
}

// documentedMistakes are the names in the first column of the manual's tables of mistakes.
func documentedMistakes(t *testing.T) map[audit.Mistake]bool {
	page, err := os.ReadFile("../../docs/audit.md")
	must(t, err)
	_, tables, _ := strings.Cut(string(page), "## Mistakes")
	names := map[audit.Mistake]bool{}
	for line := range strings.Lines(tables) {
		if row, isRow := strings.CutPrefix(line, "| `"); isRow {
			cell, _, _ := strings.Cut(row, "` |")
			for name := range strings.SplitSeq(cell, "`, `") {
				names[audit.Mistake(name)] = true
			}
		}
	}
	return names
}

func TestEachNegativeCaseIsPlayedOrExplained(t *testing.T) {
	documented := documentedMistakes(t)
	labels := labelledCases(t)
	for _, builtin := range builtins(t).All() {
		played := audit.Mistakes(builtin)
		if len(labels[builtin.ID]) == 0 {
			t.Errorf("%s has no labelled cases", builtin.ID)
		}
		for i, kinds := range labels[builtin.ID] {
			if len(kinds) == 0 {
				t.Errorf("%s: case %d has no label", builtin.ID, i)
			}
			for _, kind := range kinds {
				if applies, isReason := unplayable[kind]; !slices.Contains(played, kind) && (!isReason || !applies(builtin)) {
					t.Errorf("%s: case %d is labelled %s, but the audit plays %s", builtin.ID, i, kind, played)
				}
			}
		}
		for _, kind := range slices.Concat(played, slices.Concat(labels[builtin.ID]...)) {
			if !documented[kind] {
				t.Fatalf("docs/audit.md has no row for %s", kind)
			}
		}
	}
}

func TestEachPublishedNegativeCaseIsLabelled(t *testing.T) {
	labels := labelledCases(t)
	for _, file := range []string{"17_context_menu_v2_tasks.yaml", "context_menu_v1_tasks.yaml"} {
		var records []struct {
			ID    string   `yaml:"id"`
			Cases []string `yaml:"negative_cases"`
		}
		readYAML(t, testutil.Published(t, file), &records)
		for _, record := range records {
			if got, want := len(labels[record.ID]), len(record.Cases); got != want {
				t.Errorf("%s has %d published cases and %d labels", record.ID, want, got)
			}
			delete(labels, record.ID)
		}
	}
	for id := range labels {
		t.Errorf("%s is labelled but not published", id)
	}
}
