package task_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestMistakesInConsequencesAreNamed(t *testing.T) {
	var file bytes.Buffer
	set := testutil.Outcomes(t)
	if err := task.Write(&file, set.All()); err != nil {
		t.Fatal(err)
	}
	again, err := task.Parse("f.yaml", file.Bytes())
	if err != nil || !reflect.DeepEqual(again, set.All()) {
		t.Fatalf("the tasks do not survive writing: %v", err)
	}
	for _, c := range [][3]string{
		{"sets: {list: Archive}", "sets: {list: Archiv}", `no box has the title "Archiv", and no folder has that id; did you mean "Archive"?`},
		{"sets: {removed: true}", "sets: {removed: true, list: Inbox}", "removed must stand alone"},
		{"sets: {badges: {Locked: true}}", "sets: {cells: {Locked: a}}", "only a table row has cells"},
		{"sets: {cells: {Status: Stopped}}", "sets: {cells: {Stats: Stopped}}", `did you mean "Status"?`},
		{", reason: Unlock it first", "", "needs must give a reason"},
		{"target: Checkout", "target: Chekout", `did you mean "Checkout"?`},
		{"needs: {Retire:", "needs: {Retre:", `did you mean "Retire"?`},
		{"Plan: {list: Archive}", "Pln: {list: Archive}", `the scene has no target "Pln"; did you mean "Plan"?`},
		{"Plan: {list: Archive}", "Plan: {removed: false}", `the outcome asks nothing of "Plan"`},
		{"Plan: {list: Archive}", "Plan: {badges: {New: true}}", `no enabled items of the menu "file" lead to this on "Plan"`},
		{"sets: {badges: {Locked: false}}", "sets: {badges: {New: true}}", `lead to this on "Second draft"`},
		{"Ledger: {list: Retired}", "Ledger: {list: Live}", "already holds at the start"},
		{"blocked_item_path: [Hand over]", "blocked_item_path: [Stop]", "does not block the task"},
		{"infeasible: true", "infeasible: false", "says infeasible: true"},
		{"browsergym_goal: Hand Search over.", "name: x", "needs a browsergym_goal"},
		{"finish: agent", "finish: agnt", `did you mean "agent"?`},
		{"finish: agent", "max_steps: -1", "max_steps must be 1 or more"},
	} {
		if _, err := task.Parse("f.yaml", bytes.Replace(file.Bytes(), []byte(c[0]), []byte(c[1]), 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
}

const bareTask = `
- id: bare
  success_trigger: {canonical_predicate: {target_state: {last_activated_item_path: [Open]}}}
`

func TestARecordOfVersion1KeepsItsOwnKeys(t *testing.T) {
	plain, _ := task.Parse("f", []byte(bareTask))
	own, err := task.Parse("f", []byte(bareTask+"  max_steps: 15\n  scoring: {by: hand}\n  splits: [a]\n"))
	if err != nil || own[0].Digest() != plain[0].Digest() || len(own[0].Warnings) != 3 || !strings.Contains(own[0].Warnings[0], `"max_steps" on line 4 is ignored`) {
		t.Fatalf("got %+v, %v", own, err)
	}
	read, err := task.Parse("f", []byte(bareTask+"  max_steps: 15\n  format_version: 2\n"))
	if err != nil || read[0].Rules.MaxSteps != 15 || read[0].Warnings != nil {
		t.Errorf("got %+v, %v", read, err)
	}
}

func TestAVariantIsValidOrSaysWhyNot(t *testing.T) {
	outcome, _ := testutil.Outcomes(t).Get("tidy")
	if v, err := outcome.Variant(3); err != nil || len(v.Warnings) != 1 || !strings.Contains(v.Warnings[0], "cannot be varied") {
		t.Errorf("got %+v, %v", v, err)
	}
	for _, size := range [][2]int{{20, 20}, {200, 249}, {2000, 500}} {
		s := &scene.Scene{Menus: map[string]scene.Menu{}}
		var menu scene.Menu
		for i := range size[1] {
			menu.Items = append(menu.Items, scene.MenuItem{Kind: scene.MenuCheck, Label: fmt.Sprintf("Flag %03d", i)})
		}
		for i := range size[0] {
			s.Body = append(s.Body, scene.Node{Kind: scene.KindItem, Label: fmt.Sprintf("Row %04d", i), Owner: scene.Owner{Menu: "m"}})
		}
		s.Menus["m"] = menu
		goal := task.Predicate{Shape: task.ShapeChecks, Target: "Row 0001", NamesTarget: true, Checks: map[string]bool{"Flag 001": true}}
		v, err := (&task.Task{ID: "big", Scene: s, Predicate: goal}).Variant(1)
		if size[0] == 20 && (err != nil || v.Warnings != nil) || size[0] > 20 && (err == nil || !strings.Contains(err.Error(), "would pass the limit")) {
			t.Errorf("%v: %v", size, err)
		}
	}
}
