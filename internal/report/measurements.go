package report

import (
	"fmt"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// A measurement says which baselines won one episode.
type measurement struct {
	conditions
	// Won has an entry for each baseline that played it.
	Won map[string]bool `json:"won"`
}

// conditions are what an episode was played under.
type conditions struct {
	rules
	// MaxSteps has to match too, unless OwnLimit is true on both sides: a task's own limit varies with its seed.
	MaxSteps int  `json:"max_steps"`
	OwnLimit bool `json:"own_limit,omitempty"`
	circumstances
}

// rules have to be equal for a measurement to apply to an episode. The digest keeps it from an edited task.
type rules struct {
	Task           string `json:"task"`
	Digest         string `json:"digest"`
	Engine         string `json:"engine"`
	ByButton       bool   `json:"by_button,omitempty"`
	SuccessRule    string `json:"success_rule"`
	Finish         string `json:"finish"`
	StepUnit       string `json:"step_unit"`
	ActionsPerStep int    `json:"actions_per_step,omitempty"`
}

// circumstances may differ, and the report then says so.
type circumstances struct {
	Library string `json:"lib"`
	Seed    int64  `json:"seed"`
	// Screen names the mode, the viewport, the pixel ratio, any overridden factors and any brand.
	Screen string `json:"screen"`
	// Hazard is empty for none.
	Hazard string `json:"hazard,omitempty"`
}

func (r *Run) conditionsOf(e episode) conditions {
	screen := fmt.Sprintf("%s %s@%g", e.Mode, results.FormatViewport(e.Viewport), e.PixelRatio)
	if look := r.Protocol.Look; look != (scene.Look{}) {
		screen += fmt.Sprint(" ", look)
	}
	if e.Brand != scene.StockBrand {
		screen += " brand " + e.Brand
	}
	return conditions{
		rules: rules{
			Task: e.TaskID, Digest: fmt.Sprintf("%.12s", r.taskDigests[e.TaskID]), Engine: e.Engine, ByButton: e.Opener == scene.OpenerButton,
			SuccessRule: e.SuccessRule, Finish: e.Finish, StepUnit: e.StepUnit, ActionsPerStep: e.ActionsPerStep,
		},
		MaxSteps: e.MaxSteps, OwnLimit: r.Protocol.MaxSteps == 0,
		circumstances: circumstances{Library: e.Library, Seed: e.Seed, Screen: screen, Hazard: results.KeyHazard(e.Hazard)},
	}
}

// measurements finds each by its exact conditions, or by its rules.
type measurements struct {
	exact   map[conditions]*measurement
	byRules map[rules][]*measurement
}

func newMeasurements() measurements {
	return measurements{map[conditions]*measurement{}, map[rules][]*measurement{}}
}

func (all measurements) set(c conditions, agent string, won bool) {
	m := all.exact[c]
	if m == nil {
		m = &measurement{c, map[string]bool{}}
		all.exact[c] = m
		all.byRules[c.rules] = append(all.byRules[c.rules], m)
	}
	m.Won[agent] = won
}

// addRuns takes in the judged episodes of each run that a baseline played.
func (all measurements) addRuns(runs []*Run) {
	for _, run := range runs {
		for _, e := range run.episodes {
			if run.isBaseline() && e.judged() {
				all.set(run.conditionsOf(e), run.Protocol.Agent.Name, e.Success)
			}
		}
	}
}

func (r *Run) isBaseline() bool {
	for _, baseline := range baselines {
		if baseline.name == r.Protocol.Agent.Name {
			return true
		}
	}
	return false
}

// closest returns the agent's measurement that applies to an episode and is most like it, or nil if none applies.
func (all measurements) closest(agent string, wanted conditions) (best *measurement) {
	hasPlayed := func(m *measurement) bool {
		_, played := m.Won[agent]
		return played
	}
	if m := all.exact[wanted]; m != nil && hasPlayed(m) {
		return m
	}
	bestLikeness := -1
	for _, m := range all.byRules[wanted.rules] {
		sameLimit := m.MaxSteps == wanted.MaxSteps || m.OwnLimit && wanted.OwnLimit && m.Seed != wanted.Seed
		if likeness := m.likeness(wanted.circumstances); hasPlayed(m) && sameLimit && likeness > bestLikeness {
			best, bestLikeness = m, likeness
		}
	}
	return best
}

// likeness ranks the same hazard highest, and then the same library, seed and screen.
func (c circumstances) likeness(other circumstances) (rank int) {
	for _, same := range []bool{c.Hazard == other.Hazard, c.Library == other.Library, c.Seed == other.Seed, c.Screen == other.Screen} {
		rank *= 2
		if same {
			rank++
		}
	}
	return rank
}

// knownMeasurements returns the built-in ones, and over them those of the report's own runs.
func knownMeasurements(runs []*Run) (measurements, error) {
	all := newMeasurements()
	builtIn, err := builtInMeasurements()
	for _, m := range builtIn {
		for agent, won := range m.Won {
			all.set(m.conditions, agent, won)
		}
	}
	all.addRuns(runs)
	return all, err
}
