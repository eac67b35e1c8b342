package check_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func builtinTasks(t *testing.T) []*task.Task {
	t.Helper()
	set, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return set.All()
}

// attempts lists each way to open a target's menu and choose one item.
func attempts(s *scene.Scene) [][]scene.Event {
	var all [][]scene.Event
	for _, target := range s.Targets() {
		start := s.Initial().Instance(target.ID)
		for path, item := range s.Menus[target.Menu].All() {
			add := func(value any, types ...scene.EventType) {
				log := []scene.Event{{Seq: 1, Type: scene.EventOpen, Target: target.ID}}
				for _, kind := range types {
					log = append(log, scene.Event{Seq: len(log) + 1, Type: kind, Target: target.ID, Path: path, Value: value})
				}
				all = append(all, log)
			}
			switch item.Type() {
			case scene.MenuAction:
				if !item.Disabled {
					add(nil, scene.EventActivate)
				}
			case scene.MenuSubmenu:
				add(nil, scene.EventExpand)
			case scene.MenuCheck:
				add(!start.Checked[item.Label], scene.EventCheck)
			case scene.MenuRadio:
				for _, option := range item.Options {
					add(option, scene.EventRadio)
				}
			case scene.MenuConfirm:
				add(nil, scene.EventRequest, scene.EventClose)
				add(nil, scene.EventRequest, scene.EventConfirm)
				add(nil, scene.EventRequest, scene.EventCancel)
			default:
			}
		}
	}
	return all
}

func sameEvent(a, b scene.Event) bool {
	return a.Type == b.Type && a.Target == b.Target && slices.Equal(a.Path, b.Path) && a.Value == b.Value
}

func TestNoOtherTargetAndItemSucceeds(t *testing.T) {
	pairs := 0
	for _, tk := range builtinTasks(t) {
		solution := tk.Solution()
		if v, err := check.Fold(tk, solution); err != nil || !v.Success || !v.Clean {
			t.Errorf("%s: the solution gave %+v, %v", tk.ID, v, err)
		}
		for _, log := range attempts(tk.Scene) {
			pairs++
			solves := len(log) >= len(solution) && slices.EqualFunc(log[:len(solution)], solution, sameEvent)
			if v, err := check.Fold(tk, log); err != nil || v.Success != solves {
				t.Errorf("%s: %v gave %+v, %v", tk.ID, log, v, err)
			}
		}
	}
	t.Logf("%d target-and-item pairs", pairs)
}

func TestOnlyTheNamedValuesOfChecksSucceed(t *testing.T) {
	for _, tk := range builtinTasks(t) {
		p := tk.Predicate
		if p.Shape != task.ShapeChecks {
			continue
		}
		labels := slices.Sorted(maps.Keys(p.Checks))
		for _, target := range tk.Scene.Targets() {
			menu := tk.Scene.Menus[target.Menu]
			// Bit i of wrong sets the i-th check against the goal. Those are set first, so that no success latches on the way.
			for wrong := range 1 << len(labels) {
				log := []scene.Event{{Seq: 1, Type: scene.EventOpen, Target: target.ID}}
				for _, against := range []bool{true, false} {
					for i, label := range labels {
						if (wrong>>i&1 == 1) == against {
							log = append(log, scene.Event{
								Seq: len(log) + 1, Type: scene.EventCheck, Target: target.ID,
								Path: menu.Locate(scene.MenuCheck, label), Value: p.Checks[label] != against,
							})
						}
					}
				}
				if v, err := check.Fold(tk, log); err != nil || v.Success != (wrong == 0 && target.ID == p.Target) {
					t.Errorf("%s: %v gave %+v, %v", tk.ID, log, v, err)
				}
			}
		}
	}
}

func TestVerdictsHoldTogetherOnRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, tk := range builtinTasks(t) {
		choices := attempts(tk.Scene)
		for range testsize.Pick(4, 20) {
			j, seq, held := check.NewJudge(under(check.ScoringPublished, tk)), 0, false
			strict := check.NewJudge(tk)
			for range 6 {
				for _, e := range choices[random.IntN(len(choices))] {
					seq++
					e.Seq = seq
					if err := errors.Join(j.Add(e), strict.Add(e)); err != nil {
						t.Fatalf("%s: %v", tk.ID, err)
					}
					held = held || tk.Predicate.Holds(j.State())
					v := j.Verdict()
					if v.Success != held || (v.Progress == 1) != held || (v.Diagnosis == "") != held ||
						v.Progress < 0 || v.Progress > 1 || v.Clean != (len(v.SideEffects) == 0) {
						t.Fatalf("%s: after %+v the verdict is %+v", tk.ID, e, v)
					}
					s := strict.Verdict()
					if s.Success && (!held || !s.Clean) || v.Success && v.Clean && !s.Success || s.Success != (s.Progress == 1) || s.Spoilt() != strict.Irreversible() {
						t.Fatalf("%s: after %+v the strict verdict is %+v, and the published one %+v", tk.ID, e, s, v)
					}
				}
			}
		}
	}
}
