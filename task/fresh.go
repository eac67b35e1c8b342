package task

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// freshTasks holds a *freshTask by its id. Only so many filters are valid.
var freshTasks sync.Map

type freshTask struct {
	*Task
	options GenerateOptions
}

// Fresh returns a task that stands for all the generated tasks that fit a filter: each of its
// seeds is another. Its id spells out the filter, and the sets of Builtin and Load know it by that.
func Fresh(f Filter) (*Task, error) {
	o := GenerateOptions{Count: 1, Suite: cmp.Or(f.suite(), SuiteComponentBench), Split: f.Split, Tier: f.Tier, Template: f.Template}
	id := strings.Join(strings.Fields(strings.Join([]string{freshPrefix(o.Suite), o.Split, o.Tier, o.Template}, " ")), "-")
	if err := o.check(); err != nil {
		return nil, err
	}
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

func freshPrefix(suite string) string {
	if suite == SuiteChallenge {
		return fmt.Sprintf("%s%d-fresh", challengePrefix, challenge.Version)
	}
	return generatedPrefix + "fresh"
}

// freshByID is the inverse of Fresh, and gives nil for any other id.
func freshByID(id string) *Task {
	for _, suite := range suites {
		if rest, ok := strings.CutPrefix(id, freshPrefix(suite)); ok {
			f := Filter{Suite: suite}
			for word := range strings.SplitSeq(rest, "-") {
				switch {
				case slices.Contains(generate.Splits(), word):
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

func (o GenerateOptions) fresh(id string, seed int64) (*Task, error) {
	r := random.New(seed, id)
	library := random.Pick(r, libraries)
	if o.Suite == SuiteChallenge {
		return newChallenge(o.challengeSpec(r), id, seed, library)
	}
	t, err := o.compose(r)
	if err != nil {
		return nil, err
	}
	t.ID, t.Family, t.Seed, t.Library, t.Suite = id, id, seed, library, o.Suite
	t.Split = t.InSplit()
	return t, nil
}

var generatedPrefix = "context_menu-gen" + strconv.Itoa(GeneratorVersion) + "-"

// InSplit returns Split or, for a task that Generate made for SuiteComponentBench, whose record has none, the split of its domain.
func (t *Task) InSplit() string {
	if t.Split == "" && strings.HasPrefix(t.ID, generatedPrefix) {
		for _, split := range generate.Splits() {
			if slices.Contains(generate.Domains(split), t.Scene.Shell.App) {
				return split
			}
		}
	}
	return t.Split
}
