package task

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate"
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
	// Domain is what the tasks are about: one of scene.Apps, or in Set.Generate one of the set's own, which is in neither split.
	Domain string
	// Library is the tasks' implementation_source. If empty, they take the libraries in turn, or in SuiteWorkflow draw one of their split's.
	Library string
	// OtherLibraries names further ones that Library may be, such as a user's plugins.
	OtherLibraries []string
	// Template, Layout, Instances and Guidance take the values that a record's fields do.
	Template, Layout, Instances, Guidance string
	// Depth is how many menu levels lead to the answer, from 1 to 3.
	Depth int
	Look  scene.Look
	// Suite defaults to the one that has Template, or else SuiteComponentBench; for a domain of one's own, SuiteChallenge.
	// SuiteChallenge and SuiteWorkflow take no Layout, Instances, Guidance or Depth.
	Suite string
	// Tier is from "L0" to "L3".
	Tier string

	// own is the domain that Domain names, if that is a user's own.
	own *ownDomain
}

// Generate composes new tasks. The same options always give the same tasks.
func Generate(o GenerateOptions) ([]*Task, error) { return new(Set).Generate(o) }

// Generate is the function Generate, for options that may name one of the set's own domains.
func (s *Set) Generate(o GenerateOptions) ([]*Task, error) {
	o = o.normalized(s)
	if err := o.check(s); err != nil {
		return nil, err
	}
	tasks := make([]*Task, o.Count)
	for i := range tasks {
		t, err := suiteNamed(o.Suite).generate(o, i, cmp.Or(o.Library, libraries[i%len(libraries)]))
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

// normalized finds the domain in a set, fills in the suite, and gives Instances its usual spelling.
func (o GenerateOptions) normalized(set *Set) GenerateOptions {
	o.own = ownNamed(set.domains, o.Domain)
	if o.own != nil {
		o.Suite = Filter{Suite: o.Suite, Template: o.Template}.OwnSuite()
	}
	o.Suite = cmp.Or(o.Suite, suiteWithTemplate(o.Template), SuiteComponentBench)
	o.Instances = spellInstances(o.Instances)
	return o
}

func (o GenerateOptions) check(set *Set) error {
	if err := checkChoice("suite", o.Suite, Suites()); err != nil {
		return err
	}
	s := suiteNamed(o.Suite)
	if other := suiteWithTemplate(o.Template); other != "" && !slices.Contains(s.templates(), o.Template) {
		return fmt.Errorf("the template %s is in the %s suite, not in %s", o.Template, other, o.Suite)
	}
	errs := []error{
		checkChoice("tier", o.Tier, vocab.Tiers),
		checkChoice("split", o.Split, domain.Splits()),
		checkChoice("library", o.Library, slices.Concat(builtinLibraries, o.OtherLibraries)),
		checkChoice("template", o.Template, s.templates()),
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
	if err := o.checkDomain(set); err != nil {
		return err
	}
	return s.check(o)
}

// joinID joins the parts of an id with hyphens, leaving out the empty ones.
func joinID(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}
