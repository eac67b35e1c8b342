package task

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// Builtin returns the tasks of SuiteComponentBench, from which Set.Suite leads to the rest. They are read once and shared.
func Builtin() (*Set, error) { return builtinSet() }

var builtinSet = sync.OnceValues(func() (*Set, error) { return additions{}.addedTo(SuiteComponentBench) })

// Load returns the built-in tasks together with those in the given files and
// folders. A record replaces the built-in task with its id. The error has a
// line for every problem in every file, as "file:line: task: cause".
func Load(paths ...string) (*Set, error) { return LoadFor(nil, paths...) }

// LoadFor is Load, for a program that has libraries of its own. None of those is taken for a misspelt built-in one.
func LoadFor(ownLibraries []string, paths ...string) (*Set, error) {
	builtin, err := Builtin()
	if err != nil || len(paths) == 0 {
		return builtin, err
	}
	l := newLoader(builtin, ownLibraries...)
	var files []string
	files, l.problems = taskfile.FindAll(paths)
	l.readAll(files, readFile)
	if err := l.finish(strings.Join(paths, ", ")); err != nil {
		return nil, err
	}
	return additions{loaded: l.tasks, skipped: l.skipped}.addedTo(SuiteComponentBench)
}

// Parse reads the content of one task file, which problems call name. Records
// of other component types are left out. ownLibraries is as for LoadFor.
func Parse(name string, data []byte, ownLibraries ...string) ([]*Task, error) {
	builtin, err := Builtin()
	if err != nil {
		return nil, err
	}
	l := newLoader(builtin, ownLibraries...)
	l.add(name, l.parseFile(data))
	if err := l.finish(name); err != nil {
		return nil, err
	}
	return l.tasks, nil
}

// A loader gathers the tasks and problems of any number of files.
type loader struct {
	// libraries lists every one that is known, in lower case.
	libraries []string
	builtin   *Set
	tasks     []*Task
	problems  problem.List
	// skipped counts the records of each other component type.
	skipped map[string]int
	// defined gives the file and line of each id.
	defined map[string]string
}

func newLoader(builtin *Set, ownLibraries ...string) *loader {
	known := slices.Clone(builtinLibraries)
	for _, name := range ownLibraries {
		known = append(known, strings.ToLower(name))
	}
	return &loader{libraries: known, builtin: builtin, skipped: map[string]int{}, defined: map[string]string{}}
}

// add takes in the results of one file.
func (l *loader) add(name string, results []result) {
	for _, r := range results {
		if r.otherType != "" {
			l.skipped[r.otherType]++
		}
		id := ""
		if r.task != nil && r.task.ID != "" && validID(r.task.ID) {
			id = r.task.ID
			if first, repeated := l.defined[id]; repeated {
				r.problems = append(r.problems, problem.Problem{Line: r.idLine, Message: "the id is repeated; it is first used at " + first})
			} else {
				l.defined[id] = name + ":" + strconv.Itoa(r.idLine)
			}
			l.tasks = append(l.tasks, r.task)
		}
		slices.SortStableFunc(r.problems, func(a, b problem.Problem) int { return cmp.Compare(a.Line, b.Line) })
		for _, p := range r.problems {
			p.File, p.Task = cmp.Or(name, "input"), id
			l.problems = append(l.problems, p)
		}
	}
}

// readAll parses files side by side, and takes in their records in order.
func (l *loader) readAll(names []string, read func(name string) ([]byte, error)) {
	results, failures := make([][]result, len(names)), make([]error, len(names))
	inParallel(len(names), func(i int) {
		data, err := read(names[i])
		if err != nil {
			failures[i] = err
			return
		}
		results[i] = l.parseFile(data)
	})
	for i, name := range names {
		if failures[i] != nil {
			l.fail(name, failures[i])
		}
		l.add(name, results[i])
	}
}

func readFile(name string) ([]byte, error) {
	data, err := taskfile.Read(name, maxFileBytes)
	if errors.Is(err, taskfile.ErrTooLarge) {
		err = errTooLarge
	}
	return data, err
}

// fail records a problem with a whole file.
func (l *loader) fail(name string, err error) {
	l.problems = append(l.problems, taskfile.FileProblem(name, err))
}

// finish returns the problems of all files. Finding no task at all is one.
func (l *loader) finish(source string) error {
	if len(l.problems) == 0 && len(l.tasks) == 0 {
		message := "no context_menu task found"
		if skipped := describeSkipped(l.skipped); skipped != "" {
			message += "; " + skipped
		}
		l.fail(source, errors.New(message))
	}
	return l.problems.Err()
}
