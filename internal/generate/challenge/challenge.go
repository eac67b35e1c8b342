// Package challenge composes the tasks of the challenge and workflow suites.
//
// A task is made in steps, each in a file of its own. A recipe says what kinds of request the
// goal makes. A listing of rows is drawn from a domain's collection. The requests are drawn from
// the listing, each with a selector for its rows, and then worded. Obstacles are added, and if the
// task is to be infeasible, one is put in the goal's way. Last, a layout turns the listing into a scene.
//
// The result is a function of the input and the suite's Version alone: it uses package random
// and no floating point, and never depends on the order of a map. The order of the draws is
// part of the version, even of a draw whose result goes unused.
package challenge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// A Spec is what all the seeds of a task have in common.
type Spec struct {
	Suite                  Suite
	Template, Tier, Domain string
	Look                   scene.Look
	// Form and Opener are for the workflow suite. The challenge suite has its domain's form, and the default opener.
	Form, Opener string
	// Own is the domain that Domain names, if that is a user's own.
	Own *Own
	// HasFormerWords asks for the words of release a99c979, which stored tasks and runs still hold. They
	// had "that them", and columns where there is no board. The scene and the answer are the same.
	HasFormerWords bool
}

// domain returns nil if there is no such domain.
func (s Spec) domain() *domain.Domain {
	if s.Own != nil {
		return s.Own.Domain
	}
	return domain.Named(s.Domain)
}

// A Task is a goal in its scene, with the words that ask for it.
type Task struct {
	goal.Goal
	Text     string
	MaxSteps int
	// Requests says what Text does, as data.
	Requests []ask.Request
}

// Complete draws whatever s leaves empty. Its template must have its tier, if it gives both.
func (s Spec) Complete(r *random.Rand, split string) Spec {
	isInfeasible := r.Below(10) == 0
	if s.Template == "" && isInfeasible {
		s.Template = Infeasible
	}
	recipe, form := s.drawRecipe(r)
	s.Template, s.Tier, s.Form = cmp.Or(s.Template, recipe.template), recipe.tier, form
	s.Domain = cmp.Or(s.Domain, random.Pick(r, domain.Names(split)))
	isPlaced := s.Look.Placement != ""
	for _, f := range scene.Factors() {
		values := f.Values
		if f.Name == "clutter" {
			values = []string{"low", "medium", "medium", "high", "high"} // a product's screen is seldom bare
		}
		*f.Field(&s.Look) = cmp.Or(*f.Field(&s.Look), random.Pick(r, values))
	}
	if s.Suite == Workflow {
		s.Opener = cmp.Or(s.Opener, random.Pick(r, openers))
		if !isPlaced && s.Look.Clutter == "low" { // it has no panels to fill the space above a frame
			s.Look.Placement = strings.Replace(s.Look.Placement, "bottom", "top", 1)
		}
	}
	return s
}

// attempts bounds the listings drawn for one task. Few tasks need more than five.
const attempts = 2000

// Make composes the task that has that spec, id and seed. The look and the opener have no say in its rows, menu, goal or answer.
func Make(spec Spec, id string, seed int64) (Task, error) {
	if spec.domain() == nil || spec.Tier == "" || !slices.ContainsFunc(spec.Suite.recipes(), spec.allows) {
		return Task{}, fmt.Errorf("the %s suite has no %s task of tier %q in the domain %q", spec.Suite, spec.Template, spec.Tier, spec.Domain)
	}
	if err := spec.Check(); err != nil {
		return Task{}, err
	}
	r := random.New(seed, spec.Suite.String(), strconv.Itoa(spec.Suite.Version()), id)
	recipe, form := spec.drawRecipe(r)
	spec.Form = form
	for range attempts {
		if t, ok := attempt(r, spec, recipe); ok && (spec.Own == nil || t.isValid()) {
			return t, nil
		}
	}
	if spec.Own != nil {
		if t, ok := spec.Own.lastResort(spec, recipe); ok {
			return t, nil
		}
	}
	return Task{}, fmt.Errorf("no %s task of tier %s could be made in the domain %s", recipe.template, spec.Tier, spec.Domain)
}

// attempt draws one listing, and reports whether that lent itself to the recipe.
func attempt(r *random.Rand, spec Spec, rec recipe) (Task, bool) {
	rows := drawListing(r, spec, rec)
	if rows == nil {
		return Task{}, false
	}
	requests := rows.drawRequests(r, rec)
	if requests == nil {
		return Task{}, false
	}
	// The obstacles, words and layout are drawn alike for a task that is to be infeasible, so they cannot give it away.
	t := Task{MaxSteps: rec.maxSteps}
	if spec.Suite == Workflow {
		rows.addWorkflowObstacles(r, requests)
		t.Text = domain.Plain(rows.wordWorkflow(r, requests))
	} else {
		if ok := rows.addObstacles(r, requests); !ok {
			return Task{}, false
		}
		t.Text = domain.Plain(rows.word(r, requests))
	}
	layout := drawLayout(r, rows, requests)
	switch {
	case spec.Template != Infeasible:
		t.Predicate = goal.Predicate{Shape: goal.Outcome, Outcome: rows.outcome(requests...)}
	case spec.Suite == Workflow:
		t.Predicate = rows.barAnyRequest(r, requests)
	default:
		t.Predicate = rows.makeInfeasible(r, requests[0])
	}
	t.Scene = layout.scene(spec.Look.Over(scene.Look{}))
	t.Scene.Opener = spec.Opener
	for _, req := range requests {
		t.Requests = append(t.Requests, rows.asData(req))
	}
	return t, true
}
