package site

import (
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/task"
)

func TestEachNewMoveIsWordedAndJudged(t *testing.T) {
	gather := new(*must(testutil.Drive(t).Get("gather")))
	gather.Rules.Finish = task.FinishAuto
	const steps = "Old: New folder=Trips, undo, Drive: New folder=Trips, +Hotel, +Taxi, +new-notes, Taxi: Cut, new#1: Paste, undo, " +
		"Hotel: Copy, Backup: Paste, undo, +new-notes, Taxi: Cut, new#1: Paste, old-notes: Rename=Daft, old-notes: Rename=Draft, undo, done"
	expectLines(t, explain(gather, testutil.Script(t, gather.Scene, steps)),
		"Chose “New folder” on “Old”. The goal does not call for that, but nothing has changed.",
		"Created “Trips” in “Old”. The goal asks for another place: a side effect, until you undo it.",
		"Undid “New folder” on “Trips”. That undoes a side effect.",
		"Chose “New folder” on “Drive”. Right: the goal asks for that.",
		"Created “Trips” in “Drive”. Right: the goal asks for that.",
		"Chose “Cut” on “Hotel”, “Taxi” and “Notes” (in “Inbox”). The goal calls for that on only some of the selected ones, but nothing has changed.",
		"Moved “Hotel”, “Taxi” and “Notes” (in “Inbox”) to “Trips”. The goal does not call for that: a side effect, until you undo it.",
		"Undid “Paste” on “Hotel”, “Taxi” and “Notes” (in “Trips”). That undoes a side effect.",
		"Chose “Copy” on “Hotel”. The goal does not call for that, but nothing has changed.",
		"Copied “Hotel” to “Backup”. The goal does not call for that: a side effect, until you undo it.",
		"Undid “Paste” on “Hotel” (in “Backup”). That undoes a side effect.",
		"Chose “Cut” on “Taxi”. Right: the goal asks for that.",
		"Moved “Taxi” to “Trips”. Right: the goal asks for that.",
		"Chose “Rename” on “Notes” (in “Old”). Right: the goal asks for that.",
		"Renamed “Notes” (in “Old”) to “Daft”. The goal asks for another name: a side effect, until you undo it.",
		"Chose “Rename” on “Daft”. Right: the goal asks for that.",
		"Renamed “Daft” to “Draft”. That undoes a side effect.",
		"Undid “Rename” on “Draft”. That takes back a repair: a side effect, until you undo it.",
		"Said that it is done. Not solved: you gave an entry another name than the one asked for. Still needed: “Cut” on “Hotel” and “Train”; "+
			"“Paste” on “Trips”; “Rename” on “Daft”, with the name “Draft”. Side effects: “Rename” on “Daft”.",
	)
}

func TestTheBarKeepsPropertiesToItselfUntilTheEnd(t *testing.T) {
	scans := new(*must(testutil.Interactions(t).Get("dialogs")))
	scans.Scene = scans.Scene.Clone()
	for i := range scans.Scene.Body[0].Children {
		scan := &scans.Scene.Body[0].Children[i]
		scan.ID, scan.Label = scan.Label, "Scan"
	}
	const look = "Scan 1: Rename?, close, Scan 2: Delete?, close"
	expectLines(t, explain(scans, testutil.Script(t, scans.Scene, look)), "Chose “Rename” on “Scan”.", "Chose “Delete” on “Scan”.")
	if last := explain(scans, testutil.Script(t, scans.Scene, look+", done"))[2]; !strings.Contains(last, "“Rename” on “Scan” (with “Lisbon” as its “Office”), with the name") {
		t.Errorf("got %s", last)
	}
}

func TestASpoiltAttemptNamesWhatWasMissedOrWhatBlocksIt(t *testing.T) {
	for _, c := range []struct{ task, steps, want string }{
		{"blocked", "Taxi: Mail", "The task cannot be done. “Delete” is disabled for “Inbox”: “The folder is not empty”."},
		{"mail", "+old-notes, +Taxi, Taxi: Mail", "on only some of the selected ones, and it cannot be undone. Still needed: “Mail” on “Notes” (in “Old”)."},
		{"offline", "Taxi: Mail", "Still needed: “Offline” on “Hotel”, “Taxi”, “Train” and “Notes” (in “Inbox”)."},
	} {
		lost := must(testutil.Drive(t).Get(c.task))
		if lines := explain(lost, testutil.Script(t, lost.Scene, c.steps)); !slices.ContainsFunc(lines, func(line string) bool { return strings.HasSuffix(line, c.want) }) {
			t.Errorf("%s: got %q", c.task, lines)
		}
	}
}

func TestALostAttemptNamesAChangeThatWasTakenBackForGood(t *testing.T) {
	once := must(task.Parse("once.yaml", []byte(`id: once
format_version: 3
finish: agent
browsergym_goal: Archive the plan.
success_trigger: {canonical_predicate: {target_state: {confirmed_action_path: [Archive]}}}
scene:
  menus:
    m:
      items:
        - {kind: confirm, label: Archive…, sets: {badges: {Archived: true, Old: true}}, needs: {badges: {Old: false}, reason: Only once}}
        - {label: Restore, sets: {badges: {Archived: false}}}
  body: [{kind: item, label: Plan, menu: m}]`)))[0]
	lines := explain(once, testutil.Script(t, once.Scene, "Plan: Archive, Plan: Restore, done"))
	if last := lines[len(lines)-1]; !strings.HasSuffix(last, " It took: “Archive” on “Plan”.") {
		t.Errorf("got %s", last)
	}
}
