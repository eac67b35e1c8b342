// Package check judges episodes. A verdict is a pure fold over a task and an
// event log, so it does not depend on when it is asked for, and a stored log
// can be judged again.
package check

import "github.com/ctxserve/ctxserve/scene"

// A Verdict is the judgement of an event log. The attempt ends at the agent's claim, at the first success
// under task.FinishAuto, or when it is spoilt. Later events change nothing in it.
type Verdict struct {
	// Success says that the predicate held after some event or, under task.FinishAgent, when the agent said
	// that it did. Under ScoringStrict and ScoringShaped, no side effect stood at that moment either.
	Success bool `json:"success"`
	// Clean says that SideEffects is empty.
	Clean bool `json:"clean"`
	// Progress is how far along the goal's steps the episode now stands, from 0
	// to 1. It is 1 only on success, and falls when a step is undone.
	Progress float64 `json:"progress"`
	// Diagnosis says why the episode is not a success, and is empty if it is.
	Diagnosis Diagnosis `json:"diagnosis"`
	// Mistake is set only if the episode is spoilt, and says by what kind of choice:
	// WrongTarget, WrongItem, WrongConfirmation, WrongName, WrongPlace or ExtraChange.
	Mistake Diagnosis `json:"mistake,omitempty"`
	// SideEffects lists what was done beyond the goal.
	SideEffects []SideEffect `json:"side_effects"`
	// Claim is how the agent ended its episode: scene.ClaimDone, scene.ClaimInfeasible, or empty.
	Claim string `json:"claim"`
}

// Final reports whether the attempt is over, so that no later event can change the verdict.
func (v Verdict) Final() bool { return v.Success || v.Claim != "" || v.Spoilt() }

// Spoilt reports whether a side effect that cannot be undone has ended the attempt.
// That happens only under ScoringStrict and ScoringShaped.
func (v Verdict) Spoilt() bool { return v.Diagnosis == IrreversibleSideEffect }

// A SideEffect is an action or an accepted confirmation that the goal does not
// name, a net change to such a check, radio group or fact, or an entry that should not
// have been made. For a switch or a slider, Target is its scene.Control's id and Path is empty.
type SideEffect struct {
	Target string     `json:"target"`
	Path   scene.Path `json:"path"`
}
