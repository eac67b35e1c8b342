// Package check judges episodes. A verdict is a pure fold over a task and an
// event log, so it does not depend on when it is asked for, and a stored log
// can be judged again.
package check

import "github.com/ctxserve/ctxserve/scene"

// A Verdict is the judgement of an event log. The first success ends the
// attempt: later events change nothing in it.
type Verdict struct {
	// Success says that the predicate held after some event.
	Success bool `json:"success"`
	// Clean says that SideEffects is empty. It is independent of Success.
	Clean bool `json:"clean"`
	// Progress is how far along the goal's steps the episode now stands, from 0
	// to 1. It is 1 only on success, and falls when a step is undone.
	Progress float64 `json:"progress"`
	// Diagnosis says why the episode is not a success, and is empty if it is.
	Diagnosis Diagnosis `json:"diagnosis"`
	// SideEffects lists what was done beyond the goal.
	SideEffects []SideEffect `json:"side_effects"`
}

// A SideEffect is an action or an accepted confirmation that the goal does not
// name, or a net change to such a check or radio group.
type SideEffect struct {
	Target string     `json:"target"`
	Path   scene.Path `json:"path"`
}

// Diagnosis names the reason for a failure.
type Diagnosis string

// The diagnoses. The first that fits is given.
const (
	NoMenu            Diagnosis = "no_menu"            // no menu was ever opened
	WrongTarget       Diagnosis = "wrong_target"       // never on the goal's target
	WrongConfirmation Diagnosis = "wrong_confirmation" // the goal's footer got the other button
	Unconfirmed       Diagnosis = "unconfirmed"        // the goal's footer got neither
	WrongItem         Diagnosis = "wrong_item"         // something the goal does not ask for was chosen on its target
	IncompleteState   Diagnosis = "incomplete_state"   // the goal's checks or radios were set, but not all are right
	NoActivation      Diagnosis = "no_activation"      // the right menu was opened and nothing was chosen
)
