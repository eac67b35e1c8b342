package goal_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func goalIn(set *task.Set, id string) goal.Goal {
	tk, _ := set.Get(id)
	return goal.Goal{Scene: tk.Scene.Clone(), Predicate: tk.Predicate}
}

func brief(plan []scene.Event) string {
	var steps []string
	for _, e := range plan {
		words := []string{string(e.Type), e.Target, e.Path.String()}
		if e.Value != nil {
			words = append(words, fmt.Sprint(e.Value))
		}
		steps = append(steps, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return strings.Join(steps, ", ")
}

func TestPlansStartFromAnyState(t *testing.T) {
	const (
		deletion = "open Taxi, request Taxi Delete, confirm Taxi Delete"
		moved    = "Drive: New folder=Trips, +Hotel, +Taxi, +Train, Taxi: Cut, new#1: Paste, "
		renamed  = "Drive: New folder=Trips, old-notes: Rename=Draft, "
	)
	drive := testutil.Drive(t)
	for _, c := range []struct{ task, steps, want string }{
		{"offline", "", "select Hotel only, select new-notes range, open Hotel, check Hotel Offline true"},
		{"offline", "+Hotel, +Taxi, +Train, +new-notes, +Readme", "select Readme toggle, open Hotel, check Hotel Offline true"},
		{"delete", "Hotel: Rename?", "close, " + deletion},
		{"delete", "+Taxi, +Hotel, Taxi: Delete?", "close, select Taxi only, " + deletion},
		{"delete", "+Taxi, +Hotel, /Taxi", "select Taxi only, " + deletion},
		{"delete", "/Hotel", "filter, " + deletion},
		{"delete", "Taxi: Delete?", "confirm Taxi Delete"},
		{"check", "Taxi: Delete", "undo, open Taxi, check Taxi Offline true"},
		{"gather", moved + "old-notes: Rename=Daft?", "input old-notes Draft, confirm old-notes Rename"},
		{"gather", moved + "old-notes: Rename= Draft?", "confirm old-notes Rename"},
		{"gather", renamed + "+old-notes, +Hotel, +Taxi, +Train, Taxi: Cut", "open new#1, activate new#1 Paste"},
		{"gather", renamed + "+Hotel, +Taxi, +Train, Taxi: Cut", "select old-notes toggle, open Hotel, activate Hotel Cut, open new#1, activate new#1 Paste"},
	} {
		solved := goal.Solve(goalIn(drive, c.task))
		st := play(t, solved, solved.Start, testutil.Script(t, solved.Scene, c.steps)...)
		if got := brief(solved.Plan(st)); got != c.want {
			t.Errorf("%s: after %s\n got %s\nwant %s", c.task, c.steps, got, c.want)
		}
	}
}

func TestAMistakeIsPutRightInTheShorterWay(t *testing.T) {
	solved := goal.Solve(goalIn(testutil.Drive(t), "gather"))
	for steps, want := range map[string]string{
		"new-notes: Rename=Mine": "undo",
		"new-notes: Offline, Drive: New folder=Trips, old-notes: Rename=Draft": "open new-notes, check new-notes Offline false",
		"new-notes: Delete, Drive: New folder=Trips":                           "undo, undo",
	} {
		st := play(t, solved, solved.Start, testutil.Script(t, solved.Scene, steps)...)
		if got := brief(solved.SideEffects(st)[0].Undo); got != want {
			t.Errorf("after %s: got %s, want %s", steps, got, want)
		}
	}
}

func TestAnOutcomeThatIsUnclearOrOutOfReachIsRefused(t *testing.T) {
	type wants = map[string]goal.Want
	in := func(list, label string) scene.Facts { return scene.Facts{List: list, Label: label} }
	folder, file := scene.Template{Folder: true}, scene.Template{Menu: "file"}
	g := goalIn(testutil.Drive(t), "gather")
	for message, outcome := range map[string]wants{
		"make 2 sorts of entry":         {"x": {New: true, Facts: in("Drive", "X")}},
		"makes such an entry":           {"x": {New: true, Makes: scene.Template{Icon: "star"}, Facts: in("Drive", "X")}},
		"needs a label":                 {"x": {New: true, Makes: folder, Facts: in("Drive", "")}},
		"needs a list":                  {"x": {CopyOf: "Taxi"}},
		"needs new: true":               {"Taxi": {Makes: folder, Facts: in("Old", "")}},
		"either new or a copy":          {"x": {New: true, CopyOf: "Taxi"}},
		"choose another key":            {"Readme": {CopyOf: "Taxi", Facts: in("Old", "")}},
		"folders cannot be copied":      {"x": {CopyOf: "Old", Facts: in("Drive", "")}},
		"is not a folder":               {"x": {New: true, Makes: file, Facts: in("Drive", "X")}, "Taxi": {Facts: in("x", "")}},
		"inside itself":                 {"x": {New: true, Makes: folder, Facts: in("y", "X")}, "y": {New: true, Makes: folder, Facts: in("x", "Y")}},
		"a label of its own":            {"x": {CopyOf: "Taxi", Facts: in("Old", "")}, "y": {CopyOf: "Taxi", Facts: in("Old", "Cab")}},
		"a name must be free":           {"Taxi": {Facts: in("", "hotel")}},
		"that the item forbids":         {"Taxi": {Facts: in("", "a/b")}},
		"no enabled items make this":    {"x": {New: true, Makes: file, Facts: in("Old", "X")}},
		"move or remove all that is in": {"Old": {Facts: scene.Facts{Removed: true}}},
	} {
		g.Outcome = outcome
		if problems := g.Validate(); len(problems) == 0 || !strings.Contains(problems[0].Message, message) {
			t.Errorf("want %q, got %v", message, problems)
		}
	}
}

func TestATaskIsInfeasibleOnlyIfNoNewMoveOpensAWay(t *testing.T) {
	drive := testutil.Drive(t)
	needing := func(need scene.Need, sets scene.Facts) goal.Goal {
		g := goalIn(drive, "blocked")
		need.Reason = "Not yet"
		mail := g.Scene.Menus["file"].Find(scene.Path{"Mail"})
		mail.Needs, mail.Sets = need, sets
		g.Target, g.Path = "Taxi", scene.Path{"Mail"}
		return g
	}
	emptiable := goalIn(drive, "blocked")
	emptiable.Target = "Old"
	for i, c := range []struct {
		goal    goal.Goal
		message string
	}{
		{needing(scene.Need{Facts: scene.Facts{Label: "a/b"}}, scene.Facts{}), ""},
		{needing(scene.Need{Facts: scene.Facts{Label: "Cab"}}, scene.Facts{}), "can be chosen"},
		{needing(scene.Need{Facts: scene.Facts{List: "Old"}}, scene.Facts{}), "can be chosen"},
		{needing(scene.Need{Facts: scene.Facts{Label: "Hotel"}}, scene.Facts{}), "cannot be proved"}, // once Hotel is renamed
		{needing(scene.Need{Never: true}, scene.Facts{List: "Old"}), "other items can do"},
		{emptiable, "cannot be proved"},
	} {
		if got := fmt.Sprint(c.goal.Validate()); (c.message == "") != (len(c.goal.Validate()) == 0) || !strings.Contains(got, c.message) {
			t.Errorf("case %d: want %q, got %s", i, c.message, got)
		}
	}
}

func TestWhatAnItemAlsoDoesCanMeetAWant(t *testing.T) {
	g := goalIn(testutil.Interactions(t), "undo")
	g.Outcome = map[string]goal.Want{"Lobby": g.Outcome["Lobby"]}
	if len(g.Validate()) == 0 {
		t.Error("either of two printers could become the default, and the goal was accepted")
	}
	g.Scene.Body[0].Children[2].Menu = "first"
	if got := brief(goal.Solve(g).Solution); got != "open Studio, activate Studio Make default" {
		t.Errorf("got %s", got)
	}
}

func TestWordingTellsNamesakesApart(t *testing.T) {
	drive := testutil.Drive(t)
	for id, want := range map[string]string{
		"mail": "Right-click “Notes” in the tree (in “Old”) and choose “Mail”.",
		"nest": "Use the context menus so that a new entry (“New folder”) named “2026” is under “Backup”; a new entry (“New folder”) named “May” is under the new “2026”; " +
			"“Old” in the tree is gone; “Notes” in the tree (in “Old”) is under the new “May”. Change nothing else.",
	} {
		if got := (goal.Wording{}).Text(goalIn(drive, id)); got != want {
			t.Errorf("got %s", got)
		}
	}
	if got := goal.Pattern("{target}: {item}").Text(goalIn(drive, "mail")); got != "Notes (Old): Mail" {
		t.Errorf("got %s", got)
	}

	twin := func(id string, badges []string, office string) scene.Node {
		return scene.Node{Kind: scene.KindItem, Label: "Scan", ID: id, Badges: badges, Owner: scene.Owner{Menu: "m", State: scene.Overrides{Properties: map[string]string{"Office": office}}}}
	}
	s := &scene.Scene{Body: []scene.Node{twin("a", nil, "Oslo"), twin("b", []string{"Signed"}, "Oslo"), twin("c", nil, "Turin")}}
	names := goal.NewNamer(s.Index())
	const want = "“Scan” (with “Oslo” as its “Office”, not the one marked “Signed”), “Scan” (marked “Signed”) and “Scan” (with “Turin” as its “Office”)"
	if got := names.Names([]string{"a", "b", "c"}); got != want {
		t.Errorf("got %s", got)
	}
	if got := names.WithoutProperties().Name("c"); strings.Contains(got, "Turin") {
		t.Errorf("got %s", got)
	}
}

func TestJudgingASelectionCostsInLineWithTheRows(t *testing.T) {
	cost := func(rows int) float64 {
		g := ticketGoal(rows, 0, noRow)
		g.Scene.Selection, g.Scene.Undo = scene.SelectByCheckboxes, true
		for _, row := range []int{1, 5, 9, 13} {
			g.Outcome[rowName(row)] = goal.Want{Facts: closed}
		}
		solved := goal.Solve(g)
		st := play(t, solved, solved.Start, testutil.Script(t, g.Scene, rowName(2)+": Close, +"+rowName(1))...)
		return testing.AllocsPerRun(3, func() {
			if solved.Met(st) || solved.IsSpoilt(st) || len(solved.Changes(st)) != 1 || len(solved.Plan(st)) != 5 {
				t.Fatal("the state was misjudged")
			}
		})
	}
	if small, large := cost(200), cost(2000); large > 10*small {
		t.Errorf("judging takes %.0f allocations among 200 rows, and %.0f among 2000", small, large)
	}
}
