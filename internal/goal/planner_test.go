package goal_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

var closed = scene.Facts{Cells: map[string]string{"Status": "Closed"}}

func rowName(i int) string { return fmt.Sprintf("Row %04d", i) }

// ticketGoal asks that the first named rows of a table be closed. Either of two items closes a row,
// once the row that waitsFor gives is closed. A negative number stands for no row.
func ticketGoal(rows, named int, waitsFor func(row int) int) goal.Goal {
	table := scene.Node{Kind: scene.KindTable, Columns: []string{"Name", "Status"}}
	for i := range rows {
		row := scene.Row{Label: rowName(i), Cells: []scene.Cell{{Text: "Open"}}, Owner: scene.Owner{Menu: "m"}}
		if other := waitsFor(i); other >= 0 {
			need := scene.Need{Target: rowName(other), Facts: closed, Reason: "Blocked"}
			row.State.Needs = map[string]scene.Need{"Close": need, "Resolve": need}
		}
		table.Rows = append(table.Rows, row)
	}
	outcome := map[string]goal.Want{}
	for i := range named {
		outcome[rowName(i)] = goal.Want{Facts: closed}
	}
	menu := scene.Menu{Items: []scene.MenuItem{{Label: "Close", Sets: closed}, {Label: "Resolve", Sets: closed}}}
	return goal.Goal{
		Scene:     &scene.Scene{Menus: map[string]scene.Menu{"m": menu}, Body: []scene.Node{table}},
		Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: outcome},
	}
}

func noRow(int) int { return -1 }

func TestAChainOfNeedsIsSolvedWhateverItsLength(t *testing.T) {
	for _, length := range []int{2, 10, 2000} {
		for _, named := range []int{1, length} {
			g := ticketGoal(length, named, func(row int) int {
				if row == length-1 {
					return -1
				}
				return row + 1
			})
			if problems := g.Validate(); len(problems) > 0 {
				t.Fatalf("a chain of %d: %v", length, problems[0])
			}
			if plan := goal.Solve(g).Solution; len(plan) != 2*length || plan[0].Target != rowName(length-1) {
				t.Errorf("a chain of %d has a plan of %d events", length, len(plan))
			}
		}
	}
}

// With two items at each link, a search that forgot its dead ends would give up long before it proved this.
func TestACycleOfNeedsIsRefusedForWhatItIs(t *testing.T) {
	problems := ticketGoal(40, 1, func(row int) int { return (row + 1) % 40 }).Validate()
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "no enabled items") {
		t.Errorf("got %v", problems)
	}
}

// judgeOneStep does what a judge does for an event and the verdict after it.
func judgeOneStep(t testing.TB, solved *goal.Solved) {
	st := play(t, solved, solved.Start, solved.Solution[:2]...)
	if solved.Met(st) || len(solved.SideEffects(st)) > 0 || len(solved.Plan(st)) != len(solved.Solution)-2 {
		t.Fatal("the first step was misjudged")
	}
}

// Allocations stand for cost here, since they do not depend on the machine.
func TestJudgingCostsNoMoreInALargerScene(t *testing.T) {
	cost := func(rows, named int) float64 {
		solved := goal.Solve(ticketGoal(rows, named, noRow))
		return testing.AllocsPerRun(3, func() { judgeOneStep(t, solved) })
	}
	if small, large := cost(20, 3), cost(2000, 3); large > 2*small {
		t.Errorf("a goal of 3 rows takes %.0f allocations among 20 rows, and %.0f among 2000", small, large)
	}
	if small, large := cost(20, 20), cost(400, 400); large > 2*20*small {
		t.Errorf("a goal of 20 rows takes %.0f allocations, and one of 400 takes %.0f", small, large)
	}
}

func BenchmarkJudgeOneStep(b *testing.B) {
	for _, size := range [][2]int{{20, 3}, {2000, 3}, {20, 20}, {200, 200}, {400, 400}} {
		b.Run(fmt.Sprintf("rows=%d/named=%d", size[0], size[1]), func(b *testing.B) {
			solved := goal.Solve(ticketGoal(size[0], size[1], noRow))
			for b.Loop() {
				judgeOneStep(b, solved)
			}
		})
	}
}
