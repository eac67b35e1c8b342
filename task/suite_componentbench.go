package task

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// componentBenchSuite has tasks that take one menu. The built-in ones are files.
type componentBenchSuite struct{}

func (componentBenchSuite) name() string        { return SuiteComponentBench }
func (componentBenchSuite) templates() []string { return generate.TemplateNames() }
func (componentBenchSuite) idPrefix() string {
	return "context_menu-gen" + strconv.Itoa(GeneratorVersion)
}
func (componentBenchSuite) builtin() ([]*Task, error) { return readBuiltinFiles() }

//go:embed builtin/*.yaml
var builtinFiles embed.FS

var readBuiltinFiles = sync.OnceValues(func() ([]*Task, error) {
	names, err := fs.Glob(builtinFiles, "builtin/*.yaml")
	if err != nil {
		return nil, err
	}
	l := newLoader(NewSet())
	l.readAll(names, builtinFiles.ReadFile)
	return l.tasks, l.problems.Err()
})

// check has nothing to refuse without a template, since some template fits any depth and guidance.
func (componentBenchSuite) check(o GenerateOptions) error {
	for _, t := range generate.Templates() {
		switch {
		case t.Name != o.Template:
		case !t.Fits(generate.Spec{Depth: o.Depth}):
			return fmt.Errorf("the template %s cannot have depth %d; its depths are %v", t.Name, o.Depth, t.Depths)
		case !t.Fits(generate.Spec{Guidance: o.Guidance}):
			return fmt.Errorf("the template %s cannot have %s guidance, only %s", t.Name, o.Guidance, strings.Join(t.Guidance, " or "))
		}
	}
	return nil
}

func (s componentBenchSuite) generate(o GenerateOptions, index int, library string) (*Task, error) {
	t, err := composeInTier(random.New(o.Seed, "generated", o.Split, strconv.Itoa(index)), o)
	if err != nil {
		return nil, err
	}
	t.ID = s.idOf(o, index)
	t.Family, t.Library = t.ID, library
	return t, nil
}

func (componentBenchSuite) fresh(r *random.Rand, o GenerateOptions, id string, seed int64, library string) (*Task, error) {
	t, err := composeInTier(r, o)
	if err != nil {
		return nil, err
	}
	t.ID, t.Family, t.Seed, t.Library = id, id, seed, library
	t.Suite, t.Split = SuiteComponentBench, domain.SplitOf(t.Scene.Shell.App)
	return t, nil
}

// idOf spells out the options, so that files that were made with different ones can be loaded together.
func (s componentBenchSuite) idOf(o GenerateOptions, index int) string {
	parts := []string{s.idPrefix(), o.Split, "s" + strconv.FormatInt(o.Seed, 10), o.Library, o.Domain, o.Tier, o.Template, o.Layout, o.Guidance}
	if o.Instances != "" {
		parts = append(parts, "n"+o.Instances)
	}
	if o.Depth != 0 {
		parts = append(parts, "d"+strconv.Itoa(o.Depth))
	}
	for _, f := range scene.Factors() {
		parts = append(parts, *f.Field(&o.Look))
	}
	if o.Look.Brand != "" {
		parts = append(parts, "b"+o.Look.Brand)
	}
	return joinID(append(parts, fmt.Sprintf("%05d", index+1))...)
}

// InSplit returns Split or, for a task that Generate made for SuiteComponentBench, whose record has none, the split of its domain.
func (t *Task) InSplit() string {
	if t.Split == "" && strings.HasPrefix(t.ID, componentBenchSuite{}.idPrefix()+"-") {
		return domain.SplitOf(t.Scene.Shell.App)
	}
	return t.Split
}

// tierDraws is so many that a tier which the other options allow is never missed: it rests on only five small draws.
const tierDraws = 2000

// composeInTier draws specs until one has the options' tier, which without one is at once.
func composeInTier(r *random.Rand, o GenerateOptions) (*Task, error) {
	fixed := generate.Spec{
		Template: o.Template, Layout: o.Layout, Instances: o.Instances, Guidance: o.Guidance,
		Domain: o.Domain, Depth: o.Depth, Look: o.Look,
	}
	for range tierDraws {
		spec := fixed.Complete(r, o.Split)
		if _, tier := grade(spec); o.Tier == "" || o.Tier == tier {
			return compose(r, spec), nil
		}
	}
	return nil, fmt.Errorf("no task of tier %s fits the other options, such as the template", o.Tier)
}

// compose returns a task that lacks only its id, family and library.
func compose(r *random.Rand, spec generate.Spec) *Task {
	t := &Task{
		Name:     fmt.Sprintf("%s: %s, %s", spec.Domain, spec.Template, spec.Layout),
		Template: spec.Template,
		Claims: Claims{
			Layout: spec.Layout, Instances: spec.Instances, Guidance: spec.Guidance,
			OverlayModel: "single_overlay", InternalScroll: new(spec.Template == "scroll_find"), ConfirmationModel: "auto_apply",
		},
	}
	t.setGoal(r, generate.Compose(r, spec))
	t.Predicate.NamesTarget = true
	t.Predicate.Type = predicateType(t.Predicate.Shape)
	if spec.Depth > 1 {
		t.Claims.OverlayModel = "nested_overlay"
	}
	if t.Predicate.ConfirmControl != "" {
		t.Claims.ConfirmationModel = "explicit_confirm"
	}
	t.Claims.Primitive = primitiveOf(t.Scene)
	t.Bucket, t.Tier = grade(spec)
	return t
}

// predicateType returns the predicate_type that ComponentBench's records give a shape.
func predicateType(shape Shape) string {
	switch shape {
	case ShapeActivate:
		return "path_equals"
	case ShapeChecks:
		return "set_membership"
	default:
		return "equals"
	}
}

// primitiveOf returns the secondary_supporting_primitive of a composed scene.
func primitiveOf(s *scene.Scene) string {
	form := s.Targets()[0].Form
	switch {
	case s.Frame.Kind == scene.FrameDrawer:
		return "drawer"
	case s.Frame.Kind == scene.FrameModal:
		return "dialog"
	case form == "table_row" || form == "table_cell":
		return "table"
	case form == "tree_node":
		return "tree"
	default:
		return "none"
	}
}

// grade rates a task by counting what makes it harder. It is a rule, not a measurement.
func grade(spec generate.Spec) (bucket, tier string) {
	points := spec.Depth - 1
	for _, isHarder := range []bool{
		slices.Contains([]string{"scroll_find", "match_reference", "select_many", "confirm_cancel"}, spec.Template),
		spec.Instances != "1",
		spec.Look.Clutter == "medium" || spec.Look.Clutter == "high",
		spec.Look.Spacing == "compact" && spec.Look.Scale == "small",
	} {
		if isHarder {
			points++
		}
	}
	buckets := []string{"easy", "mid", "hard", "hard"}
	level := min(max(points-1, 0), len(buckets)-1)
	return buckets[level], "L" + strconv.Itoa(level)
}
