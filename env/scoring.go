package env

import (
	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/server"
)

// decided reports whether nothing that the agent does can change the score any more.
func decided(st server.EpisodeState, scoring string) bool {
	return st.Verdict.Final() || st.Irreversible && (scoring == ScoringStrict || scoring == ScoringShaped)
}

// returnOf gives the sum of an episode's rewards so far. A step pays the change in it, so nothing is ever paid twice.
// Progress is only lent: an episode that ends without success gives it back, so that stalling never beats an honest stop.
func returnOf(v check.Verdict, scoring string, ended bool) float64 {
	switch {
	case !v.Clean && (scoring == ScoringStrict || scoring == ScoringShaped):
		return 0
	case v.Success:
		return 1
	case !ended && (scoring == ScoringDense || scoring == ScoringShaped):
		return v.Progress
	}
	return 0
}
