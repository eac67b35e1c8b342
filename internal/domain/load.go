package domain

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
)

// Load reads a user's own domains from files and folders. The error has a line for every problem, as "file:line: cause".
func Load(paths ...string) ([]*Domain, error) {
	files, problems := taskfile.FindAll(paths)
	var domains []*Domain
	for _, name := range files {
		d, err := loadFile(name)
		if found, ok := errors.AsType[problem.List](err); ok {
			problems = append(problems, found...)
		}
		if err != nil {
			continue
		}
		if i := slices.IndexFunc(domains, func(other *Domain) bool { return other.Name == d.Name }); i >= 0 {
			problems = append(problems, problem.Problem{File: name, Message: fmt.Sprintf("the name %q is also that of %s", d.Name, domains[i].File)})
		}
		domains = append(domains, d)
	}
	if len(problems)+len(domains) == 0 && len(files) > 0 {
		problems = append(problems, problem.Problem{File: files[0], Message: errIsSchema.Error()})
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return domains, nil
}

func loadFile(name string) (*Domain, error) {
	if isSheet(name) {
		return nil, problem.List{{File: name, Message: "this holds rows, not a domain; write a domain file that names it under rows"}}
	}
	data, err := taskfile.Read(name, maxFileBytes)
	if err != nil {
		return nil, problem.List{taskfile.FileProblem(name, err)}
	}
	return (&reader{name: name}).read(data)
}

// RowsFiles lists the CSV files that the domains in some files and folders name, even if those have mistakes.
func RowsFiles(paths ...string) (names []string) {
	files, _ := taskfile.FindAll(paths) // Load reports what cannot be read
	for _, name := range files {
		var f builtinFile
		data, _ := taskfile.Read(name, maxFileBytes)
		_ = (&reader{name: name}).decode(data, &f)
		if s := f.Common.Rows; s != nil && s.File != "" {
			names = append(names, s.pathFrom(name))
		}
	}
	return names
}
