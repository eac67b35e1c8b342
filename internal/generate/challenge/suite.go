package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A Suite is a list of recipes, and of the tasks that are built in from them.
type Suite int

// The suites.
const (
	Challenge Suite = iota // needs only menus
	Workflow               // also needs selections, dialogs, the clipboard, sorting and search
)

func (s Suite) String() string { return [...]string{"challenge", "workflow"}[s] }

// Version changes whenever some input would give another scene or answer.
func (s Suite) Version() int { return [...]int{1, 1}[s] }

func (s Suite) recipes() []recipe { return [...][]recipe{challengeRecipes, workflowRecipes}[s] }

// recipesOf lists a template's recipes, or all of them if it is empty or Infeasible.
func (s Suite) recipesOf(template string) []recipe {
	return random.Filter(s.recipes(), Spec{Template: template}.allows)
}

func (s Suite) feasibleTemplates() (templates []string) {
	for _, rec := range s.recipes() {
		templates = append(templates, rec.template)
	}
	return slices.Compact(templates)
}

// Templates lists the kinds of task.
func (s Suite) Templates() []string { return append(s.feasibleTemplates(), Infeasible) }

// Tiers lists the tiers that a template has, or that any has if it is empty.
func (s Suite) Tiers(template string) []string { return slices.Compact(s.tierShares(template)) }

// tierShares lists the tier of each of a template's recipes, in order.
func (s Suite) tierShares(template string) (tiers []string) {
	for _, rec := range s.recipesOf(template) {
		tiers = append(tiers, rec.tier)
	}
	slices.Sort(tiers)
	return tiers
}

// Builtin lists the suite's own 120 tasks. They are shuffled, so that a task's number says nothing about it.
func (s Suite) Builtin() (specs []Spec) {
	r := random.New(0, s.String(), "builtin")
	for _, template := range s.Templates() {
		// Tiers, forms and openers are dealt rather than drawn, so that so few tasks still have their shares.
		domains, tiers := s.builtinDomains(r, template), s.tierShares(template)
		for i, name := range random.Sample(r, domains, len(domains)) {
			spec := Spec{Suite: s, Template: template, Tier: tiers[(2*i+1)*len(tiers)/(2*len(domains))], Domain: name}
			if s == Workflow {
				spec.Form, spec.Opener = spec.rarestForm(specs), openers[len(specs)%len(openers)]
			}
			specs = append(specs, spec.Complete(r, ""))
		}
	}
	random.Shuffle(r, specs)
	return specs
}

// builtinDomains lists the domain of each of a template's own tasks. A third are in the test split.
func (s Suite) builtinDomains(r *random.Rand, template string) []string {
	tests := 5
	switch {
	case s == Challenge && template != Infeasible:
		return domain.Names("")
	case s == Challenge:
		tests = 4
	}
	return slices.Concat(random.Sample(r, domain.Names("train"), 2*tests), random.Sample(r, domain.Names("test"), tests))
}

var openers = []string{scene.OpenerRightClick, scene.OpenerButton}

// rarestForm returns, of the forms that s allows, the one that the others of its template have least.
func (s Spec) rarestForm(others []Spec) string {
	counts := map[string]int{}
	for _, other := range others {
		if other.Template == s.Template {
			counts[other.Form]++
		}
	}
	forms := random.Filter([]string{Table, Board, Tree}, func(form string) bool {
		s.Form = form
		return slices.ContainsFunc(s.Suite.recipes(), s.allows)
	})
	return slices.MinFunc(forms, func(a, b string) int { return counts[a] - counts[b] })
}
