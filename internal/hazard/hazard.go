// Package hazard decides when an episode's hazard strikes, and what it does. The reducer then
// carries that out from the log, so nothing here is needed to judge an episode.
package hazard

import (
	"errors"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// A Plan is an episode's hazard before it strikes. Equal plans strike equal logs alike.
type Plan struct {
	// Kind is one of scene.Hazards.
	Kind string
	// Task is the task's id. With Seed it decides every draw.
	Task string
	Seed int64
	// Words is the goal as the agent is told it.
	Words string
	Goal  *goal.Solved
}

// A Moment is an event that the reducer has allowed, with the states on each side of it.
type Moment struct {
	scene.Event
	Before, After scene.State
	// Dismissals counts the menus and dialogs that were closed or cancelled before it.
	Dismissals int
}

// Check fails if the hazard could never strike in the goal's scene. It says nothing of whether the goal can be met.
func (p Plan) Check() error {
	switch {
	case p.Kind == scene.HazardReshuffle && len(p.Goal.Index.Runs()) == 0:
		return errors.New("it needs two rows, cards or tree nodes side by side")
	case p.Kind == scene.HazardBystander && p.comment(p.Goal.Start) == nil:
		return errors.New("it needs an enabled item that the goal does not want, on a target with a name of its own")
	}
	return nil
}

// At returns the hazard if it strikes at that moment, and otherwise nil.
func (p Plan) At(m Moment) *scene.Hazard {
	switch p.Kind {
	case scene.HazardLostWrite:
		if p.strikesWrite(m) {
			return &scene.Hazard{Kind: p.Kind, Lost: true}
		}
	case scene.HazardFalseError:
		// An error takes the place of the toast's Undo button, so it waits while there is a mistake to undo.
		if p.strikesWrite(m) && (!p.Goal.Index.Undo || p.unwanted(m.Before) == 0) {
			return &scene.Hazard{Kind: p.Kind, Lost: p.draw("lost").Coin(), Error: p.errorText(m)}
		}
	case scene.HazardReshuffle:
		if p.isLull(m) {
			return p.reshuffle(m.After)
		}
	case scene.HazardBystander:
		if p.isLull(m) {
			return p.comment(m.After)
		}
	}
	return nil
}

// isLull reports whether a menu or a dialog has just gone, and a hazard that comes between actions is due: after a few
// dismissals, or at the latest with the first change. It does not look at the goal, so it tells nothing of that.
func (p Plan) isLull(m Moment) bool {
	const mostDismissals = 3
	if len(m.Before.Layers) == 0 || len(m.After.Layers) > 0 {
		return false
	}
	return m.Dismissals+1 >= p.draw("when").Between(1, mostDismissals) || len(p.Goal.Index.Changed(m.After)) > 0
}

// draw returns the stream for one decision, which is the same whenever it is asked for.
func (p Plan) draw(decision string) *random.Rand {
	return random.New(p.Seed, "hazard", p.Kind, p.Task, decision)
}
