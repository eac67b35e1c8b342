package challenge

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// An Own is a user's own domain. A built-in one is written to suit every recipe, and this may not.
// So each recipe is tried once beforehand, and only those that work are ever drawn.
type Own struct {
	*domain.Domain
	trials map[Suite]func() map[outline]trial
}

// An outline is a recipe in one form. The recipe is known by its first request, since it cannot be compared.
type outline struct {
	recipe *requestSpec
	form   string
}

func (rec recipe) in(form string) outline { return outline{&rec.requests[0], form} }

// A trial says why an outline is out of reach, or else which of the trial's draws gave a task.
type trial struct {
	obstacle string
	draws    []int
}

// An outline is in reach if a trial gives trialSuccesses tasks, at drawsPerSuccess or fewer for each.
// All of a task's attempts will then hardly ever fail.
const trialSuccesses, drawsPerSuccess = 3, 60

// NewOwn returns a domain that is tried on a suite's recipes when they are first needed.
func NewOwn(d *domain.Domain) *Own {
	own := &Own{Domain: d, trials: map[Suite]func() map[outline]trial{}}
	for _, suite := range []Suite{Challenge, Workflow} {
		own.trials[suite] = sync.OnceValue(func() map[outline]trial { return own.tryAll(suite) })
	}
	return own
}

// formsOf lists the values of Spec.Form that a recipe of the suite may get.
func (s Suite) formsOf(rec recipe) []string {
	if s == Challenge {
		return []string{""}
	}
	return rec.forms()
}

func (own *Own) tryAll(suite Suite) map[outline]trial {
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	trials := map[outline]trial{}
	for _, rec := range suite.recipes() {
		for _, form := range suite.formsOf(rec) {
			group.Go(func() error {
				result := own.try(Spec{Suite: suite, Form: form, Own: own}, rec)
				mu.Lock()
				defer mu.Unlock()
				trials[rec.in(form)] = result
				return nil
			})
		}
	}
	_ = group.Wait() // no trial fails
	return trials
}

func trialStream(draw int) *random.Rand { return random.New(int64(draw), "trial") }

func (own *Own) try(spec Spec, rec recipe) trial {
	if lack := own.lackFor(spec, rec); lack != "" {
		return trial{obstacle: lack}
	}
	var draws []int
	for draw := 0; draw < drawsPerSuccess*(len(draws)+1) && len(draws) < trialSuccesses; draw++ {
		// A proof costs more than a draw, and one is enough to show that the domain's rules allow the recipe.
		if t, ok := attempt(trialStream(draw), spec, rec); ok && (draws != nil || t.isValid()) {
			draws = append(draws, draw)
		}
	}
	if len(draws) < trialSuccesses {
		return trial{obstacle: "its rows seldom give " + rec.hardestPart()}
	}
	return trial{draws: draws}
}

// isValid stands in for the tests that a built-in domain has had.
func (t Task) isValid() bool { return t.Scene.Validate() == nil && len(t.Validate()) == 0 }

// lastResort makes a task from the draws that worked in the trial, so that no seed is ever without one.
func (own *Own) lastResort(spec Spec, rec recipe) (Task, bool) {
	for _, draw := range own.trials[spec.Suite]()[rec.in(spec.Form)].draws {
		if t, ok := attempt(trialStream(draw), spec, rec); ok && t.isValid() {
			return t, true
		}
	}
	return Task{}, false
}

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
		return (&listing{form: form}).countsToForceSearch(rec)[0] + 1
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

// reaches reports whether the spec's domain suits a recipe in a form.
func (s Spec) reaches(rec recipe, form string) bool {
	return s.Own == nil || s.Own.trials[s.Suite]()[rec.in(form)].obstacle == ""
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
	if s.Own == nil || s.obstacles() == nil {
		return nil
	}
	return fmt.Errorf("the domain %s has %s", s.Own.Name, s.gap([]string{s.Tier}, s.obstacles()))
}

func (s Spec) gap(tiers, obstacles []string) string {
	what := "no " + strings.TrimSpace(s.Template+" task") + " of the " + s.Suite.String() + " suite"
	if list := strings.Join(tiers, " or "); list != "" && len(tiers) < len(s.Suite.Tiers(s.Template)) {
		what += " at " + list
	}
	needed := 0
	for _, s.Tier = range tiers {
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
