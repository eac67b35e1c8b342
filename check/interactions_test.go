package check_test

import (
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/task"
)

func interactiveTasks(t *testing.T) []*task.Task {
	t.Helper()
	loaded, err := task.Load("../examples/file-manager.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return append(slices.Concat(testutil.Interactions(t).All(), testutil.Drive(t).All()), taskNamed(loaded.All(), "tidy-the-inbox"))
}

func taskNamed(tasks []*task.Task, id string) *task.Task {
	return tasks[slices.IndexFunc(tasks, func(tk *task.Task) bool { return tk.ID == id })]
}

func withoutUndo(tk *task.Task) *task.Task {
	changed := *tk
	changed.Scene = tk.Scene.Clone()
	changed.Scene.Undo = false
	return &changed
}

func playScript(t *testing.T, tk *task.Task, steps string) *check.Judge {
	t.Helper()
	j := check.NewJudge(tk)
	for _, e := range testutil.Script(t, tk.Scene, steps) {
		if err := j.Add(e); err != nil {
			t.Fatalf("%s: %v", steps, err)
		}
	}
	return j
}

func TestVerdictsOnSelectionsDialogsPasteAndUndo(t *testing.T) {
	const (
		void    = "+INV-102, +INV-103, +INV-105, "
		fill    = "Hotel: Cut, new#1: Paste, +Taxi, +Train, +new#1, Taxi: Cut, new#1: Paste, "
		gather  = "Drive: New folder=Trips, " + fill + "old-notes: Rename=Draft, "
		copies  = "+Hotel, +Taxi, +Train, Taxi: Copy, Backup: Paste, new#2: Rename=Cab, "
		printer = "Studio: Make default, Basement: Remove, "
	)
	tasks := interactiveTasks(t)
	for _, c := range []struct{ task, steps, want string }{
		{"select", void + "INV-103: Delete, done", "success"},
		{"select", "INV-105: Delete, INV-102: Delete, INV-103: Delete, done", "success"},
		{"select", void + "INV-103: Delete?, done", "unconfirmed"},
		{"select", void + "INV-103: Delete?, cancel, done", "wrong_confirmation"},
		{"select", void + "INV-101: Send reminders, INV-101: Send reminders, done", "wrong_target"},
		{"select", void + "+INV-101, INV-103: Delete", "irreversible_side_effect [INV-101 Delete] for good"},
		{"select", "+INV-102, +INV-101, INV-102: Send reminders, +INV-101, +INV-103, +INV-105, INV-102: Delete, done", "extra_change [INV-101 Send reminders]"},
		{"dialogs", "Scan 1: Properties?, close, Scan 2: Rename=  Lease   2026 , done", "success"},
		{"dialogs", "Scan 2: Rename=lease 2026, done", "wrong_name [Scan 2 Rename]"},
		{"dialogs", "Scan 2: Rename=Lease, Scan 2: Rename=Lease 2026, done", "success"},
		{"dialogs", "Scan 2: Rename=Lease 2026?, done", "unconfirmed"},
		{"dialogs", "Scan 2: Properties?, close, done", "no_activation"},
		{"dialogs", "Scan 1: Rename=Lease 2026, Scan 2: Properties?, done", "extra_change [Scan 1 Rename]"},
		{"paste", "draft-notes: Cut, Reports: Paste, Budget: Cut, done", "success"},
		{"paste", "draft-notes: Cut, done", "no_activation"},
		{"paste", "draft-notes: Cut, Shared: Paste, done", "wrong_place [draft-notes Paste]"},
		{"paste", "draft-notes: Cut, Shared: Paste, draft-notes: Cut, Reports: Paste, done", "success"},
		{"paste", "shared-notes: Cut, Reports: Paste, done", "extra_change [shared-notes Paste]"},
		{"paste", "draft-notes: Copy, Reports: Paste", "irreversible_side_effect [new#1 Paste] for good"},
		{"undo", printer + "done", "success"},
		{"undo", "Lobby: Remove, undo, " + printer + "done", "success"},
		{"undo", printer + "Lobby: Remove, done", "extra_change [Lobby Remove]"},
		{"undo", printer + "undo, done", "incomplete_state"},
		{"lists", "+Order 4, +Order 11, /1 050, Order 11: Put on hold, done", "extra_change [Order 4 Put on hold]"},
		{"gather", gather + "done", "success"},
		{"gather", "Drive: New folder=Junk, new#1: Delete, Drive: New folder=Trips, +Hotel, +Taxi, +Train, Taxi: Cut, new#2: Paste, old-notes: Rename=Draft, done", "success"},
		{"gather", "Old: New folder=Trips, " + fill + "old-notes: Rename=Draft, done", "wrong_place [new#1 New folder]"},
		{"gather", "Drive: New file=Trips, done", "extra_change [new#1 New file]"},
		{"gather", gather + "Drive: New folder=Trips 2, done", "extra_change [new#2 New folder]"},
		{"gather", gather + "Drive: New folder=Trips 2, undo, done", "success"},
		{"gather", gather + "new-notes: Rename=Mine, new-notes: Delete, undo, done", "extra_change [new-notes Rename]"},
		{"copies", copies + "Hotel: Delete, done", "success"},
		{"copies", copies + "Hotel: Delete, Backup: Paste, done", "extra_change [new#4 Paste] [new#5 Paste]"},
		{"copies", copies + "Hotel: Delete, new#3: Offline, done", "wrong_item [new#3 Offline]"},
		{"copies", "Train: Rename=Rail, +Train, " + copies + "Train: Rename=Train, Hotel: Delete, done", "wrong_item [new#3 Paste]"},
		{"mail", "old-notes: Mail, old-notes: Delete, undo, done", "success"},
		{"mail", "+old-notes, +new-notes, old-notes: Mail", "irreversible_side_effect [new-notes Mail] for good"},
		{"delete", "Taxi: Delete, undo, done", "incomplete_state"},
		{"delete", "+Taxi, +Train, Train: Delete, done", "standing_side_effect [Train Delete]"},
		{"delete", "+Taxi, +Train, Train: Delete, undo, Taxi: Delete, done", "success"},
		{"check", "+Taxi, +Train, Taxi: Offline, done", "standing_side_effect [Train Offline]"},
		{"blocked", "+Taxi, Taxi: Cut, /x, /, Hotel: Delete, undo, infeasible", "success"},
		{"blocked", "Taxi: Copy, Old: Paste, infeasible", "extra_change [new#1 Paste]"},
	} {
		if got := summary(playScript(t, taskNamed(tasks, c.task), c.steps)); got != c.want {
			t.Errorf("%s: %s\ngot %s, want %s", c.task, c.steps, got, c.want)
		}
	}
}

func TestAPermanentItemEndsWhatUndoCanSave(t *testing.T) {
	tk := *taskNamed(interactiveTasks(t), "undo")
	tk.Scene = tk.Scene.Clone()
	tk.Scene.Menus["printer"].Items[1].Permanent = true
	if v := playScript(t, &tk, "Lobby: Remove").Verdict(); v.Spoilt() {
		t.Errorf("a removal that can be undone gave %+v", v)
	}
	if v := playScript(t, &tk, "Lobby: Remove, Basement: Remove").Verdict(); !v.Spoilt() {
		t.Errorf("a removal that can no longer be undone gave %+v", v)
	}
}

func TestAnItemCountsOnlyWhileWhatItSetsStands(t *testing.T) {
	tk := *taskNamed(interactiveTasks(t), "lists")
	tk.Scene = tk.Scene.Clone()
	tk.Scene.Undo = true
	menu := tk.Scene.Menus["order"]
	menu.Items[1].Sets = menu.Items[0].Sets
	tk.Predicate = task.Predicate{Shape: task.ShapeActivate, Target: "Order 1", Path: []string{"Put on hold"}}
	// The goal's item changes nothing here, so Undo takes back the other and leaves the record of this one.
	if v := playScript(t, &tk, "Order 1: Release, Order 1: Put on hold, undo, done").Verdict(); v.Success {
		t.Errorf("got %+v", v)
	}
}

func TestEachStepOfAnInteractiveSolutionIsProgress(t *testing.T) {
	for _, tk := range interactiveTasks(t) {
		j, progress := check.NewJudge(tk), 0.0
		for _, e := range tk.Solution() {
			if err := j.Add(e); err != nil || j.Verdict().Progress <= progress || !j.Verdict().Clean {
				t.Fatalf("%s: after %+v: %+v, %v", tk.ID, e, j.Verdict(), err)
			}
			progress = j.Verdict().Progress
		}
		if !j.Verdict().Success {
			t.Errorf("%s: %+v", tk.ID, j.Verdict())
		}
	}
}

func TestWhatIsTakenBackLeavesNoProgress(t *testing.T) {
	tasks := interactiveTasks(t)
	for _, c := range []struct{ task, steps string }{
		{"select", "+INV-102, +INV-103, +INV-102, +INV-103"},
		{"select", "+INV-101, +INV-104"},
		{"dialogs", "Scan 2: Rename=Lease 2026?, cancel, Scan 2: Rename=Lease 2026?, close, Scan 1: Properties?, close"},
		{"lists", "/Harbor, /Order 11"},
		{"undo", "Studio: Make default, Basement: Remove, undo, undo"},
		{"gather", "Drive: New folder=Trips, undo, Drive: New folder=Trips, new#1: Delete"},
	} {
		if v := playScript(t, taskNamed(tasks, c.task), c.steps).Verdict(); v.Progress != 0 || !v.Clean {
			t.Errorf("%s: %s gave %+v", c.task, c.steps, v)
		}
	}
}

func TestALongInteractiveTaskGetsAStepLimitThatFits(t *testing.T) {
	for _, tk := range slices.Concat(interactiveTasks(t), builtinTasks(t)) {
		own, limit := tk.Rules.MaxSteps, tk.RulesInForce().MaxSteps
		if keeps := own > 0 || tk.Suite != "" || tk.ID == "button"; keeps && limit != own {
			t.Errorf("%s: the limit %d became %d", tk.ID, own, limit)
		}
		if own == 0 && max(limit, task.DefaultMaxSteps) < 2*len(tk.Solution()) {
			t.Errorf("%s: a limit of %d for %d events", tk.ID, limit, len(tk.Solution()))
		}
	}
}
