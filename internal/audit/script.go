package audit

import (
	"cmp"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// A script is one episode of an audit. It is played by keyboard if it counts towards CheckKeyboard, and otherwise by mouse.
//
// A verdict names the gravest mistake so far, so a light mistake that came after a
// grave one would prove nothing. A script's mistakes therefore go from light to grave.
type script struct {
	check Check
	steps []step
	// after is a part of the solution that the episode starts from. The server is told of it, since other scripts play it on the page.
	after []scene.Event
	// needsNoPage says that its steps have nothing but a rest and a claim.
	needsNoPage bool
}

// A step is a mistake or a part of the solution, with the verdict that should follow.
type step struct {
	// mistake is empty for a part of the solution, which may have a name for messages instead.
	mistake Mistake
	name    string
	// events are played first. The server's log must show them.
	events []scene.Event
	// gesture is what leaves no choice in the log. It proves by other means that it happened.
	gesture func(*trial)
	// effects are the side effects that the step adds.
	effects []effect
	// spoils says that one of them is an action which changes nothing on the screen, so that nothing could take it back.
	spoils bool
	// takesBack says that it undoes the side effects so far.
	takesBack bool
	// rest is more of the solution. Like a claim, it is added to a copy of the log.
	rest []scene.Event
	// claim, if there is one, is made after all that.
	claim string
	// want is the verdict that should follow, or that the claim should get, if side effects are only listed.
	want verdict
}

func (t *trial) device(check Check) pilot.Device {
	if check == CheckKeyboard {
		return t.Keyboard()
	}
	return t.Mouse()
}

// play stops at the first step that goes wrong.
func (t *trial) play(s script) {
	device := t.device(s.check)
	var effects []effect
	isSpoilt := false
	for _, step := range s.steps {
		t.send(device, step.events...)
		if step.gesture != nil && t.Err() == nil {
			step.gesture(t)
		}
		t.expectLog()
		if step.takesBack {
			effects = nil
		}
		effects = append(effects, step.effects...)
		isSpoilt = isSpoilt || step.spoils
		t.expectStep(step, effects, isSpoilt)
		if t.Err() != nil {
			t.Explain(step.describe())
			return
		}
		if step.mistake != "" {
			t.result.Played = append(t.result.Played, step.mistake)
		}
	}
}

func (s step) describe() string {
	if s.mistake != "" {
		return "playing " + string(s.mistake)
	}
	return cmp.Or(s.name, "solving")
}

// send makes the page send events, and sees that the server has them. It leaves an open menu open.
func (t *trial) send(device pilot.Device, events ...scene.Event) {
	for _, e := range events {
		st, opens := t.state.State, e.Type == scene.EventOpen
		if opens && st.OpenTarget() == e.Target || e.Value == scene.SelectNone && e.Type == scene.EventSelect && st.Selection == nil {
			continue
		}
		if st.OpenTarget() != "" && !isInMenu(e) {
			t.Dismiss() // it may cover what comes next
		}
		t.intended = append(t.intended, t.Perform(device, e)...)
		t.expectLog()
		if _, byMouse := device.(pilot.Mouse); opens && byMouse {
			t.checkAtPointer()
		}
	}
}

func isInMenu(e scene.Event) bool {
	switch e.Type {
	case scene.EventOpen, scene.EventSelect, scene.EventSort, scene.EventFilter, scene.EventUndo:
		return false
	default:
		return true
	}
}

// allowSelecting runs a gesture that may change the selection on its way, as a click does. checkLists holds that against the screen.
func (t *trial) allowSelecting(gesture func()) {
	seen := len(t.state.Events)
	gesture()
	for _, e := range t.state.Events[seen:] {
		if e.Type == scene.EventSelect {
			t.intended = append(t.intended, e)
		}
	}
}
