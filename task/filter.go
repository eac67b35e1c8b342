package task

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A Filter narrows down tasks. An empty field allows any value, but a Template that the default suite lacks implies the Suite that has it.
type Filter struct{ Suite, Split, Tier, Template, Domain string }

// Narrows reports whether the filter asks for more than a suite. Where no task is named, that means a freshly generated one.
func (f Filter) Narrows() bool { return f != Filter{Suite: f.Suite} }

// suite returns the name of the suite that the filter gives or implies, or "".
func (f Filter) suite() string {
	if implied := suiteWithTemplate(f.Template); f.Suite == "" && implied != SuiteComponentBench {
		return implied
	}
	return f.Suite
}

// OwnSuite returns the suite of the tasks that the filter asks of a user's own domain, which has none of the default suite.
func (f Filter) OwnSuite() string {
	return cmp.Or(f.Suite, suiteWithTemplate(f.Template), SuiteChallenge)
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
		{"domain", f.Domain, (*Task).InDomain},
	} {
		tasks = slices.DeleteFunc(tasks, func(t *Task) bool { return by.want != "" && by.of(t) != by.want })
		if len(tasks) == 0 {
			return nil, fmt.Errorf("no task that was chosen has the %s %s", by.name, by.want)
		}
	}
	return tasks, nil
}
