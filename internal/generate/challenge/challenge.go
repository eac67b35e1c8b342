// Package challenge composes the tasks of the challenge suite.
//
// A task is made in steps, each in a file of its own. A recipe says what kinds of request the
// goal makes. A listing of rows is drawn from a domain's collection. The requests are drawn from
// the listing, each with a selector for its rows, and then worded. Obstacles are added, and if the
// task is to be infeasible, one is put in the goal's way. Last, a layout turns the listing into a scene.
//
// The result is a function of the input and Version alone: it uses package random
// and no floating point, and never depends on the order of a map. The order of the draws is
// part of the version, even of a draw whose result goes unused.
package challenge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/domain"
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
	// Own is the domain that Domain names, if that is a user's own.
	Own *domain.Domain
}

// domain returns nil if there is no such domain.
func (s Spec) domain() *domain.Domain { return cmp.Or(s.Own, domain.Named(s.Domain)) }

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
		for i, name := range random.Sample(r, domains, len(domains)) {
			tier := tiers[(2*i+1)*len(tiers)/(2*len(domains))]
			specs = append(specs, Spec{Template: template, Tier: tier, Domain: name}.Complete(r, ""))
		}
	}
	for _, template := range feasibleTemplates {
		add(template, domain.Names(""))
	}
	add(Infeasible, slices.Concat(random.Sample(r, domain.Names("train"), 8), random.Sample(r, domain.Names("test"), 4)))
	random.Shuffle(r, specs)
	return specs
}

// Complete draws whatever s leaves empty. Its template must have its tier, if it gives both.
func (s Spec) Complete(r *random.Rand, split string) Spec {
	isInfeasible := r.Below(10) == 0
	if s.Template == "" && isInfeasible {
		s.Template = Infeasible
	}
	recipe := s.drawRecipe(r)
	s.Template, s.Tier = cmp.Or(s.Template, recipe.template), recipe.tier
	s.Domain = cmp.Or(s.Domain, random.Pick(r, domain.Names(split)))
	for _, f := range scene.Factors() {
		values := f.Values
		if f.Name == "clutter" {
			values = []string{"low", "medium", "medium", "high", "high"} // a product's screen is seldom bare
		}
		*f.Field(&s.Look) = cmp.Or(*f.Field(&s.Look), random.Pick(r, values))
	}
	return s
}

// attempts bounds the listings drawn for one task. Few tasks need more than five.
const attempts = 2000

// Make composes the task that has that spec, id and seed. The look has no say in its rows, menu, goal or answer.
func Make(spec Spec, id string, seed int64) (Task, error) {
	d := spec.domain()
	if d == nil || spec.Tier == "" || !slices.Contains(Tiers(spec.Template), spec.Tier) {
		return Task{}, fmt.Errorf("the challenge suite has no %s task of tier %q in the domain %q", spec.Template, spec.Tier, spec.Domain)
	}
	r := random.New(seed, "challenge", strconv.Itoa(Version), id)
	recipe := spec.drawRecipe(r)
	for range attempts {
		rows := drawListing(r, d, recipe.long)
		requests := rows.drawRequests(r, recipe)
		if requests == nil {
			continue
		}
		// The obstacles, words and layout are drawn alike for a task that is to be infeasible, so they cannot give it away.
		rows.addObstacles(r, requests)
		t := Task{Text: rows.word(r, requests), MaxSteps: maxSteps[spec.Tier]}
		layout := drawLayout(r, rows)
		t.Predicate = rows.outcome(requests)
		if spec.Template == Infeasible {
			t.Predicate = rows.makeInfeasible(r, requests[0])
		}
		t.Scene = layout.scene(spec.Look.Over(scene.Look{}))
		return t, nil
	}
	return Task{}, fmt.Errorf("no %s task of tier %s could be made in the domain %s", recipe.template, spec.Tier, spec.Domain)
}
