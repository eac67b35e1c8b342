package agent

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/task"
)

// Blind is the best script found that reads neither goal nor screen. It knows only the rules and the
// suite, so what it scores is the true floor: the reward that they pay for no skill.
type Blind struct{}

// Describe implements Agent.
func (Blind) Describe() results.Agent { return results.Agent{Name: "blind"} }

// Start implements Agent.
func (Blind) Start(e Episode) Player {
	r := e.dice()
	switch {
	case e.Task.Suite == task.SuiteChallenge:
		// One task in ten cannot be done. A guess forfeits those, and wins far fewer of the rest.
		return script(giveUp)
	case e.AgentFinishes:
		// One guess is all that there is, and the likeliest is that the goal is only to open a menu.
		return script(press("Tab"), press("Shift+F10"), done)
	}
	return e.inSteps(func() []string { return e.ransack(r) })
}

const (
	done   = "send_msg_to_user('Done.')"
	giveUp = "report_infeasible('It cannot be done.')"
)

func press(key string) string { return "keyboard_press('" + key + "')" }

// inSteps plays batch after batch of calls, each in as few steps as the rules allow.
func (e Episode) inSteps(batch func() []string) Player {
	var calls []string
	return func(context.Context, Observation) (Decision, error) {
		if len(calls) == 0 {
			calls = batch()
		}
		n := min(len(calls), cmp.Or(e.ActionsPerStep, len(calls)))
		step := strings.Join(calls[:n], "\n")
		calls = calls[n:]
		return Decision{Action: step}, nil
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

// initials holds the first letters of English commands, about as often as they occur.
const initials = "ssssrrrrcccdddeeemmmaaapppoottvvwwlluuffnnhiigb"

// ransack tabs on, and at each stop tries items of whatever menu is there. A letter goes to an
// item, and Enter chooses it or enters it. Right goes from a footer's Cancel to its other button.
func (e Episode) ransack(r *rand.Rand) []string {
	const stops, rounds = 8, 6 // just within the limits of one action
	choices := func(n int) []string {
		letters := make([]string, n)
		for i := range letters {
			letters[i] = strings.Repeat(string(initials[r.IntN(len(initials))]), 1+r.IntN(5)/2)
		}
		if e.ActionsPerStep > 0 { // a typed Enter would count as an action too
			return choose(letters...)
		}
		return []string{"keyboard_type('" + strings.Join(letters, `\n`) + `\n')`}
	}
	var calls []string
	for i := range stops * rounds {
		if i%rounds == 0 {
			calls = append(calls, press("Tab"))
		}
		calls = slices.Concat(calls, []string{press("Shift+F10")}, choices(1+r.IntN(3)), []string{press("ArrowRight")}, choices(2), []string{press("Escape")})
	}
	return calls
}
