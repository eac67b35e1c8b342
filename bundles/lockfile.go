package bundles

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
)

// lockedPackages lists the folders, such as "node_modules/react", that every install makes.
// It is empty for a lock file that cannot be read, which npm then reports.
func (s Source) lockedPackages() map[string]bool {
	var lock struct {
		Packages map[string]struct{ Dev, Optional, DevOptional bool }
	}
	data, _ := fs.ReadFile(s.Plugin, "package-lock.json")
	_ = json.Unmarshal(data, &lock)
	folders := map[string]bool{}
	for folder, p := range lock.Packages {
		if folder != "" && !p.Dev && !p.Optional && !p.DevOptional {
			folders[folder] = true
		}
	}
	return folders
}

func (s Source) locks(name string) bool { return s.lockedPackages()["node_modules/"+name] }

// isInstalledIn reports whether dir has every locked package.
func (s Source) isInstalledIn(dir string) bool {
	for folder := range s.lockedPackages() {
		if _, err := os.Stat(filepath.Join(dir, filepath.FromSlash(folder), "package.json")); err != nil {
			return false
		}
	}
	return true
}
