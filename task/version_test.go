package task_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
)

func TestInteractionsSurviveWritingAndVarying(t *testing.T) {
	tasks := append(mustParse(t, strings.Replace(textOf(t, fileManager), `forbid: "/:"`, `forbid: "/ "`, 1)), testutil.Interactions(t).All()...)
	if got := tasks[0].Scene.Menus["file"].Find(scene.Path{"Rename"}).Forbid; got != "/ " {
		t.Errorf("the characters that are forbidden are %q", got)
	}
	file := written(t, tasks...)
	if !reflect.DeepEqual(mustParse(t, file), tasks) || strings.Count(file, "format_version: 3\n") != len(tasks) {
		t.Errorf("the tasks do not survive writing as\n%s", file)
	}
	if err := schemaChecker(t)(file); err != nil {
		t.Error(err)
	}
	for _, base := range tasks {
		for _, clutter := range []string{"none", "medium", "high"} {
			varied, err := base.WithLook(scene.Look{Clutter: clutter})
			if err == nil {
				varied, err = varied.WithOpener(scene.OpenerButton)
			}
			if err != nil {
				t.Fatal(err)
			}
			if verdict, err := check.Fold(varied, varied.Solution()); varied.Validate() != nil || err != nil || !verdict.Success {
				t.Errorf("%s at clutter %s: %v; %+v, %v", base.ID, clutter, varied.Validate(), verdict, err)
			}
		}
	}
}

// plainFile has nothing of version 3, and a place for each thing that is.
const plainFile = `id: a
format_version: VERSION
success_trigger: {canonical_predicate: {target_instance_label_or_id: A, target_state: {last_activated_item_path: [Open]}}}
scene:
  menus:
    m:
      items:
        - Open
        - {kind: confirm, label: Drop, sets: {removed: true}}
    n: {items: [Open]}
  body:
    - kind: box
      title: Box
      children:
        - {kind: table, columns: [Name], rows: [{label: A, menu: m}, {label: B, menu: n}]}
        - {kind: tree, nodes: [{label: C}]}
`

func TestVersion3IsRefusedUnderAnOlderNumber(t *testing.T) {
	stating := func(version, file string) string { return strings.Replace(file, "VERSION", version, 1) }
	if first, last := mustParse(t, stating("1", plainFile))[0], mustParse(t, stating("3", plainFile))[0]; first.Digest() != last.Digest() {
		t.Error("the digest depends on the version that the file states")
	}
	for _, c := range []struct {
		old, with string
		line      int
		what      string
	}{
		{"  menus:", "  opener: button\n  menus:", 5, `the key "opener"`},
		{"  menus:", "  selection: click\n  menus:", 5, `the key "selection"`},
		{"  menus:", "  undo: true\n  menus:", 5, `the key "undo"`},
		{"Drop,", "Drop, modal: true,", 9, `the key "modal"`},
		{"Drop,", "Drop, many: All,", 9, `the key "many"`},
		{"Drop,", "Drop, permanent: true,", 9, `the key "permanent"`},
		{"Drop,", "Drop, also: [{target: B, removed: true}],", 9, `the key "also"`},
		{"Drop,", "Drop, needs: {label: A, reason: x},", 9, `the key "label"`},
		{"removed: true", "label: Z", 9, `the key "label"`},
		{"- Open", "- Open\n        - {kind: rename, label: Rename}", 9, "kind rename"},
		{"- Open", "- Open\n        - {kind: copy, label: Copy}\n        - {kind: paste, label: Paste}", 9, "kind copy"},
		{"- Open", "- Open\n        - {kind: properties, label: Info, fields: [X]}", 9, "kind properties"},
		{"- Open", "- Open\n        - {kind: create, label: New, makes: {menu: n}}", 9, "kind create"},
		{"title: Box", "title: Box\n      menu: n", 14, "a menu on a box"},
		{"kind: table,", "kind: table, sortable: true,", 15, `the key "sortable"`},
		{"label: C", "label: C, folder: true", 16, `the key "folder"`},
		{"{kind: tree, nodes: [{label: C}]}", "{kind: search, label: Find}", 16, "kind search"},
	} {
		file := strings.Replace(plainFile, c.old, c.with, 1)
		wantProblems(t, stating("2", file), fmt.Sprintf("%d: a: %s came with format version 3, and this task says format_version: 2", c.line, c.what))
		unstated := mustParse(t, strings.Replace(file, "format_version: VERSION", "max_steps: 9", 1))[0]
		if unstated.Rules.MaxSteps != 9 || !strings.Contains(written(t, unstated), "format_version: 3") {
			t.Errorf("with no version stated, %s gives\n%s", c.what, written(t, unstated))
		}
	}
}

func TestOneMistakeInAnInteractionGivesOneProblem(t *testing.T) {
	for _, c := range [][3]string{
		{"selection: checkboxes", "selection: checkbox", `20: unknown selection "checkbox"; did you mean "checkboxes"?`},
		{"undo: true", "opener: kebab", `21: unknown opener "kebab"; choose from right_click, button`},
		{"label: Cut,", "label: Cut, disabled: true,", `25: key "disabled" does not apply to kind cut`},
		{"label: Cut,", "label: Cut, many: 'Cut {count}',", `25: the only placeholder in many is {n}`},
		{"fields: [Origin]", "fields: Origin", `28: "fields" must be a list`},
		{"fields: [Origin]", "fields: [origin]", `67: no properties item of the menu "file" has the field "Origin"; did you mean "origin"?`},
		{"ok: Delete", "also: [{removed: true}]", `36: also must name a target`},
		{"makes: {menu: place,", "makes: {menu: plac,", `41: what is made needs a menu, and there is no "plac" under menus; did you mean "place"?`},
		{"place, icon: folder, folder", "place, icon: foldr, folder", `41: unknown icon "foldr"; did you mean "folder"?`},
		{"menu: inbox", "menu: place", `41: the box "Inbox" needs a tree, to take a folder`},
		{"{kind: search, label: Search files}", "{kind: search}", `62: kind search needs "label"`},
		{"id: scan-oslo", "id: scan-lisbon", `70: the id "scan-lisbon" is used twice`},
	} {
		wantProblems(t, strings.Replace(textOf(t, fileManager), c[0], c[1], 1), strings.Replace(c[2], ": ", ": tidy-the-inbox: ", 1))
	}
}

func TestAnInteractionThatDoesNothingGivesAWarning(t *testing.T) {
	for _, c := range [][3]string{
		{"scene:", "undo: true\nscene:", `"undo" on line 4 does nothing: it belongs in the scene`},
		{"Drop,", "Drop, many: All,", `"many" on line 9 does nothing: the scene has no selection`},
		{"Drop,", "Drop, permanent: true,", `"permanent" on line 9 does nothing: the scene has no undo`},
		{", sets: {removed: true}}\n    n: {items: [Open]}", "}\n    n: {items: [Open]}\n  undo: true", `"undo" on line 11 does nothing: no item makes a change`},
		{"- Open", "- Open\n        - {kind: properties, label: Info, fields: [X]}", `"fields" on line 9 does nothing: for "X"`},
	} {
		got := mustParse(t, strings.NewReplacer("VERSION", "3", c[0], c[1]).Replace(plainFile))[0].Warnings
		if len(got) != 1 || !strings.HasPrefix(got[0], "the key "+c[2]) {
			t.Errorf("%q: got %q, want %s", c[1], got, c[2])
		}
	}
}
