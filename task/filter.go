package task

import (
	"errors"
	"fmt"
	"slices"
)

// A Filter narrows down tasks. An empty field allows any value, but a Template that the default suite lacks implies the Suite that has it.
type Filter struct{ Suite, Split, Tier, Template string }

// suite returns the name of the suite that the filter gives or implies, or "".
func (f Filter) suite() string {
	if implied := suiteWithTemplate(f.Template); f.Suite == "" && implied != SuiteComponentBench {
		return implied
	}
	return f.Suite
}

// Pick is Select in the filter's suite, less the tasks that do not fit. It fails if none is left.
func (s *Set) Pick(f Filter, patterns ...string) ([]*Task, error) {
	set, err := s.Suite(f.suite())
	if err != nil {
		return nil, err
	}
	tasks, err := set.Select(patterns...)
	if err != nil {
		return nil, err
	}
	if len(tasks) == 0 {
		return nil, errors.New("there are no tasks")
	}
	for _, by := range []struct {
		name, want string
		of         func(*Task) string
	}{
		{"split", f.Split, (*Task).InSplit},
		{"tier", f.Tier, func(t *Task) string { return t.Tier }},
		{"template", f.Template, func(t *Task) string { return t.Template }},
	} {
		tasks = slices.DeleteFunc(tasks, func(t *Task) bool { return by.want != "" && by.of(t) != by.want })
		if len(tasks) == 0 {
			return nil, fmt.Errorf("no task that was chosen has the %s %s", by.name, by.want)
		}
	}
	return tasks, nil
}
