// Package eval plays an agent through many episodes and stores each one, so that
// an interrupted run resumes. It also records episodes that others play.
package eval

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// A Plan says who plays which episodes, and by what rules.
type Plan struct {
	Agent agent.Agent
	Tasks []*task.Task
	// LibrariesOf names the libraries that a task is played in, from among Libraries.
	LibrariesOf func(*task.Task) []string
	Libraries   []plugins.Info
	// Engines defaults to the native one. SharedOnly names the libraries that lack it.
	Engines, SharedOnly []string
	Seeds               []int64
	// Hazards lists the values of that setting under which each episode is played. It defaults to that of Rules.
	Hazards []string
	// OwnBrands lists the user's own brands that the episodes are drawn in.
	OwnBrands []*scene.Brand
	// Rules are the settings that the user gave.
	Rules env.ResetOptions
	// Defaults apply where neither the user nor the task has a rule. Those that it
	// leaves out are today's. A stored run, resumed or exported, brings its own.
	Defaults results.Rules
	// Timeout limits the agent's own time in an episode, unless it is 0.
	Timeout time.Duration
	// Version is ctxserve's. Flags and Patterns (of tasks) are the command's, for the record.
	Version  string
	Flags    map[string]string
	Patterns []string
}

// AgentRules returns the rules as an agent knows them before it plays. They have no step limit if they may differ by task.
func (p *Plan) AgentRules() dialect.Rules {
	protocol, options := p.protocol(), p.Rules
	options.Mode, options.Finish, options.MaxSteps = protocol.Mode, protocol.Finish, protocol.MaxSteps
	ownActionLimit := slices.ContainsFunc(p.Tasks, func(t *task.Task) bool { return t.Rules.ActionsPerStep > 0 })
	if protocol.Scoring == "" || protocol.Finish == "" || ownActionLimit && options.ActionsPerStep == 0 {
		options.MaxSteps = 0
	}
	rules := options.AgentRules()
	var sameOpener, sameInputs bool
	rules.Opener, sameOpener = common(p.Tasks, func(t *task.Task) string { return cmp.Or(p.Rules.Opener, t.Opener()) })
	rules.Interactive, sameInputs = common(p.Tasks, func(t *task.Task) bool { return t.Scene.TakesMoreThanMenus() })
	if !sameOpener || !sameInputs {
		rules.MaxSteps = 0
	}
	return rules
}

// common returns the value that all tasks have, if they have the same.
func common[T comparable](tasks []*task.Task, of func(*task.Task) T) (value T, ok bool) {
	for i, t := range tasks {
		if i > 0 && of(t) != value {
			return *new(T), false
		}
		value = of(t)
	}
	return value, true
}

func currentDefaults() env.ResetOptions {
	var defaults env.ResetOptions
	setting.FillDefaults(&defaults)
	return defaults
}

func rulesOfOptions(o env.ResetOptions) results.Rules {
	return results.Rules{Scoring: o.Scoring, MaxSteps: o.MaxSteps, Finish: o.Finish}
}

func rulesOfTask(t *task.Task) results.Rules {
	rules := t.RulesInForce()
	return results.Rules{Scoring: rules.Scoring, MaxSteps: rules.MaxSteps, Finish: rules.Finish}
}

// defaults has a default for each rule that the user left out.
func (p *Plan) defaults() results.Rules {
	return p.Defaults.Or(rulesOfOptions(currentDefaults())).Without(rulesOfOptions(p.Rules))
}

// protocol spells out every setting that is the same in all of the plan's episodes. It leaves out the agent and the build.
func (p *Plan) protocol() results.Protocol {
	var setByTasks results.Rules
	for _, t := range p.Tasks {
		setByTasks = setByTasks.Or(rulesOfTask(t))
	}
	o := p.Rules
	o.Look.Brand = "" // results in different brands may be merged
	return results.Protocol{
		Rules:          rulesOfOptions(o).Or(p.defaults().Without(setByTasks)),
		Defaults:       p.defaults(),
		Mode:           cmp.Or(o.Mode, currentDefaults().Mode),
		Dialect:        o.Dialect,
		Coordinates:    o.Coordinates,
		Opener:         o.Opener,
		Viewport:       cmp.Or(o.Viewport, [2]int{env.Width, env.Height}),
		PixelRatio:     cmp.Or(o.PixelRatio, 1),
		MaxPixels:      o.MaxPixels,
		ActionsPerStep: o.ActionsPerStep,
		TimeoutSeconds: p.Timeout.Seconds(),
		Look:           o.Look,
		StepUnit:       results.StepAction,
	}
}

// defaultImages is the number of screenshots that a dialect keeps. It is 0 for all of them, and for no dialect.
func defaultImages(name string) int {
	spoken, err := dialect.Lookup(name)
	if name == "" || err != nil {
		return 0
	}
	return spoken.Images()
}

// Follow makes the plan play by a stored run's settings.
func (p *Plan) Follow(stored *results.Protocol) {
	p.Defaults = stored.Defaults
	p.Rules = env.ResetOptions{
		Mode: stored.Mode, Dialect: stored.Dialect, Coordinates: stored.Coordinates, Opener: stored.Opener,
		Scoring: stored.Scoring, MaxSteps: stored.MaxSteps, Finish: stored.Finish, ActionsPerStep: stored.ActionsPerStep,
		Viewport: stored.Viewport, PixelRatio: stored.PixelRatio, MaxPixels: stored.MaxPixels, Look: stored.Look,
	}
}

// ResetOptions returns the options that start one of the plan's episodes. A rule that its task has is left to the task.
func (p *Plan) ResetOptions(key results.Key) env.ResetOptions {
	defaults := p.defaults()
	if t := p.Task(key.Task); t != nil {
		defaults = defaults.Without(rulesOfTask(t))
	}
	o := p.Rules
	rules := rulesOfOptions(o).Or(defaults)
	o.Scoring, o.MaxSteps, o.Finish = rules.Scoring, rules.MaxSteps, rules.Finish
	o.Task, o.Library, o.Engine, o.Seed, o.Hazard = key.Task, key.Library, key.Engine, key.Seed, key.Hazard
	o.Look.Brand = key.Brand
	return o
}

// Task is nil if the plan has none with the id.
func (p *Plan) Task(id string) *task.Task {
	for _, t := range p.Tasks {
		if t.ID == id {
			return t
		}
	}
	return nil
}

// hazards is empty if the plan has none.
func (p *Plan) hazards() []string {
	hazards := p.Hazards
	if len(hazards) == 0 {
		hazards = []string{p.Rules.Hazard}
	}
	if len(hazards) == 1 && results.KeyHazard(hazards[0]) == "" {
		return nil
	}
	return hazards
}

// Manifest describes the run. The order in which tasks and seeds were named is no part of it.
func (p *Plan) Manifest(shards int) results.Manifest {
	m := newManifest(p.Version, p.Agent.Describe(), p.protocol())
	m.Flags, m.Patterns = p.Flags, p.Patterns
	s := &m.Settings
	if s.Agent.Model != "" {
		s.Dialect = cmp.Or(s.Dialect, dialect.BrowserGym.Name)
	}
	s.Agent.Images = cmp.Or(s.Agent.Images, defaultImages(s.Dialect))
	s.Seeds, s.Shards, s.Engines = slices.Sorted(slices.Values(p.Seeds)), shards, p.Engines
	if len(s.Engines) == 0 {
		s.Engines = []string{plugins.EngineNative}
	}
	s.Hazards, s.Brand = p.hazards(), p.Rules.Look.Brand
	for _, b := range p.OwnBrands {
		if s.OwnBrands == nil {
			s.OwnBrands = map[string]string{}
		}
		s.OwnBrands[b.Name] = b.Digest
	}
	used := map[string]bool{}
	for _, t := range p.Tasks {
		planned := results.PlannedTask{ID: t.ID, Digest: t.Digest(), FormerDigest: t.FormerDigest, GoalSource: t.GoalSource, Libraries: p.LibrariesOf(t)}
		for _, name := range planned.Libraries {
			used[name] = true
		}
		s.Tasks = append(s.Tasks, planned)
		if t.Domain.Name != "" && !slices.Contains(s.Domains, t.Domain) {
			s.Domains = append(s.Domains, t.Domain)
		}
	}
	slices.SortFunc(s.Domains, func(a, b task.DomainRef) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Digest, b.Digest))
	})
	slices.SortFunc(s.Tasks, func(a, b results.PlannedTask) int { return strings.Compare(a.ID, b.ID) })
	s.TaskDigest = results.Digest(s.Tasks)
	for _, library := range p.Libraries {
		if !used[library.Name] {
			continue
		}
		s.Libraries = append(s.Libraries, library)
		if slices.Contains(s.Engines, plugins.EngineNative) && slices.Contains(p.SharedOnly, library.Name) {
			s.SharedOnly = append(s.SharedOnly, library.Name)
		}
	}
	return m
}
