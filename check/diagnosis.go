package check

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Diagnosis names the reason for a failure.
type Diagnosis string

// The diagnoses. The first that fits is given.
const (
	NoClaim           Diagnosis = "no_claim"           // all is as it should be, but the agent has not said so
	WrongClaim        Diagnosis = "wrong_claim"        // it gave up on a task that it had done, or called one done that cannot be
	NoMenu            Diagnosis = "no_menu"            // no menu was ever opened
	WrongTarget       Diagnosis = "wrong_target"       // never on a target of the goal's
	ExtraChange       Diagnosis = "extra_change"       // an outcome or an infeasible task was spoilt by a change to something else
	WrongConfirmation Diagnosis = "wrong_confirmation" // the goal's footer got the other button
	Unconfirmed       Diagnosis = "unconfirmed"        // the goal's footer got neither
	WrongItem         Diagnosis = "wrong_item"         // something the goal does not ask for was chosen on its target
	IncompleteState   Diagnosis = "incomplete_state"   // some of the goal's choices were made, but not all stand
	NoActivation      Diagnosis = "no_activation"      // the right menu was opened and nothing was chosen
)

// sightings are the facts about a log that its diagnosis rests on.
type sightings struct {
	anyMenu, goalMenu, goalFooter, otherButton, otherItem, goalChoice bool
}

func (s *sightings) add(c *goal.Solved, e scene.Event) {
	switch onTarget := c.Involves(e.Target); e.Type {
	case scene.EventClose:
	case scene.EventOpen:
		s.anyMenu, s.goalMenu = true, s.goalMenu || onTarget
	case scene.EventConfirm, scene.EventCancel:
		if c.CallsFor(e) {
			s.goalFooter, s.otherButton, s.goalChoice = false, false, true
		} else if e.Type = scene.EventRequest; c.CallsFor(e) {
			s.otherButton = true
		}
	default:
		asked := c.CallsFor(e)
		s.goalFooter = s.goalFooter || asked && e.Type == scene.EventRequest
		s.goalChoice = s.goalChoice || asked && e.Type != scene.EventRequest
		s.otherItem = s.otherItem || onTarget && !asked
	}
}

func (j *Judge) diagnose(met bool, claim string, changes []goal.SideEffect) Diagnosis {
	elsewhere := func(s goal.SideEffect) bool { return !s.IsControl && !j.goal.Involves(s.Target) }
	switch s, infeasible := j.seen, j.goal.Shape == goal.Infeasible; {
	case met && claim == "":
		return NoClaim
	case met || infeasible && claim == scene.ClaimDone:
		return WrongClaim
	case infeasible:
		return ExtraChange
	case !s.anyMenu:
		return NoMenu
	case !s.goalMenu:
		return WrongTarget
	case j.goal.Shape == goal.Outcome && slices.ContainsFunc(changes, elsewhere):
		return ExtraChange
	case s.otherButton:
		return WrongConfirmation
	case s.goalFooter:
		return Unconfirmed
	case s.otherItem:
		return WrongItem
	case s.goalChoice:
		return IncompleteState
	default:
		return NoActivation
	}
}
