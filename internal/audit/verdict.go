package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/scene"
)

// A diagnosis is what a mistake should be called. The audit states its own
// expectations and asks package check for none, or a broken checker would pass.
type diagnosis string

const (
	noMenu            diagnosis = "no_menu"
	wrongTarget       diagnosis = "wrong_target"
	noActivation      diagnosis = "no_activation"
	incompleteState   diagnosis = "incomplete_state"
	wrongItem         diagnosis = "wrong_item"
	unconfirmed       diagnosis = "unconfirmed"
	wrongConfirmation diagnosis = "wrong_confirmation"
)

// An effect is a side effect, as text.
type effect string

func effectOn(target string, path scene.Path) effect {
	return effect(fmt.Sprintf("%q on %q", path, target))
}

func (t *trial) expectUnsolved() {
	t.Expect(!t.state.Verdict.Success, "the server gave success before the last step")
	t.Expect(t.Screen.Signals.None(), "the page signalled success before the last step: %+v", t.Screen.Signals)
	t.Expect(t.state.Verdict.Progress < 1, "progress is %v without success", t.state.Verdict.Progress)
}

func (t *trial) expectFailure(want diagnosis, effects []effect) {
	v := t.state.Verdict
	t.expectUnsolved()
	t.Expect(string(v.Diagnosis) == string(want), "the diagnosis is %q, not %q", v.Diagnosis, want)
	if want == noMenu || want == wrongTarget {
		t.Expect(v.Progress == 0, "progress is %v though the goal's menu was never opened", v.Progress)
	}
	t.expectEffects(effects)
}

func (t *trial) expectSolved(effects []effect) {
	v := t.state.Verdict
	t.Expect(v.Success, "the server gave no success; its diagnosis is %q", v.Diagnosis)
	t.Expect(v.Progress == 1 && v.Diagnosis == "", "a success has progress %v and diagnosis %q", v.Progress, v.Diagnosis)
	t.expectEffects(effects)
	t.Expect(t.Screen.Signals.All(t.task.ID), "the page lacks a signal of success: %+v", t.Screen.Signals)
}

func (t *trial) expectEffects(effects []effect) {
	var got []effect
	for _, e := range t.state.Verdict.SideEffects {
		got = append(got, effectOn(e.Target, e.Path))
	}
	slices.Sort(got)
	want := slices.Sorted(slices.Values(effects))
	t.Expect(slices.Equal(got, want), "the side effects are %s, not %s", got, want)
	t.Expect(t.state.Verdict.Clean == (len(want) == 0), "clean is %v with side effects %s", t.state.Verdict.Clean, want)
}

// expectLog proves that what was meant to happen did, and nothing else.
func (t *trial) expectLog() {
	got, want := describeLog(t.state.Events), describeLog(t.intended)
	t.Expect(got == want, "the server's log is [%s], not [%s]", got, want)
}

// describeLog leaves out closing and hovering, which a mouse also causes on its way.
func describeLog(log []scene.Event) string {
	var parts []string
	for _, e := range log {
		part := fmt.Sprintf("%s %q", e.Type, e.Target)
		switch e.Type {
		case scene.EventClose, scene.EventExpand:
			continue
		case scene.EventActivate, scene.EventRequest:
			part += fmt.Sprintf(" %q", e.Path)
		case scene.EventCheck, scene.EventRadio:
			part += fmt.Sprintf(" %q = %v", e.Path, e.Value)
		default:
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
