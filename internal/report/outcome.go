package report

import (
	"cmp"
	"maps"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// The outcomes that are neither a diagnosis nor a termination.
const (
	outcomeClean     = "clean"
	outcomeUnclean   = "side_effects"
	outcomeUntouched = "untouched"
)

// outcome says how an episode was judged, or why it was not. A failure's is its diagnosis.
func (e episode) outcome() string {
	switch {
	case e.IsError():
		return results.EndError
	case e.TimedOut():
		return results.EndTimeout
	case e.untouched():
		return outcomeUntouched
	case !e.Success:
		return e.diagnosis()
	case e.Clean:
		return outcomeClean
	default:
		return outcomeUnclean
	}
}

// diagnosis says why an episode failed. Of one that was spoilt it names the mistake, since its cause tells of the side effect.
func (e episode) diagnosis() string { return string(cmp.Or(e.Mistake, e.Diagnosis)) }

// The causes that a row's termination_reason lumps together as "terminated", besides its stop_reason.
const (
	causeSaidDone   = "said_done"
	causeGaveUp     = "gave_up"
	causeSideEffect = "side_effect"
	causeLeft       = "left"
	causeStopped    = "stopped"
)

// causeMeanings explains each value of episode.cause.
var causeMeanings = func() map[string]string {
	all := map[string]string{
		results.EndMaxSteps: "ran out of steps",
		results.EndTimeout:  "ran out of time",
		causeSaidDone:       "said that it was done",
		causeGaveUp:         "said that it cannot be done",
		causeSideEffect:     "caused a side effect that cannot be undone",
		causeLeft:           "left the page unfinished",
		causeStopped:        "stopped with nothing said",
	}
	maps.Copy(all, results.StopMeanings)
	return all
}()

// cause says what ended a failed episode. It is empty for any other.
func (e episode) cause() string {
	switch {
	case !e.judged() || e.Success:
		return ""
	case e.Termination != results.EndTerminated:
		return e.Termination
	case e.Stop != "":
		return e.Stop
	case e.Claim == scene.ClaimDone:
		return causeSaidDone
	case e.Claim == scene.ClaimInfeasible:
		return causeGaveUp
	case e.Diagnosis == check.IrreversibleSideEffect:
		return causeSideEffect
	case e.Episode != "":
		return causeLeft
	case !e.Clean: // format version 1 had no diagnosis for it
		return causeSideEffect
	default:
		return causeStopped
	}
}
