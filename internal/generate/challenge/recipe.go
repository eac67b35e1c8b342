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

var kinds = []string{Described, ByIntent, SeveralTargets, Prerequisite, OffScreen, Compound}

// Templates lists the kinds of task.
func Templates() []string { return append(slices.Clone(kinds), Infeasible) }

// maxSteps goes by the tier alone, so that it tells nothing of the answer. It leaves room
// to read a long list, to look into every submenu, and to check each ask before doing any.
var maxSteps = map[string]int{"L1": 40, "L2": 50, "L3": 60}

// A recipe is the outline of a goal.
type recipe struct {
	kind, tier string
	// long makes the list scroll, and puts what is asked about below its first screenful.
	long bool
	asks []outline
}

// An outline says how one ask picks its rows, and how it gives its deed.
type outline struct {
	rows  picking
	deed  telling
	block blocking
}

type picking int

const (
	oneNamed picking = iota
	twoNamed
	oneDescribed
	topTwo
	everyFitting
	everyButOne
)

type telling int

const (
	byPath    telling = iota
	byWish            // the goal says what is wanted, and not where it is
	byExample         // the value is another row's
)

type blocking int

const (
	free blocking = iota
	// byItself and byAnother disable the item until something is done to its own row, or to another.
	byItself
	byAnother
)

// Hardly any recipe rests on one row of a short list, which a guess would hit one time in ten.
var recipes = []recipe{
	{Described, "L1", false, []outline{{rows: oneDescribed, deed: byExample}}},
	{Described, "L1", false, []outline{{rows: topTwo}}},
	{Described, "L2", false, []outline{{rows: oneDescribed}, {rows: oneDescribed}}},
	{Described, "L2", false, []outline{{rows: oneDescribed}, {rows: oneDescribed, deed: byExample}}},
	{Described, "L2", false, []outline{{rows: topTwo, deed: byExample}}},
	{Described, "L3", false, []outline{{rows: topTwo}, {rows: oneDescribed}}},

	{ByIntent, "L1", false, []outline{{rows: twoNamed, deed: byWish}}},
	{ByIntent, "L1", false, []outline{{deed: byWish}, {deed: byWish}}},
	{ByIntent, "L2", false, []outline{{deed: byWish}, {rows: twoNamed, deed: byWish}}},
	{ByIntent, "L2", false, []outline{{rows: twoNamed, deed: byWish}, {deed: byWish}}},
	{ByIntent, "L2", false, []outline{{deed: byWish}, {deed: byWish}, {deed: byWish}}},
	{ByIntent, "L3", false, []outline{{deed: byWish}, {rows: twoNamed, deed: byWish}, {deed: byWish}}},

	{SeveralTargets, "L1", false, []outline{{rows: everyFitting}}},
	{SeveralTargets, "L1", false, []outline{{rows: everyFitting}}},
	{SeveralTargets, "L2", false, []outline{{rows: everyButOne}}},
	{SeveralTargets, "L2", false, []outline{{rows: everyFitting, deed: byExample}}},
	{SeveralTargets, "L2", false, []outline{{rows: everyFitting}, {}}},
	{SeveralTargets, "L3", false, []outline{{rows: everyButOne}, {rows: twoNamed}}},

	{Prerequisite, "L1", false, []outline{{rows: twoNamed, block: byItself}}},
	{Prerequisite, "L1", false, []outline{{block: byAnother}}},
	{Prerequisite, "L2", false, []outline{{block: byItself}, {}}},
	{Prerequisite, "L2", false, []outline{{rows: twoNamed, block: byAnother}}},
	{Prerequisite, "L2", false, []outline{{}, {block: byAnother}}},
	{Prerequisite, "L3", false, []outline{{block: byAnother}, {block: byItself}}},

	{OffScreen, "L1", true, []outline{{}}},
	{OffScreen, "L1", true, []outline{{rows: twoNamed}}},
	{OffScreen, "L2", true, []outline{{deed: byExample}}},
	{OffScreen, "L2", true, []outline{{}, {}}},
	{OffScreen, "L2", true, []outline{{rows: twoNamed, deed: byExample}}},
	{OffScreen, "L3", true, []outline{{rows: twoNamed}, {deed: byExample}}},

	{Compound, "L2", false, []outline{{rows: topTwo, deed: byWish}}},
	{Compound, "L2", false, []outline{{rows: everyFitting, deed: byWish}}},
	{Compound, "L2", false, []outline{{rows: oneDescribed, block: byAnother}}},
	{Compound, "L2", false, []outline{{deed: byWish, block: byAnother}}},
	{Compound, "L2", true, []outline{{rows: twoNamed, deed: byWish}}},
	{Compound, "L2", true, []outline{{block: byAnother}}},
	{Compound, "L3", false, []outline{{rows: everyFitting, block: byItself}}},
	{Compound, "L3", false, []outline{{rows: oneDescribed, deed: byWish, block: byAnother}}},
	{Compound, "L3", false, []outline{{rows: everyFitting, deed: byWish, block: byItself}}},
	{Compound, "L3", true, []outline{{rows: everyFitting}}},
	{Compound, "L3", true, []outline{{rows: topTwo, deed: byWish}}},
	{Compound, "L3", true, []outline{{rows: oneDescribed, block: byAnother}}},
}

// recipesOf lists a template's recipes, or all of them if it is empty or Infeasible.
func recipesOf(template string) []recipe {
	return random.Filter(recipes, func(r recipe) bool { return r.kind == template || template == "" || template == Infeasible })
}

// Tiers lists the tiers that a template has, or that any has if it is empty.
func Tiers(template string) (tiers []string) {
	for _, r := range recipesOf(template) {
		tiers = append(tiers, r.tier)
	}
	slices.Sort(tiers)
	return slices.Compact(tiers)
}

// recipe draws a kind and then one of its recipes, until they fit s. So whatever the tier,
// infeasible tasks have the same mix of recipes as the feasible ones together.
func (s Spec) recipe(r *random.Rand) recipe {
	for {
		drawn := random.Pick(r, recipesOf(random.Pick(r, kinds)))
		if slices.Contains([]string{"", Infeasible, drawn.kind}, s.Template) && (s.Tier == "" || s.Tier == drawn.tier) {
			return drawn
		}
	}
}
