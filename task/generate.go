package task

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/vocab"
	"github.com/ctxserve/ctxserve/scene"
)

// maxGenerated bounds one call of Generate, which holds all its tasks in memory.
const maxGenerated = 100_000

// GenerateOptions say which tasks Generate composes. Each empty field is drawn
// afresh for every task.
type GenerateOptions struct {
	// Count is from 1 to 100,000. A larger count extends a smaller one's list.
	Count int
	Seed  int64
	// Split is "train" or "test", which share no domain, or empty for both.
	Split string
	// Domain is what the tasks are about: one of scene.Apps.
	Domain string
	// Library is the tasks' implementation_source. If empty, they take the libraries in turn.
	Library string
	// Template, Layout, Instances and Guidance take the values that a record's fields do.
	Template, Layout, Instances, Guidance string
	// Depth is how many menu levels lead to the answer, from 1 to 3.
	Depth int
	Look  scene.Look
	// Suite defaults to the one that has Template, or else SuiteComponentBench. SuiteChallenge takes no Layout, Instances, Guidance or Depth.
	Suite string
	// Tier is from "L0" to "L3".
	Tier string
}

// Generate composes new tasks. The same options always give the same tasks.
func Generate(o GenerateOptions) ([]*Task, error) {
	o.Instances, o.Suite = spellInstances(o.Instances), Filter{Suite: o.Suite, Template: o.Template}.suite()
	if err := o.check(); err != nil {
		return nil, err
	}
	tasks := make([]*Task, o.Count)
	for i := range tasks {
		t, err := o.generate(i)
		if err != nil {
			return nil, err
		}
		if err := t.Validate(); err != nil {
			return nil, fmt.Errorf("generated task %s is not valid: %w", t.ID, err)
		}
		tasks[i] = t
	}
	return tasks, nil
}

func (o GenerateOptions) generate(i int) (*Task, error) {
	library := cmp.Or(o.Library, libraries[i%len(libraries)])
	if o.Suite == SuiteChallenge {
		return generateChallenge(o, i, library)
	}
	t, err := o.compose(random.New(o.Seed, "generated", o.Split, strconv.Itoa(i)))
	if err != nil {
		return nil, err
	}
	t.ID = fmt.Sprintf("%s-%05d", o.idPrefix(), i+1)
	t.Family, t.Library = t.ID, library
	return t, nil
}

// tierDraws is so many that a tier which the other options allow is never missed: it rests on only five small draws.
const tierDraws = 2000

// compose draws until the tier fits, which without one is at once.
func (o GenerateOptions) compose(r *random.Rand) (*Task, error) {
	for range tierDraws {
		spec := o.spec().Complete(r, o.Split)
		if _, tier := grade(spec); o.Tier == "" || o.Tier == tier {
			return compose(r, spec), nil
		}
	}
	return nil, fmt.Errorf("no task of tier %s fits the other options, such as the template", o.Tier)
}

func (o GenerateOptions) spec() generate.Spec {
	return generate.Spec{
		Template: o.Template, Layout: o.Layout, Instances: o.Instances, Guidance: o.Guidance,
		Domain: o.Domain, Depth: o.Depth, Look: o.Look,
	}
}

// idPrefix differs between any two sets of options, so that their files can be loaded together.
func (o GenerateOptions) idPrefix() string {
	parts := []string{"context_menu", "gen" + strconv.Itoa(GeneratorVersion), o.Split, "s" + strconv.FormatInt(o.Seed, 10)}
	parts = append(parts, o.Library, o.Domain, o.Tier, o.Template, o.Layout, o.Guidance)
	if o.Instances != "" {
		parts = append(parts, "n"+o.Instances)
	}
	if o.Depth != 0 {
		parts = append(parts, "d"+strconv.Itoa(o.Depth))
	}
	for _, f := range scene.Factors() {
		parts = append(parts, *f.Field(&o.Look))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}

func (o GenerateOptions) check() error {
	templates, domains := generate.TemplateNames(), generate.Domains
	if o.Suite == SuiteChallenge {
		templates, domains = challenge.Templates(), challenge.Domains
	} else if slices.Contains(challenge.Templates(), o.Template) {
		return fmt.Errorf("the template %s is in the challenge suite, not in %s", o.Template, SuiteComponentBench)
	}
	errs := []error{
		checkChoice("suite", o.Suite, suites),
		checkChoice("tier", o.Tier, vocab.Tiers),
		checkChoice("split", o.Split, generate.Splits()),
		checkChoice("domain", o.Domain, domains("")),
		checkChoice("library", o.Library, libraries),
		checkChoice("template", o.Template, templates),
		checkChoice("layout", o.Layout, generate.Layouts()),
		checkChoice("instances", o.Instances, generate.InstanceCounts()),
		checkChoice("guidance", o.Guidance, generate.Guidances()),
		checkLook(o.Look),
	}
	if o.Count < 1 || o.Count > maxGenerated {
		errs = append(errs, fmt.Errorf("count is %d; it must be from 1 to %d", o.Count, maxGenerated))
	}
	if o.Depth < 0 || o.Depth > 3 {
		errs = append(errs, fmt.Errorf("depth is %d; it must be from 1 to 3", o.Depth))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}

	if domains := domains(o.Split); o.Domain != "" && !slices.Contains(domains, o.Domain) {
		return fmt.Errorf("the domain %s is not in the %s split, which has %s", o.Domain, o.Split, strings.Join(domains, ", "))
	}
	if o.Suite == SuiteChallenge {
		return o.checkChallenge()
	}
	// Without a template, some template fits any depth and guidance.
	if i := slices.Index(templates, o.Template); i >= 0 {
		switch t := generate.Templates()[i]; {
		case !t.Fits(generate.Spec{Depth: o.Depth}):
			return fmt.Errorf("the template %s cannot have depth %d; its depths are %v", t.Name, o.Depth, t.Depths)
		case !t.Fits(generate.Spec{Guidance: o.Guidance}):
			return fmt.Errorf("the template %s cannot have %s guidance, only %s", t.Name, o.Guidance, strings.Join(t.Guidance, " or "))
		}
	}
	return nil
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
	t.pose(r, generate.Compose(r, spec))
	p := &t.Predicate
	p.NamesTarget = true
	p.Type = cmp.Or(map[Shape]string{ShapeActivate: "path_equals", ShapeChecks: "set_membership"}[p.Shape], "equals")
	if spec.Depth > 1 {
		t.Claims.OverlayModel = "nested_overlay"
	}
	if p.ConfirmControl != "" {
		t.Claims.ConfirmationModel = "explicit_confirm"
	}
	t.Claims.Primitive = cmp.Or(map[string]string{
		"drawer": "drawer", "modal": "dialog",
	}[string(t.Scene.Frame.Kind)], map[string]string{
		"table_row": "table", "table_cell": "table", "tree_node": "tree",
	}[t.Scene.Targets()[0].Form], "none")
	t.Bucket, t.Tier = grade(spec)
	return t
}

// grade rates a task by counting its pressures. It is a rule, not a measurement.
func grade(spec generate.Spec) (bucket, tier string) {
	points := spec.Depth - 1
	for _, pressure := range []bool{
		slices.Contains([]string{"scroll_find", "match_reference", "select_many", "confirm_cancel"}, spec.Template),
		spec.Instances != "1",
		spec.Look.Clutter == "medium" || spec.Look.Clutter == "high",
		spec.Look.Spacing == "compact" && spec.Look.Scale == "small",
	} {
		if pressure {
			points++
		}
	}
	level := min(max(points-1, 0), 3)
	return []string{"easy", "mid", "hard", "hard"}[level], "L" + strconv.Itoa(level)
}
