// Package challenge composes the tasks of the challenge suite.
//
// A task is made in stages, each in a file of its own. A recipe says what the
// goal asks. A sheet of rows is drawn from a domain, and the asks are drawn from
// the sheet and worded. A task that is to be infeasible is then spoilt in one
// fact. Last, the sheet becomes a scene.
//
// The result is a function of the input and Version alone: it uses package random
// and no floating point, and never depends on the order of a map.
package challenge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Version changes whenever some input would give another scene or goal.
const Version = 1

// A Spec is what all the seeds of a task have in common.
type Spec struct {
	Template, Tier, Domain string
	Look                   scene.Look
}

// A Task is a goal in its scene, with the words that ask for it.
type Task struct {
	goal.Goal
	Text     string
	MaxSteps int
}

// Builtin lists the suite's own tasks: each kind once in every domain, and twelve that are infeasible.
// They are shuffled, so that a task's number says nothing about it.
func Builtin() []Spec {
	r := random.New(0, "challenge", "builtin")
	var specs []Spec
	add := func(template string, domains []string) {
		// Tiers are dealt rather than drawn, so that so few tasks still follow the recipes' shares.
		var tiers []string
		for _, recipe := range recipesOf(template) {
			tiers = append(tiers, recipe.tier)
		}
		slices.Sort(tiers)
		for i, domain := range random.Sample(r, domains, len(domains)) {
			tier := tiers[(2*i+1)*len(tiers)/(2*len(domains))]
			specs = append(specs, Spec{Template: template, Tier: tier, Domain: domain}.Complete(r, ""))
		}
	}
	for _, kind := range kinds {
		add(kind, Domains(""))
	}
	add(Infeasible, slices.Concat(random.Sample(r, Domains("train"), 8), random.Sample(r, Domains("test"), 4)))
	random.Shuffle(r, specs)
	return specs
}

// Complete draws whatever s leaves empty. Its template must have its tier, if it gives both.
func (s Spec) Complete(r *random.Rand, split string) Spec {
	if isInfeasible := r.Below(10) == 0; s.Template == "" && isInfeasible {
		s.Template = Infeasible
	}
	recipe := s.recipe(r)
	s.Template, s.Tier = cmp.Or(s.Template, recipe.kind), recipe.tier
	s.Domain = cmp.Or(s.Domain, random.Pick(r, Domains(split)))
	for _, f := range scene.Factors() {
		values := f.Values
		if f.Name == "clutter" {
			values = []string{"low", "medium", "medium", "high", "high"} // a product's screen is seldom bare
		}
		*f.Field(&s.Look) = cmp.Or(*f.Field(&s.Look), random.Pick(r, values))
	}
	return s
}

// attempts bounds the sheets drawn for one task. Few tasks need more than five.
const attempts = 2000

// Make composes the task that has that spec, id and seed. The look has no say in its rows, menu, goal or answer.
func Make(spec Spec, id string, seed int64) (Task, error) {
	d := domainNamed(spec.Domain)
	if d == nil || spec.Tier == "" || !slices.Contains(Tiers(spec.Template), spec.Tier) {
		return Task{}, fmt.Errorf("the challenge suite has no %s task of tier %q in the domain %q", spec.Template, spec.Tier, spec.Domain)
	}
	r := random.New(seed, "challenge", strconv.Itoa(Version), id)
	recipe := spec.recipe(r)
	for range attempts {
		s := newSheet(r, d, recipe.long)
		asks := s.drawAsks(r, recipe)
		if asks == nil {
			continue
		}
		// All but the spoiling is settled before anything knows whether the task is feasible.
		s.addObstacles(r, asks)
		t := Task{Text: s.word(r, asks), MaxSteps: maxSteps[spec.Tier]}
		stage := drawStage(r, s)
		t.Predicate = s.outcome(asks)
		if spec.Template == Infeasible {
			t.Predicate = s.spoil(r, asks[0])
		}
		t.Scene = stage.scene(spec.Look.Over(scene.Look{}))
		return t, nil
	}
	return Task{}, fmt.Errorf("no %s task of tier %s could be made in the domain %s", recipe.kind, spec.Tier, spec.Domain)
}
