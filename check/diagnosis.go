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
	WrongName              Diagnosis = "wrong_name"               // an entry has been given another name than the goal asks for
	WrongPlace             Diagnosis = "wrong_place"              // an entry has been pasted or created in another place than the goal asks for
	NotPutBack             Diagnosis = "not_put_back"             // all is done, but for restoring a prerequisite as the goal asks
	WrongConfirmation      Diagnosis = "wrong_confirmation"       // the goal's footer or dialog got the other button
	Unconfirmed            Diagnosis = "unconfirmed"              // it got neither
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
	// lastOnGoalTarget says that the latest choice acted on none but the goal's targets.
	lastOnGoalTarget bool
}

// isGoalTarget reports whether the solution acts on a target, or a made entry stands for one that the goal asks for.
func (j *Judge) isGoalTarget(id string) bool {
	return j.goal.Involves(id) || len(j.state.Made) > 0 && j.goal.WantOf(j.state, id).IsMade()
}

// remember adds a choice to the history, given the targets whose facts it set.
func (j *Judge) remember(c choice, changed []string) {
	h := &j.history
	onSome := func(passes func(scene.Event) bool) bool {
		return slices.ContainsFunc(c.subjects, func(id string) bool { return passes(c.on(id)) })
	}
	wanted := onSome(j.goal.CallsFor)
	h.lastOnGoalTarget = !onSome(func(e scene.Event) bool { return !j.isGoalTarget(e.Target) })
	switch {
	case c.item.Kind == scene.MenuCut || c.item.Kind == scene.MenuCopy || c.item.Kind == scene.MenuProperties:
		// These change nothing yet.
	case goal.IsAction(c.Event) && (c.item.Kind == scene.MenuPaste || c.item.AsksForName()):
		j.rememberResult(changed)
	case c.Type == scene.EventConfirm || c.Type == scene.EventCancel:
		c.Type = scene.EventRequest
		if wanted {
			h.goalFooter, h.otherButton, h.goalChoice = false, false, true
		} else if onSome(j.goal.CallsFor) {
			h.otherButton = true
		}
	default:
		h.goalFooter = h.goalFooter || wanted && c.Type == scene.EventRequest
		h.goalChoice = h.goalChoice || wanted && c.Type != scene.EventRequest
		h.otherItem = h.otherItem || !c.item.AsksForName() && onSome(func(e scene.Event) bool { return j.isGoalTarget(e.Target) && !j.goal.CallsFor(e) })
	}
}

// rememberResult goes by what a paste, a rename or a create has done, since several menus may lead to the same.
func (j *Judge) rememberResult(changed []string) {
	h := &j.history
	h.lastOnGoalTarget = !slices.ContainsFunc(changed, func(id string) bool { return !j.isGoalTarget(id) })
	if !slices.ContainsFunc(changed, j.isGoalTarget) {
		return
	}
	isWrong := slices.ContainsFunc(j.goal.Changes(j.state), func(s goal.SideEffect) bool { return slices.Contains(changed, s.Target) })
	h.goalMenu, h.goalFooter, h.otherButton = true, false, false
	h.otherItem, h.goalChoice = h.otherItem || isWrong, h.goalChoice || !isWrong
}

// hasWrongName reports whether a side effect is another name than the one that the goal asks for.
func (j *Judge) hasWrongName(s goal.SideEffect) bool {
	return slices.ContainsFunc(s.Facts, func(f scene.Facts) bool { return f.Label != "" }) && j.goal.WantOf(j.state, s.Target).Label != ""
}

// hasWrongPlace is the same for a place that the agent was free to choose.
func (j *Judge) hasWrongPlace(s goal.SideEffect) bool {
	kind := j.causes.last[s.Target].kind
	return (kind == scene.MenuPaste || kind == scene.MenuCreate) &&
		slices.ContainsFunc(s.Facts, func(f scene.Facts) bool { return f.List != "" }) && j.goal.WantOf(j.state, s.Target).List != ""
}

func (j *Judge) diagnose(met, heldBack bool, claim string, changes []goal.SideEffect) Diagnosis {
	elsewhere := func(s goal.SideEffect) bool { return !s.IsControl && !j.isGoalTarget(s.Target) }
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
	case slices.ContainsFunc(changes, j.hasWrongName):
		return WrongName
	case slices.ContainsFunc(changes, j.hasWrongPlace):
		return WrongPlace
	case j.goal.LacksOnlyPutBack(j.state):
		return NotPutBack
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
	case otherwise == WrongConfirmation || otherwise == WrongName || otherwise == WrongPlace:
		return otherwise
	default:
		return WrongItem
	}
}
