package agent

import (
	"context"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// This file has what the scripts that read no screen share.

const (
	done   = "send_msg_to_user('Done.')"
	giveUp = "report_infeasible('It cannot be done.')"
)

func press(key string) string { return "keyboard_press('" + key + "')" }

func typing(text string) string { return fmt.Sprintf("keyboard_type(%q)", text) }

// forward presses the arrow that enters a submenu, which goes by the page's direction.
func (e Episode) forward() string {
	key, _ := pilot.Arrows(e.Task.Scene)
	return press(string(key))
}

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
