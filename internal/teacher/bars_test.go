package teacher_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/teacher"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const barsFile = `
- id: scans
  format_version: 3
  finish: agent
  max_steps: 40
  browsergym_goal: %q
  success_trigger: {canonical_predicate: {target_state: {infeasible: true}}}
  scene:
    menus:
      file:
        items:
          - {label: Star, sets: {badges: {Starred: true}}}
          - {label: Unlock, sets: {badges: {Locked: false}}}
          - {label: Delete, sets: {removed: true}, needs: {badges: {Locked: false}, reason: Unlock it first}}
          - {kind: properties, label: Properties, fields: [Origin]}
    body:
      - {kind: item, label: Bill, badges: [Locked], menu: file, state: {properties: {Origin: Oslo}}}
      - {kind: item, label: Map, menu: file, state: {properties: {Origin: Turin}}}
      - {kind: item, label: Visa, menu: file, state: {properties: {Origin: Oslo}}}
`

func TestTheTeacherStopsOnceItHasSeenWhatBarsTheTask(t *testing.T) {
	choose := func(label string) []ask.Choice { return []ask.Choice{{Path: scene.Path{label}}} }
	origin := ask.Field{Name: "Origin", Where: ask.InProperties, Values: map[string]string{"Bill": "Oslo", "Map": "Turin", "Visa": "Oslo"}}
	fromOslo := func(label string) []ask.Request {
		clue := ask.Clue{Field: origin, Test: ask.Is, Value: "Oslo", Passes: map[string]bool{"Bill": true, "Visa": true}}
		return []ask.Request{{Clues: []ask.Clue{clue}, Every: true, Rows: []string{"Bill", "Visa"}, Choices: choose(label)}}
	}
	for _, c := range []struct {
		name, goal string
		requests   []ask.Request
		// asked is the item that cannot be chosen on “Bill”, and barred the one that is disabled for good.
		asked, barred, moves string
	}{
		{name: "a row of an earlier request is missing", goal: "Star “Essay”, and delete “Map”.",
			requests: []ask.Request{{Named: []string{"Essay"}, Choices: choose("Star")}, {Named: []string{"Map"}, Rows: []string{"Map"}, Choices: choose("Delete")}},
			moves:    "give up"},
		{name: "the first row that fits is barred", goal: "Star every scan from Oslo.", requests: fromOslo("Star"),
			asked: "Star", barred: "Star", moves: "right-click Bill; click Properties; give up"},
		{name: "its prerequisite is barred", goal: "Delete every scan from Oslo.", requests: fromOslo("Delete"),
			asked: "Delete", barred: "Unlock", moves: "right-click Bill; click Properties; give up"},
		{name: "a goal that is only words names the row", goal: "Star “Bill” if the origin of “Visa” is the same.",
			asked: "Star", barred: "Star", moves: "right-click Bill; give up"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tasks, err := task.Parse("scans.yaml", fmt.Appendf(nil, barsFile, c.goal))
			if err != nil {
				t.Fatal(err)
			}
			tk := tasks[0]
			if c.barred != "" {
				row, _ := tk.Scene.Target("Bill")
				row.State.Needs = map[string]scene.Need{c.barred: {Never: true, Reason: "Under a legal hold"}}
				tk.Predicate.Target, tk.Predicate.Path = "Bill", scene.Path{c.asked}
			}
			e := play(t, tk, newPage(t, tk), func(tk *task.Task, rules dialect.Rules) *teacher.Teacher {
				return teacher.NewWith(tk, c.requests, rules)
			})
			if moves := strings.Join(e.moves, "; "); moves != c.moves || !e.isWon() || e.unfounded() != nil {
				t.Errorf("the moves were %s, and won is %t, with %q in %s", moves, e.isWon(), e.unfounded(), e)
			}
		})
	}
}
