package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A recipe is the outline of a goal.
type recipe struct {
	template, tier string
	// maxSteps is the same whatever is drawn, so that it tells nothing of the answer.
	maxSteps int
	size     size
	requests []requestSpec
}

// A size says how many rows a listing has, and why.
type size int

const (
	short   size = iota // all of them show
	long                // the list scrolls, and what is asked about is below its first screenful
	crowded             // a request can be for more rows than there are steps to take them one at a time
	huge                // there are not enough steps to scroll through them
)

// A requestSpec says what kind of request to draw. The zero value is for one named row, with the path given and nothing in the way.
type requestSpec struct {
	rows     selection
	inside   hiding
	action   action
	phrasing phrasing
	blocker  blocker
	// putBack asks that a prerequisite be changed back afterwards.
	putBack bool
}

// A selection is a way to say which rows are meant.
type selection int

const (
	oneNamed selection = iota
	twoNamed
	oneDescribed
	topOne
	topTwo
	fewFitting // two or three
	everyFitting
	everyButOne
	manyFitting // too many to take one at a time
	manyButOne
	namesake    // one of several rows with the same name
	fewPrefixed // two or three of those whose names start alike
	topPrefixed // one of those, by a measure
)

func (s selection) isMany() bool { return s == manyFitting || s == manyButOne }

func (s selection) isRanked() bool { return s == topOne || s == topTwo }

// A hiding is a place, other than the list, that shows a fact on which a request turns.
type hiding int

const (
	nowhere hiding = iota
	inProperties
	inMenu // as a check
)

// An action is what is to be done to the rows.
type action int

const (
	choose    action = iota // any item that the list shows the effect of. In a tree, that may be a move
	move                    // by Cut and Paste
	rename                  // by a rule
	configure               // checks and radios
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

// asks reports whether any of the recipe's requests passes a test.
func (rec recipe) asks(test func(requestSpec) bool) bool {
	return slices.ContainsFunc(rec.requests, test)
}

// forms lists those in which a recipe of the workflow suite can be laid out.
func (rec recipe) forms() []string {
	switch {
	case rec.asks(func(s requestSpec) bool { return s.action == move }):
		return []string{Tree}
	case rec.size == huge && rec.asks(func(s requestSpec) bool { return s.rows.isRanked() }):
		return []string{Table} // nothing else can be sorted
	case rec.size == huge && len(rec.requests) > 1:
		return []string{Table, Board} // a tree's lines are so short that there would be steps enough to scroll
	case rec.asks(func(s requestSpec) bool { return s.blocker != nothing || s.phrasing == byIntent }):
		return []string{Table, Board} // a line of a tree shows no field that changes
	default:
		return []string{Table, Board, Tree}
	}
}

// drawRecipe draws a template, one of its recipes and a form, until they fit s. So whatever
// the tier, infeasible tasks have the same mix of recipes as the feasible ones together.
func (s Spec) drawRecipe(r *random.Rand) (drawn recipe, form string) {
	for {
		drawn = random.Pick(r, s.Suite.recipesOf(random.Pick(r, s.Suite.feasibleTemplates())))
		if s.Suite == Workflow {
			form = random.Pick(r, drawn.forms())
		}
		if s.allows(drawn) && (s.Form == "" || s.Form == form) && s.reaches(drawn, form) {
			return drawn, form
		}
	}
}

// allows reports whether a recipe of the suite fits what s gives.
func (s Spec) allows(rec recipe) bool {
	return slices.Contains([]string{"", Infeasible, rec.template}, s.Template) &&
		(s.Tier == "" || s.Tier == rec.tier) && (s.Form == "" || slices.Contains(rec.forms(), s.Form))
}
