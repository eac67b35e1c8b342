package check_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// twoRows has the targets A and B, which share a menu with every kind of item.
func twoRows(p task.Predicate) *task.Task {
	row := func(label string) scene.Node {
		return scene.Node{Kind: scene.KindItem, Label: label, Owner: scene.Owner{Menu: "m"}}
	}
	p.Target = "B"
	return &task.Task{Predicate: p, Scene: &scene.Scene{
		Body: []scene.Node{row("A"), row("B")},
		Menus: map[string]scene.Menu{"m": {Items: []scene.MenuItem{
			{Label: "Lock"},
			{Label: "Unlock"},
			{Kind: scene.MenuSubmenu, Label: "More", Items: []scene.MenuItem{
				{Label: "Lock"},
				{Kind: scene.MenuCheck, Label: "Wrap"},
				{Kind: scene.MenuCheck, Label: "Grid", Checked: true},
				{Kind: scene.MenuCheck, Label: "Tags"},
			}},
			{Kind: scene.MenuRadio, Label: "Size", Options: []string{"S", "M", "L"}, Value: "S"},
			{Kind: scene.MenuConfirm, Label: "Purge…"},
			{Kind: scene.MenuConfirm, Label: "Reset…"},
		}}},
	}}
}

// parseLog reads events such as "open B; check More/Wrap true; close".
func parseLog(text string) []scene.Event {
	var log []scene.Event
	var target string
	for step := range strings.SplitSeq(text, ";") {
		words := strings.Fields(step)
		if len(words) == 0 {
			continue
		}
		e := scene.Event{Seq: len(log) + 1, Type: scene.EventType(words[0])}
		if e.Type == scene.EventOpen {
			target = words[1]
		} else if len(words) > 1 {
			e.Path = strings.Split(words[1], "/")
		}
		if len(words) > 2 {
			e.Value = words[2]
			if e.Type == scene.EventCheck {
				e.Value = words[2] == "true"
			}
		}
		e.Target = target
		log = append(log, e)
	}
	return log
}

func under(scoring string, tk *task.Task) *task.Task {
	scored := *tk
	scored.Rules.Scoring = scoring
	return &scored
}

func TestPublishedVerdicts(t *testing.T) {
	var (
		lock   = task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"More", "Lock"}}
		checks = task.Predicate{Shape: task.ShapeChecks, Checks: map[string]bool{"Wrap": true, "Grid": false}}
		keep   = task.Predicate{Shape: task.ShapeChecks, Checks: map[string]bool{"Wrap": true, "Grid": true}}
		large  = task.Predicate{Shape: task.ShapeRadios, Radios: map[string]string{"Size": "L"}}
		purge  = task.Predicate{Shape: task.ShapeConfirm, Path: scene.Path{"Purge"}}
		spare  = task.Predicate{Shape: task.ShapeCancel, Path: scene.Path{"Purge"}}
		open   = task.Predicate{Shape: task.ShapeOpen}
	)
	const success = check.Diagnosis("")
	for _, c := range []struct {
		goal      task.Predicate
		log       string
		diagnosis check.Diagnosis
		progress  float64
		effects   string
	}{
		{lock, "", check.NoMenu, 0, ""},
		{lock, "close", check.NoMenu, 0, ""},
		{lock, "open A; expand More; activate More/Lock", check.WrongTarget, 0, "{A More → Lock}"},
		{lock, "open B", check.NoActivation, 1. / 3, ""},
		{lock, "open B; expand More", check.NoActivation, 2. / 3, ""},
		{lock, "open B; expand More; expand", check.NoActivation, 1. / 3, ""},
		{lock, "open B; expand More; open B; open B", check.NoActivation, 1. / 3, ""},
		{lock, "open B; expand More; close", check.NoActivation, 0, ""},
		{lock, "open B; activate Lock", check.WrongItem, 0, "{B Lock}"},
		{lock, "open B; activate More/Lock", success, 1, ""},
		{lock, "open B; activate Unlock; open B; activate More/Lock", success, 1, "{B Unlock}"},
		{lock, "open B; activate More/Lock; open B; activate Unlock", success, 1, ""},
		{lock, "open A; request Purge; cancel; open B; activate More/Lock", success, 1, ""},
		{lock, "open A; radio Size M; radio Size S; open B; activate More/Lock", success, 1, ""},

		{checks, "open B; check More/Wrap true", check.IncompleteState, 3. / 4, ""},
		{checks, "open B; check More/Wrap true; close", check.IncompleteState, 1. / 4, ""},
		{checks, "open B; check More/Tags true", check.WrongItem, 2. / 4, "{B More → Tags}"},
		{checks, "open A; check More/Wrap true; check More/Grid false", check.WrongTarget, 0, "{A More → Wrap} {A More → Grid}"},
		{checks, "open A; check More/Wrap true; open B; check More/Grid false; close", check.IncompleteState, 1. / 4, "{A More → Wrap}"},
		{checks, "open B; check More/Wrap true; close; open B; check More/Grid false", success, 1, ""},
		{checks, "open B; check More/Tags true; check More/Wrap true; check More/Grid false", success, 1, "{B More → Tags}"},
		{checks, "open B; check More/Wrap true; check More/Grid false; check More/Grid true", success, 1, ""},
		{keep, "open B; check More/Grid false; check More/Wrap true; close", check.IncompleteState, 0, ""},

		{large, "open B; radio Size M; close", check.WrongItem, 0, ""},
		{large, "open B; radio Size M; radio Size L", success, 1, ""},

		{purge, "open B; request Purge", check.Unconfirmed, 2. / 3, ""},
		{purge, "open B; request Purge; close", check.Unconfirmed, 0, ""},
		{purge, "open B; request Purge; cancel", check.WrongConfirmation, 0, ""},
		{purge, "open B; request Reset; confirm", check.WrongItem, 0, "{B Reset}"},
		{purge, "open B; request Purge; request Reset; confirm", check.Unconfirmed, 0, "{B Reset}"},
		{purge, "open B; request Purge; cancel; open B; request Purge; confirm", success, 1, ""},
		{spare, "open B; request Purge; close", check.Unconfirmed, 0, ""},
		{spare, "open B; request Reset; cancel", check.WrongItem, 0, ""},
		{spare, "open B; request Purge; confirm", check.WrongConfirmation, 0, "{B Purge}"},
		{spare, "open B; request Purge; confirm; open B; request Purge; cancel", success, 1, "{B Purge}"},
		{spare, "open B; request Purge; cancel", success, 1, ""},

		{open, "open A", check.WrongTarget, 0, ""},
		{open, "open B; close", success, 1, ""},
	} {
		v, err := check.Fold(under(check.ScoringPublished, twoRows(c.goal)), parseLog(c.log))
		effects := strings.Trim(fmt.Sprint(v.SideEffects), "[]")
		if err != nil || v.Success != (c.diagnosis == success) || v.Diagnosis != c.diagnosis ||
			math.Abs(v.Progress-c.progress) > 1e-9 || effects != c.effects || v.Clean != (c.effects == "") {
			t.Errorf("%s, %q:\n got %+v, %v\nwant %q, progress %.2f, side effects %q", c.goal.Shape, c.log, v, err, c.diagnosis, c.progress, c.effects)
		}
	}
}

func TestProgressFollowsEachStepWhenChecksLieInSeveralPanels(t *testing.T) {
	toggle := func(label string) scene.MenuItem { return scene.MenuItem{Kind: scene.MenuCheck, Label: label} }
	submenu := func(label string, items ...scene.MenuItem) scene.MenuItem {
		return scene.MenuItem{Kind: scene.MenuSubmenu, Label: label, Items: items}
	}
	for _, c := range []struct {
		goal map[string]bool
		log  string
		want []float64 // after each event
	}{
		{
			map[string]bool{"Pin": true, "Wrap": true, "Tags": true},
			"open B; expand View; expand View/Text; check View/Text/Wrap true; expand Show; check Show/Tags true; expand; check Pin true",
			[]float64{1. / 7, 2. / 7, 3. / 7, 4. / 7, 5. / 7, 6. / 7, 6. / 7, 1},
		},
		{ // Wrap starts right, so going there is no step, and changing it is one back.
			map[string]bool{"Pin": true, "Star": true, "Mute": true, "Wrap": false},
			"open B; check Pin true; expand View/Text; check View/Text/Wrap true; check View/Text/Wrap false",
			[]float64{1. / 4, 2. / 4, 2. / 4, 1. / 4, 2. / 4},
		},
	} {
		tk := twoRows(task.Predicate{Shape: task.ShapeChecks, Checks: c.goal})
		tk.Scene.Menus["m"] = scene.Menu{Items: []scene.MenuItem{
			toggle("Pin"), toggle("Star"), toggle("Mute"), submenu("View", submenu("Text", toggle("Wrap"))), submenu("Show", toggle("Tags")),
		}}
		log := parseLog(c.log)
		for i, want := range c.want {
			if v, err := check.Fold(tk, log[:i+1]); err != nil || math.Abs(v.Progress-want) > 1e-9 {
				t.Errorf("%q: after %d events progress is %.3f, %v; want %.3f", c.log, i+1, v.Progress, err, want)
			}
		}
	}
}

func TestOnlyActsAreIrreversible(t *testing.T) {
	for log, want := range map[string]bool{
		"open A; check More/Tags true; radio Size M": false,
		"open A; request Purge; cancel":              false,
		"open A; request Purge; confirm":             true,
		"open B; activate Unlock":                    true,
		"open B; activate Lock":                      false,
	} {
		j := check.NewJudge(twoRows(task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Lock"}}))
		for _, e := range parseLog(log) {
			if err := j.Add(e); err != nil {
				t.Fatal(err)
			}
		}
		if j.Irreversible() != want {
			t.Errorf("%q: irreversible is not %v", log, want)
		}
	}
}

func TestALogThatCannotHaveHappenedHasNoVerdict(t *testing.T) {
	tk := twoRows(task.Predicate{Shape: task.ShapeActivate, Path: scene.Path{"Lock"}})
	gap := parseLog("open B; activate Lock")
	gap[1].Seq = 3
	for _, log := range [][]scene.Event{gap, parseLog("open B; close; activate Lock"), parseLog("open B; activate lock")} {
		if v, err := check.Fold(tk, log); !errors.Is(err, scene.ErrRejected) || v.Success {
			t.Errorf("%v gave %+v, %v", log, v, err)
		}
	}
}
