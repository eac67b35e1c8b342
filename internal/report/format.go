package report

import (
	"fmt"
	"maps"
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/stats"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

const (
	noValue = "–"
	// unspecified names the group of episodes that have no value for a dimension.
	unspecified = "unspecified"
)

// meanings explains each outcome, which for a failure is its diagnosis, and each wrong claim.
var meanings = func() map[string]string {
	all := map[string]string{
		outcomeUntouched:   "the page was opened and left, with no menu used",
		results.EndTimeout: "reached the time limit that was set, and is in no rate",
		falseClaim:         "said that it was done, when it was not",
		wrongGiveUp:        "gave up on a task that can be done",
	}
	maps.Copy(all, vocab.Diagnoses)
	return all
}()

func number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

func plural(n int, noun string) string {
	if n != 1 {
		if stem, ok := strings.CutSuffix(noun, "y"); ok {
			noun = stem + "ie"
		}
		noun += "s"
	}
	return number(n) + " " + noun
}

// percent never rounds to 0% or 100% a share that is neither.
func percent(share float64) string {
	switch text := fmt.Sprintf("%.1f%%", 100*share); {
	case text == "0.0%" && share > 0:
		return "<0.1%"
	case text == "100.0%" && share < 1:
		return ">99.9%"
	default:
		return text
	}
}

func fraction(part, whole int) string {
	if whole == 0 {
		return noValue
	}
	return percent(float64(part) / float64(whole))
}

func rate(e *stats.Estimate) string {
	if e == nil {
		return noValue
	}
	return percent(e.Value)
}

func interval(e *stats.Estimate) string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf("[%.1f, %.1f]", 100*e.Low, 100*e.High)
}

// points writes a difference of rates, in percentage points.
func points(e *stats.Estimate) string {
	switch {
	case e == nil:
		return noValue
	case math.Abs(e.Value) < 0.0005: // means that cancel may leave a rounding error of either sign
		return "0.0"
	default:
		return fmt.Sprintf("%+.1f", 100*e.Value)
	}
}

// Rates gives each side's success within the pairs.
func (c Comparison) Rates() (rates struct{ A, B string }) {
	rates.A, rates.B = noValue, noValue
	if c.Pairs > 0 {
		rates.A, rates.B = percent(c.SuccessA), percent(c.SuccessB)
	}
	return rates
}

// Effort gives the steps and time of the successes.
func (s Performance) Effort() (effort struct{ Steps, Time string }) {
	effort.Steps, effort.Time = noValue, noValue
	if s.Successes > 0 {
		effort.Steps, effort.Time = fmt.Sprintf("%.1f", s.MeanSteps), fmt.Sprintf("%.1f s", s.MedianSeconds)
	}
	return effort
}

func words(name string) string { return strings.ReplaceAll(name, "_", " ") }
