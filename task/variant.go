package task

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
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
// the seed and the id. A challenge task that has not been edited gives a new one
// of its template, tier, domain and look. A task that allows no change comes back as it is, with a
// warning. It fails if t is not valid, or if the variant would be too large for a task file.
func (t *Task) Variant(seed int64) (*Task, error) {
	if seed == 0 {
		return t, nil
	}
	if o, ok := t.freshOptions(); ok {
		return o.fresh(t.ID, seed)
	}
	if spec, ok := t.challengeSpec(); ok {
		return t.remade(spec, seed)
	}
	if err := t.Validate(); err != nil {
		return nil, fmt.Errorf("vary task %s: %w", t.ID, err)
	}
	base := *t
	// The task's own name is likely to give its old answer.
	base.Seed, base.Name = seed, fmt.Sprintf("%s, seed %d", t.ID, seed)
	// A variant spells out each target's checks and radios, a key and a value for each.
	starting := 0
	for _, target := range t.Scene.Targets() {
		for _, item := range t.Scene.Menus[target.Menu].All() {
			if item.Kind == scene.MenuCheck || item.Kind == scene.MenuRadio {
				starting += 2
			}
		}
	}
	tooLarge := fmt.Errorf("vary task %s: the starting checks and radios of all its targets would pass the limit of %d values in a task; use seed 0, or have fewer targets or checks", t.ID, maxRecordValues)
	for attempt := 0; attempt < variantAttempts && goal.OnOneTarget(t.Predicate.Shape); attempt++ {
		if starting > maxRecordValues {
			return nil, tooLarge
		}
		r, v := random.New(seed, t.ID, strconv.Itoa(attempt)), base
		if v.pose(r, generate.Vary(r, t.goal())); v.Validate() != nil {
			continue
		}
		if starting > 0 {
			if node, _ := encode(reflect.ValueOf(recordOf(&v))); (ruler{}).measure(node).values > maxRecordValues {
				return nil, tooLarge
			}
		}
		return &v, nil
	}
	why := "this task cannot be varied"
	if t.Suite == SuiteChallenge {
		why = "this challenge task has been edited and cannot be varied"
	}
	base.Warnings = append(slices.Clip(t.Warnings), fmt.Sprintf("%s, so seed %d gives the same puzzle as seed 0", why, seed))
	return &base, nil
}
