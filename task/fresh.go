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

// Fresh returns a task that stands for all the generated tasks that fit a filter: each of its
// seeds is another. Its id spells out the filter, and the sets of Builtin and Load know it by that.
func Fresh(f Filter) (*Task, error) {
	o := GenerateOptions{Count: 1, Suite: f.Suite, Split: f.Split, Tier: f.Tier, Template: f.Template}.normalized()
	if err := o.check(); err != nil {
		return nil, err
	}
	id := joinID(freshPrefix(suiteNamed(o.Suite)), o.Split, o.Tier, o.Template)
	known, ok := freshTasks.Load(id)
	if !ok {
		t, err := o.fresh(id, 0)
		if err != nil {
			return nil, err
		}
		known, _ = freshTasks.LoadOrStore(id, &freshTask{t, o})
	}
	return known.(*freshTask).Task, nil
}

func freshPrefix(s suite) string { return s.idPrefix() + "-fresh" }

// freshByID is the inverse of Fresh, and gives nil for any other id.
func freshByID(id string) *Task {
	for _, s := range suites {
		rest, ok := strings.CutPrefix(id, freshPrefix(s))
		if !ok {
			continue
		}
		f := Filter{Suite: s.name()}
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
		if t, err := Fresh(f); err == nil && t.ID == id {
			return t
		}
	}
	return nil
}

// freshOptions finds the options of a task that Fresh returned, but not of a copy, which may have been edited.
func (t *Task) freshOptions() (GenerateOptions, bool) {
	if known, ok := freshTasks.Load(t.ID); ok && known.(*freshTask).Task == t {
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
