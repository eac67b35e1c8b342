package audit

import "github.com/ctxserve/ctxserve/task"

// Mistakes lists what the audit plays on a task, in order.
func Mistakes(t *task.Task) []Mistake {
	var all []Mistake
	for _, s := range scripts(t) {
		for _, m := range s.moves {
			all = append(all, m.mistake)
		}
	}
	return all
}
