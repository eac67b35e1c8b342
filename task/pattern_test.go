package task_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func TestAGoalPatternWordsEverySeed(t *testing.T) {
	want := map[string]string{
		"cell":      "Bei Beta / Net: Export as CSV",
		"path":      "Bei Shard 2: Move → Under Backup → As child",
		"checks":    "Bei Editor B: View → Word wrap ☑; View → Rulers ☑; View → Minimap ☐",
		"radio":     "Bei Card 1: Priority → High",
		"confirm":   "Bei API key C9D1: Revoke key…, dann Revoke",
		"cancel":    "Bei notes.txt: Delete…, dann Keep",
		"open":      "Bei Logo",
		"reference": "Bei 報告書",
	}
	for _, plain := range fixtures(t) {
		own := *plain
		own.Goal, own.GoalPattern = "", "Bei {target}"
		if plain.ID != "open" && plain.ID != "reference" {
			own.GoalPattern += ": {item}"
		}
		if plain.ID == "confirm" || plain.ID == "cancel" {
			own.GoalPattern += ", dann {button}"
		}
		loaded := mustParse(t, written(t, &own))[0]
		if loaded.Goal != want[plain.ID] || loaded.GoalSource != task.GoalFromFile {
			t.Errorf("%s: got %q, want %q", plain.ID, loaded.Goal, want[plain.ID])
		}
		got, english := mustVary(t, loaded, 1), mustVary(t, plain, 1)
		if !strings.HasPrefix(got.Goal, "Bei "+goalSurface(got).Label) || got.Warnings != nil || got.Validate() != nil {
			t.Errorf("%s at seed 1: got %q, %q", plain.ID, got.Goal, got.Warnings)
		}
		if path := got.Predicate.Path; plain.ID != "reference" && !strings.Contains(got.Goal, path.String()) {
			t.Errorf("%s at seed 1: %q lacks %s", plain.ID, got.Goal, path)
		}
		got.Goal, got.GoalPattern, got.GoalSource = english.Goal, "", english.GoalSource
		if got.Digest() != english.Digest() {
			t.Errorf("%s: the pattern changed more than the goal's words", plain.ID)
		}
	}
}

func TestAGoalPatternMustNameTheAnswer(t *testing.T) {
	for pattern, want := range map[string]string{
		"Bei {target}":                 "the pattern needs {item}",
		"Bitte {item}":                 "the pattern needs {target}",
		"Bei {tagret} {item}":          `this goal has nothing to put for {tagret}; did you mean "{target}"?`,
		"Bei {target} {item} {button}": "this goal has nothing to put for {button}",
	} {
		wantProblems(t, sampleFile(t, "  name:", "  goal_pattern: "+pattern+"\n  name:"), "2: sample: "+want)
	}
}

func TestAVariantWarnsWhenItChangesTheGoalsLanguage(t *testing.T) {
	german := mustParse(t, sampleFile(t, "Turn Word wrap on and 2024 off for", "Schalten Sie Word wrap ein und 2024 aus bei"))[0]
	if got := mustVary(t, german, 1).Warnings; len(got) != 1 || !strings.Contains(got[0], "add a goal_pattern") {
		t.Errorf("got %q", got)
	}
	if got := mustVary(t, mustParse(t, sampleFile(t))[0], 1).Warnings; got != nil {
		t.Errorf("an English goal gave %q", got)
	}
}
