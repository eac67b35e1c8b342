package task_test

import (
	"fmt"
	"reflect"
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

const invoices = `id: mahnung
browsergym_goal: %s
success_trigger: {canonical_predicate: {target_instance_label_or_id: Salt and Sea, target_state: {last_activated_item_path: [Remind the buyer]}}}
scene:
  menus:
    row: {items: [Open, Remind the buyer, Duplicate, Share, {kind: check, label: Disputed}]}
  body:
    - {kind: item, label: Alder 1, menu: row, state: {needs: {Duplicate: {never: true, reason: Gesperrt}}}}
    - {kind: item, label: Salt and Sea, menu: row}
    - {kind: item, label: Kite 2, menu: row, state: {needs: {Share: {target: Alder 1, badges: {Paid: true}, reason: Erst zahlen}}}}
    - {kind: item, label: Birch 3, menu: row}
`

func TestAVariantKeepsAGoalThatIsNotEnglish(t *testing.T) {
	for text, want := range map[string]struct{ movesRows, movesItems bool }{
		"Wählen Sie bei Salt and Sea den Befehl Remind the buyer.": {true, true},
		"Mahnen Sie Salt and Sea.":                                 {true, false},
		"Mahnen Sie die zweite Zeile mit dem zweiten Befehl.":      {false, false},
		"Salt and Sea を right-click して、Remind the buyer を選ぶ。":      {true, true},
	} {
		own := mustParse(t, fmt.Sprintf(invoices, text))[0]
		movesRows, movesItems, positions := false, false, map[string]bool{}
		for seed := range int64(8) {
			got := mustVary(t, own, seed+1)
			if got.Goal != text || !reflect.DeepEqual(got.Predicate, own.Predicate) || got.Validate() != nil ||
				len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "add a goal_pattern") {
				t.Fatalf("%s, seed %d: %q, %+v, %q", text, seed+1, got.Goal, got.Predicate, got.Warnings)
			}
			movesRows = movesRows || got.Scene.Body[1].Label != "Salt and Sea"
			movesItems = movesItems || got.Scene.Menus["row"].Items[1].Label != "Remind the buyer"
			positions[fmt.Sprint(got.Scene.Frame.Nudge)] = true
		}
		if movesRows != want.movesRows || movesItems != want.movesItems || len(positions) < 2 {
			t.Errorf("%s: rows moved: %v; items moved: %v; %d positions", text, movesRows, movesItems, len(positions))
		}
	}
}

func TestAVariantKeepsEachTargetsNeeds(t *testing.T) {
	own := mustParse(t, fmt.Sprintf(invoices, "Right-click Salt and Sea and choose Remind the buyer."))[0]
	goals := map[string]bool{}
	for seed := range int64(20) {
		got := mustVary(t, own, seed+1)
		for _, was := range own.Scene.Targets() {
			if is, _ := got.Scene.Target(was.ID); is.Owner == nil || !reflect.DeepEqual(is.State.Needs, was.State.Needs) || got.Warnings != nil {
				t.Fatalf("seed %d: %s has become %+v; %q", seed+1, was.ID, is.Owner, got.Warnings)
			}
		}
		goals[got.Predicate.Target+got.Predicate.Path.String()] = true
	}
	if len(goals) < 4 {
		t.Errorf("an English goal has only the answers %v", goals)
	}
}
