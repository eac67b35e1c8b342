package task

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
)

// The suites of built-in tasks.
const (
	SuiteComponentBench = "componentbench" // those of Builtin
	SuiteChallenge      = "challenge"
)

const challengePrefix = "context_menu-challenge"

var (
	suites = []string{SuiteComponentBench, SuiteChallenge}
	// libraries are those that generated tasks take in turn.
	libraries = []string{"antd", "mantine", "mui"}
)

// Suite returns the built-in tasks of a suite together with those that Load read from files.
// An empty name gives s itself.
func (s *Set) Suite(name string) (*Set, error) {
	switch err := checkChoice("suite", name, suites); {
	case err != nil || name == "":
		return s, err
	case name == SuiteComponentBench:
		return cmp.Or(s.first, s), nil
	case s.challenge == nil:
		return nil, errors.New("these tasks have no challenge suite; it comes with those of task.Builtin and task.Load")
	}
	return s.challenge()
}

// A Filter narrows down tasks. An empty field allows any value, but a Template of the challenge suite implies that Suite.
type Filter struct{ Suite, Split, Tier, Template string }

func (f Filter) suite() string {
	if f.Suite == "" && slices.Contains(challenge.Templates(), f.Template) {
		return SuiteChallenge
	}
	return f.Suite
}

// Pick is Select in the filter's suite, less the tasks that do not fit. It fails if none is left.
func (s *Set) Pick(f Filter, patterns ...string) ([]*Task, error) {
	suite, err := s.Suite(f.suite())
	if err != nil {
		return nil, err
	}
	tasks, err := suite.Select(patterns...)
	if err == nil && len(tasks) == 0 {
		err = errors.New("there are no tasks")
	}
	for _, by := range []struct {
		name, want string
		of         func(*Task) string
	}{
		{"split", f.Split, (*Task).InSplit},
		{"tier", f.Tier, func(t *Task) string { return t.Tier }},
		{"template", f.Template, func(t *Task) string { return t.Template }},
	} {
		if tasks = slices.DeleteFunc(tasks, func(t *Task) bool { return by.want != "" && by.of(t) != by.want }); err == nil && len(tasks) == 0 {
			err = fmt.Errorf("no task that was chosen has the %s %s", by.name, by.want)
		}
	}
	return tasks, err
}

// withSuites lets s find the built-in tasks that it does not list. They are made on first use.
func (s *Set) withSuites() *Set {
	s.challenge = sync.OnceValues(func() (*Set, error) {
		tasks, err := builtinChallenges()
		if err != nil {
			return nil, err
		}
		suite := NewSet(slices.Concat(tasks, s.loaded)...)
		suite.loaded, suite.skipped, suite.challenge, suite.first = s.loaded, s.skipped, s.challenge, s
		return suite, nil
	})
	return s
}

// other returns the suite that s is not, if it has one that the id or pattern could be in.
func (s *Set) other(pattern string) *Set {
	if s.first != nil || s.challenge == nil || !strings.Contains(pattern, SuiteChallenge) {
		return s.first
	}
	suite, _ := s.challenge() // a test makes them all
	return suite
}

var builtinChallenges = sync.OnceValues(func() ([]*Task, error) {
	specs := challenge.Builtin()
	tasks, failures := make([]*Task, len(specs)), make([]error, len(specs))
	inParallel(len(specs), func(i int) {
		id := fmt.Sprintf("%s-T%03d", challengePrefix, i+1)
		tasks[i], failures[i] = newChallenge(specs[i], id, 0, libraries[i%len(libraries)])
	})
	return tasks, errors.Join(failures...)
})

func newChallenge(spec challenge.Spec, id string, seed int64, library string) (*Task, error) {
	made, err := challenge.Make(spec, id, seed)
	if err != nil {
		return nil, err
	}
	return &Task{
		ID: id, Family: id, Seed: seed, Library: library, Suite: SuiteChallenge, Split: challenge.SplitOf(spec.Domain),
		Name: spec.Domain + ": " + made.Scene.Frame.Title, Goal: made.Text, GoalSource: GoalFromProduct,
		Template: spec.Template, Tier: spec.Tier, Bucket: cmp.Or(map[string]string{"L1": "mid"}[spec.Tier], "hard"),
		Scene: made.Scene, Predicate: made.Predicate,
		Rules: Rules{Finish: FinishAgent, ActionsPerStep: 1, Scoring: "strict", MaxSteps: made.MaxSteps},
	}, nil
}

// generateChallenge gives a task an id that spells out nothing, since an agent may be shown it.
func generateChallenge(o GenerateOptions, i int, library string) (*Task, error) {
	flags := fmt.Sprintln(o.Seed, o.Split, o.Domain, o.Library, o.Template, o.Tier, o.Look, i)
	id := fmt.Sprintf("%s%d-%.8x", challengePrefix, challenge.Version, sha256.Sum256([]byte(flags)))
	return newChallenge(o.challengeSpec(random.New(0, id)), id, 0, library)
}

func (o GenerateOptions) challengeSpec(r *random.Rand) challenge.Spec {
	return challenge.Spec{Template: o.Template, Tier: o.Tier, Domain: o.Domain, Look: o.Look}.Complete(r, o.Split)
}

func (o GenerateOptions) checkChallenge() error {
	if tiers := challenge.Tiers(o.Template); o.Tier != "" && !slices.Contains(tiers, o.Tier) {
		return fmt.Errorf("the challenge suite has no %s of tier %s; the tiers are %s", strings.TrimSpace(o.Template+" task"), o.Tier, strings.Join(tiers, ", "))
	}
	if o.Layout+o.Instances+o.Guidance != "" || o.Depth != 0 {
		return errors.New("the challenge suite takes no layout, instances, guidance or depth")
	}
	return nil
}

// challengeSpec returns what makes t again, if it is a challenge task whose goal, predicate and scene are as they were made.
func (t *Task) challengeSpec() (challenge.Spec, bool) {
	if t.Suite != SuiteChallenge || t.Scene == nil {
		return challenge.Spec{}, false
	}
	spec := challenge.Spec{Template: t.Template, Tier: t.Tier, Domain: t.Scene.Shell.App, Look: t.Scene.Look}
	made, err := challenge.Make(spec, t.ID, t.Seed)
	if err != nil {
		return spec, false
	}
	made.Scene.Viewport = t.Scene.Viewport
	// JSON does not tell an empty list from none, and neither does a task file.
	spell := func(p goal.Goal) string {
		data, _ := json.Marshal([]any{p.Scene, goal.Record(p.Predicate)}) // plain data cannot fail
		return string(data)
	}
	return spec, made.Text == t.Goal && spell(made.Goal) == spell(t.goal())
}

// remade returns t with the puzzle of a spec and a seed. The rest of its record may be the user's, and stays.
func (t *Task) remade(spec challenge.Spec, seed int64) (*Task, error) {
	made, err := challenge.Make(spec, t.ID, seed)
	if err != nil {
		return nil, err
	}
	made.Scene.Viewport = t.Scene.Viewport
	next := *t
	next.Seed, next.Goal, next.Scene, next.Predicate = seed, made.Text, made.Scene, made.Predicate
	if seed != t.Seed {
		next.Name = t.ID + ", seed " + strconv.FormatInt(seed, 10)
	}
	return &next, nil
}
