package agent

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/task"
)

// Blind is the best script found that reads neither goal nor screen. It knows only the rules, the suite,
// the popup and the page's direction, so what it scores is the true floor: the reward that they pay for no skill.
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

// initials holds the first letters of English commands, about as often as they occur.
const initials = "ssssrrrrcccdddeeemmmaaapppoottvvwwlluuffnnhiigb"

// tryMenus tabs on, and tries items of whatever menu is there. A letter goes to an item,
// and Enter chooses it or enters it. The arrow enters a submenu, or goes from a footer's Cancel to its other button.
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
		calls = slices.Concat(calls, []string{e.menuKey()}, e.enterMenu(), guess(1+r.IntN(3)), []string{e.forward()}, guess(2), []string{press("Escape")})
	}
	return calls
}
