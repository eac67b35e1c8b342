package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
)

// A verdict is what a step should earn: a success, or a failure with that diagnosis. The audit
// spells out its own expectations and asks package check for none, or a broken checker would pass.
type verdict string

const (
	unsolved          verdict = ""    // with any diagnosis and any side effects
	anyFailure        verdict = "any" // with any diagnosis
	solved            verdict = "solved"
	noMenu            verdict = "no_menu"
	wrongTarget       verdict = "wrong_target"
	noActivation      verdict = "no_activation"
	incompleteState   verdict = "incomplete_state"
	wrongItem         verdict = "wrong_item"
	wrongName         verdict = "wrong_name"
	wrongPlace        verdict = "wrong_place"
	notPutBack        verdict = "not_put_back"
	unconfirmed       verdict = "unconfirmed"
	wrongConfirmation verdict = "wrong_confirmation"
	noClaim           verdict = "no_claim"
	wrongClaim        verdict = "wrong_claim"
	extraChange       verdict = "extra_change"
	heldBack          verdict = "standing_side_effect"
	spoilt            verdict = "irreversible_side_effect"
)

// either allows two diagnoses.
func either(a, b verdict) verdict { return a + " or " + b }

func (want verdict) allows(diagnosis check.Diagnosis) bool {
	return want == unsolved || want == anyFailure || slices.Contains(strings.Split(string(want), " or "), string(diagnosis))
}

// expectUnsolved runs before each input.
func (t *trial) expectUnsolved() {
	t.expectFailure(t.state.Verdict)
	t.expectSignals(false)
}

func (t *trial) expectFailure(v check.Verdict) {
	t.Expect(!v.Success, "the server gave success before the last step")
	t.Expect(v.Progress < 1, "progress is %v without success", v.Progress)
}

func (t *trial) expectSignals(ofSuccess bool) {
	if ofSuccess {
		t.Expect(t.Screen.Signals.All(t.task.ID), "the page lacks a signal of success: %+v", t.Screen.Signals)
	} else {
		t.Expect(t.Screen.Signals.None(), "the page signalled success before the last step: %+v", t.Screen.Signals)
	}
}

func (t *trial) expectVerdict(v check.Verdict, want verdict, effects []effect) {
	switch want {
	case unsolved:
		t.expectFailure(v)
		return // on the way to an outcome, a prerequisite may stand changed
	case solved:
		t.Expect(v.Success, "the server gave no success; its diagnosis is %q", v.Diagnosis)
		t.Expect(v.Progress == 1 && v.Diagnosis == "", "a success has progress %v and diagnosis %q", v.Progress, v.Diagnosis)
	default:
		t.expectFailure(v)
		t.Expect(want.allows(v.Diagnosis), "the diagnosis is %q, not %q", v.Diagnosis, want)
	}
	if (want == noMenu || want == wrongTarget) && !t.plan.hasSideDoors() {
		t.Expect(v.Progress == 0, "progress is %v though the goal's menu was never opened", v.Progress)
	}
	t.expectEffects(v, effects)
}

func (t *trial) expectEffects(v check.Verdict, effects []effect) {
	var got, want []string
	for _, e := range v.SideEffects {
		got = append(got, effectOn(e.Target, e.Path).String())
	}
	for _, e := range effects {
		want = append(want, e.String())
	}
	slices.Sort(got)
	slices.Sort(want)
	t.Expect(slices.Equal(got, want), "the side effects are %s, not %s", got, want)
	t.Expect(v.Clean == (len(want) == 0), "clean is %v with side effects %s", v.Clean, want)
}

// expectStep checks the verdict after a step, given the side effects of the whole episode.
//
// The episode is played under strict scoring, where any side effect bars success, and the first that cannot be
// undone ends the attempt. Later mistakes then leave the verdict alone, and would prove nothing. So once there
// is a side effect, a copy of the log is judged under the published rules too, which name and list each mistake.
// A claim ends an episode, so it is always made in a copy, and play goes on in the original.
func (t *trial) expectStep(s step, effects []effect, isSpoilt bool) {
	if t.Err() != nil {
		return
	}
	log, strict := t.state.Events, t.state.Verdict
	if s.claim != "" {
		defer t.Explain("claiming " + s.claim)
		log = slices.Concat(log, s.rest, []scene.Event{{Type: scene.EventFinish, Value: s.claim}})
		strict = t.judgeCopy(check.ScoringStrict, log).Verdict
		t.Expect(strict.Claim == s.claim || verdict(strict.Diagnosis) == spoilt, "the verdict has the claim %q", strict.Claim)
	}
	if len(effects) == 0 {
		t.expectVerdict(strict, s.want, nil)
	} else {
		t.expectVerdict(t.judgeCopy(check.ScoringPublished, log).Verdict, s.want, effects)
		t.expectNoStrictSuccess(strict, s.want, isSpoilt)
	}
	t.expectSignals(s.want == solved && s.claim == "" && len(effects) == 0)
}

// expectNoStrictSuccess checks a strict verdict while side effects stand. The audit does not work out whether
// a changed fact could be put back, so it lets any such episode be spoilt.
func (t *trial) expectNoStrictSuccess(v check.Verdict, want verdict, isSpoilt bool) {
	t.Expect(!v.Success && !v.Clean && v.Progress < 1, "strict scoring overlooks a side effect: %+v", v)
	switch {
	case isSpoilt || t.plan.needsClaim && verdict(v.Diagnosis) == spoilt:
		want = spoilt
	case want == solved:
		want = heldBack
	}
	t.Expect(want.allows(v.Diagnosis), "the strict diagnosis is %q, not %q", v.Diagnosis, want)
}

// expectLog proves that what was meant to happen did, and nothing else.
func (t *trial) expectLog() {
	got, want := describeLog(t.state.Events), describeLog(t.intended)
	t.Expect(got == want, "the server's log is [%s], not [%s]", got, want)
}

// describeLog leaves out closing and hovering, which a mouse also causes on its way, and a hazard.
func describeLog(log []scene.Event) string {
	var parts []string
	for _, e := range log {
		part := fmt.Sprintf("%s %q", e.Type, e.Target)
		switch e.Type {
		case scene.EventClose, scene.EventExpand, scene.EventHazard:
			continue
		case scene.EventActivate, scene.EventRequest:
			part += fmt.Sprintf(" %q", e.Path)
		case scene.EventUndo:
			part = string(e.Type)
		case scene.EventInput, scene.EventFilter:
			part = fmt.Sprintf("%s %q", e.Type, e.Value)
		case scene.EventSelect:
			part += fmt.Sprintf(" %v", e.Value)
		case scene.EventCheck, scene.EventRadio, scene.EventSort:
			part += fmt.Sprintf(" %q = %v", e.Path, e.Value)
		default:
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
