package results

import (
	"cmp"
	"iter"
	"slices"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// Settings are all that could change a score.
type Settings struct {
	Protocol
	Libraries []plugins.Info `json:"libraries"`
	// Engines lists those that a run plays in. A recording has none.
	Engines []string `json:"engines,omitempty"`
	// SharedOnly lists the libraries that have no popup of their own. They are played once, in the shared engine.
	SharedOnly []string `json:"shared_only,omitempty"`
	// Hazards lists the values of the setting under which each episode is played. It is empty for none alone.
	Hazards []string `json:"hazards,omitempty"`
	// Brand is the setting, which is empty for each task's own. OwnBrands gives the digest of each user's brand in use, by its name.
	Brand     string            `json:"brand,omitempty"`
	OwnBrands map[string]string `json:"own_brands,omitempty"`
	// TaskDigest covers Tasks. A recording plans no tasks, and has neither.
	TaskDigest string        `json:"task_digest,omitempty"`
	Tasks      []PlannedTask `json:"tasks,omitempty"`
	// Domains lists the user's own that the tasks were made from.
	Domains []task.DomainRef `json:"domains,omitempty"`
	Seeds   []int64          `json:"seeds,omitempty"`
	Shards  int              `json:"shards"`
}

// A Protocol is the agent and the rules that it played by. Results under one
// protocol may be merged, whichever tasks, libraries, engines, hazards, brands and seeds they cover.
//
// It holds the values in force, defaults included, so that nothing in it is
// read through the defaults of a later release.
type Protocol struct {
	Product   string `json:"ctxserve_version"`
	Commit    string `json:"git_commit,omitempty"`
	Generator int    `json:"generator_version"`
	Agent     Agent  `json:"agent"`
	Mode      string `json:"mode,omitempty"`
	// Dialect is empty for a scripted agent, and Coordinates if they are the dialect's own.
	Dialect     string `json:"dialect,omitempty"`
	Coordinates string `json:"coordinates,omitempty"`
	// Opener is empty for each scene's own.
	Opener string `json:"opener,omitempty"`
	// Rules hold for every episode. One that is empty is each task's own, or else that of Defaults.
	Rules
	// Defaults has the default of each rule that the user left out.
	Defaults   Rules   `json:"defaults,omitzero"`
	Viewport   [2]int  `json:"viewport,omitzero"`
	PixelRatio float64 `json:"pixel_ratio,omitempty"`
	// MaxPixels is 0 for the limits of the dialect.
	MaxPixels      int `json:"max_pixels,omitempty"`
	ActionsPerStep int `json:"actions_per_step,omitempty"`
	// TimeoutSeconds is 0 for no limit.
	TimeoutSeconds float64    `json:"timeout_seconds,omitempty"`
	Look           scene.Look `json:"factors,omitzero"`
	// StepUnit is what cost a step when the run began. Each row has its own.
	StepUnit string `json:"step_unit,omitempty"`
	// UncleanSuccesses says that a success may have side effects under every scoring, as in format version 1.
	UncleanSuccesses bool `json:"unclean_successes,omitempty"`
}

// Rules are the settings that have a default, and that a task may set for itself.
type Rules struct {
	Scoring  string `json:"scoring,omitempty"`
	MaxSteps int    `json:"max_steps,omitempty"`
	Finish   string `json:"finish,omitempty"`
}

// Or returns r, with other's value for each rule that r leaves out.
func (r Rules) Or(other Rules) Rules {
	return Rules{Scoring: cmp.Or(r.Scoring, other.Scoring), MaxSteps: cmp.Or(r.MaxSteps, other.MaxSteps), Finish: cmp.Or(r.Finish, other.Finish)}
}

// Without returns r, less each rule that other has.
func (r Rules) Without(other Rules) Rules {
	if other.Scoring != "" {
		r.Scoring = ""
	}
	if other.MaxSteps != 0 {
		r.MaxSteps = 0
	}
	if other.Finish != "" {
		r.Finish = ""
	}
	return r
}

// RecordedAgent is the Agent.Name of episodes played from outside.
const RecordedAgent = "recorded"

// IsRecording reports whether the episodes were played from outside, each under settings that its player chose.
func (p *Protocol) IsRecording() bool { return p.Agent.Name == RecordedAgent }

// An Agent describes who played. It has no place for a key.
type Agent struct {
	Name    string `json:"name"`
	Model   string `json:"model,omitempty"`
	BaseURL string `json:"base_url,omitempty"`
	Prompt  string `json:"prompt,omitempty"`
	// Request holds the further fields of each request, such as temperature.
	Request map[string]any `json:"request,omitempty"`
	// Images is the number of screenshots kept, or 0 for all. Tool is the version of a vendor's.
	Images                   int    `json:"images,omitempty"`
	Tool                     string `json:"tool,omitempty"`
	AcknowledgesSafetyChecks bool   `json:"acknowledge_safety_checks,omitempty"`
}

// A PlannedTask is one task of a run.
type PlannedTask struct {
	ID     string `json:"id"`
	Digest string `json:"digest"`
	// FormerDigest is task.Task's, which an earlier release stored as Digest. It generates the task again, so only a digest that differs calls it.
	FormerDigest func() string `json:"-"`
	// GoalSource says who worded the goal at seed 0. Other seeds may be the product's wording.
	GoalSource string   `json:"goal_source"`
	Libraries  []string `json:"libs"`
}

// Episodes yields every planned episode with the index of its shard. Dealing
// them out in turn gives each shard a like share of easy and hard tasks.
func (s *Settings) Episodes() iter.Seq2[Key, int] {
	hazards := s.Hazards
	if len(hazards) == 0 {
		hazards = []string{scene.HazardNone}
	}
	return func(yield func(Key, int) bool) {
		n := 0
		for key := range s.pages() {
			// A page's hazards come together, so a run that is stopped early has whole pairs. They share a shard, so no shard gets one hazard alone.
			for _, hazard := range hazards {
				key.Hazard = KeyHazard(hazard)
				if !yield(key, n%s.Shards) {
					return
				}
			}
			n++
		}
	}
}

// pages yields the planned episodes, less their hazards.
func (s *Settings) pages() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		// The engine is the outer loop, or with two shards one would get all of the slower engine.
		for pass, engine := range s.Engines {
			for _, seed := range s.Seeds {
				for _, t := range s.Tasks {
					for _, library := range t.Libraries {
						key := Key{Task: t.ID, Library: library, Engine: engine, Seed: seed, Brand: s.Brand}
						if slices.Contains(s.SharedOnly, library) {
							if pass > 0 {
								continue
							}
							key.Engine = plugins.EngineShared
						}
						if !yield(key) {
							return
						}
					}
				}
			}
		}
	}
}

// libraryDigest is empty for a library that the settings do not list.
func (s *Settings) libraryDigest(name string) string {
	for _, library := range s.Libraries {
		if library.Name == name {
			return library.Digest
		}
	}
	return ""
}
