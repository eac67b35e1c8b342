package check_test

import (
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// starrable gives twoRows two items that set a fact and take it back.
func starrable(p task.Predicate) *task.Task {
	tk := twoRows(p)
	menu := tk.Scene.Menus["m"]
	for _, on := range []bool{true, false} {
		item := scene.MenuItem{Label: "Star", Sets: scene.Facts{Badges: map[string]bool{"Starred": on}}}
		if !on {
			item.Label = "Unstar"
		}
		menu.Items = append(menu.Items, item)
	}
	menu.Items = append(menu.Items, scene.MenuItem{Label: "Delete", Sets: scene.Facts{Removed: true}})
	tk.Scene.Menus["m"] = menu
	return tk
}

func TestOnlyACleanSuccessCountsByDefault(t *testing.T) {
	var (
		lock  = task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Lock"}}
		wrap  = task.Predicate{Shape: task.ShapeChecks, Checks: map[string]bool{"Wrap": true}}
		spare = task.Predicate{Shape: task.ShapeCancel, Path: scene.Path{"Purge"}}
		open  = task.Predicate{Shape: task.ShapeOpen}
	)
	const success, standing, spoilt = check.Diagnosis(""), check.StandingSideEffect, check.IrreversibleSideEffect
	for _, c := range []struct {
		goal               task.Predicate
		log                string
		diagnosis, mistake check.Diagnosis
	}{
		{lock, "open B; activate Lock", success, ""},
		{lock, "open B; activate Lock; open A; activate Lock", success, ""},
		{lock, "open A; activate Lock; open B; activate Lock", spoilt, check.WrongTarget},
		{lock, "open B; open A; activate Delete; open B; activate Lock", spoilt, check.WrongTarget},
		{lock, "open B; activate Unlock; open B; activate Lock", spoilt, check.WrongItem},
		{spare, "open B; request Purge; confirm; open B; request Purge; cancel", spoilt, check.WrongConfirmation},

		{lock, "open A; radio Size M; open B; activate Lock", standing, ""},
		{lock, "open A; radio Size M; open B; activate Lock; open A; radio Size S", success, ""},
		{lock, "open A; radio Size M; open B; activate Lock; open B; activate Lock", spoilt, check.WrongItem},
		// Undoing it replaces the target's last action, and the goal's own cannot be repeated.
		{lock, "open B; activate Star; open B; activate Lock; open B; activate Unstar", success, ""},
		{wrap, "open B; check More/Tags true; check More/Wrap true", standing, ""},
		{wrap, "open B; check More/Tags true; check More/Wrap true; check More/Wrap false; check More/Tags false", check.WrongItem, ""},
		{open, "open A; radio Size M; open B", standing, ""},
		{open, "open A; radio Size M; open B; open A; radio Size S; open B", success, ""},
	} {
		for _, scoring := range []string{"", check.ScoringStrict, check.ScoringShaped} {
			v, err := check.Fold(under(scoring, starrable(c.goal)), parseLog(c.log))
			if err != nil || v.Diagnosis != c.diagnosis || v.Mistake != c.mistake || v.Success != (c.diagnosis == success) ||
				v.Success && !v.Clean || v.Success != (v.Progress == 1) || v.Final() != (v.Success || c.diagnosis == spoilt) {
				t.Errorf("%q under %q: got %+v, %v", c.log, scoring, v, err)
			}
		}
		if c.diagnosis != standing && c.diagnosis != spoilt {
			continue
		}
		for _, scoring := range []string{check.ScoringPublished, check.ScoringDense} {
			if v, err := check.Fold(under(scoring, starrable(c.goal)), parseLog(c.log)); err != nil || !v.Success || v.Clean {
				t.Errorf("%q under %q: got %+v, %v", c.log, scoring, v, err)
			}
		}
	}
}

func TestAClaimFailsWhileASideEffectStands(t *testing.T) {
	tk := twoRows(task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Lock"}})
	tk.Rules.Finish = task.FinishAgent
	log := parseLog("open A; radio Size M; open B; activate Lock")
	log = append(log, scene.Event{Seq: len(log) + 1, Type: scene.EventFinish, Value: scene.ClaimDone})
	if v, err := check.Fold(tk, log); err != nil || v.Success || v.Diagnosis != check.StandingSideEffect || !v.Final() {
		t.Errorf("got %+v, %v", v, err)
	}
}

// The goal's own action cannot be undone and may not be repeated, so nothing harmless that follows it may lose the episode.
func TestAPermanentActionStaysDoneUntilTheClaim(t *testing.T) {
	var (
		lock  = task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Lock"}}
		purge = task.Predicate{Shape: task.ShapeConfirm, Path: scene.Path{"Purge"}}
		star  = task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Star"}}
	)
	for _, c := range []struct {
		goal task.Predicate
		log  string
		wins bool
	}{
		{lock, "open B; activate Star; open B; activate Lock; open B; activate Unstar", true},
		{lock, "open B; activate Lock; open B; activate Star; open B; activate Unstar", true},
		{purge, "open B; request Purge; confirm; open B; request Purge; cancel", true},
		{lock, "open B; activate Lock; open B; activate Star", false},
		{lock, "open B; activate Lock; open B; activate Unlock", false},
		{purge, "open B; request Purge; cancel", false},
		{star, "open B; activate Star; open B; activate Unstar", false},
	} {
		tk, log := starrable(c.goal), parseLog(c.log)
		tk.Rules.Finish = task.FinishAgent
		log = append(log, scene.Event{Seq: len(log) + 1, Type: scene.EventFinish, Value: scene.ClaimDone})
		if v, err := check.Fold(tk, log); err != nil || v.Success != c.wins {
			t.Errorf("%q: got %+v, %v", c.log, v, err)
		}
	}
}
