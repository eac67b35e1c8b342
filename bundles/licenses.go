package bundles

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var packageRoot = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)

// licenses returns the notice of every package that esbuild's metafiles show in an output.
func licenses(dir string, metafiles ...string) (string, error) {
	roots := map[string]bool{}
	for _, metafile := range metafiles {
		var meta struct {
			Outputs map[string]struct{ Inputs map[string]struct{} }
		}
		if err := json.Unmarshal([]byte(metafile), &meta); err != nil {
			return "", err
		}
		for _, output := range meta.Outputs {
			for input := range output.Inputs {
				if root := packageRoot.FindString(input); root != "" {
					roots[root] = true
				}
			}
		}
	}
	var all strings.Builder
	for _, root := range slices.Sorted(maps.Keys(roots)) {
		notice, err := packageNotice(filepath.Join(dir, filepath.FromSlash(root)))
		if err != nil {
			return "", err
		}
		all.WriteString(notice)
	}
	return all.String(), nil
}

func packageNotice(dir string) (string, error) {
	data, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err != nil {
		return "", err
	}
	var pkg struct {
		Name, Version string
		License       any // old packages give an object
		// Each is a string or an object.
		Author, Repository any
	}
	if err := json.Unmarshal(data, &pkg); err != nil {
		return "", fmt.Errorf("%s: %w", filepath.Join(dir, "package.json"), err)
	}
	var terms string
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if entry.Type().IsRegular() && strings.HasPrefix(strings.ToLower(entry.Name()), "licen") {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return "", err
			}
			terms += strings.TrimSpace(string(text)) + "\n\n"
		}
	}
	if terms == "" {
		terms = declaredTerms(pkg.License, cmp.Or(field(pkg.Author, "name"), "the authors of "+pkg.Name), field(pkg.Repository, "url"))
	}
	return fmt.Sprintf("== %s %s (%s) ==\n\n%s", pkg.Name, pkg.Version, cmp.Or(field(pkg.License, "type"), "no licence declared"), terms), nil
}

// field reads a value of package.json that is either a string or an object with that key.
func field(value any, key string) string {
	if object, ok := value.(map[string]any); ok {
		value = object[key]
	}
	text, _ := value.(string)
	return text
}

// declaredTerms stands in for a licence file. The MIT licence asks that its text go with every copy.
func declaredTerms(license any, holder, repository string) string {
	terms := "The package has no licence file."
	if repository != "" {
		terms += " Its source is at " + strings.TrimPrefix(repository, "git+")
	}
	if field(license, "type") == "MIT" {
		terms += "\n\nCopyright (c) " + holder + "\n\n" + mitTerms
	}
	return terms + "\n\n"
}

const mitTerms = `Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.`
