package agent

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// GoalOnly reads the goal and never the screen. It types the labels that the goal gives into
// whichever menu it comes upon. So it shows what the wording gives away.
type GoalOnly struct{}

// Describe implements Agent.
func (GoalOnly) Describe() results.Agent { return results.Agent{Name: "goal-only"} }

// Start implements Agent.
func (GoalOnly) Start(e Episode) Player {
	var play Player
	return func(ctx context.Context, o Observation) (Decision, error) {
		switch {
		case play != nil:
		case e.Task.Suite == task.SuiteChallenge:
			// Giving up after a change earns nothing, but it is what ends an episode under finish: auto.
			play = script(append(e.guessRows(e.random(), o.Goal), done, giveUp)...)
		case e.Task.Suite == task.SuiteWorkflow:
			play = script(append(e.guessWorkflow(o.Goal), done, giveUp)...)
		case e.AgentFinishes:
			keys := append(e.enterMenu(), keysFor(o.Goal)...)
			play = script(slices.Concat(e.openAnyMenu(max(e.MaxSteps-len(keys)-1, 1)), keys, []string{done})...)
		default:
			round := slices.Concat(e.toNextTarget(), []string{e.menuKey()}, e.enterMenu(), keysFor(o.Goal), []string{press("Escape")})
			play = inRounds(func() []string { return round })
		}
		return play(ctx, o)
	}
}

var (
	quotedLabel = regexp.MustCompile(`“([^”]+)”`)
	// request finds a quoted path, or a verb that names the last item of a challenge's menu.
	request  = regexp.MustCompile(`“([^”]+ → [^”]+)”|\b(?:delete|decommission|retire|reject|revoke|cancel|void|bin)\b`)
	aboutTwo = regexp.MustCompile(`the two|” and “`)
)

// openAnyMenu right-clicks down the middle of the screen, where most frames are. Once a
// menu is open, the later clicks fall inside it, as they drift right, and leave it open.
func (e Episode) openAnyMenu(clicks int) (calls []string) {
	const top, most = 0.42, 6
	if e.Opener == scene.OpenerButton {
		calls = e.openAt(float64(e.Width)/2, float64(e.Height)/2) // a second left click would choose from the menu
		return calls[:min(len(calls), clicks)]
	}
	for i := range min(clicks, most) {
		calls = append(calls, e.openAt(float64(e.Width)*(0.42+0.006*float64(i)), float64(e.Height)*(top+0.028*float64(i)))...)
	}
	return calls
}

// keysFor chooses, in a menu that is open, what a goal on one target quotes after that target.
func keysFor(goal string) (calls []string) {
	goal, answer, asksTwice := strings.Cut(goal, "When asked to confirm")
	quoted := quotedLabel.FindAllStringSubmatch(goal, -1)
	target := 1 + strings.Count(goal, " and column ")
	for _, label := range quoted[min(target, len(quoted)):] {
		calls = append(calls, choose(label[1])...)
	}
	switch {
	case strings.Contains(answer, "back out"):
		return append(calls, press("Enter"))
	case asksTwice:
		return append(calls, confirm...)
	}
	return calls
}

// guessRows carries out each request whose item the goal gives, on rows that it must guess.
func (e Episode) guessRows(r *rand.Rand, goal string) (calls []string) {
	for sentence := range strings.SplitSeq(goal, ". ") {
		for _, match := range request.FindAllStringSubmatch(sentence, -1) {
			keys := append([]string{press("End"), press("Enter")}, confirm...)
			if match[1] != "" {
				keys = choose(strings.Split(match[1], " → ")...)
			}
			for range 1 + len(aboutTwo.FindAllString(sentence, 1)) {
				x, y := float64(e.Width)*(0.35+0.3*r.Float64()), float64(e.Height)*(0.3+0.45*r.Float64())
				calls = slices.Concat(calls, e.openAt(x, y), e.enterMenu(), keys)
			}
		}
	}
	return calls[:min(len(calls), e.MaxSteps-1)]
}

// confirm goes from a footer's Cancel to its other button, as either arrow does.
var confirm = []string{press("ArrowRight"), press("Enter")}

func choose(labels ...string) (calls []string) {
	for _, label := range labels {
		calls = append(calls, typing(label), press("Enter"))
	}
	return calls
}
