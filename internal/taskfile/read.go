package taskfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// FindAll is Find for several paths. It lists each file once.
func FindAll(paths []string) (files []string, problems problem.List) {
	listed := map[string]bool{}
	for _, path := range paths {
		names, err := Find(path)
		if err == nil && len(names) == 0 {
			err = errors.New("the folder has no .yaml, .yml or .json file")
		}
		if err != nil {
			problems = append(problems, FileProblem(path, err))
		}
		for _, name := range names {
			if key := identity(name); !listed[key] {
				listed[key] = true
				files = append(files, name)
			}
		}
	}
	return files, problems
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

// ErrTooLarge is for a file beyond the limit that Read was given.
var ErrTooLarge = errors.New("the file is larger than the limit")

// Read returns a file's content, unless it has more than limit bytes.
func Read(name string, limit int64) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	tooLarge := fmt.Errorf("%w of %d MiB", ErrTooLarge, limit>>20)
	if info, err := f.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge
	}
	// A pipe has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}

// FileProblem turns an error about a whole file into a problem, with the name that may have been meant.
func FileProblem(name string, err error) problem.Problem {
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
	return problem.Problem{File: name, Message: message}
}
