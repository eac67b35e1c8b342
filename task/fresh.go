package task

import (
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// freshTasks holds a *freshTask by its id. It stays small, since only so many filters are valid.
var freshTasks sync.Map

type freshTask struct {
	*Task
	options GenerateOptions
}

// freshTasksOf returns where the fresh tasks of a user's own domain are kept, or those of the rest if it is nil.
func freshTasksOf(own *ownDomain) *sync.Map {
	if own == nil {
		return &freshTasks
	}
	return &own.freshTasks
}

// Fresh returns a task that stands for all the generated tasks that fit a filter: each of its
// seeds is another. Its id spells out the filter, and the sets of Builtin and Load know it by that.
func Fresh(f Filter) (*Task, error) { return new(Set).Fresh(f) }

// Fresh is the function Fresh, for a filter that may name one of the set's own domains.
func (s *Set) Fresh(f Filter) (*Task, error) {
	o := GenerateOptions{Count: 1, Suite: f.Suite, Split: f.Split, Tier: f.Tier, Template: f.Template, Domain: f.Domain}.normalized(s)
	if err := o.check(s); err != nil {
		return nil, err
	}
	id := joinID(freshPrefix(suiteNamed(o.Suite)), o.Split, o.Tier, o.Template)
	if o.Domain != "" {
		id += beforeDomain + o.Domain
	}
	known, ok := freshTasksOf(o.own).Load(id)
	if !ok {
		t, err := o.fresh(id, 0)
		if err != nil {
			return nil, err
		}
		known, _ = freshTasksOf(o.own).LoadOrStore(id, &freshTask{t, o})
	}
	return known.(*freshTask).Task, nil
}

func freshPrefix(s suite) string { return s.idPrefix() + "-fresh" }

// beforeDomain sets off the last part of a fresh task's id, which may have hyphens of its own.
const beforeDomain = "-in-"

// freshFilter is the inverse of the id that Fresh gives, and reports whether id starts like one.
func freshFilter(id string) (Filter, bool) {
	for _, s := range suites {
		rest, ok := strings.CutPrefix(id, freshPrefix(s))
		if !ok {
			continue
		}
		f := Filter{Suite: s.name()}
		rest, f.Domain, _ = strings.Cut(rest, beforeDomain)
		for word := range strings.SplitSeq(rest, "-") {
			switch {
			case slices.Contains(domain.Splits(), word):
				f.Split = word
			case slices.Contains(vocab.Tiers, word):
				f.Tier = word
			default:
				f.Template = word
			}
		}
		return f, true
	}
	return Filter{}, false
}

// freshByID gives nil for an id that Fresh does not give.
func (s *Set) freshByID(id string) *Task {
	if f, ok := freshFilter(id); ok {
		if t, err := s.Fresh(f); err == nil && t.ID == id {
			return t
		}
	}
	return nil
}

// IsFresh reports whether Fresh returned t, so that it says nothing of its other seeds but what its filter does.
func (t *Task) IsFresh() bool {
	_, ok := t.freshOptions()
	return ok
}

// freshOptions finds the options of a task that Fresh returned, but not of a copy, which may have been edited.
func (t *Task) freshOptions() (GenerateOptions, bool) {
	if known, ok := freshTasksOf(t.own).Load(t.ID); ok && known.(*freshTask).Task == t {
		return known.(*freshTask).options, true
	}
	return GenerateOptions{}, false
}

// fresh draws a seed's task. Each further label gives another draw.
func (o GenerateOptions) fresh(id string, seed int64, labels ...string) (*Task, error) {
	r := random.New(seed, append([]string{id}, labels...)...)
	library := random.Pick(r, libraries)
	return suiteNamed(o.Suite).fresh(r, o, id, seed, library)
}
