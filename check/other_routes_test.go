package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

// lockers has a row in no titled box, a cut that Lock disables for good, and an item that changes only another target.
const lockers = `
  undo: true
  menus:
    file:
      items:
        - {kind: cut, label: Cut, needs: {badges: {Locked: false}, reason: It is locked}}
        - {label: Lock, permanent: true, sets: {badges: {Locked: true}}}
        - {label: Empty bin, also: [{target: Junk, removed: true}]}
    loose: {items: [{label: Stow, sets: {list: Box}}]}
    place: {items: [{kind: create, label: New folder…, makes: {menu: folder, folder: true}}]}
    folder: {items: [{kind: paste, label: Paste}, {kind: rename, label: Rename…}, {label: Delete, sets: {removed: true}}]}
  body:
    - {kind: item, label: Loose, menu: loose}
    - kind: box
      title: Box
      menu: place
      children:
        - {kind: item, label: Plan, menu: file}
        - {kind: item, label: Memo, menu: file}
        - {kind: item, label: Junk, menu: loose}
        - {kind: tree, nodes: [{label: Old, folder: true, menu: folder}]}
`

const (
	planInOld     = "{target_state: {outcome: {Plan: {list: Old}}}}"
	lockedInTrips = "{target_state: {outcome: {trips: {new: true, label: Trips, list: Box}, Plan: {list: trips, badges: {Locked: true}}}}}"
	emptyByPlan   = "{target_instance_label_or_id: Plan, target_state: {last_activated_item_path: [Empty bin]}}"
)

func parseTask(predicate, sceneKeys string) (*task.Task, error) {
	const record = `id: routes
format_version: 3
finish: agent
browsergym_goal: Do it.
success_trigger: {canonical_predicate: %s}
scene:
  frame: {title: Files, width: 520}%s`
	tasks, err := task.Parse("routes.yaml", fmt.Appendf(nil, record, predicate, sceneKeys))
	if err != nil {
		return nil, err
	}
	return tasks[0], nil
}

func TestRoutesThatThePlannerDoesNotTake(t *testing.T) {
	const twoFolders = "Box: New folder=Trps, Box: New folder=Trips, Plan: Cut, "
	for _, c := range []struct{ predicate, steps, want string }{
		{planInOld, "Loose: Stow, undo, Plan: Cut, Old: Paste, done", "success"},
		{planInOld, "Loose: Stow, Plan: Lock", "irreversible_side_effect [Loose Stow] [Plan Lock] for good"},
		{lockedInTrips, "Loose: Stow, Box: New folder=Trips, Plan: Cut, new#1: Paste, Plan: Lock", "irreversible_side_effect [Loose Stow] for good"},
		{lockedInTrips, twoFolders + "new#1: Paste, Plan: Lock, new#2: Delete, new#1: Rename=Trips, done", "success"},
		{lockedInTrips, twoFolders + "Old: Paste, Plan: Lock", "irreversible_side_effect [Plan Lock] [new#1 New folder] for good"},
		{emptyByPlan, "Plan: Empty bin, done", "success"},
		{emptyByPlan, "Memo: Empty bin, Plan: Empty bin, undo, done", "incomplete_state"},
	} {
		tk, err := parseTask(c.predicate, lockers)
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(playScript(t, tk, c.steps)); got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.steps, got, c.want)
		}
	}
}

func TestATaskThatEmptyingAFolderSolvesIsNotInfeasible(t *testing.T) {
	const folders = `
  menus:
    file: {items: [{label: Delete, sets: {removed: true}}]}
    folder: {items: [{label: Delete, sets: {removed: true}}, {label: Purge, sets: {removed: true}, needs: {never: true, reason: Not allowed}}]}
    account: {items: [{label: Close, sets: {removed: true}, needs: {target: Old, removed: true, reason: It has files}}]}
  body:
    - {kind: item, label: Account, menu: account}
    - kind: tree
      nodes:
        - {label: Old, menu: folder, children: [{label: Memo, menu: file}]}
        - {label: System, menu: folder, children: [{label: Readme}]}
`
	for _, c := range []struct{ target, item, message string }{
		{"Account", "Close", "cannot be proved"},
		{"Old", "Purge", "another item may remove"},
		{"System", "Purge", ""},
		{"System", "Delete", ""},
	} {
		_, err := parseTask(fmt.Sprintf("{target_instance_label_or_id: %s, target_state: {infeasible: true, blocked_item_path: [%s]}}", c.target, c.item), folders)
		if (err == nil) != (c.message == "") || !strings.Contains(fmt.Sprint(err), c.message) {
			t.Errorf("%s on %s: want %q, got %v", c.item, c.target, c.message, err)
		}
	}
}

func TestANameThatIsTakenCostsNoMoreAmongManyRows(t *testing.T) {
	const list = `
  menus:
    row: {items: [{kind: rename, label: Rename…}, {kind: create, label: New…, makes: {menu: row}}]}
  body:
    - kind: box
      title: Box
      height: 300
      children:
`
	allocations := func(rows int) float64 {
		var body strings.Builder
		for i := range rows {
			fmt.Fprintf(&body, "        - {kind: item, label: Row %d, menu: row}\n", i)
		}
		tk, err := parseTask("{target_state: {outcome: {trips: {new: true, label: Trips, list: Box}}}}", list+body.String())
		if err != nil {
			t.Fatal(err)
		}
		j := playScript(t, tk, "Row 1: Rename=Trips")
		return testing.AllocsPerRun(3, func() { j.Verdict() })
	}
	if few, many := allocations(10), allocations(200); many > 2*few {
		t.Errorf("a verdict took %v allocations among 10 rows, and %v among 200", few, many)
	}
}

func TestAnEntryThatIsCutWithItsFolderStaysInIt(t *testing.T) {
	const nested = `
  selection: click
  menus:
    entry: {items: [{kind: cut, label: Cut}, {kind: paste, label: Paste}]}
  body:
    - kind: tree
      nodes:
        - {label: Trips, menu: entry, children: [{label: Hotel, menu: entry}]}
        - {label: Old, folder: true, menu: entry}
`
	// Each task loads only if the planner can solve it.
	for outcome, want := range map[string]string{
		"{Trips: {list: Old}}":                     "success",
		"{Trips: {list: Old}, Hotel: {list: Old}}": "incomplete_state",
	} {
		tk, err := parseTask("{target_state: {outcome: "+outcome+"}}", nested)
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(playScript(t, tk, "+Trips, +Hotel, Hotel: Cut, Old: Paste, done")); got != want {
			t.Errorf("%s: got %s, want %s", outcome, got, want)
		}
	}
}

// An action and a confirmation are recorded apart, so one can take back the other's change and leave its record.
func TestAGoalsItemCountsOnlyWhileItsChangeStands(t *testing.T) {
	const (
		archive = "{target_state: {confirmed_action_path: [Archive]}}"
		pin     = "{target_state: {last_activated_item_path: [Pin]}}"
		files   = `
  menus:
    m:
      items:
        - {kind: confirm, label: Archive…, sets: {badges: {Archived: true}}}
        - {label: Restore, sets: {badges: {Archived: false}}}
        - {label: Pin, sets: {badges: {Pinned: true}}}
        - {kind: confirm, label: Unpin…, sets: {badges: {Pinned: false}}}
  body: [{kind: item, label: Plan, menu: m}]`
	)
	for _, c := range []struct{ predicate, steps, want string }{
		{archive, "Plan: Archive, Plan: Restore, done", "wrong_item"},
		{archive, "Plan: Archive, Plan: Restore, Plan: Archive, done", "success"},
		{pin, "Plan: Pin, Plan: Unpin, done", "wrong_item"},
		{pin, "Plan: Pin, Plan: Unpin, Plan: Pin, done", "success"},
	} {
		tk, err := parseTask(c.predicate, files)
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(playScript(t, tk, c.steps)); got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.steps, got, c.want)
		}
	}
}

func TestAValueThatTheGoalMustPassThroughIsNoSideEffect(t *testing.T) {
	tk, err := parseTask("{target_state: {outcome: {Lamp: {cells: {Status: Shipped}}}}}", `
  menus:
    m:
      items:
        - {label: Reopen, sets: {cells: {Status: New}}}
        - {label: Hold, sets: {cells: {Status: Held}}}
        - {label: Pack, sets: {cells: {Status: Packed}}}
        - {label: Ship, sets: {cells: {Status: Shipped}}, needs: {cells: {Status: Packed}, reason: Pack it first}}
  body:
    - {kind: table, columns: [Order, Status], rows: [{label: Lamp, cells: [New], menu: m}, {label: Desk, cells: [New], menu: m}]}`)
	if err != nil {
		t.Fatal(err)
	}
	for steps, want := range map[string]string{
		"Lamp: Pack, Lamp: Ship, done":             "success",
		"Lamp: Pack, done":                         "incomplete_state",
		"Lamp: Pack, Lamp: Ship, Lamp: Pack, done": "incomplete_state",
		"Lamp: Hold, done":                         "wrong_item [Lamp Hold]",
		"Lamp: Pack, Lamp: Ship, Desk: Pack, done": "extra_change [Desk Pack]",
	} {
		if got := summary(playScript(t, tk, steps)); got != want {
			t.Errorf("%s\ngot %s, want %s", steps, got, want)
		}
	}
}

func TestACopyMayPassThroughAValueToo(t *testing.T) {
	tk, err := parseTask("{target_state: {outcome: {Spare: {copy_of: Lamp, list: Outbox, cells: {Status: Shipped}}}}}", `
  menus:
    m:
      items:
        - {kind: copy, label: Copy}
        - {kind: paste, label: Paste}
        - {label: Lose, sets: {cells: {Status: Lost}}}
        - {label: Pack, sets: {cells: {Status: Packed}}}
        - {label: Ship, sets: {cells: {Status: Shipped}}, needs: {cells: {Status: Packed}, reason: Pack it first}}
  body:
    - {kind: box, title: Inbox, children: [{kind: table, columns: [Order, Status], rows: [{label: Lamp, cells: [New], menu: m}]}]}
    - {kind: box, title: Outbox, children: [{kind: table, columns: [Order, Status], rows: [{label: Desk, cells: [New], menu: m}]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	const copied = "Lamp: Copy, Desk: Paste, "
	for steps, want := range map[string]string{
		copied + "new#1: Pack, new#1: Ship, done": "success",
		copied + "new#1: Lose, done":              "wrong_item [new#1 Lose]",
	} {
		if got := summary(playScript(t, tk, steps)); got != want {
			t.Errorf("%s\ngot %s, want %s", steps, got, want)
		}
	}
	if v := playScript(t, tk, copied+"new#1: Pack, done").Verdict(); v.Success || !v.Clean {
		t.Errorf("a packed copy gives %+v, want a failure with no side effect", v)
	}
}
