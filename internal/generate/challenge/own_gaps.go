package challenge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// This file says which tasks a user's own domain is too thin for, and why.

// tooFewRows gets its number from all the recipes that a message is about.
const tooFewRows = "it has fewer than % rows"

// lackFor names what a recipe needs and the domain plainly lacks, if anything.
func (own *Own) lackFor(spec Spec, rec recipe) string {
	c := &own.Collection
	hasIntent := c.Remove.Intent != nil || slices.ContainsFunc(c.Fields, func(f *domain.Field) bool {
		return f.Submenu != "" && slices.ContainsFunc(f.Options, func(o *domain.Option) bool { return o.Intent != nil })
	})
	switch rows, needed := own.countRows(), fewestRows(spec.Form, rec); {
	case !hasIntent && rec.asks(func(s requestSpec) bool { return s.phrasing == byIntent }):
		return "no option has an intent"
	case c.Prerequisites == nil && rec.asks(func(s requestSpec) bool { return s.blocker == ownRow }):
		return "it has no prerequisites"
	case c.Dependencies == nil && rec.asks(func(s requestSpec) bool { return s.blocker == anotherRow }):
		return "it has no dependencies"
	case rows < needed && (rec.size != huge || c.Families != nil): // invented names are numbered to fill a huge list
		return tooFewRows
	case spec.Form != "" && !c.Fits(spec.Form):
		return "its text is too long for a " + spec.Form
	default:
		return ""
	}
}

func (own *Own) countRows() int {
	if c := &own.Collection; c.Families == nil {
		return len(drawNames(random.New(0), c.Names))
	}
	return len(slices.Concat(own.Collection.Families...))
}

// fewestRows counts one to spare.
func fewestRows(form string, rec recipe) int {
	switch rec.size {
	case long:
		return longRowCounts[0] + 1
	case crowded:
		return workflowRowCounts[crowded][form][0] + 1
	case huge:
		return countsToForceSearch(form, rec)[0] + 1
	default:
		return 0
	}
}

// hardestPart names what is most likely to be missing from rows that do not suit a recipe.
func (rec recipe) hardestPart() string {
	for _, part := range []struct {
		what   string
		isPart func(requestSpec) bool
	}{
		{"a rule for new names, which needs a field that is no flag and names that are not too long", func(s requestSpec) bool { return s.action == rename }},
		{"a list that must be searched, which needs many rows, and groups of 4 to 7 names that start with the same word", func(s requestSpec) bool { return s.rows == fewPrefixed || s.rows == topPrefixed }},
		{"enough rows in one group to need a selection", func(s requestSpec) bool { return s.rows.isMany() }},
		{"a row that its rules block", func(s requestSpec) bool { return s.blocker != nothing }},
		{"a description that picks out the rows, which needs a second field with evenly spread values, and few ties", func(s requestSpec) bool { return s.rows > twoNamed }},
	} {
		if rec.asks(part.isPart) {
			return part.what
		}
	}
	return "requests that are independent of each other, which need more fields or options in the menu"
}

// obstacles says why the domain suits no recipe that s allows. It is nil if it suits one.
func (s Spec) obstacles() (all []string) {
	for _, rec := range random.Filter(s.Suite.recipes(), s.allows) {
		for i, form := range s.Suite.formsOf(rec) {
			if s.Form != "" && s.Form != form {
				continue
			}
			if s.reaches(rec, form) {
				return nil
			}
			// What is in the way in one form is enough to mend.
			if obstacle := s.Own.trials[s.Suite]()[rec.in(form)].obstacle; (i == 0 || s.Form != "") && !slices.Contains(all, obstacle) {
				all = append(all, obstacle)
			}
		}
	}
	return all
}

// Check fails if the spec's domain is a user's own, and too thin for any task that fits the spec. Complete must not be called then.
func (s Spec) Check() error {
	if s.Own == nil {
		return nil
	}
	if obstacles := s.obstacles(); obstacles != nil {
		return fmt.Errorf("the domain %s has %s", s.Own.Name, s.gap([]string{s.Tier}, obstacles))
	}
	return nil
}

// gap words the tasks of some tiers that are out of reach, and why.
func (s Spec) gap(tiers, obstacles []string) string {
	what := "no " + strings.TrimSpace(s.Template+" task") + " of the " + s.Suite.String() + " suite"
	if list := strings.Join(tiers, " or "); list != "" && len(tiers) < len(s.Suite.Tiers(s.Template)) {
		what += " at " + list
	}
	needed := 0
	for _, tier := range tiers {
		s.Tier = tier
		needed = max(needed, s.nextRowCount())
	}
	return what + ", since " + domain.Fill(strings.Join(obstacles, ", and "), strconv.Itoa(needed))
}

// nextRowCount is the fewest rows that some recipe of the spec needs and the domain lacks, or 0.
func (s Spec) nextRowCount() (fewest int) {
	rows := s.Own.countRows()
	for _, rec := range random.Filter(s.Suite.recipes(), s.allows) {
		for _, form := range s.Suite.formsOf(rec) {
			if n := fewestRows(form, rec); n > rows && (fewest == 0 || n < fewest) {
				fewest = n
			}
		}
	}
	return fewest
}

// Gaps says, a line for each template, which tasks of a suite the domain is too thin for, and why.
func (own *Own) Gaps(suite Suite) (gaps []string) {
	for _, template := range suite.feasibleTemplates() {
		var tiers, obstacles []string
		for _, tier := range suite.Tiers(template) {
			found := Spec{Suite: suite, Template: template, Tier: tier, Own: own}.obstacles()
			if found != nil {
				tiers = append(tiers, tier)
			}
			obstacles = append(obstacles, random.Filter(found, func(o string) bool { return !slices.Contains(obstacles, o) })...)
		}
		if tiers != nil {
			gaps = append(gaps, Spec{Suite: suite, Template: template, Own: own}.gap(tiers, obstacles))
		}
	}
	return gaps
}
