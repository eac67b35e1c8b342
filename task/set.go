package task

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
)

// A Set is an ordered collection of tasks with distinct ids. It never changes,
// so it is safe for concurrent use.
type Set struct {
	tasks []*Task
	byID  map[string]*Task
	additions
	// suite is the name of the one whose built-in tasks it has, if any.
	suite string
	// suiteSets gives, by the suite's name, the set of its built-in tasks and the loaded ones.
	// It is nil for a set from NewSet, and shared by those that one call of Load leads to.
	suiteSets map[string]func() (*Set, error)
}

// additions are what a user's files add to the built-in tasks.
type additions struct {
	// loaded and skipped say what Load found in its files.
	loaded  []*Task
	skipped map[string]int
	// domains are those of WithDomains, and brands those of WithBrands.
	domains []*ownDomain
	brands  []*scene.Brand
}

// NewSet returns a set of tasks in the order given. A task replaces an earlier
// one with its id, and takes its place. A valid task that has no goal is copied, and given one.
func NewSet(tasks ...*Task) *Set {
	s := &Set{byID: make(map[string]*Task, len(tasks))}
	index := make(map[string]int, len(tasks))
	for _, t := range tasks {
		if t.Goal == "" && t.Validate() == nil {
			worded := *t
			worded.fillInGoal()
			t = &worded
		}
		if i, ok := index[t.ID]; ok {
			s.tasks[i] = t
		} else {
			index[t.ID] = len(s.tasks)
			s.tasks = append(s.tasks, t)
		}
		s.byID[t.ID] = t
	}
	return s
}

// addedTo returns the set of a suite's built-in tasks and the additions. Those of the other suites are made on first use.
func (a additions) addedTo(suite string) (*Set, error) {
	sets := map[string]func() (*Set, error){}
	for _, s := range suites {
		sets[s.name()] = sync.OnceValues(func() (*Set, error) {
			builtin, err := s.builtin()
			if err != nil {
				return nil, err
			}
			set := NewSet(slices.Concat(builtin, a.loaded)...)
			set.additions, set.suite, set.suiteSets = a, s.name(), sets
			return set, nil
		})
	}
	return sets[suite]()
}

// Suite returns the built-in tasks of a suite together with those that Load read from files.
// An empty name gives s itself, and so does the default suite's for a set from NewSet.
func (s *Set) Suite(name string) (*Set, error) {
	if err := checkChoice("suite", name, Suites()); err != nil {
		return s, err
	}
	switch {
	case s.suiteSets[name] != nil:
		return s.suiteSets[name]()
	case name == "" || name == SuiteComponentBench:
		return s, nil
	default:
		return nil, fmt.Errorf("these tasks have no %s suite; it comes with those of task.Builtin and task.Load", name)
	}
}

// searchOrder lists s, and then each other suite that an id or a pattern could be in.
// A suite other than the default must be named in it, so that no suite is made for nothing.
func (s *Set) searchOrder(pattern string) []*Set {
	sets := []*Set{s}
	for _, name := range Suites() {
		if s.suiteSets == nil || name != SuiteComponentBench && !strings.Contains(pattern, name) {
			continue
		}
		if other, err := s.Suite(name); err == nil && other != s {
			sets = append(sets, other)
		}
	}
	return sets
}

// All lists the tasks in order.
func (s *Set) All() []*Task { return slices.Clone(s.tasks) }

// Loaded lists the tasks that Load read from files, leaving out the built-in ones.
func (s *Set) Loaded() []*Task { return slices.Clone(s.loaded) }

// Skipped says in one line which records of other component types Load passed
// over. It is empty if there were none.
func (s *Set) Skipped() string { return describeSkipped(s.skipped) }

func describeSkipped(skipped map[string]int) string {
	if len(skipped) == 0 {
		return ""
	}
	const named = 3
	total := 0
	for _, n := range skipped {
		total += n
	}
	types := slices.Sorted(maps.Keys(skipped))
	list := strings.Join(types[:min(len(types), named)], ", ")
	if len(types) > named {
		list += fmt.Sprintf(" and %d more", len(types)-named)
	}
	if total == 1 {
		return fmt.Sprintf("skipped 1 record of another component type (%s)", list)
	}
	return fmt.Sprintf("skipped %d records of other component types (%s)", total, list)
}

// Get returns the task with that id. A set from Builtin or Load also finds those
// of the other suites, and those of Fresh. The error suggests the nearest one.
func (s *Set) Get(id string) (*Task, error) {
	if t := s.find(id); t != nil {
		return t, nil
	}
	if f, ok := freshFilter(id); ok && f.Domain != "" && s.suiteSets != nil {
		if _, err := s.Fresh(f); err != nil {
			return nil, fmt.Errorf("unknown task %q: %w", id, err)
		}
	}
	return nil, fmt.Errorf("unknown task %q%s", id, s.hint(id))
}

func (s *Set) find(id string) *Task {
	if t := s.byID[id]; t != nil || s.suiteSets == nil {
		return t
	}
	if t := s.freshByID(id); t != nil {
		return t
	}
	for _, set := range s.searchOrder(id) {
		if t := set.byID[id]; t != nil {
			return t
		}
	}
	return nil
}

func (s *Set) hint(id string) string {
	var ids []string
	for _, set := range s.searchOrder(id) {
		for _, t := range set.tasks {
			ids = append(ids, t.ID)
		}
	}
	return suggest.Hint(id, ids)
}

// Select returns the tasks that match any of the patterns, each once, pattern
// by pattern. A pattern is an id or a glob as for path.Match, and must match
// something, if need be in another suite. No patterns select every task.
func (s *Set) Select(patterns ...string) ([]*Task, error) {
	if len(patterns) == 0 {
		return s.All(), nil
	}
	var selected []*Task
	var failures []error
	for _, pattern := range patterns {
		matched, err := s.match(pattern)
		selected = append(selected, matched...)
		failures = append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return NewSet(selected...).tasks, nil
}

func (s *Set) match(pattern string) ([]*Task, error) {
	if s.byID[pattern] != nil || !strings.ContainsAny(pattern, "*?[") {
		t, err := s.Get(pattern)
		return []*Task{t}, err
	}
	for _, set := range s.searchOrder(pattern) {
		if matched, err := set.glob(pattern); err != nil || len(matched) > 0 {
			return matched, err
		}
	}
	return nil, fmt.Errorf("no task matches %q%s", pattern, s.hint(strings.Trim(pattern, "*")))
}

func (s *Set) glob(pattern string) (matched []*Task, err error) {
	for _, t := range s.tasks {
		ok, err := path.Match(pattern, t.ID)
		if err != nil {
			return nil, fmt.Errorf("task pattern %q: %w", pattern, err)
		}
		if ok {
			matched = append(matched, t)
		}
	}
	return matched, nil
}
