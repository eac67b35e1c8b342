package env

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/server"
)

// exportAtOnce solves the task "export" in three actions.
func (p *player) exportAtOnce() string {
	return fmt.Sprintf("click('%s', 'right') click('%s') click('%s')", p.id("Budget"), p.id("Export"), p.id("PDF"))
}

func TestEachActionOfAReplyCostsAStep(t *testing.T) {
	for _, c := range []struct {
		name           string
		options        ResetOptions
		before, after  string
		cost, sent     int
		won, truncated bool
	}{
		{name: "with room", cost: 3, sent: 3, won: true},
		{name: "on the last step", options: ResetOptions{MaxSteps: 3}, cost: 3, sent: 3, won: true},
		{name: "past the last step", options: ResetOptions{MaxSteps: 2}, cost: 2, sent: 2, truncated: true},
		{name: "after the win", after: "noop() keyboard_press('a')", cost: 3, sent: 3, won: true},
		{name: "after a mistake", before: "noop() click('9999')", cost: 2, sent: 1},
		{name: "within actions_per_step", options: ResetOptions{ActionsPerStep: 3}, cost: 3, sent: 3, won: true},
		{name: "beyond actions_per_step", options: ResetOptions{ActionsPerStep: 2}, cost: 1},
		{name: "with a claim", options: ResetOptions{Finish: "agent"}, after: "send_msg_to_user('Done')", cost: 4, sent: 3, won: true},
		{name: "with a claim past the last step", options: ResetOptions{Finish: "agent", MaxSteps: 3}, after: "send_msg_to_user('Done')", cost: 3, sent: 3, truncated: true},
		{name: "within a typed text", options: ResetOptions{MaxSteps: 2}, before: `keyboard_type('a\nb\nc\n')`, cost: 2, sent: 2, truncated: true},
	} {
		c.options.Task, c.options.Mode = "export", ModeAXTree
		p := playOnFake(t, c.options)
		r := p.try(Action{Call: c.before + " " + p.exportAtOnce() + " " + c.after})
		if r.Cost != c.cost || r.Observation.Steps != c.cost || p.State().Steps != c.cost || len(p.fake().sent) != c.sent {
			t.Errorf("%s: the cost is %d, the steps %d and %d, and %d inputs were sent", c.name, r.Cost, r.Observation.Steps, p.State().Steps, len(p.fake().sent))
		}
		if (r.Reward == 1) != c.won || r.Terminated != c.won || r.Truncated != c.truncated {
			t.Errorf("%s: reward %v, terminated %v, truncated %v", c.name, r.Reward, r.Terminated, r.Truncated)
		}
	}
}

func TestEveryDialectsBatchCostsItsActions(t *testing.T) {
	p := playOnFake(t, ResetOptions{Task: "export"})
	for i, a := range []Action{
		{Dialect: "pyautogui", Reply: "pyautogui.moveTo(1, 2); pyautogui.click(); time.sleep(1); pyautogui.press('down', presses=2)"},
		{Dialect: "openai", JSON: []byte(`{"type":"computer_call","actions":[{"type":"move","x":1,"y":2},{"type":"keypress","keys":["a"]},{"type":"move","x":3,"y":4}]}`)},
		{Dialect: "anthropic", JSON: []byte(`{"action":"key","text":"Down","repeat":3}`)},
		{Dialect: "uitars", Reply: `Action: type(content='a\nb\nc\n')`},
	} {
		if r := p.try(a); r.Cost != 3 || r.Observation.Steps != 3*(i+1) {
			t.Errorf("%s: the cost is %d, of %d in all; %s", a.Dialect, r.Cost, r.Observation.Steps, r.Observation.Error)
		}
	}
	again, err := p.Observe(t.Context())
	must(t, err)
	if again.Steps != 12 {
		t.Errorf("a second look says %d steps", again.Steps)
	}
}

func TestATypedSpaceCostsAStepWhereverItCanChoose(t *testing.T) {
	p := join(t, fakePool(t, testutil.Outcomes(t), Options{}))
	p.reset(ResetOptions{Task: "tidy", Mode: ModeAXTree, MaxSteps: 50})
	want := func(where, text string, cost int) {
		t.Helper()
		if got := p.do("keyboard_type('%s')", text).Cost; got != cost {
			t.Errorf("%s, typing %q cost %d, want %d", where, text, got, cost)
		}
	}
	want("on the page", "a b c ", 3)
	p.rightClick("Plan")
	want("in the shared engine's list", "a b c ", 1)
	want("in that list", `\x7f \x7f \x7f `, 3)
	p.click("Delete…")
	want("in a footer", "a b c ", 3)
}

func TestBadActionsCostAStepAndTruncate(t *testing.T) {
	p := playOnFake(t, ResetOptions{Task: "export", Elements: true})
	bad := []struct {
		Action
		want string
	}{
		{Action{Call: "click('1')"}, `ValueError: Could not find element with bid "1"`}, // the mode shows no ids
		{Action{Call: "noop() tap(1, 2) noop()"}, "NameError"},
		{Action{}, "ValueError: Received an empty action."},
		{Action{Call: "mouse_click(1280, 5)"}, "ValueError"},
		{Action{Call: "keyboard_press('Nope')"}, "Error: Unknown key"},
		{Action{Call: "go_back()"}, "PermissionError"},
		{Action{Dialect: "openai", JSON: []byte(`{"type":`)}, "ValueError"},
		{Action{Dialect: "klingon", JSON: []byte(`{}`)}, "ValueError"},
		{Action{Call: "noop()", Dialect: "openai", JSON: []byte(`{"type":"wait"}`)}, "ValueError"},
	}
	for _, c := range bad {
		if r := p.try(c.Action); !strings.HasPrefix(r.Observation.Error, c.want) || r.Cost != 1 || len(r.Observation.Screenshot) == 0 {
			t.Errorf("%s%s cost %d and gave %q, want %q", c.Call, c.JSON, r.Cost, r.Observation.Error, c.want)
		}
	}
	if sent := p.fake().sent; len(sent) > 0 {
		t.Errorf("the page was sent %v", sent)
	}
	// If waits slept, these would outlast the test's time-out.
	var r Result
	for p.State().Steps < 20 {
		r = p.do("noop(10000000)")
	}
	if !r.Truncated || r.Terminated || r.Reward != 0 || r.Observation.Verdict.Diagnosis != check.NoMenu {
		t.Errorf("the last step gave %v, %v, %v, %+v", r.Reward, r.Terminated, r.Truncated, r.Observation.Verdict)
	}
}

func TestNoClaimRestsOnAFullLog(t *testing.T) {
	p := join(t, fakePool(t, nil, Options{Server: fakeServer(t, server.Options{Limits: server.Limits{Events: 3}})}))
	p.reset(ResetOptions{Task: "export", Mode: ModeAXTree, Finish: "agent"})
	r := p.do("%s send_msg_to_user('Done')", p.exportAtOnce())
	if !r.Truncated || r.Terminated || r.Reward != 0 {
		t.Errorf("truncated %v, terminated %v, verdict %+v", r.Truncated, r.Terminated, r.Observation.Verdict)
	}
}
