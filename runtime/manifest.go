package runtime

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

// npmFiles is what is read of a plugin's package.json and its lock file.
type npmFiles struct {
	manifest manifest
	lock     lockFile
}

type manifest struct {
	Version      string
	Dependencies map[string]string
	Ctxserve     folderSettings
}

// folderSettings say for a folder what a Plugin does for a Go package.
type folderSettings struct{ Title, Library string }

func (s *folderSettings) UnmarshalJSON(data []byte) error {
	type plain folderSettings
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode((*plain)(s)); err != nil {
		return fmt.Errorf(`"ctxserve" takes only the texts "title" and "library" (%s)`, strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

type lockFile struct {
	Packages map[string]struct {
		Version, Resolved string
		Link              bool
		Dependencies      map[string]string
	}
}

// embeddedNPMFiles reads those of a Go package. It leaves out what it cannot read, which Prepare then reports.
func embeddedNPMFiles(files fs.FS) (n npmFiles) {
	read := func(name string, into any) {
		data, _ := fs.ReadFile(files, name)
		_ = json.Unmarshal(data, into)
	}
	read("package.json", &n.manifest)
	read("package-lock.json", &n.lock)
	return n
}

// version is that of the plugin's library as locked, or with no library the plugin's own.
func (n npmFiles) version(library string) string {
	if library == "" {
		return n.manifest.Version
	}
	return cmp.Or(n.lock.Packages["node_modules/"+library].Version, n.manifest.Dependencies[library])
}
