// Package taskfile finds task files and domain files, turns their bytes into YAML nodes, whatever their
// encoding and syntax, and decodes those by a Format. It knows nothing of what a task or a domain holds.
package taskfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find returns path if it is a file, or else the task files under it, in order.
func Find(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var names []string
	// The trailing separator makes the walk enter the folder even if it is a link.
	root := filepath.Clean(path) + string(filepath.Separator)
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != root && (hidden(name) || entry.Name() == "node_modules" || entry.Name() == "__MACOSX"):
			return filepath.SkipDir
		case IsTaskFile(name) && (entry.Type().IsRegular() || entry.Type()&fs.ModeSymlink != 0):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// IsTaskFile reports whether a file with that name is read when its folder is.
func IsTaskFile(name string) bool {
	return !hidden(name) && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

func hidden(name string) bool { return strings.HasPrefix(filepath.Base(name), ".") }
