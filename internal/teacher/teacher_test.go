package teacher_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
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

func TestThoughts(t *testing.T) {
	const starAgenda = `{target_state: {outcome: {Agenda: {badges: {Starred: true}}}}}`
	mistake := func(target, item string) []scene.Event {
		return []scene.Event{{Type: scene.EventOpen, Target: target}, {Type: scene.EventActivate, Target: target, Path: scene.Path{item}}}
	}
	for _, c := range []struct {
		name, goal, predicate string
		// mistakes are made before the teacher starts.
		mistakes []scene.Event
		loses    bool
		want     []string
	}{
		{name: "goes straight to a row that the goal names", goal: "Star “Agenda”.", predicate: starAgenda, want: []string{
			"I open the menu of “Agenda”.", "I choose “Star”.", "The screen shows that all that was asked is done.",
		}},
		{name: "reads the whole list before it picks a row that is described", goal: "Star the first file by name.", predicate: starAgenda, want: []string{
			"There is more of the list than I have seen. I scroll down.", "I scroll up.",
			"I open the menu of “Agenda”.", "I choose “Star”.", "The screen shows that all that was asked is done.",
		}},
		{name: "sees a reason, and searches the submenus for its remedy", goal: "Delete “Budget”.", predicate: `{target_state: {outcome: {Budget: {removed: true}}}}`, want: []string{
			"I open the menu of “Budget”.",
			"I have not yet seen the item that does this. I point at “Share” to open it.",
			"I have not yet seen the item that does this. I point at “More” to open it.",
			"The menu says “Unlock it first”, so that comes first. I choose “More → Unlock”.",
			"I open the menu of “Budget”.", "I choose “Delete”.", "I confirm it.", "The screen shows that all that was asked is done.",
		}},
		{name: "does not take a planned step for a mistake", goal: "File “Agenda” away.", predicate: `{target_state: {outcome: {Agenda: {badges: {Filed: true}}}}}`, want: []string{
			"I open the menu of “Agenda”.", "The menu says “Cut it first”, so that comes first. I choose “Cut”.",
			"I open the menu of “Agenda”.", "I choose “File away”.", "The screen shows that all that was asked is done.",
		}},
		{name: "undoes a mistake first", goal: "Star “Agenda”.", predicate: starAgenda, mistakes: mistake("Budget", "Star"), want: []string{
			"“Budget” was changed by mistake, and I am putting that right. I open the menu of “Budget”.",
			"“Budget” was changed by mistake, and I am putting that right. I choose “Unstar”.",
			"I open the menu of “Agenda”.", "I choose “Star”.", "The screen shows that all that was asked is done.",
		}},
		{name: "gives up after a mistake that nothing undoes", goal: "Star “Agenda”.", predicate: starAgenda, loses: true,
			mistakes: []scene.Event{{Type: scene.EventOpen, Target: "Budget"}, {Type: scene.EventActivate, Target: "Budget", Path: scene.Path{"More", "Unlock"}}},
			want:     []string{"“Budget” was changed by mistake and that cannot be undone, so the task can no longer be done."}},
		{name: "sees that an item is disabled before it gives up", goal: "Publish “Agenda”.",
			predicate: `{target_instance_label_or_id: Agenda, target_state: {infeasible: true, blocked_item_path: [Publish]}}`,
			want:      []string{"I open the menu of “Agenda”.", "“Publish” is disabled, and nothing here can change that."}},
		{name: "reads the whole list before it says that no row fits", goal: "Star “Essay”.", predicate: `{target_state: {infeasible: true}}`, want: []string{
			"There is more of the list than I have seen. I scroll down.", "I have read the whole list, and nothing in it fits.",
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			tasks, err := task.Parse("files.yaml", fmt.Appendf(nil, taskFile, c.goal, c.predicate))
			if err != nil {
				t.Fatal(err)
			}
			p, teaching := newPage(t, tasks[0], 2), teacher.New(tasks[0], dialect.Rules{})
			for _, e := range c.mistakes {
				p.send(e)
			}
			var thoughts []string
			for !p.claimed && len(thoughts) < 20 {
				advice, err := teaching.Advise(t.Context(), p, p.judge.State())
				if err != nil {
					t.Fatal(err)
				}
				thoughts = append(thoughts, advice.Thought)
				p.make(advice.Move)
			}
			if !slices.Equal(thoughts, c.want) {
				t.Errorf("the teacher thought:\n%s", strings.Join(thoughts, "\n"))
			}
			if v := p.judge.Verdict(); v.Success == c.loses {
				t.Errorf("the verdict is %+v", v)
			}
		})
	}
}
