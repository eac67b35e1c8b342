package generate_test

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// oneMenuTask gives a task's scene a goal in one menu, as only those are varied.
func oneMenuTask(set *task.Set, id string, p task.Predicate) *task.Task {
	tk, _ := set.Get(id)
	p.NamesTarget = true
	return &task.Task{ID: id, Family: id, Goal: "Do the thing.", GoalSource: task.GoalFromFile, Scene: tk.Scene, Predicate: p}
}

func TestVariantsKeepWhatTheNewMovesRelyOn(t *testing.T) {
	drive, samples := testutil.Drive(t), testutil.Interactions(t)
	for _, c := range []struct {
		base *task.Task
		// keeps is a part of the scene that must be in each variant.
		keeps func(*scene.Scene) bool
	}{
		{oneMenuTask(drive, "mail", task.Predicate{Shape: task.ShapeActivate, Target: "old-notes", Path: scene.Path{"Mail"}}), func(s *scene.Scene) bool {
			notes, _ := s.Target("old-notes")
			return notes.Label == "Notes"
		}},
		{oneMenuTask(samples, "dialogs", task.Predicate{Shape: task.ShapeConfirm, Target: "Scan 2", Path: scene.Path{"Delete"}}), func(s *scene.Scene) bool {
			return s.Targets()[0].State.Properties["Office"] != "" && s.Menus["scan"].Find(scene.Path{"Rename"}) != nil
		}},
		{oneMenuTask(samples, "undo", task.Predicate{Shape: task.ShapeActivate, Target: "Studio", Path: scene.Path{"Make default"}}), func(s *scene.Scene) bool {
			lobby, _ := s.Target("Lobby")
			return lobby.Menu == "first"
		}},
		{oneMenuTask(samples, "select", task.Predicate{Shape: task.ShapeChecks, Target: "INV-102", Checks: map[string]bool{"Send reminders": true}}), func(s *scene.Scene) bool {
			return s.Selection == scene.SelectByCheckboxes
		}},
		{oneMenuTask(samples, "button", task.Predicate{Shape: task.ShapeOpen, Target: "Update the logo"}), func(s *scene.Scene) bool { return s.Opener == scene.OpenerButton }},
	} {
		goals := map[string]bool{}
		for seed := range int64(12) {
			varied, err := c.base.Variant(seed + 1)
			if err != nil || len(varied.Warnings) > 0 || !c.keeps(varied.Scene) {
				t.Fatalf("%s, seed %d: %v in %+v", c.base.ID, seed+1, err, varied)
			}
			if v, err := check.Fold(varied, varied.Solution()); err != nil || !v.Success {
				t.Errorf("%s, seed %d: %+v, %v", c.base.ID, seed+1, v, err)
			}
			if varied.Scene.Opener == scene.OpenerButton && strings.Contains(strings.ToLower(varied.Goal), "right-click") {
				t.Errorf("%s, seed %d: %s", c.base.ID, seed+1, varied.Goal)
			}
			goals[varied.Goal] = true
		}
		if len(goals) < 4 {
			t.Errorf("%s has only the goals %v", c.base.ID, goals)
		}
	}
}

func TestAnOutcomeIsNotVariedAndSaysSo(t *testing.T) {
	for _, tk := range testutil.Interactions(t).All() {
		if varied, err := tk.Variant(1); err != nil || varied.Scene != tk.Scene || !strings.Contains(strings.Join(varied.Warnings, ""), "cannot be varied") {
			t.Errorf("%s: %v in %+v", tk.ID, err, varied)
		}
	}
}
