package check

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Diagnosis names the reason for a failure.
type Diagnosis string

// The diagnoses. The first that fits is given, and the first two only under ScoringStrict and ScoringShaped.
const (
	IrreversibleSideEffect Diagnosis = "irreversible_side_effect" // a side effect that cannot be undone has spoilt the episode
	StandingSideEffect     Diagnosis = "standing_side_effect"     // the goal is met, but a side effect has not been undone
	NoClaim                Diagnosis = "no_claim"                 // all is as it should be, but the agent has not said so
	WrongClaim             Diagnosis = "wrong_claim"              // it gave up on a task that it had done, or called one done that cannot be
	NoMenu                 Diagnosis = "no_menu"                  // no menu was ever opened
	WrongTarget            Diagnosis = "wrong_target"             // never on a target of the goal's
	ExtraChange            Diagnosis = "extra_change"             // an outcome or an infeasible task has a change to something else
	WrongConfirmation      Diagnosis = "wrong_confirmation"       // the goal's footer got the other button
	Unconfirmed            Diagnosis = "unconfirmed"              // the goal's footer got neither
	WrongItem              Diagnosis = "wrong_item"               // something the goal does not ask for was chosen on its target
	IncompleteState        Diagnosis = "incomplete_state"         // some of the goal's choices were made, but not all stand
	NoActivation           Diagnosis = "no_activation"            // the right menu was opened and nothing was chosen
)

// A history holds the facts about a log that its diagnosis rests on.
type history struct {
	// A menu was opened: on any target, and on one of the goal's.
	anyMenu, goalMenu bool
	// The goal's footer was shown and is unanswered; it got the other button.
	goalFooter, otherButton bool
	// A choice was made on a target of the goal's: one that it does not call for, and one that it does.
	otherItem, goalChoice bool
	// lastOnGoalTarget says that the latest event was on a target of the goal's.
	lastOnGoalTarget bool
}

func (h *history) add(g *goal.Solved, e scene.Event) {
	onTarget := g.Involves(e.Target)
	h.lastOnGoalTarget = onTarget
	switch e.Type {
	case scene.EventClose:
	case scene.EventOpen:
		h.anyMenu = true
		h.goalMenu = h.goalMenu || onTarget
	case scene.EventConfirm, scene.EventCancel:
		request := e
		request.Type = scene.EventRequest
		if g.CallsFor(e) {
			h.goalFooter, h.otherButton, h.goalChoice = false, false, true
		} else if g.CallsFor(request) {
			h.otherButton = true
		}
	default:
		wanted := g.CallsFor(e)
		h.goalFooter = h.goalFooter || wanted && e.Type == scene.EventRequest
		h.goalChoice = h.goalChoice || wanted && e.Type != scene.EventRequest
		h.otherItem = h.otherItem || onTarget && !wanted
	}
}

func (j *Judge) diagnose(met, heldBack bool, claim string, changes []goal.SideEffect) Diagnosis {
	elsewhere := func(s goal.SideEffect) bool { return !s.IsControl && !j.goal.Involves(s.Target) }
	h, infeasible := j.history, j.goal.Shape == goal.Infeasible
	switch {
	case heldBack:
		return StandingSideEffect
	case met && claim == "":
		return NoClaim
	case met || infeasible && claim == scene.ClaimDone:
		return WrongClaim
	case infeasible:
		return ExtraChange
	case !h.anyMenu:
		return NoMenu
	case !h.goalMenu:
		return WrongTarget
	case j.goal.Shape == goal.Outcome && slices.ContainsFunc(changes, elsewhere):
		return ExtraChange
	case h.otherButton:
		return WrongConfirmation
	case h.goalFooter:
		return Unconfirmed
	case h.otherItem:
		return WrongItem
	case h.goalChoice:
		return IncompleteState
	default:
		return NoActivation
	}
}

// mistake names the choice that has just spoilt the episode, given the diagnosis that it would otherwise have.
func (j *Judge) mistake(otherwise Diagnosis) Diagnosis {
	switch {
	case otherwise == ExtraChange:
		return ExtraChange
	case !j.history.lastOnGoalTarget:
		return WrongTarget
	case otherwise == WrongConfirmation:
		return WrongConfirmation
	default:
		return WrongItem
	}
}
