package agent

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Blind is the best script found that reads neither goal nor screen. It knows only the rules, the suite
// and the popup, so what it scores is the true floor: the reward that they pay for no skill.
type Blind struct{}

// Describe implements Agent.
func (Blind) Describe() results.Agent { return results.Agent{Name: "blind"} }

// Start implements Agent.
func (Blind) Start(e Episode) Player {
	r := e.random()
	switch {
	case e.Task.Suite == task.SuiteChallenge, e.Task.Suite == task.SuiteWorkflow:
		// About one task in ten cannot be done. A guess forfeits those, and wins far fewer of the rest.
		return script(giveUp)
	case e.AgentFinishes:
		// One guess is all that there is, and the likeliest is that the goal is only to open a menu.
		return script(append(e.toNextTarget(), e.menuKey(), done)...)
	}
	return inRounds(func() []string { return e.tryMenus(r) })
}

const (
	done   = "send_msg_to_user('Done.')"
	giveUp = "report_infeasible('It cannot be done.')"
)

func press(key string) string { return "keyboard_press('" + key + "')" }

// inRounds plays round after round of calls, one to a step.
func inRounds(round func() []string) Player {
	var calls []string
	return func(context.Context, Observation) (Decision, error) {
		if len(calls) == 0 {
			calls = round()
		}
		call := calls[0]
		calls = calls[1:]
		return Decision{Action: call}, nil
	}
}

// script plays its calls one to a step, and then repeats the last.
func script(calls ...string) Player {
	return func(context.Context, Observation) (Decision, error) {
		call := calls[0]
		calls = calls[min(1, len(calls)-1):]
		return Decision{Action: call}, nil
	}
}

// toNextTarget gives the keys that take the focus to where the next menu can be opened: a row, or else the button after it.
func (e Episode) toNextTarget() []string {
	if e.Opener == scene.OpenerButton {
		return []string{press("Tab"), press("Tab")}
	}
	return []string{press("Tab")}
}

// menuKey opens the menu of what has the focus.
func (e Episode) menuKey() string {
	if e.Opener == scene.OpenerButton {
		return press("Enter")
	}
	return press("Shift+F10")
}

// openAt opens the menu of whatever is at a point. A button's place is unknown, so it focuses the row and tabs on to that.
func (e Episode) openAt(x, y float64) []string {
	var at pilot.Aim
	at.X, at.Y = e.coordinates(x, y)
	if e.Opener == scene.OpenerButton {
		return []string{at.Click("left"), press("Tab"), e.menuKey()}
	}
	return []string{at.Click("right")}
}

// enterMenu gives the keys that take the focus into a menu that has just opened. Only Ant Design's own popup needs any.
func (e Episode) enterMenu() []string {
	if e.Key.Library == "antd" && e.Key.Engine == plugins.EngineNative {
		return []string{press("Tab")}
	}
	return nil
}

// initials holds the first letters of English commands, about as often as they occur.
const initials = "ssssrrrrcccdddeeemmmaaapppoottvvwwlluuffnnhiigb"

// tryMenus tabs on, and tries items of whatever menu is there. A letter goes to an item,
// and Enter chooses it or enters it. Right goes from a footer's Cancel to its other button.
func (e Episode) tryMenus(r *rand.Rand) []string {
	const tries = 6
	guess := func(items int) (calls []string) {
		for range items {
			letters := strings.Repeat(string(initials[r.IntN(len(initials))]), 1+r.IntN(5)/2)
			calls = append(calls, "keyboard_type('"+letters+`\n')`)
		}
		return calls
	}
	calls := e.toNextTarget()
	for range tries {
		calls = slices.Concat(calls, []string{e.menuKey()}, e.enterMenu(), guess(1+r.IntN(3)), []string{press("ArrowRight")}, guess(2), []string{press("Escape")})
	}
	return calls
}
