package brand

import (
	"cmp"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/scene"
)

// Load reads a user's own brands from files and folders. The error has a line for every problem, as "file:line: cause".
func Load(paths ...string) (brands []*scene.Brand, err error) {
	files, problems := taskfile.FindAll(paths)
	fileOf := map[string]string{}
	for _, name := range files {
		r := &reader{name: name}
		r.decode()
		if r.List == nil && !r.isSchema {
			b := r.brand()
			if other, taken := fileOf[b.Name]; taken {
				r.fail("name", "the name %q is also that of %s", b.Name, other)
			}
			brands, fileOf[b.Name] = append(brands, b), name
		}
		for _, p := range r.List {
			p.File = cmp.Or(p.File, name)
			problems = append(problems, p)
		}
	}
	if len(problems)+len(brands) == 0 && len(files) > 0 {
		problems = problem.List{{File: files[0], Message: "the file is a JSON Schema, not a brand"}}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return brands, nil
}

// FontFiles lists the fonts that the brands in some files and folders name, even if those have mistakes.
func FontFiles(paths ...string) (names []string) {
	files, _ := taskfile.FindAll(paths) // Load reports what cannot be read
	for _, name := range files {
		r := &reader{name: name}
		r.decode()
		for _, font := range []string{r.file.FontFile, r.file.BoldFontFile} {
			if font != "" {
				names = append(names, r.pathOf(font))
			}
		}
	}
	return names
}
