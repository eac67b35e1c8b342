package agent

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/internal/results"
)

// Random does, with equal odds, one of five things: it left-clicks, right-clicks, hovers,
// scrolls or presses a key, at any point or, in a mode that has ids, on any element.
type Random struct{}

var randomKeys = []string{"Tab", "Shift+F10", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape"}

// Describe implements Agent.
func (Random) Describe() results.Agent { return results.Agent{Name: "random"} }

// Start implements Agent. The episode alone seeds the choices, so they do not
// depend on sharding or on the order of play.
func (Random) Start(e Episode) Player {
	r := e.random()
	return func(_ context.Context, o Observation) (Decision, error) {
		x, y := e.coordinates(float64(r.IntN(e.Width)), float64(r.IntN(e.Height)))
		at := pilot.Aim{X: x, Y: y}
		ids := o.Marks
		if e.Mode == "ax_tree" {
			ids = idsInTree(o.AXTree)
		}
		if len(ids) > 0 {
			at.ID = ids[r.IntN(len(ids))]
		}
		choices := []string{
			at.Click("left"), at.Click("right"), at.Hover(), at.Scroll(0, 600*r.IntN(2)-300),
			press(randomKeys[r.IntN(len(randomKeys))]),
		}
		return Decision{Action: choices[r.IntN(len(choices))]}, nil
	}
}

var treeLine = regexp.MustCompile(`(?m)^\t*\[(\w+)\] \w`)

func idsInTree(tree string) (ids []string) {
	for _, line := range treeLine.FindAllStringSubmatch(tree, -1) {
		ids = append(ids, line[1])
	}
	return ids
}

// random gives a source of choices that depends on the task, the library and the seed alone.
func (e Episode) random() *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%q %q %d", e.Key.Task, e.Key.Library, e.Key.Seed))))
}
