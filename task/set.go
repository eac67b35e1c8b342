package task

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A Set is an ordered collection of tasks with distinct ids. It never changes,
// so it is safe for concurrent use.
type Set struct {
	tasks []*Task
	byID  map[string]*Task
	// loaded and skipped say what Load found in its files.
	loaded  []*Task
	skipped map[string]int
	// challenge makes that suite, for a set from Builtin or Load. In that suite, first is the set that it came from.
	challenge func() (*Set, error)
	first     *Set
}

// NewSet returns a set of tasks in the order given. A task replaces an earlier
// one with its id, and takes its place. A valid task that has no goal is copied, and given one.
func NewSet(tasks ...*Task) *Set {
	s := &Set{byID: make(map[string]*Task, len(tasks))}
	index := make(map[string]int, len(tasks))
	for _, t := range tasks {
		if t.Goal == "" && t.Validate() == nil {
			worded := *t
			worded.Goal, worded.GoalSource = wordGoal(t), GoalFromProduct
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

// All lists the tasks in order.
func (s *Set) All() []*Task { return slices.Clone(s.tasks) }

// Loaded lists the tasks that Load read from files, leaving out the built-in ones.
func (s *Set) Loaded() []*Task { return slices.Clone(s.loaded) }

// Skipped says in one line which records of other component types Load passed
// over. It is empty if there were none.
func (s *Set) Skipped() string {
	if len(s.skipped) == 0 {
		return ""
	}
	const named = 3
	total := 0
	for _, n := range s.skipped {
		total += n
	}
	types := slices.Sorted(maps.Keys(s.skipped))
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
// of the other suite, and those of Fresh. The error suggests the nearest one.
func (s *Set) Get(id string) (*Task, error) {
	if t := s.find(id); t != nil {
		return t, nil
	}
	return nil, fmt.Errorf("unknown task %q%s", id, s.hint(id))
}

func (s *Set) find(id string) *Task {
	if t := s.byID[id]; t != nil || s.challenge == nil {
		return t
	}
	if t := freshByID(id); t != nil {
		return t
	}
	if other := s.other(id); other != nil {
		return other.byID[id]
	}
	return nil
}

func (s *Set) hint(id string) string {
	tasks := s.tasks
	if other := s.other(id); other != nil {
		tasks = slices.Concat(tasks, other.tasks)
	}
	ids := make([]string, len(tasks))
	for i, t := range tasks {
		ids[i] = t.ID
	}
	return suggest.Hint(id, ids)
}

// Select returns the tasks that match any of the patterns, each once, pattern
// by pattern. A pattern is an id or a glob as for path.Match, and must match
// something, if need be in the other suite. No patterns select every task.
func (s *Set) Select(patterns ...string) ([]*Task, error) {
	if len(patterns) == 0 {
		return s.All(), nil
	}
	var selected []*Task
	var failures []error
	for _, pattern := range patterns {
		matched, err := s.match(pattern)
		selected, failures = append(selected, matched...), append(failures, err)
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
	matched, err := s.glob(pattern)
	if other := s.other(pattern); len(matched) == 0 && other != nil {
		matched, err = other.glob(pattern)
	}
	if err == nil && len(matched) == 0 {
		err = fmt.Errorf("no task matches %q%s", pattern, s.hint(strings.Trim(pattern, "*")))
	}
	return matched, err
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
