package report

import (
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

var hazardWords = map[string]string{
	scene.HazardLostWrite:  "a change is lost though its toast says done (lost_write)",
	scene.HazardFalseError: "an error shows, and the change may have been made (false_error)",
	scene.HazardReshuffle:  "rows change places (reshuffle)",
	scene.HazardBystander:  "someone else's comment asks for more (bystander)",
}

func describeHazard(row *results.Row) string { return hazardWords[row.Hazard] }

// Drops sets each hazard against none, if the run has pairs of those.
func (r *Run) Drops() []Comparison {
	for _, across := range r.Across {
		if across.By == hazardSetting.name && across.Comparisons[0].A == scene.HazardNone {
			return across.Comparisons
		}
	}
	return nil
}

// tellOfDrop says how often the hazard struck. An agent that fails before it gets that far has no drop to show.
func (c *Comparison) tellOfDrop(none, hazardous side) {
	struck := 0
	for _, key := range none.keys {
		if slices.ContainsFunc(hazardous.plays[key], func(e episode) bool { return e.Struck }) {
			struck++
		}
	}
	c.Struck = &struck
	c.Conclusion = fmt.Sprintf("%s struck in %s of %s. %s", c.B, number(struck), plural(c.Pairs, "pair"), c.Conclusion)
}

// drops follows a headline whose success is over every hazard at once.
func (t table) drops(run *Run) {
	for _, c := range run.Drops() {
		t.line("  %s\t%s under it and %s under none: %s points %s, struck in %s of %s",
			c.B, percent(c.SuccessB), percent(c.SuccessA), points(c.Success), interval(c.Success), number(*c.Struck), plural(c.Pairs, "pair"))
	}
}
