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

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// An outcomeSuite has tasks about an outcome. All of them are generated, the built-in ones too.
type outcomeSuite struct{ generator challenge.Suite }

func (s outcomeSuite) name() string        { return s.generator.String() }
func (s outcomeSuite) templates() []string { return s.generator.Templates() }
func (s outcomeSuite) idPrefix() string {
	return s.builtinPrefix() + strconv.Itoa(s.generator.Version())
}
func (s outcomeSuite) builtinPrefix() string     { return "context_menu-" + s.name() }
func (s outcomeSuite) builtin() ([]*Task, error) { return builtinOutcomes[s.generator]() }

var builtinOutcomes = map[challenge.Suite]func() ([]*Task, error){
	challenge.Challenge: sync.OnceValues(outcomeSuite{challenge.Challenge}.makeBuiltin),
	challenge.Workflow:  sync.OnceValues(outcomeSuite{challenge.Workflow}.makeBuiltin),
}

func (s outcomeSuite) makeBuiltin() ([]*Task, error) {
	specs := s.generator.Builtin()
	tasks, failures := make([]*Task, len(specs)), make([]error, len(specs))
	inParallel(len(specs), func(i int) {
		id := fmt.Sprintf("%s-T%03d", s.builtinPrefix(), i+1)
		tasks[i], failures[i] = newOutcomeTask(specs[i], id, 0, libraries[i%len(libraries)])
	})
	return tasks, errors.Join(failures...)
}

func newOutcomeTask(spec challenge.Spec, id string, seed int64, library string) (*Task, error) {
	made, err := challenge.Make(spec, id, seed)
	if err != nil {
		return nil, err
	}
	bucket := "hard"
	if spec.Tier == "L1" {
		bucket = "mid"
	}
	return &Task{
		ID: id, Family: id, Seed: seed, Library: library, Suite: spec.Suite.String(), Split: domain.SplitOf(spec.Domain),
		Name: spec.Domain + ": " + made.Scene.Frame.Title, Goal: made.Text, GoalSource: GoalFromProduct,
		Template: spec.Template, Tier: spec.Tier, Bucket: bucket,
		Scene: made.Scene, Predicate: made.Predicate,
		Rules: Rules{Finish: FinishAgent, ActionsPerStep: 1, Scoring: "strict", MaxSteps: made.MaxSteps},
	}, nil
}

func (s outcomeSuite) check(o GenerateOptions) error {
	if tiers := s.generator.Tiers(o.Template); o.Tier != "" && !slices.Contains(tiers, o.Tier) {
		return fmt.Errorf("the %s suite has no %s of tier %s; the tiers are %s", s.name(), strings.TrimSpace(o.Template+" task"), o.Tier, strings.Join(tiers, ", "))
	}
	if o.Layout+o.Instances+o.Guidance != "" || o.Depth != 0 {
		return fmt.Errorf("the %s suite takes no layout, instances, guidance or depth", s.name())
	}
	return s.specFor(o).Check()
}

// generate gives a task an id that spells out nothing, since an agent may be shown it.
func (s outcomeSuite) generate(o GenerateOptions, index int, library string) (*Task, error) {
	// The factors are spelt out, so that a new field of scene.Look changes no id.
	look := fmt.Sprintf("{%s %s %s %s %s}", o.Look.Theme, o.Look.Spacing, o.Look.Scale, o.Look.Placement, o.Look.Clutter)
	flags := fmt.Sprintln(o.Seed, o.Split, o.Domain, o.Library, o.Template, o.Tier, look, index)
	id := fmt.Sprintf("%s-%.8x", s.idPrefix(), sha256.Sum256([]byte(flags)))
	return s.fresh(random.New(0, id), o, id, 0, library)
}

func (s outcomeSuite) fresh(r *random.Rand, o GenerateOptions, id string, seed int64, library string) (*Task, error) {
	spec := s.specFor(o).Complete(r, o.Split)
	if s.generator == challenge.Workflow {
		drawnLibrary, drawnBrand := drawWorkflowLook(random.New(seed, id, "look"), domain.SplitOf(spec.Domain))
		library, spec.Look.Brand = cmp.Or(o.Library, drawnLibrary), cmp.Or(spec.Look.Brand, drawnBrand)
	}
	t, err := newOutcomeTask(spec, id, seed, library)
	if err == nil && o.own != nil {
		t.Domain, t.own = o.own.ref(), o.own
	}
	return t, err
}

// drawWorkflowLook gives the test split a library, an accent and a font that no other task draws, not even one of a user's own domain.
func drawWorkflowLook(r *random.Rand, split string) (library, brandName string) {
	if split == "test" {
		return heldOutLibrary, brand.Draw(r.Below, true)
	}
	return random.Pick(r, trainingLibraries), brand.Draw(r.Below, false)
}

func (s outcomeSuite) specFor(o GenerateOptions) challenge.Spec {
	spec := challenge.Spec{Suite: s.generator, Template: o.Template, Tier: o.Tier, Domain: o.Domain, Look: o.Look}
	if o.own != nil {
		spec.Own = o.own.Own
	}
	return spec
}

// remake makes a task again, from what its record says of it.
func (s outcomeSuite) remake(t *Task, seed int64, look scene.Look, isUnmended bool) (challenge.Task, error) {
	if err := t.CheckDomain(); err != nil {
		return challenge.Task{}, err
	}
	spec := s.specFor(GenerateOptions{Template: t.Template, Tier: t.Tier, Domain: cmp.Or(t.Domain.Name, t.Scene.Shell.App), Look: look, own: t.own})
	spec.IsUnmended = isUnmended
	if s.generator == challenge.Workflow {
		spec.Form, spec.Opener = challenge.FormOf(t.Scene), t.Scene.Opener
	}
	made, err := challenge.Make(spec, t.ID, seed)
	if err == nil {
		made.Scene.Viewport = t.Scene.Viewport
	}
	return made, err
}

// original returns what the generator made of t, and reports whether t still asks the same, though perhaps with another opener.
func (s outcomeSuite) original(t *Task) (challenge.Task, bool) {
	if t.Scene == nil {
		return challenge.Task{}, false
	}
	for _, isUnmended := range []bool{false, true} {
		made, err := s.remake(t, t.Seed, t.Scene.Look, isUnmended)
		if err == nil && t.asksTheSameAs(made) {
			return made, true
		}
		if err != nil || s.generator != challenge.Challenge { // no other suite was released unmended
			break
		}
	}
	return challenge.Task{}, false
}

func (s outcomeSuite) isUnedited(t *Task) bool {
	made, ok := s.original(t)
	return ok && made.Scene.Opener == t.Scene.Opener
}

// regenerate replaces the goal, the scene, the predicate, and a step limit that is the generator's. The rest of the record may be the user's, and stays.
func (s outcomeSuite) regenerate(t *Task, seed int64, look scene.Look) (*Task, error) {
	made, err := s.remake(t, seed, look, false)
	if err != nil {
		return nil, err
	}
	next := t.with(made)
	if seed != t.Seed {
		next.Seed, next.Name = seed, variantName(t.ID, seed)
	}
	if made.MaxSteps != t.Rules.MaxSteps {
		if original, err := s.remake(t, t.Seed, look, false); err == nil && original.MaxSteps == t.Rules.MaxSteps {
			next.Rules.MaxSteps = made.MaxSteps
		}
	}
	return next, nil
}

// with returns a copy of t that has another goal, scene and predicate.
func (t *Task) with(made challenge.Task) *Task {
	next := *t
	next.Goal, next.Scene, next.Predicate = made.Text, made.Scene, made.Predicate
	return &next
}

// FormerDigest returns the Digest that a generated task had before the English of its goal was mended, or "" if it had no other.
// Its scene and its answer were the same, so what was stored under that digest is still about this task.
func (t *Task) FormerDigest() string {
	s, ok := suiteNamed(t.Suite).(outcomeSuite)
	if !ok || s.generator != challenge.Challenge || !s.isUnedited(t) {
		return ""
	}
	made, err := s.remake(t, t.Seed, t.Scene.Look, true)
	if err != nil || made.Text == t.Goal {
		return ""
	}
	return t.with(made).Digest()
}

func (t *Task) asksTheSameAs(made challenge.Task) bool {
	original, err := t.with(made).WithOpener(t.Opener())
	if err != nil {
		return false
	}
	// JSON does not tell an empty list from none, and neither does a task file.
	asJSON := func(t *Task) string {
		s := *t.Scene
		s.Opener = t.Opener()                                                // the default may be spelt out or not
		data, _ := json.Marshal([]any{t.Goal, &s, goal.Record(t.Predicate)}) // plain data cannot fail
		return string(data)
	}
	return asJSON(t) == asJSON(original)
}

// Requests returns what the goal of a task of the challenge or workflow suite asks for, as data, in the goal's order.
// It is nil for any other task, and for one whose goal, scene or predicate has been edited. It tells the answer, so it is not for agents.
func (t *Task) Requests() []ask.Request {
	s, ok := suiteNamed(t.Suite).(outcomeSuite)
	if !ok {
		return nil
	}
	made, _ := s.original(t)
	for i := range made.Requests {
		made.Requests[i].Text = t.ownWords(made.Requests[i].Text)
	}
	return made.Requests
}
