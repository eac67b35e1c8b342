package check

import (
	"cmp"

	"github.com/ctxserve/ctxserve/task"
)

// The scorings. They differ in how the environment pays rewards, and in whether a success may have side effects.
const (
	ScoringStrict    = "strict"    // the default: only a clean success counts
	ScoringShaped    = "shaped"    // the same verdict as strict
	ScoringPublished = "published" // a success counts whatever else was done
	ScoringDense     = "dense"     // the same verdict as published
)

// ScoringOf returns the scoring that t is judged under: that of its rules, or else the default.
func ScoringOf(t *task.Task) string { return cmp.Or(t.Rules.Scoring, ScoringStrict) }

// NeedsClean reports whether a scoring counts only a success with no side effect.
func NeedsClean(scoring string) bool { return scoring != ScoringPublished && scoring != ScoringDense }
