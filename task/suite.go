package task

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/challenge"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// The suites of built-in tasks.
const (
	SuiteComponentBench = "componentbench" // those of Builtin
	SuiteChallenge      = "challenge"
	SuiteWorkflow       = "workflow"
)

// A suite is a list of built-in tasks, together with a generator of more like them.
type suite interface {
	name() string
	templates() []string
	// builtin returns the suite's own tasks, which are made once and shared.
	builtin() ([]*Task, error)
	// idPrefix starts the id of each generated task, and holds the generator's version.
	idPrefix() string
	// check refuses a mix of options that the generator lacks. Each value alone has been checked already.
	check(GenerateOptions) error
	// generate returns the task at an index of the list that Generate gives.
	generate(o GenerateOptions, index int, library string) (*Task, error)
	// fresh returns the task at one seed of a task of Fresh. r is that seed's stream.
	fresh(r *random.Rand, o GenerateOptions, id string, seed int64, library string) (*Task, error)
}

// A regenerator is a suite whose tasks get another seed or look by being generated again, not by changes to their scene.
type regenerator interface {
	// isUnedited reports whether t's goal, predicate and scene are still as the suite made them.
	isUnedited(t *Task) bool
	// regenerate returns an unedited task at a seed and in a look.
	regenerate(t *Task, seed int64, look scene.Look) (*Task, error)
}

// suites lists every suite, the default first. A template that two have means the earlier one's.
// The ids of any other suite's tasks contain its name.
var suites = []suite{componentBenchSuite{}, outcomeSuite{challenge.Challenge}, outcomeSuite{challenge.Workflow}}

// libraries are those that generated tasks take in turn. Seeds depend on this list, so a new library does not join it.
var libraries = []string{"antd", "mantine", "mui"}

// Generated tasks of the workflow suite draw on these instead.
var (
	trainingLibraries = []string{"antd", "mantine", "mui", "radix"}
	heldOutLibrary    = "fluent"
)

// builtinLibraries are all that the command has.
var builtinLibraries = append(slices.Clip(trainingLibraries), heldOutLibrary)

// Suites lists the names of the suites, the default first.
func Suites() (names []string) {
	for _, s := range suites {
		names = append(names, s.name())
	}
	return names
}

// Templates lists the kinds of task that the suites have.
func Templates() (names []string) {
	for _, s := range suites {
		for _, template := range s.templates() {
			if !slices.Contains(names, template) {
				names = append(names, template)
			}
		}
	}
	return names
}

// suiteNamed returns nil if there is no such suite.
func suiteNamed(name string) suite {
	for _, s := range suites {
		if s.name() == name {
			return s
		}
	}
	return nil
}

// suiteWithTemplate returns the name of the first suite that has a template, or "".
func suiteWithTemplate(template string) string {
	for _, s := range suites {
		if slices.Contains(s.templates(), template) {
			return s.name()
		}
	}
	return ""
}
