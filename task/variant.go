package task

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

// GeneratorVersion changes whenever Variant, WithLook, Generate or a derived
// scene would give another result for the same input.
const GeneratorVersion = generate.Version

// variantAttempts bounds the draws for one seed. A draw fails when, say, a new
// label is already in the scene, or a shuffle leaves no item far enough down a menu.
const variantAttempts = 32

// Variant returns the task at a seed. Seed 0 is the task itself. Any other
// gives a task with the same id, template, menu depth and factors, whose
// labels, order, target, answer, starting state and position are drawn from
// the seed and the id. Its goal follows GoalPattern, if there is one. An author's goal that has no pattern and is not
// plainly English is kept, with its answer, so that only the order and the position are drawn. A challenge task that has not been edited gives a new one
// of its template, tier, domain and look. A task that allows no change comes back as it is, with a
// warning. It fails if t is not valid, if CheckDomain does, or if the variant would be too large for a task file.
func (t *Task) Variant(seed int64) (*Task, error) {
	if seed == 0 {
		return t, nil
	}
	if o, ok := t.freshOptions(); ok {
		return o.fresh(t.ID, seed)
	}
	if err := t.CheckDomain(); err != nil {
		return nil, fmt.Errorf("the task has no seed %d here: %w", seed, err)
	}
	s, regenerates := suiteNamed(t.Suite).(regenerator)
	if regenerates && s.isUnedited(t) {
		return s.regenerate(t, seed, t.Scene.Look)
	}
	if err := t.Validate(); err != nil {
		return nil, fmt.Errorf("vary task %s: %w", t.ID, err)
	}
	base := *t
	base.Seed, base.Name = seed, variantName(t.ID, seed)
	if goal.OnOneTarget(t.Predicate.Shape) {
		varied, err := drawVariant(base)
		if varied != nil || err != nil {
			return varied, err
		}
	}
	why := "this task cannot be varied"
	if regenerates {
		why = fmt.Sprintf("this %s task has been edited and cannot be varied", t.Suite)
	}
	base.Warnings = append(slices.Clip(t.Warnings), fmt.Sprintf("%s, so seed %d gives the same task as seed 0", why, seed))
	return &base, nil
}

// variantName replaces the task's own name, which is likely to give its old answer.
func variantName(id string, seed int64) string { return fmt.Sprintf("%s, seed %d", id, seed) }

// drawVariant returns the first valid draw for base's seed, or nil if there is none.
func drawVariant(base Task) (*Task, error) {
	tooLarge := fmt.Errorf("vary task %s: the starting checks and radios of all its targets would pass the limit of %d values in a task; use seed 0, or have fewer targets or checks", base.ID, maxRecordValues)
	// A variant spells out each target's checks and radios, with a key and a value for each.
	startingValues := 2 * countToggles(base.Scene)
	if startingValues > maxRecordValues {
		return nil, tooLarge
	}
	keepsWords := base.GoalPattern == "" && base.GoalSource == GoalFromFile && !base.isInEnglish()
	for attempt := range variantAttempts {
		r, varied := random.New(base.Seed, base.ID, strconv.Itoa(attempt)), base
		if keepsWords {
			varied.Scene = generate.Rearrange(r, base.goal(), base.Goal).Scene
		} else {
			varied.setGoal(r, generate.Vary(r, base.goal()))
		}
		if varied.Validate() != nil {
			continue
		}
		if startingValues > 0 && countValues(&varied) > maxRecordValues {
			return nil, tooLarge
		}
		if base.GoalPattern != "" {
			varied.fillInGoal()
		} else if keepsWords {
			warning := fmt.Sprintf("seed %d keeps the goal's own words, and so its answer; add a goal_pattern to vary that too", base.Seed)
			varied.Warnings = append(slices.Clip(base.Warnings), warning)
		}
		return &varied, nil
	}
	return nil, nil
}

// countToggles counts the checks and radio groups in the menus of all targets.
func countToggles(s *scene.Scene) (count int) {
	for _, target := range s.Targets() {
		for _, item := range s.Menus[target.Menu].All() {
			if item.Kind == scene.MenuCheck || item.Kind == scene.MenuRadio {
				count++
			}
		}
	}
	return count
}

// countValues gives the size of a task's record, as the loader counts it.
func countValues(t *Task) int {
	node, _ := encode(reflect.ValueOf(recordOf(t)))
	return taskfile.Sizes{}.Of(node).Values
}
