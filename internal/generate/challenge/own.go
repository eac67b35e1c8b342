package challenge

import (
	"runtime"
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

// reaches reports whether the spec's domain suits a recipe in a form.
func (s Spec) reaches(rec recipe, form string) bool {
	return s.Own == nil || s.Own.trials[s.Suite]()[rec.in(form)].obstacle == ""
}
