package goal_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// tangledGoal asks for a badge on one row, in a scene whose other row has items that set and need badges at random.
func tangledGoal(r *rand.Rand) goal.Goal {
	badges := func(count int) scene.Facts {
		f := scene.Facts{Badges: map[string]bool{}}
		for range count {
			f.Badges[fmt.Sprint("B", r.IntN(3))] = r.IntN(2) == 0
		}
		return f
	}
	var tangle scene.Menu
	for i := range 6 {
		item := scene.MenuItem{Label: fmt.Sprint("Item ", i), Sets: badges(1 + r.IntN(2))}
		if r.IntN(3) > 0 {
			item.Needs = scene.Need{Facts: badges(1 + r.IntN(2)), Reason: "Not yet"}
		}
		tangle.Items = append(tangle.Items, item)
	}
	starred := scene.Facts{Badges: map[string]bool{"Starred": true}}
	return goal.Goal{
		Scene: &scene.Scene{
			Menus: map[string]scene.Menu{"star": {Items: []scene.MenuItem{{Label: "Star", Sets: starred}}}, "tangle": tangle},
			Body: []scene.Node{
				{Kind: scene.KindItem, Label: "Wanted", Owner: scene.Owner{Menu: "star"}},
				{Kind: scene.KindItem, Label: "Other", Owner: scene.Owner{Menu: "tangle"}},
			},
		},
		Predicate: goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{"Wanted": {Facts: starred}}},
	}
}

// statesFrom tries every item of the other row in every state, and returns the states by that row's badges.
func statesFrom(solved *goal.Solved, st scene.State, found map[[3]bool]scene.State) map[[3]bool]scene.State {
	badges := st.Instance("Other").Facts.Badges
	key := [3]bool{badges["B0"], badges["B1"], badges["B2"]}
	if _, seen := found[key]; seen {
		return found
	}
	found[key] = st
	open, _ := solved.Index.Apply(st, scene.Event{Type: scene.EventOpen, Target: "Other"})
	for path := range solved.Scene.Menus["tangle"].All() {
		if next, err := solved.Index.Apply(open, scene.Event{Type: scene.EventActivate, Target: "Other", Path: path}); err == nil {
			statesFrom(solved, next, found)
		}
	}
	return found
}

func TestASideEffectThatCanBeUndoneIsNeverCalledPermanent(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	permanent, missedByThePlanner := 0, 0
	for round := range 400 {
		solved := goal.Solve(tangledGoal(r))
		for _, st := range statesFrom(solved, solved.Start, map[[3]bool]scene.State{}) {
			_, canUndo := statesFrom(solved, st, map[[3]bool]scene.State{})[[3]bool{}]
			for _, effect := range solved.SideEffects(st) {
				switch {
				case effect.IsPermanent && canUndo:
					t.Fatalf("round %d: %v is called permanent", round, st.Instance("Other").Facts)
				case effect.IsPermanent:
					permanent++
				case canUndo && effect.Undo == nil:
					missedByThePlanner++
				}
			}
		}
	}
	if permanent == 0 || missedByThePlanner == 0 {
		t.Errorf("the scenes had %d permanent side effects, and %d whose way back the planner missed; the test needs both", permanent, missedByThePlanner)
	}
}
