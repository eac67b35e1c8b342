package task

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

const challengePrefix = "context_menu-challenge"

// challengeSuite has tasks about an outcome. All of them are generated, the built-in ones too.
type challengeSuite struct{}

func (challengeSuite) name() string              { return SuiteChallenge }
func (challengeSuite) templates() []string       { return challenge.Templates() }
func (challengeSuite) idPrefix() string          { return challengePrefix + strconv.Itoa(challenge.Version) }
func (challengeSuite) builtin() ([]*Task, error) { return builtinChallenges() }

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
	bucket := "hard"
	if spec.Tier == "L1" {
		bucket = "mid"
	}
	return &Task{
		ID: id, Family: id, Seed: seed, Library: library, Suite: SuiteChallenge, Split: domain.SplitOf(spec.Domain),
		Name: spec.Domain + ": " + made.Scene.Frame.Title, Goal: made.Text, GoalSource: GoalFromProduct,
		Template: spec.Template, Tier: spec.Tier, Bucket: bucket,
		Scene: made.Scene, Predicate: made.Predicate,
		Rules: Rules{Finish: FinishAgent, ActionsPerStep: 1, Scoring: "strict", MaxSteps: made.MaxSteps},
	}, nil
}

func (challengeSuite) check(o GenerateOptions) error {
	if tiers := challenge.Tiers(o.Template); o.Tier != "" && !slices.Contains(tiers, o.Tier) {
		return fmt.Errorf("the challenge suite has no %s of tier %s; the tiers are %s", strings.TrimSpace(o.Template+" task"), o.Tier, strings.Join(tiers, ", "))
	}
	if o.Layout+o.Instances+o.Guidance != "" || o.Depth != 0 {
		return errors.New("the challenge suite takes no layout, instances, guidance or depth")
	}
	return nil
}

// generate gives a task an id that spells out nothing, since an agent may be shown it.
func (s challengeSuite) generate(o GenerateOptions, index int, library string) (*Task, error) {
	// The factors are spelt out, so that a new field of scene.Look changes no id.
	look := fmt.Sprintf("{%s %s %s %s %s}", o.Look.Theme, o.Look.Spacing, o.Look.Scale, o.Look.Placement, o.Look.Clutter)
	flags := fmt.Sprintln(o.Seed, o.Split, o.Domain, o.Library, o.Template, o.Tier, look, index)
	id := fmt.Sprintf("%s-%.8x", s.idPrefix(), sha256.Sum256([]byte(flags)))
	return s.fresh(random.New(0, id), o, id, 0, library)
}

func (challengeSuite) fresh(r *random.Rand, o GenerateOptions, id string, seed int64, library string) (*Task, error) {
	spec := challenge.Spec{Template: o.Template, Tier: o.Tier, Domain: o.Domain, Look: o.Look}
	return newChallenge(spec.Complete(r, o.Split), id, seed, library)
}

func (s challengeSuite) isUnedited(t *Task) bool {
	if t.Scene == nil {
		return false
	}
	original, err := s.regenerate(t, t.Seed, t.Scene.Look)
	if err != nil {
		return false
	}
	// JSON does not tell an empty list from none, and neither does a task file.
	asJSON := func(t *Task) string {
		data, _ := json.Marshal([]any{t.Goal, t.Scene, goal.Record(t.Predicate)}) // plain data cannot fail
		return string(data)
	}
	return asJSON(original) == asJSON(t)
}

// regenerate replaces the goal, the scene and the predicate. The rest of the record may be the user's, and stays.
func (challengeSuite) regenerate(t *Task, seed int64, look scene.Look) (*Task, error) {
	spec := challenge.Spec{Template: t.Template, Tier: t.Tier, Domain: t.Scene.Shell.App, Look: look}
	made, err := challenge.Make(spec, t.ID, seed)
	if err != nil {
		return nil, err
	}
	made.Scene.Viewport = t.Scene.Viewport
	next := *t
	next.Seed, next.Goal, next.Scene, next.Predicate = seed, made.Text, made.Scene, made.Predicate
	if seed != t.Seed {
		next.Name = variantName(t.ID, seed)
	}
	return &next, nil
}
