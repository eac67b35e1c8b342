package bundles

import (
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
	}
	if err := json.Unmarshal(data, &pkg); err != nil {
		return "", fmt.Errorf("%s: %w", filepath.Join(dir, "package.json"), err)
	}
	notice := fmt.Sprintf("== %s %s (%v) ==\n\n", pkg.Name, pkg.Version, pkg.License)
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
			notice += strings.TrimSpace(string(text)) + "\n\n"
		}
	}
	return notice, nil
}
