package task

import "github.com/ctxserve/ctxserve/internal/gen"

// wordGoal words a task's goal from its predicate, plainly and naming the
// answer. It is empty if the scene cannot satisfy the predicate.
func wordGoal(t *Task) string { return gen.Wording{}.Goal(t.puzzle()) }

// puzzle returns the task as the generator sees it. It shares the task's scene.
func (t *Task) puzzle() gen.Puzzle {
	p := t.Predicate
	return gen.Puzzle{
		Scene:  t.Scene,
		Answer: gen.Answer{Shape: gen.Shape(p.Shape), Target: p.Target, Path: p.Path, Checks: p.Checks, Radios: p.Radios},
	}
}
