package goal_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// tinyDrive has a file and a folder. It asks for a new folder X, and in it a copy of the file that is also called X.
// Its entries' menus lack the item with the given label. Where there is Undo, deleting is permanent.
func tinyDrive(without string, undo bool) goal.Goal {
	remove := scene.MenuItem{Label: "Delete", Sets: scene.Facts{Removed: true}, Permanent: undo}
	cut, rename := scene.MenuItem{Kind: scene.MenuCut, Label: "Cut"}, scene.MenuItem{Kind: scene.MenuRename, Label: "Rename"}
	paste := scene.MenuItem{Kind: scene.MenuPaste, Label: "Paste"}
	create := scene.MenuItem{Kind: scene.MenuCreate, Label: "New", Makes: scene.Template{Menu: "folder", Folder: true}}
	menu := func(items ...scene.MenuItem) scene.Menu {
		return scene.Menu{Items: slices.DeleteFunc(items, func(item scene.MenuItem) bool { return item.Label == without })}
	}
	s := &scene.Scene{
		Undo: undo,
		Menus: map[string]scene.Menu{
			"file":   menu(cut, scene.MenuItem{Kind: scene.MenuCopy, Label: "Copy"}, scene.MenuItem{Kind: scene.MenuRename, Label: "Retitle"}, remove),
			"folder": menu(cut, paste, rename, remove),
			"place":  menu(paste, create),
		},
		Body: []scene.Node{{Kind: scene.KindBox, Title: "Drive", Owner: scene.Owner{Menu: "place"}, Children: []scene.Node{{Kind: scene.KindTree, Nodes: []scene.TreeNode{
			{Label: "A", Owner: scene.Owner{Menu: "file"}}, {Label: "F", Folder: true, Owner: scene.Owner{Menu: "place"}},
		}}}}},
	}
	return goal.Goal{Scene: s, Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{
		"folder": {New: true, Facts: scene.Facts{Label: "X", List: "Drive"}},
		"copy":   {CopyOf: "A", Facts: scene.Facts{Label: "X", List: "folder"}},
	}}}
}

// isTinyDriveRight states the goal by the screen alone.
func isTinyDriveRight(index *scene.Index, st scene.State) bool {
	var lines []string
	for _, entry := range index.Shown(st) {
		facts := index.FactsOf(st, entry)
		if holder := st.Instance(facts.List).Facts.Label; holder != "" {
			facts.List = holder
		}
		lines = append(lines, fmt.Sprint(facts.List, "/", facts.Label, " ", entry.Menu, " ", index.Initial().Has(entry.ID)))
	}
	slices.Sort(lines)
	return slices.Equal(lines, []string{"Drive/A file true", "Drive/F place true", "Drive/X folder false", "X/X file false"})
}

// successors lists the states after each whole choice. A cut or a copy goes on to each paste.
func successors(index *scene.Index, st scene.State, onlyPaste bool) (next []scene.State) {
	try := func(st scene.State, events ...scene.Event) (scene.State, bool) {
		for _, e := range events {
			var err error
			if st, err = index.Apply(st, e); err != nil {
				return st, false
			}
		}
		return st, true
	}
	if undone, ok := try(st, scene.Event{Type: scene.EventUndo}); ok && !onlyPaste {
		next = append(next, undone)
	}
	for _, id := range []string{"Drive", "A", "F", scene.MadeID(0), scene.MadeID(1), scene.MadeID(2)} {
		open, ok := try(st, scene.Event{Type: scene.EventOpen, Target: id})
		if !ok {
			continue
		}
		target, _ := index.TargetIn(st, id)
		for path, item := range index.Menus[target.Menu].All() {
			if onlyPaste != (item.Kind == scene.MenuPaste) {
				continue
			}
			switch chosen, ok := try(open, scene.Event{Type: item.ChosenBy(), Target: id, Path: path}); {
			case !ok:
			case item.Kind == scene.MenuCut || item.Kind == scene.MenuCopy:
				next = append(next, successors(index, chosen, true)...)
			case item.AsksForName():
				for _, name := range []string{"A", "X"} {
					if named, ok := try(chosen, scene.Event{Type: scene.EventInput, Value: name}, scene.Event{Type: scene.EventConfirm, Target: id}); ok {
						next = append(next, named)
					}
				}
			default:
				chosen.Clipboard = scene.Clipboard{}
				next = append(next, chosen)
			}
		}
	}
	return next
}

func stateKey(index *scene.Index, st scene.State) string {
	key := fmt.Sprint(st.Made)
	for _, t := range index.Changed(st) {
		if facts := st.Instance(t.ID).Facts; facts.Removed {
			key += t.ID + " gone;"
		} else {
			key += t.ID + " " + facts.Label + " " + facts.List + ";"
		}
	}
	if len(st.History) > 0 {
		undone, _ := index.Apply(st, scene.Event{Type: scene.EventUndo})
		key += " after " + stateKey(index, undone)
	}
	return key
}

// explore lists every state within the bounds, and for each the positions of those that lead to it.
func explore(index *scene.Index, mostMade, mostSteps int) (states []scene.State, from map[int][]int) {
	states, from = []scene.State{index.Initial()}, map[int][]int{}
	at := map[string]int{stateKey(index, states[0]): 0}
	for i := 0; i < len(states); i++ {
		for _, next := range successors(index, states[i], false) {
			if len(next.Made) > mostMade || len(next.History) > mostSteps {
				continue
			}
			key := stateKey(index, next)
			if _, seen := at[key]; !seen {
				at[key], states = len(states), append(states, next)
			}
			from[at[key]] = append(from[at[key]], i)
		}
	}
	return states, from
}

func TestEveryStateOfATinyDriveIsJudgedRight(t *testing.T) {
	for _, c := range []struct {
		without  string
		undo     bool
		mostMade int
	}{{"", false, 2}, {"Delete", false, 2}, {"Cut", false, 3}, {"Rename", false, 2}, {"Cut", true, 2}} {
		g := tinyDrive(c.without, c.undo)
		if problems := g.Validate(); len(problems) > 0 {
			t.Fatal(problems)
		}
		solved := goal.Solve(g)
		states, from := explore(solved.Index, c.mostMade, 3)
		var winnable []int
		canWin, spoilt := map[int]bool{}, 0
		for i, st := range states {
			if canWin[i] = isTinyDriveRight(solved.Index, st); canWin[i] != solved.Met(st) {
				t.Fatalf("%+v: Met is %v in %s", c, solved.Met(st), stateKey(solved.Index, st))
			} else if canWin[i] {
				winnable = append(winnable, i)
			}
		}
		for next := 0; next < len(winnable); next++ {
			for _, i := range from[winnable[next]] {
				if !canWin[i] {
					canWin[i], winnable = true, append(winnable, i)
				}
			}
		}
		for i, st := range states {
			if solved.IsSpoilt(st) {
				if spoilt++; canWin[i] {
					t.Fatalf("%+v: a state from which one can win is called spoilt: %s", c, stateKey(solved.Index, st))
				}
			}
		}
		if t.Logf("%+v: %d states, %d winnable, %d spoilt", c, len(states), len(winnable), spoilt); len(winnable) == 0 || spoilt == 0 {
			t.Errorf("%+v: the test needs both kinds", c)
		}
	}
}
