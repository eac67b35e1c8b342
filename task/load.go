package task

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// Builtin returns the tasks of SuiteComponentBench, from which Set.Suite leads to the rest. They are read once and shared.
func Builtin() (*Set, error) { return builtinSet() }

var builtinSet = sync.OnceValues(func() (*Set, error) { return newSuiteSets(nil, nil) })

// Load returns the built-in tasks together with those in the given files and
// folders. A record replaces the built-in task with its id. The error has a
// line for every problem in every file, as "file:line: task: cause".
func Load(paths ...string) (*Set, error) {
	builtin, err := Builtin()
	if err != nil || len(paths) == 0 {
		return builtin, err
	}
	l := newLoader(builtin)
	var files []string
	listed := map[string]bool{}
	for _, path := range paths {
		names, err := taskfile.Find(path)
		if err == nil && len(names) == 0 {
			err = errors.New("the folder has no .yaml, .yml or .json file")
		}
		if err != nil {
			l.fail(path, err)
		}
		for _, name := range names {
			if key := identity(name); !listed[key] {
				listed[key] = true
				files = append(files, name)
			}
		}
	}
	l.readAll(files, readFile)
	if err := l.finish(strings.Join(paths, ", ")); err != nil {
		return nil, err
	}
	return newSuiteSets(l.tasks, l.skipped)
}

// Parse reads the content of one task file, which problems call name. Records
// of other component types are left out.
func Parse(name string, data []byte) ([]*Task, error) {
	builtin, err := Builtin()
	if err != nil {
		return nil, err
	}
	l := newLoader(builtin)
	l.add(name, l.parseFile(data))
	if err := l.finish(name); err != nil {
		return nil, err
	}
	return l.tasks, nil
}

// identity is the same for two names of one file.
func identity(name string) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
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
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxFileBytes {
		return nil, errTooLarge
	}
	// A pipe has no size to check beforehand.
	return io.ReadAll(io.LimitReader(f, maxFileBytes+1))
}

// fail records a problem with a whole file.
func (l *loader) fail(name string, err error) {
	message := err.Error()
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		name, message = failed.Path, failed.Err.Error()
	}
	if errors.Is(err, fs.ErrNotExist) {
		var siblings []string
		found, _ := os.ReadDir(filepath.Dir(name)) // without them there is just no suggestion
		for _, entry := range found {
			siblings = append(siblings, entry.Name())
		}
		if nearest := suggest.Nearest(filepath.Base(name), siblings); nearest != "" && nearest != filepath.Base(name) {
			message += fmt.Sprintf("; did you mean %q?", filepath.Join(filepath.Dir(name), nearest))
		}
	}
	l.problems = append(l.problems, problem.Problem{File: name, Message: message})
}

// finish returns the problems of all files. Finding no task at all is one.
func (l *loader) finish(source string) error {
	if len(l.problems) == 0 && len(l.tasks) == 0 {
		message := "no context_menu task found"
		if skipped := (&Set{skipped: l.skipped}).Skipped(); skipped != "" {
			message += "; " + skipped
		}
		l.fail(source, errors.New(message))
	}
	return l.problems.Err()
}
