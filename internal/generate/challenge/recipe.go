package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// The templates. An infeasible task is one of the other kinds with one fact changed.
const (
	Described      = "described"
	ByIntent       = "by_intent"
	SeveralTargets = "several_targets"
	Prerequisite   = "prerequisite"
	OffScreen      = "off_screen"
	Compound       = "compound"
	Infeasible     = "infeasible"
)

var feasibleTemplates = []string{Described, ByIntent, SeveralTargets, Prerequisite, OffScreen, Compound}

// Templates lists the kinds of task.
func Templates() []string { return append(slices.Clone(feasibleTemplates), Infeasible) }

// maxSteps goes by the tier alone, so that it tells nothing of the answer. It leaves room
// to read a long list, to look into every submenu, and to check each request before doing any.
var maxSteps = map[string]int{"L1": 40, "L2": 50, "L3": 60}

// A recipe is the outline of a goal.
type recipe struct {
	template, tier string
	// long makes the list scroll, and puts what is asked about below its first screenful.
	long     bool
	requests []requestSpec
}

// A requestSpec says what kind of request to draw. The zero value is for one named row, with the path given and nothing in the way.
type requestSpec struct {
	rows     selection
	phrasing phrasing
	blocker  blocker
}

// A selection is a way to say which rows are meant.
type selection int

const (
	oneNamed selection = iota
	twoNamed
	oneDescribed
	topTwo
	everyFitting
	everyButOne
)

// A phrasing is a way to say which option is wanted.
type phrasing int

const (
	byPath    phrasing = iota
	byIntent           // the goal says what is wanted, and not where it is
	byExample          // the value is another row's
)

// A blocker is what must change before the item is enabled.
type blocker int

const (
	nothing blocker = iota
	ownRow
	anotherRow
)

// Hardly any recipe rests on one row of a short list, which a guess would hit one time in ten.
var recipes = []recipe{
	{Described, "L1", false, []requestSpec{{rows: oneDescribed, phrasing: byExample}}},
	{Described, "L1", false, []requestSpec{{rows: topTwo}}},
	{Described, "L2", false, []requestSpec{{rows: oneDescribed}, {rows: oneDescribed}}},
	{Described, "L2", false, []requestSpec{{rows: oneDescribed}, {rows: oneDescribed, phrasing: byExample}}},
	{Described, "L2", false, []requestSpec{{rows: topTwo, phrasing: byExample}}},
	{Described, "L3", false, []requestSpec{{rows: topTwo}, {rows: oneDescribed}}},

	{ByIntent, "L1", false, []requestSpec{{rows: twoNamed, phrasing: byIntent}}},
	{ByIntent, "L1", false, []requestSpec{{phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L2", false, []requestSpec{{phrasing: byIntent}, {rows: twoNamed, phrasing: byIntent}}},
	{ByIntent, "L2", false, []requestSpec{{rows: twoNamed, phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L2", false, []requestSpec{{phrasing: byIntent}, {phrasing: byIntent}, {phrasing: byIntent}}},
	{ByIntent, "L3", false, []requestSpec{{phrasing: byIntent}, {rows: twoNamed, phrasing: byIntent}, {phrasing: byIntent}}},

	{SeveralTargets, "L1", false, []requestSpec{{rows: everyFitting}}},
	{SeveralTargets, "L1", false, []requestSpec{{rows: everyFitting}}},
	{SeveralTargets, "L2", false, []requestSpec{{rows: everyButOne}}},
	{SeveralTargets, "L2", false, []requestSpec{{rows: everyFitting, phrasing: byExample}}},
	{SeveralTargets, "L2", false, []requestSpec{{rows: everyFitting}, {}}},
	{SeveralTargets, "L3", false, []requestSpec{{rows: everyButOne}, {rows: twoNamed}}},

	{Prerequisite, "L1", false, []requestSpec{{rows: twoNamed, blocker: ownRow}}},
	{Prerequisite, "L1", false, []requestSpec{{blocker: anotherRow}}},
	{Prerequisite, "L2", false, []requestSpec{{blocker: ownRow}, {}}},
	{Prerequisite, "L2", false, []requestSpec{{rows: twoNamed, blocker: anotherRow}}},
	{Prerequisite, "L2", false, []requestSpec{{}, {blocker: anotherRow}}},
	{Prerequisite, "L3", false, []requestSpec{{blocker: anotherRow}, {blocker: ownRow}}},

	{OffScreen, "L1", true, []requestSpec{{}}},
	{OffScreen, "L1", true, []requestSpec{{rows: twoNamed}}},
	{OffScreen, "L2", true, []requestSpec{{phrasing: byExample}}},
	{OffScreen, "L2", true, []requestSpec{{}, {}}},
	{OffScreen, "L2", true, []requestSpec{{rows: twoNamed, phrasing: byExample}}},
	{OffScreen, "L3", true, []requestSpec{{rows: twoNamed}, {phrasing: byExample}}},

	{Compound, "L2", false, []requestSpec{{rows: topTwo, phrasing: byIntent}}},
	{Compound, "L2", false, []requestSpec{{rows: everyFitting, phrasing: byIntent}}},
	{Compound, "L2", false, []requestSpec{{rows: oneDescribed, blocker: anotherRow}}},
	{Compound, "L2", false, []requestSpec{{phrasing: byIntent, blocker: anotherRow}}},
	{Compound, "L2", true, []requestSpec{{rows: twoNamed, phrasing: byIntent}}},
	{Compound, "L2", true, []requestSpec{{blocker: anotherRow}}},
	{Compound, "L3", false, []requestSpec{{rows: everyFitting, blocker: ownRow}}},
	{Compound, "L3", false, []requestSpec{{rows: oneDescribed, phrasing: byIntent, blocker: anotherRow}}},
	{Compound, "L3", false, []requestSpec{{rows: everyFitting, phrasing: byIntent, blocker: ownRow}}},
	{Compound, "L3", true, []requestSpec{{rows: everyFitting}}},
	{Compound, "L3", true, []requestSpec{{rows: topTwo, phrasing: byIntent}}},
	{Compound, "L3", true, []requestSpec{{rows: oneDescribed, blocker: anotherRow}}},
}

// recipesOf lists a template's recipes, or all of them if it is empty or Infeasible.
func recipesOf(template string) []recipe {
	return random.Filter(recipes, func(r recipe) bool { return r.template == template || template == "" || template == Infeasible })
}

// Tiers lists the tiers that a template has, or that any has if it is empty.
func Tiers(template string) (tiers []string) {
	for _, r := range recipesOf(template) {
		tiers = append(tiers, r.tier)
	}
	slices.Sort(tiers)
	return slices.Compact(tiers)
}

// drawRecipe draws a template and then one of its recipes, until they fit s. So whatever the tier,
// infeasible tasks have the same mix of recipes as the feasible ones together.
func (s Spec) drawRecipe(r *random.Rand) recipe {
	for {
		drawn := random.Pick(r, recipesOf(random.Pick(r, feasibleTemplates)))
		if slices.Contains([]string{"", Infeasible, drawn.template}, s.Template) && (s.Tier == "" || s.Tier == drawn.tier) {
			return drawn
		}
	}
}
