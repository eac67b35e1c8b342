package audit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// A verdict is what a step should earn: a success, or a failure with that diagnosis. The audit
// spells out its own expectations and asks package check for none, or a broken checker would pass.
type verdict string

const (
	unsolved          verdict = "" // with any diagnosis
	solved            verdict = "solved"
	noMenu            verdict = "no_menu"
	wrongTarget       verdict = "wrong_target"
	noActivation      verdict = "no_activation"
	incompleteState   verdict = "incomplete_state"
	wrongItem         verdict = "wrong_item"
	unconfirmed       verdict = "unconfirmed"
	wrongConfirmation verdict = "wrong_confirmation"
	noClaim           verdict = "no_claim"
	wrongClaim        verdict = "wrong_claim"
	extraChange       verdict = "extra_change"
)

// An effect is a side effect, as text.
type effect string

func effectOn(target string, path scene.Path) effect {
	return effect(fmt.Sprintf("%q on %q", path, target))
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
		t.Expect(string(v.Diagnosis) == string(want), "the diagnosis is %q, not %q", v.Diagnosis, want)
	}
	if want == noMenu || want == wrongTarget {
		t.Expect(v.Progress == 0, "progress is %v though the goal's menu was never opened", v.Progress)
	}
	t.expectEffects(v, effects)
}

func (t *trial) expectEffects(v check.Verdict, effects []effect) {
	var got []effect
	for _, e := range v.SideEffects {
		got = append(got, effectOn(e.Target, e.Path))
	}
	slices.Sort(got)
	want := slices.Sorted(slices.Values(effects))
	t.Expect(slices.Equal(got, want), "the side effects are %s, not %s", got, want)
	t.Expect(v.Clean == (len(want) == 0), "clean is %v with side effects %s", v.Clean, want)
}

// expectClaim checks the verdict that a claim would get now. A claim ends an episode, so it is made in a copy of this one.
func (t *trial) expectClaim(claim string, want verdict, effects []effect) {
	if t.Err() != nil {
		return
	}
	finish := scene.Event{Seq: t.state.Seq + 1, Type: scene.EventFinish, Value: claim}
	v := t.judgeCopy(t.request, append(slices.Clip(t.state.Events), finish))
	t.expectVerdict(v, want, effects)
	t.Expect(v.Claim == claim, "the verdict has the claim %q", v.Claim)
	t.Explain("claiming " + claim)
}

// judgeCopy returns the server's verdict on a log, in another episode that needs no page.
func (t *trial) judgeCopy(request server.EpisodeRequest, log []scene.Event) (v check.Verdict) {
	t.Do(func(ctx context.Context, _ *browser.Tab) error {
		episode, err := t.run.Server.Start(request)
		if err != nil {
			return err
		}
		defer t.end(episode)
		if err := postEvents(ctx, t.run.origin+episode.URL+"/events", log); err != nil {
			return err
		}
		state, err := t.run.Server.State(episode.ID)
		v = state.Verdict
		return err
	})
	return v
}

func postEvents(ctx context.Context, url string, log []scene.Event) error {
	body, _ := json.Marshal(map[string]any{"events": log}) // plain data cannot fail
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reply, _ := io.ReadAll(response.Body)
		return fmt.Errorf("the server refused a copy of its own log: %s", reply)
	}
	return nil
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
