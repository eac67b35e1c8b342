package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/stats"
)

// conclude says in words what the comparison shows.
func (c Comparison) conclude() string {
	fares := func(e *stats.Estimate) string {
		if e.Value < 0 {
			return c.LabelB + " does worse than " + c.LabelA
		}
		return c.LabelB + " does better than " + c.LabelA
	}
	var text string
	switch {
	case c.Pairs == 0:
		return fmt.Sprintf("No episode was judged in both %s and %s, so nothing can be concluded. Play the same tasks, seeds and settings in each.", c.LabelB, c.LabelA)
	case c.Conclusive:
		return "Conclusive: " + fares(c.Success) + "."
	case c.FamiliesNeeded == 0:
		text = fmt.Sprintf("Not conclusive: %s and %s tie, but a gap of up to %.1f points is possible. More task families would narrow that.",
			c.LabelB, c.LabelA, 100*max(-c.Success.Low, c.Success.High))
	default:
		text = fmt.Sprintf("Not conclusive: %s, but on only %s. With results like these, it would take about %s.",
			fares(c.Success), plural(c.Families, "task family"), number(c.FamiliesNeeded))
	}
	if c.OverSeeds.Conclusive() {
		text += fmt.Sprintf(" On these tasks alone, over their seeds, it is conclusive: %s %s.", points(c.OverSeeds), interval(c.OverSeeds))
	} else if c.OverSeeds != nil {
		text += fmt.Sprintf(" Nor is it on these tasks alone, over their seeds: %s %s.", points(c.OverSeeds), interval(c.OverSeeds))
	}
	if c.CleanSuccess.Conclusive() {
		text += " In clean success it is conclusive: " + fares(c.CleanSuccess) + "."
	}
	return text
}

// Comparisons are shown together, as one table.
type Comparisons []Comparison

// A Finding is a paragraph under a table of comparisons.
type Finding struct {
	Text       string
	Conclusive bool
	// Differences lists how the settings of two runs differ, From one To the other.
	Differences []string
	From, To    string
}

// Findings gives each comparison's conclusion, but names in one sentence those that show nothing.
func (all Comparisons) Findings() (findings []Finding) {
	showsNothing := func(c Comparison) bool {
		return c.Pairs > 0 && !c.Conclusive && !c.OverSeeds.Conclusive() && !c.CleanSuccess.Conclusive() && len(c.Settings) == 0
	}
	var open []string
	for _, c := range all {
		if showsNothing(c) {
			open = append(open, c.LabelB)
		}
	}
	for _, c := range all {
		if len(open) == 1 || !showsNothing(c) {
			findings = append(findings, Finding{c.Conclusion, c.Conclusive, c.Settings, c.LabelA, c.LabelB})
		}
	}
	if last := len(open) - 1; last > 0 {
		findings = append(findings, Finding{Text: fmt.Sprintf("Not conclusive for %s and %s, whose intervals hold 0. More task families would narrow them.",
			strings.Join(open[:last], ", "), open[last])})
	}
	return findings
}

// CleanDiffers is false if a column of clean success would only repeat that of success.
func (all Comparisons) CleanDiffers() bool {
	return slices.ContainsFunc(all, func(c Comparison) bool { return c.Pairs > 0 && *c.CleanSuccess != *c.Success })
}

// HasHazards reports whether the table needs a column for how often they struck.
func (all Comparisons) HasHazards() bool {
	return slices.ContainsFunc(all, func(c Comparison) bool { return c.Struck != nil })
}

// HasUnpaired reports whether any episode was left out for want of a partner.
func (all Comparisons) HasUnpaired() bool {
	return slices.ContainsFunc(all, func(c Comparison) bool { return c.Unpaired > 0 })
}

// Reach is the end of a scale that holds every interval, in points.
func (all Comparisons) Reach() int {
	for _, reach := range []int{10, 25, 50, 75} {
		if !slices.ContainsFunc(all, func(c Comparison) bool {
			return c.Pairs > 0 && 100*max(-c.Success.Low, c.Success.High) > float64(reach)
		}) {
			return reach
		}
	}
	return 100
}
