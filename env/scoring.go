package env

import "github.com/ctxserve/ctxserve/check"

// returnOf gives the sum of an episode's rewards so far. A step pays the change in it, so nothing is ever paid twice.
// Progress is only lent: an episode that ends without success gives it back, so that stalling never beats an honest stop.
func returnOf(v check.Verdict, scoring string, ended bool) float64 {
	switch {
	case v.Success:
		return 1
	case ended:
		return 0
	case scoring == ScoringDense, scoring == ScoringShaped && v.Clean:
		return v.Progress
	}
	return 0
}
