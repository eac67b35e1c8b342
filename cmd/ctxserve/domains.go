package main

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/task"
)

// pick returns the tasks that TASK arguments and the filter choose. With --domains and no other source
// of tasks, those are a fresh task for each domain, every seed of which is another.
func (a *app) pick(set *task.Set, patterns []string) ([]*task.Task, error) {
	if len(a.domainPaths) > 0 && len(patterns)+len(a.taskPaths) == 0 {
		return a.freshTasks(set)
	}
	return set.Pick(a.filter, patterns...)
}

// freshTasks returns the filter's fresh task in each domain that is in use.
func (a *app) freshTasks(set *task.Set) (tasks []*task.Task, err error) {
	names, err := a.domainsInUse(set)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		f := a.filter
		f.Domain = name
		t, err := set.Fresh(f)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, t)
	}
	return tasks, nil
}

// domainsInUse lists that of --domain, or else those of --domains. With neither it has "", which stands for any built-in one.
func (a *app) domainsInUse(set *task.Set) (names []string, err error) {
	for _, d := range set.Domains() {
		names = append(names, d.Name)
	}
	switch asked := a.filter.Domain; {
	case names == nil || slices.Contains(names, asked):
		return []string{asked}, nil
	case asked != "":
		return nil, usagef("--domains has no domain %q%s", asked, suggest.Hint(asked, names))
	default:
		return names, nil
	}
}

// suitesInUse lists the suites of which the command may make tasks about a user's own domain.
func (a *app) suitesInUse() []string {
	switch {
	case a.servesAnySuite:
		return task.Suites()
	case len(a.taskPaths) > 0:
		return nil // their templates are settled
	default:
		return []string{a.filter.OwnSuite()}
	}
}
