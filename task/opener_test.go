package task_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A run decides from seed 0 which tasks it can play, so no seed or look may take the room away.
func TestNoBuiltInGoalMisleadsUnderTheButton(t *testing.T) {
	for _, suite := range task.Suites() {
		set, err := mustBuiltin(t).Suite(suite)
		if err != nil {
			t.Fatal(err)
		}
		for i, base := range set.All() {
			_, cramped := base.WithOpener(scene.OpenerButton)
			for seed := range int64(2) {
				varied, err := base.Variant(seed * int64(i+1))
				if err == nil && seed > 0 {
					varied, err = varied.WithLook(scene.Look{Clutter: "high"})
				}
				if err != nil {
					t.Fatal(err)
				}
				before := varied.Digest()
				got, err := varied.WithOpener(scene.OpenerButton)
				switch {
				case (err != nil) != (cramped != nil):
					t.Errorf("%s: seed 0 gives %v, and seed %d gives %v", base.ID, cramped, varied.Seed, err)
				case err == nil && (strings.Contains(strings.ToLower(got.Goal), "right-click") || got.Opener() != scene.OpenerButton):
					t.Errorf("%s has the opener %s and the goal %q", base.ID, got.Opener(), got.Goal)
				case varied.Digest() != before:
					t.Errorf("%s was changed in place", base.ID)
				}
			}
		}
	}
}

func TestAGoalFitsItsOpener(t *testing.T) {
	const file = `
id: a
format_version: 3
browsergym_goal: GOAL
success_trigger: {canonical_predicate: {target_state: {last_activated_item_path: [Right-click help]}}}
scene: {opener: OWN, menus: {m: {items: [Right-click help, Copy]}}, body: [{kind: item, label: Note, menu: m}]}`
	const toButton = " (On this page a menu opens from a More actions button, and a right-click does nothing.)"
	for _, c := range []struct{ own, goal, opener, want string }{
		{"right_click", "", "button", "Click the More actions button of “Note” and choose “Right-click help”."},
		{"button", "", "", "Click the More actions button of “Note” and choose “Right-click help”."},
		{"button", "", "right_click", "Right-click “Note” and choose “Right-click help”."},
		{"right_click", "Get help on the note.", "button", "Get help on the note."},
		{"right_click", "Right click the note.", "button", "Right click the note." + toButton},
		{"right_click", "Rechtsklick auf die Notiz.", "button", "Rechtsklick auf die Notiz." + toButton},
		{"right_click", "Right click the note.", "right_click", "Right click the note."},
		{"button", "Use the three dots.", "right_click", "Use the three dots. (On this page a menu opens with a right-click, and there is no More actions button.)"},
	} {
		tasks, err := task.Parse("f", []byte(strings.NewReplacer("GOAL", c.goal, "OWN", c.own).Replace(file)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := tasks[0].WithOpener(c.opener); err != nil || got.Goal != c.want {
			t.Errorf("%+v: got %q, %v", c, got.Goal, err)
		}
	}
}

func TestADrawPassesOverScenesWithNoRoom(t *testing.T) {
	fresh, err := task.Fresh(task.Filter{Tier: "L0"})
	if err != nil {
		t.Fatal(err)
	}
	passedOver := 0
	for seed := range int64(120) {
		usual, _ := fresh.Variant(seed)
		roomy, _ := fresh.VariantFor(seed, scene.OpenerButton)
		if _, cramped := usual.WithOpener(scene.OpenerButton); cramped != nil {
			passedOver++
		} else if roomy.Digest() != usual.Digest() {
			t.Errorf("seed %d had room, and yet gives another task", seed)
		}
		for _, drawn := range []*task.Task{roomy, task.Draw(mustBuiltin(t).All(), seed, scene.OpenerButton)} {
			if _, err := drawn.WithOpener(scene.OpenerButton); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
		}
	}
	if passedOver == 0 {
		t.Error("every seed had room, so nothing was tested")
	}
}
