package task

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A DomainRef names a user's own domain, as it was when a task was made from it.
type DomainRef struct {
	Name string `json:"name" yaml:"name"`
	// Digest covers what the domain's file says and the values of its rows.
	Digest string `json:"digest" yaml:"digest"`
}

// An ownDomain is a user's own domain, with all that is kept for it. It lives as long as the sets and tasks that use it.
type ownDomain struct {
	*challenge.Own
	// freshTasks holds this domain's *freshTask by its id.
	freshTasks sync.Map
}

func (d *ownDomain) ref() DomainRef { return DomainRef{d.Name, d.Digest} }

// WithDomains returns a set that can also generate tasks about the domains in the given files and folders, in place of
// any that s has. It changes no other set. The error has a line for every problem, as "file:line: cause".
func (s *Set) WithDomains(paths ...string) (*Set, error) {
	if len(paths) == 0 {
		return s, nil
	}
	if s.suiteSets == nil {
		return nil, errors.New("domains can be added only to the tasks of task.Builtin and task.Load")
	}
	loaded, err := domain.Load(paths...)
	if err != nil {
		return nil, err
	}
	var domains []*ownDomain
	for _, d := range loaded {
		domains = append(domains, &ownDomain{Own: challenge.NewOwn(d)})
	}
	tasks := slices.Clone(s.loaded)
	for i, t := range tasks {
		if t.Domain != (DomainRef{}) {
			tasks[i] = new(*t)
			tasks[i].own = ownNamed(domains, t.Domain.Name)
		}
	}
	added := s.additions
	added.loaded, added.domains = tasks, domains
	return added.addedTo(s.suite)
}

// ownNamed returns nil if there is no such domain.
func ownNamed(domains []*ownDomain, name string) *ownDomain {
	if i := slices.IndexFunc(domains, func(d *ownDomain) bool { return d.Name == name }); i >= 0 {
		return domains[i]
	}
	return nil
}

// Domains lists those that WithDomains added.
func (s *Set) Domains() (refs []DomainRef) {
	for _, d := range s.domains {
		refs = append(refs, d.ref())
	}
	return refs
}

// DomainNotes says, a line each, what was left out or assumed in reading those domains, and which
// tasks of the given suites they are too thin for. Finding that out takes a moment, the first time.
func (s *Set) DomainNotes(suites ...string) (notes []string) {
	for _, d := range s.domains {
		about := slices.Clone(d.Notes)
		for _, name := range suites {
			if suite, ok := suiteNamed(name).(outcomeSuite); ok {
				about = append(about, d.Gaps(suite.generator)...)
			}
		}
		for _, note := range about {
			notes = append(notes, fmt.Sprintf("domain %s: %s", d.Name, note))
		}
	}
	return notes
}

// DomainSchema returns a JSON Schema (draft 7) of domain files, for editors.
func DomainSchema() ([]byte, error) { return domain.Schema() }

// InDomain returns the name of the domain that the task was made from: a user's own, or one of its split. It may be empty.
func (t *Task) InDomain() string {
	if t.Domain.Name == "" && t.Scene != nil && t.InSplit() != "" {
		return t.Scene.Shell.App
	}
	return t.Domain.Name
}

// CheckDomain fails if the task is about a user's own domain which its set lacks, or has in another version.
// The task can then be played and judged, but has no other seeds.
func (t *Task) CheckDomain() error {
	switch {
	case t.Domain == DomainRef{}:
		return nil
	case t.own == nil:
		return fmt.Errorf("it was made from the domain %q, which is not loaded; give its file to --domains", t.Domain.Name)
	case t.own.Digest != t.Domain.Digest:
		return fmt.Errorf("it was made from the domain %q at digest %s, and %s now gives %s; restore that file and its rows, or generate the tasks again",
			t.Domain.Name, t.Domain.Digest, t.own.File, t.own.Digest)
	}
	return nil
}

// checkDomain refuses a domain that is unknown, or that the split or the suite lacks.
func (o GenerateOptions) checkDomain(s *Set) error {
	switch own := o.own; {
	case own != nil && o.Split != "":
		return fmt.Errorf("the domain %s is your own, so it is in neither split; leave out the split", o.Domain)
	case own != nil && o.Suite == SuiteComponentBench:
		return fmt.Errorf("the domain %s is your own, so it has tasks of the suites %s only", o.Domain, strings.Join(Suites()[1:], " and "))
	case own != nil || o.Domain == "":
		return nil
	}
	names := domain.Names("")
	for _, d := range s.domains {
		names = append(names, d.Name)
	}
	if !slices.Contains(names, o.Domain) {
		hint := suggest.Hint(o.Domain, names)
		if suggest.Typo(o.Domain, names) == "" {
			hint = "; choose from " + strings.Join(names, ", ") + ", or load your own with --domains"
		}
		return fmt.Errorf("unknown domain %q%s", o.Domain, hint)
	}
	if domains := domain.Names(o.Split); !slices.Contains(domains, o.Domain) {
		return fmt.Errorf("the domain %s is not in the %s split, which has %s", o.Domain, o.Split, strings.Join(domains, ", "))
	}
	return nil
}
