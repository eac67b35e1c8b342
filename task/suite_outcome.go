package task

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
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

// generate makes a task's id a digest of the options, since an agent may be shown it.
func (s outcomeSuite) generate(o GenerateOptions, index int, library string) (*Task, error) {
	// Each factor is named here, so that a new field of scene.Look changes no id, and so no task.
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
