package task

import "github.com/ctxserve/ctxserve/internal/gen"

// Variant returns the task at a seed. Seed 0 is the task itself.
func (t *Task) Variant(seed int64) (*Task, error) {
	if seed == 0 {
		return t, nil
	}
	v := *t
	v.Seed, v.GoalSource = seed, GoalFromProduct
	v.Goal = gen.Wording{Rand: gen.NewRand(seed, t.ID), HideAnswer: true}.Goal(t.puzzle())
	return &v, nil
}
