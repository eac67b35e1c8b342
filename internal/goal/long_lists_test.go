package goal_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

func cells(column, text string) scene.Facts {
	return scene.Facts{Cells: map[string]string{column: text}}
}

// ledger is a table with a search field. Row i has the customer i%7, and a rank by amount of i*37%rows. Every
// fifth row is on hold, which keeps it from being closed, and every eleventh is closed already.
func ledger(rows int) *scene.Scene {
	customers := []string{"Alder Print", "Harbor Foods", "Kite Logistics", "Corvid Labs", "Birch Tools", "Mesa Glass", "Opal Mills"}
	table := scene.Node{Kind: scene.KindTable, Sortable: true, Columns: []string{"Name", "Customer", "Amount", "Hold", "Status"}}
	for i := range rows {
		hold, status := map[bool]string{true: "Audit", false: "None"}[i%5 == 0], map[bool]string{true: "Closed", false: "Open"}[i%11 == 0 && i%5 != 0]
		table.Rows = append(table.Rows, scene.Row{
			Label: rowName(i), Cells: []scene.Cell{{Text: customers[i%7]}, {Text: fmt.Sprint("$", i*37%rows)}, {Text: hold}, {Text: status}},
			Owner: scene.Owner{Menu: "m", State: scene.Overrides{Checked: map[string]bool{"Remind": i%3 == 0}}},
		})
	}
	menu := scene.Menu{MaxRows: 4, Items: []scene.MenuItem{
		{Label: "Hold", Sets: cells("Hold", "Audit")},
		{Label: "Release", Sets: cells("Hold", "None")},
		{Kind: scene.MenuSubmenu, Label: "Status", Items: []scene.MenuItem{
			{Label: "Close", Sets: closed, Needs: scene.Need{Facts: cells("Hold", "None"), Reason: "Release it first"}},
		}},
		{Label: "Delete", Sets: scene.Facts{Removed: true}},
		{Kind: scene.MenuRadio, Label: "Terms", Options: []string{"30 days", "60 days"}, Value: "30 days"},
		{Kind: scene.MenuCheck, Label: "Remind"},
	}}
	return &scene.Scene{
		Selection: scene.SelectByClick, Menus: map[string]scene.Menu{"m": menu},
		Body: []scene.Node{{Kind: scene.KindBox, Title: "Ledger", Height: 400, Children: []scene.Node{{Kind: scene.KindSearch, Label: "Search"}, table}}},
	}
}

// ledgerGoal asks something of each row for which want gives anything.
func ledgerGoal(rows int, want func(i int) *goal.Want) goal.Goal {
	g := goal.Goal{Scene: ledger(rows), Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{}}}
	for i := range rows {
		if w := want(i); w != nil {
			g.Outcome[rowName(i)] = *w
		}
	}
	return g
}

func wantIf(fits bool, want goal.Want) *goal.Want {
	if !fits {
		return nil
	}
	return &want
}

var (
	gone          = goal.Want{Facts: scene.Facts{Removed: true}}
	closedAndHeld = goal.Want{Facts: scene.Facts{Cells: map[string]string{"Status": "Closed", "Hold": "Audit"}}}
	reminded      = goal.Want{Checked: map[string]bool{"Remind": true}, Radio: map[string]string{"Terms": "60 days"}}
)

// closeAndPutBack closes one customer's rows, and leaves their holds as they were.
func closeAndPutBack(i int) *goal.Want {
	if i%5 == 0 {
		return wantIf(i%7 == 3, closedAndHeld)
	}
	return wantIf(i%7 == 3 && i%11 != 0, goal.Want{Facts: closed})
}

var ledgerGoals = []struct {
	want func(i int) *goal.Want
	plan string
}{
	{func(i int) *goal.Want { return wantIf(i == 3, gone) }, "open Row 0003, activate Row 0003 Delete"},
	{func(i int) *goal.Want { return wantIf(i == 150, gone) }, "filter Row 0150, open Row 0150, activate Row 0150 Delete"},
	{
		func(i int) *goal.Want { return wantIf(i%7 == 3, gone) },
		"filter Corvid Labs, select Row 0003 all, open Row 0003, activate Row 0003 Delete",
	},
	{
		func(i int) *goal.Want { return wantIf(i%7 == 3 && i%5 == 0, gone) },
		"filter Corvid Labs Audit, select Row 0010 all, open Row 0010, activate Row 0010 Delete",
	},
	{
		func(i int) *goal.Want { return wantIf(i*37%200 >= 192, gone) },
		"sort table 1 Amount ascending, sort table 1 Amount descending, select Row 0027 only, select Row 0016 range, open Row 0016, activate Row 0016 Delete",
	},
	{
		func(i int) *goal.Want { return wantIf(i < 4 || i > 5 && i < 10, gone) },
		"select Row 0000 only, select Row 0003 range, select Row 0006 toggle, select Row 0009 extend, open Row 0009, activate Row 0009 Delete",
	},
	{
		// Row 3 has the check on already, so a click there would turn it off for all.
		func(i int) *goal.Want { return wantIf(i%7 == 3, reminded) },
		"filter Corvid Labs, select Row 0003 all, open Row 0003, radio Row 0003 Terms 60 days, open Row 0010, check Row 0010 Remind true",
	},
	{
		func(i int) *goal.Want {
			return cmp.Or(wantIf(i == 150, gone), wantIf(i == 151, goal.Want{Facts: closed}))
		},
		"filter Row 0150, open Row 0150, activate Row 0150 Delete, filter Row 0151, open Row 0151, activate Row 0151 Status → Close",
	},
	{closeAndPutBack, ""},
}

func TestLongListsAreSortedSearchedAndSelected(t *testing.T) {
	for i, c := range ledgerGoals {
		g := ledgerGoal(200, c.want)
		solved := goal.Solve(g)
		if got := brief(solved.Solution); c.plan != "" && got != c.plan {
			t.Errorf("case %d:\n got %s\nwant %s", i, got, c.plan)
		}
		if !solved.Met(play(t, solved, solved.Start, solved.Solution...)) || len(solved.Solution) > 24 {
			t.Errorf("case %d is not solved, or not briefly, by %s", i, brief(solved.Solution))
		}
		if quick, slow := g.Actions(), withMenusAlone(g).Actions(); quick > slow || len(g.Outcome) > 20 && 2*quick > slow {
			t.Errorf("case %d takes %d actions, and %d one by one", i, quick, slow)
		}
		if plan := solved.PlanInView(solved.Start); slices.ContainsFunc(plan, changesView) || !solved.Met(play(t, solved, solved.Start, plan...)) {
			t.Errorf("case %d, in view: %s", i, brief(plan))
		}
	}
}

// withMenusAlone takes the selection, the search field and the sorting from a ledger.
func withMenusAlone(g goal.Goal) goal.Goal {
	g.Scene = g.Scene.Clone()
	box := &g.Scene.Body[0]
	box.Children = box.Children[1:]
	g.Scene.Selection, box.Children[0].Sortable = "", false
	return g
}

func changesView(e scene.Event) bool { return e.Type == scene.EventSort || e.Type == scene.EventFilter }

// Progress, the oracle and the teacher all plan again after each event, so a plan's first event must bring the goal nearer.
func TestPlanningAgainAfterEachEventNeverGoesRound(t *testing.T) {
	const rows = 42
	r := random.New(1, "replanning")
	for n := range 2 * len(ledgerGoals) {
		want := ledgerGoals[n%len(ledgerGoals)].want
		if n%len(ledgerGoals) < 2 {
			want = func(int) *goal.Want { return wantIf(r.Below(8) == 0, random.OneOf(r, gone, reminded, closedAndHeld)) }
		}
		g := ledgerGoal(rows, want)
		if len(g.Outcome) == 0 {
			continue
		}
		solved := goal.Solve(g)
		st := solved.Start
		if n >= len(ledgerGoals) {
			st = play(t, solved, st,
				scene.Event{Type: scene.EventSort, Target: "table 1", Path: scene.Path{random.OneOf(r, "Amount", "Hold")}, Value: scene.Descending},
				scene.Event{Type: scene.EventSelect, Target: rowName(r.Below(rows)), Value: scene.SelectOnly},
				scene.Event{Type: scene.EventSelect, Target: rowName(r.Below(rows)), Value: scene.SelectRange},
				scene.Event{Type: scene.EventFilter, Value: random.OneOf(r, "", "Harbor", "Audit")})
		}
		var played []scene.Event
		for allowed := len(solved.Plan(st)) + 2; !solved.Met(st); {
			plan := solved.Plan(st)
			if len(plan) == 0 || len(played) == allowed || len(solved.Changes(st)) > 0 {
				t.Fatalf("goal %d: after %s\nthe plan is %s, with the side effects %v", n, brief(played), brief(plan), solved.Changes(st))
			}
			st, played = play(t, solved, st, plan[0]), append(played, plan[0])
		}
	}
}

func TestAPlanKeepsASearchThatShowsItsRows(t *testing.T) {
	solved := goal.Solve(ledgerGoal(200, ledgerGoals[3].want))
	st := play(t, solved, solved.Start, scene.Event{Type: scene.EventFilter, Value: "audit corvid"})
	for _, plan := range [][]scene.Event{solved.Plan(st), solved.PlanInView(st)} {
		if got := brief(plan); !strings.HasPrefix(got, "select Row 0010 all, open") {
			t.Errorf("got %s", got)
		}
	}
}

func TestSortingAndSearchingCostInLineWithTheRows(t *testing.T) {
	cost := func(rows int) float64 {
		solved := goal.Solve(ledgerGoal(rows, closeAndPutBack))
		return testing.AllocsPerRun(1, func() { solved.Plan(solved.Start) })
	}
	if small, large := cost(100), cost(400); large > 1.5*4*small {
		t.Errorf("a plan takes %.0f allocations among 100 rows, and %.0f among 400", small, large)
	}
}

func BenchmarkPlanInALongList(b *testing.B) {
	for i, c := range ledgerGoals {
		b.Run(fmt.Sprint("case=", i), func(b *testing.B) {
			solved := goal.Solve(ledgerGoal(300, c.want))
			for b.Loop() {
				solved.Plan(solved.Start)
			}
		})
	}
}
