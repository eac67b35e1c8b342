package teacher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const taskFile = `
- id: files
  finish: agent
  browsergym_goal: %q
  success_trigger: {canonical_predicate: %s}
  scene:
    menus:
      file:
        items:
          - {label: Star, sets: {badges: {Starred: true}}}
          - {label: Unstar, sets: {badges: {Starred: false}}}
          - {kind: submenu, label: Share, items: [By mail]}
          - {kind: submenu, label: More, items: [{label: Unlock, sets: {badges: {Locked: false}}}]}
          - {kind: confirm, label: Delete…, sets: {removed: true}, needs: {badges: {Locked: false}, reason: Unlock it first}}
          - {label: Publish, disabled: true}
          - {label: Cut, sets: {badges: {Cut: true}}}
          - {label: File away, sets: {badges: {Filed: true, Cut: false}}, needs: {badges: {Cut: true}, reason: Cut it first}}
    body:
      - {kind: item, label: Agenda, menu: file}
      - {kind: item, label: Budget, badges: [Locked], menu: file}
      - {kind: item, label: Contract, menu: file}
      - {kind: item, label: Diary, menu: file}
`

func TestAGoalThatIsOnlyWords(t *testing.T) {
	const starAgenda = `{target_state: {outcome: {Agenda: {badges: {Starred: true}}}}}`
	const starAndDelete = `{target_state: {outcome: {Agenda: {badges: {Starred: true}}, Budget: {removed: true}}}}`
	mistake := func(target string, item ...string) []scene.Event {
		return []scene.Event{{Type: scene.EventOpen, Target: target}, {Type: scene.EventActivate, Target: target, Path: item}}
	}
	for _, c := range []struct {
		name, goal, predicate string
		// mistakes are made before the teacher starts.
		mistakes []scene.Event
		loses    bool
		// moves are all that it makes, and says is in some thought.
		moves, says string
	}{
		{name: "goes straight to a row that the goal names", goal: "Star “Agenda”.", predicate: starAgenda,
			moves: "right-click Agenda; click Star; done", says: "“Agenda” (Starred)"},
		{name: "reads the whole list before it picks a row that is described", goal: "Star the first file by name.", predicate: starAgenda,
			moves: "scroll 100; scroll 100; scroll -100; scroll -100; right-click Agenda; click Star; done"},
		{name: "sees a reason, and searches the submenus for its remedy", goal: "Delete “Budget”.", predicate: `{target_state: {outcome: {Budget: {removed: true}}}}`,
			moves: `right-click Budget; hover Share; hover More; click More → Unlock; right-click Budget; click Delete; click the button Confirm; done`, says: "“Unlock it first”"},
		{name: "does not take a planned step for a mistake", goal: "File “Agenda” away.", predicate: `{target_state: {outcome: {Agenda: {badges: {Filed: true}}}}}`,
			moves: "right-click Agenda; click Cut; right-click Agenda; click File away; done", says: "“Cut it first”"},
		{name: "undoes a mistake first", goal: "Star “Agenda”.", predicate: starAgenda, mistakes: mistake("Budget", "Star"),
			moves: "right-click Budget; click Unstar; right-click Agenda; click Star; done", says: "“Budget” was changed by mistake"},
		{name: "gives up after a mistake that nothing undoes", goal: "Star “Agenda”.", predicate: starAgenda, loses: true, mistakes: mistake("Budget", "More", "Unlock"),
			moves: "give up", says: "cannot be undone"},
		{name: "sees that an item is disabled before it gives up", goal: "Publish “Agenda”.",
			predicate: `{target_instance_label_or_id: Agenda, target_state: {infeasible: true, blocked_item_path: [Publish]}}`,
			moves:     "right-click Agenda; give up", says: "“Publish” is disabled"},
		{name: "reads the whole list before it says that no row fits", goal: "Star “Essay”.", predicate: `{target_state: {infeasible: true}}`,
			moves: "scroll 100; scroll 100; give up", says: "nothing in it fits"},
		{name: "looks ahead if it is all or nothing", goal: "Star “Agenda” and delete “Budget”. If either cannot be done, change nothing.", predicate: starAndDelete,
			moves: `right-click Budget; hover Share; hover More; Escape; Escape; right-click Agenda; click Star; right-click Budget; hover More; click More → Unlock; ` +
				`right-click Budget; click Delete; click the button Confirm; done`, says: "“More → Unlock”"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tasks, err := task.Parse("files.yaml", fmt.Appendf(nil, taskFile, c.goal, c.predicate))
			if err != nil {
				t.Fatal(err)
			}
			p := newPage(t, tasks[0])
			p.height, p.fits, p.rowHeight = 2, 2, 70
			for _, e := range c.mistakes {
				p.send(e)
			}
			e := play(t, tasks[0], p, teacher.New)
			if moves := strings.Join(e.moves, "; "); moves != c.moves || !strings.Contains(e.String(), c.says) || e.verdict.Success == c.loses {
				t.Errorf("the moves were %s, and success is %t in %s", moves, e.verdict.Success, e)
			}
			if calledMistake := strings.Contains(e.String(), "mistake"); calledMistake != (c.mistakes != nil) || e.unfounded() != nil {
				t.Errorf("%q in %s", e.unfounded(), e)
			}
		})
	}
}

// The list is read to its end before any dialog is opened, and no thought has named the first row by then.
func TestARowWhoseNameIsForgottenIsToldByWhereItIs(t *testing.T) {
	tasks, err := task.Parse("scans.yaml", fmt.Appendf(nil, barsFile, "Star the scan from Paris."))
	if err != nil {
		t.Fatal(err)
	}
	p := newPage(t, tasks[0])
	p.height, p.fits, p.rowHeight = 2, 2, 70
	e := play(t, tasks[0], p, teacher.New)
	if !strings.Contains(e.String(), "details of a row that is out of sight.") || !e.isWon() || e.unfounded() != nil {
		t.Errorf("%q in %s", e.unfounded(), e)
	}
}
