package goal_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// filesScene has an item of every kind. Draft is locked, and Budget can be archived only once Draft is gone.
const filesScene = `
menus:
  file:
    items:
      - {label: Open}
      - {label: Lock, sets: {badges: {Locked: true}}}
      - {label: Unlock, sets: {badges: {Locked: false}}}
      - {label: Archive and flag, sets: {list: Archive, badges: {Flagged: true}}}
      - {label: Archive, sets: {list: Archive}}
      - {label: Publish, sets: {badges: {Public: true}}, needs: {never: true, reason: Admins only}}
      - kind: submenu
        label: View
        items:
          - {kind: check, label: Wrap}
          - {kind: check, label: Ruler, checked: true}
          - {kind: radio, label: Size, options: [Small, Large], value: Small}
      - {kind: confirm, label: Delete…, ok: Delete, sets: {removed: true}, needs: {badges: {Locked: false}, reason: Unlock it first}}
body:
  - kind: box
    title: Inbox
    children:
      - {kind: item, label: Draft, badges: [Locked], menu: file}
      - {kind: item, label: Notes, menu: file}
      - {kind: item, label: Budget, menu: file, state: {needs: {Archive: {target: Draft, removed: true, reason: No room}}}}
  - {kind: box, title: Archive, children: [{kind: item, label: Old, menu: file}]}
  - {kind: switch, label: Sync}
`

func decode[T any](t testing.TB, text string) *T {
	t.Helper()
	value := new(T)
	if err := yaml.Unmarshal([]byte(text), value); err != nil {
		t.Fatal(err)
	}
	return value
}

// goalOf reads a target_state, as a task file has it, into a goal in filesScene.
func goalOf(t testing.TB, target, state string) goal.Goal {
	t.Helper()
	predicate, problems := goal.Read(&goal.CanonicalPredicate{Target: target, State: *decode[goal.TargetState](t, state)})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return goal.Goal{Scene: decode[scene.Scene](t, filesScene), Predicate: predicate}
}

// spell writes events as "open Notes; check View → Wrap true".
func spell(events []scene.Event) string {
	var steps []string
	for _, e := range events {
		step := string(e.Type) + " " + e.Path.String()
		if len(e.Path) == 0 {
			step += e.Target
		}
		if e.Value != nil {
			step += fmt.Sprint(" ", e.Value)
		}
		steps = append(steps, step)
	}
	return strings.Join(steps, "; ")
}

func play(t testing.TB, solved *goal.Solved, st scene.State, events ...scene.Event) scene.State {
	t.Helper()
	for _, e := range events {
		next, err := solved.Index.Apply(st, e)
		if err != nil {
			t.Fatal(err)
		}
		st = next
	}
	return st
}

func TestEachKindIsPlannedWordedAndStored(t *testing.T) {
	for _, c := range []struct{ target, state, plan, text string }{
		{"Notes", "menu_open: true", "open Notes", "Open the context menu of “Notes”."},
		{"Notes", "last_activated_item_path: [Open]", "open Notes; activate Open", "Right-click “Notes” and choose “Open”."},
		{
			"Notes", "checked_items: {Wrap: true, Ruler: true}", "open Notes; check View → Wrap true",
			"Right-click “Notes” and go to “View” to make sure that “Wrap” and “Ruler” are on. Leave the other options as they are.",
		},
		{"Notes", "radio_groups: {Size: Large}", "open Notes; radio View → Size Large", "Right-click “Notes” and go to “View” to set “Size” to “Large”."},
		{
			"Notes", "confirmed_action_path: [Delete]", "open Notes; request Delete; confirm Delete",
			"Right-click “Notes” and choose “Delete…”. When asked to confirm, press “Delete”.",
		},
		{
			"Notes", "cancelled_action_path: [Delete]", "open Notes; request Delete; cancel Delete",
			"Right-click “Notes” and choose “Delete…”. When asked to confirm, back out by pressing “Cancel”.",
		},
		{
			"", "outcome: {Notes: {list: Archive, checked: {Ruler: false}}}", "open Notes; check View → Ruler false; activate Archive",
			"Use the context menus so that “Notes” is under “Archive” and has “Ruler” off. Change nothing else.",
		},
		{
			"", "outcome: {Budget: {list: Archive}}", "open Draft; activate Unlock; open Draft; request Delete; confirm Delete; open Budget; activate Archive",
			"Use the context menus so that “Budget” is under “Archive”. Change nothing else.",
		},
		{"Notes", "{infeasible: true, blocked_item_path: [Publish]}", "", ""},
	} {
		g := goalOf(t, c.target, c.state)
		if problems := g.Validate(); len(problems) > 0 {
			t.Errorf("%s: %v", c.state, problems)
		}
		solved := goal.Solve(g)
		if got := spell(solved.Solution); got != c.plan {
			t.Errorf("%s: the plan is %q, want %q", c.state, got, c.plan)
		}
		if got := (goal.Wording{}).Text(g); got != c.text {
			t.Errorf("%s: the text is %q, want %q", c.state, got, c.text)
		}
		if again, problems := goal.Read(goal.Record(g.Predicate)); len(problems) > 0 || !reflect.DeepEqual(again, g.Predicate) {
			t.Errorf("%s: stored and read as %+v, %v", c.state, again, problems)
		}
		// Each step leaves the rest of the plan, and only the last meets the goal.
		st := solved.Start
		for i, e := range solved.Solution {
			if got, want := spell(solved.Plan(st)), spell(solved.Solution[i:]); solved.Met(st) || got != want {
				t.Errorf("%s: after %d steps the plan is %q, want %q", c.state, i, got, want)
			}
			if e.Type != scene.EventOpen && !solved.CallsFor(e) || !solved.Involves(e.Target) {
				t.Errorf("%s: the goal disowns %+v", c.state, e)
			}
			st = play(t, solved, st, e)
		}
		if solved.Met(st) != (c.plan != "") || len(solved.SideEffects(st)) > 0 || solved.Involves("Old") {
			t.Errorf("%s: at the end, met is %t, with the side effects %+v", c.state, solved.Met(st), solved.SideEffects(st))
		}
	}
}

func TestValidateNamesWhatIsWrong(t *testing.T) {
	for _, c := range [][3]string{
		{"Ntoes", "menu_open: true", `no target "Ntoes"; did you mean "Notes"?`},
		{"", "menu_open: true", "must say which of the scene's 4 targets"},
		{"Notes", "last_activated_item_path: [Wrap]", "did you mean [View, Wrap]?"},
		{"Notes", "last_activated_item_path: [Delete]", "is of kind confirm, not action"},
		{"Draft", "confirmed_action_path: [Delete]", "needs something else to be done first"},
		{"Notes", "checked_items: {Ruler: true}", "already holds at the start"},
		{"Notes", "radio_groups: {Size: Larg}", `did you mean "Large"?`},
		{"", "outcome: {Notes: {badges: {Public: true}}}", `no enabled items of the menu "file" lead to this on "Notes"`},
		{"", "outcome: {Notes: {}}", `asks nothing of "Notes"`},
		{"Draft", "{infeasible: true, blocked_item_path: [Delete]}", "does not block the task"},
	} {
		if problems := goalOf(t, c[0], c[1]).Validate(); len(problems) != 1 || !strings.Contains(problems[0].Message, c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], problems, c[2])
		}
	}
}

func TestSideEffectsSayHowToUndoThem(t *testing.T) {
	open := scene.Event{Type: scene.EventOpen, Target: "Old"}
	choose := func(kind scene.EventType, value any, path ...string) scene.Event {
		return scene.Event{Type: kind, Target: "Old", Path: path, Value: value}
	}
	solved := goal.Solve(goalOf(t, "", "outcome: {Notes: {list: Archive}}"))
	done := play(t, solved, solved.Start, solved.Solution...)
	for undo, events := range map[string][]scene.Event{
		"check View → Wrap false":   {open, choose(scene.EventCheck, true, "View", "Wrap")},
		"radio View → Size Small":   {open, choose(scene.EventRadio, "Large", "View", "Size")},
		"open Old; activate Unlock": {open, choose(scene.EventActivate, nil, "Lock")},
		"":                          {open, choose(scene.EventRequest, nil, "Delete"), choose(scene.EventConfirm, nil)},
	} {
		st := play(t, solved, done, events...)
		effects := solved.SideEffects(st)
		if len(effects) != 1 || effects[0].Target != "Old" || spell(effects[0].Undo) != undo || solved.Met(st) {
			t.Fatalf("%s: got %+v, want the undo %q", spell(events), effects, undo)
		}
		if undone := play(t, solved, st, effects[0].Undo...); solved.Met(undone) != (undo != "") {
			t.Errorf("%s: after the undo, met is %t", spell(events), solved.Met(undone))
		}
	}

	st := play(t, solved, done, scene.Event{Type: scene.EventSet, Target: solved.Scene.Controls()[0].ID, Value: true})
	if effects := solved.SideEffects(st); len(effects) != 1 || !effects[0].IsControl || !solved.Met(st) {
		t.Errorf("a switch gave %+v", effects)
	}
}

func TestAChangeToATargetThatIsToGoIsUndoneByItsRemoval(t *testing.T) {
	solved := goal.Solve(goalOf(t, "", "outcome: {Notes: {removed: true}}"))
	// No item moves a file back from the archive.
	st := play(t, solved, solved.Start,
		scene.Event{Type: scene.EventOpen, Target: "Notes"}, scene.Event{Type: scene.EventActivate, Target: "Notes", Path: scene.Path{"Archive"}})
	effects := solved.SideEffects(st)
	if len(effects) != 1 || spell(effects[0].Undo) != "open Notes; request Delete; confirm Delete" || !solved.Met(play(t, solved, st, effects[0].Undo...)) {
		t.Errorf("got %+v", effects)
	}
}

func TestWordingVariesWithTheSeedAndKeepsTheLabels(t *testing.T) {
	g, texts := goalOf(t, "Notes", "radio_groups: {Size: Large}"), map[string]bool{}
	for seed := range int64(30) {
		text := goal.Wording{Rand: random.New(seed)}.Text(g)
		texts[text] = true
		for _, label := range []string{"“Notes”", "“View”", "“Size”", "“Large”"} {
			if !strings.Contains(text, label) {
				t.Errorf("%q lacks %s", text, label)
			}
		}
	}
	if len(texts) < 15 {
		t.Errorf("30 seeds gave %d texts", len(texts))
	}
}
