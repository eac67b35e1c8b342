package task

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Draw returns the task that a seed picks from a list, which must not be empty. It passes over
// those that have no room for the opener, unless none has.
func Draw(tasks []*Task, seed int64, opener string) *Task {
	if opener == scene.OpenerButton {
		tasks = preferring(tasks, func(t *Task) (*Task, error) { return t.WithOpener(opener) })
	}
	return tasks[uint64(seed)%uint64(len(tasks))]
}

// DrawFor is Draw, for a task that is to be given the hazard of that name. It passes over those that refuse it, unless all do.
func DrawFor(tasks []*Task, seed int64, opener, name string) *Task {
	first := Draw(tasks, seed, opener)
	if _, err := first.WithHazard(name); err == nil {
		return first
	}
	return Draw(preferring(tasks, func(t *Task) (*Task, error) { return t.WithHazard(name) }), seed, opener)
}

// preferring lists the tasks that take a setting, or all of them if none does.
func preferring(tasks []*Task, apply func(*Task) (*Task, error)) []*Task {
	taking := slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool {
		_, err := apply(t)
		return err != nil
	})
	if len(taking) == 0 {
		return tasks
	}
	return taking
}
