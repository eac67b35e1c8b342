package testutil

import (
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

// Script turns steps, separated by commas, into a numbered log that the scene allows:
//
//	Taxi: Move to/Done   opens a menu and chooses an item; it flips a check, and accepts a confirmation
//	Taxi: Rename=Cab     types a name too
//	Taxi: Delete?        leaves the dialog open
//	+Taxi, /text         toggles an entry in the selection, and types in the search field
//	undo, close, cancel, done, infeasible
func Script(t testing.TB, s *scene.Scene, steps string) (log []scene.Event) {
	t.Helper()
	index := s.Index()
	st := index.Initial()
	add := func(kind scene.EventType, target string, path scene.Path, value any) {
		e := scene.Event{Seq: len(log) + 1, Type: kind, Target: target, Path: path, Value: value}
		var err error
		if st, err = index.Apply(st, e); err != nil {
			t.Fatalf("%s: %v", steps, err)
		}
		log = append(log, e)
	}
	choose := func(target, choice string) {
		choice, leftOpen := strings.CutSuffix(choice, "?")
		choice, name, types := strings.Cut(choice, "=")
		path := scene.Path(strings.Split(choice, "/"))
		add(scene.EventOpen, target, nil, nil)
		item := index.ItemOf(st, target, path)
		if item.Kind == scene.MenuCheck {
			add(scene.EventCheck, target, path, !st.Instance(target).Checked[item.Label])
			add(scene.EventClose, "", nil, nil)
			return
		}
		add(item.ChosenBy(), target, path, nil)
		if types {
			add(scene.EventInput, target, nil, name)
		}
		if item.ChosenBy() == scene.EventRequest && !leftOpen {
			add(scene.EventConfirm, target, nil, nil)
		}
	}
	for step := range strings.SplitSeq(steps, ",") {
		step = strings.TrimSpace(step)
		switch target, choice, isChoice := strings.Cut(step, ": "); {
		case step == "":
		case isChoice:
			choose(target, choice)
		case step[0] == '+':
			add(scene.EventSelect, step[1:], nil, scene.SelectToggle)
		case step[0] == '/':
			add(scene.EventFilter, "", nil, step[1:])
		case step == "cancel":
			add(scene.EventCancel, st.Layers[0].Target, nil, nil)
		case step == scene.ClaimDone || step == scene.ClaimInfeasible:
			add(scene.EventFinish, "", nil, step)
		default:
			add(scene.EventType(step), "", nil, nil)
		}
	}
	return log
}
