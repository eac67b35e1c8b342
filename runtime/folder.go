package runtime

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"
)

// The limits on a plugin's folder, which is held in memory.
const (
	maxFolderBytes = 64 << 20
	maxFolderFiles = 10_000
)

// Open returns a Renderer for the plugin in a folder, and names it after that folder. The folder, or its
// subfolder web, holds package.json, package-lock.json and src. They are read now, so later edits need another Open.
func Open(dir string, o Options) (*Renderer, error) {
	name, err := FolderName(dir)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("plugin %s: %w", name, err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("the plugin %s is not a folder; name the folder that holds package.json and src", dir)
	}
	f := &folder{dir: SourceDir(dir), files: fstest.MapFS{}}
	if err := f.read(); err != nil {
		return nil, err
	}
	settings := f.manifest.Ctxserve
	p := Plugin{Name: name, Title: cmp.Or(settings.Title, name), Package: settings.Library, Files: f.files}
	return newRenderer(p, f.dir, func() npmFiles { return f.npmFiles }, o), nil
}

// A name goes into addresses, file names and lists with commas.
var libraryName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,63}$`)

// FolderName returns the name of the library in dir, which need not exist yet.
func FolderName(dir string) (string, error) {
	if dir == "" {
		return "", errors.New("a plugin's folder cannot be an empty path")
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	name := strings.ToLower(filepath.Base(absolute))
	if !libraryName.MatchString(name) {
		return "", fmt.Errorf("a plugin is named after its folder, and %q cannot be a library's name: "+
			"use up to 64 of a-z, 0-9, '.', '_' and '-', starting with a letter or digit. A link with such a name will do", name)
	}
	return name, nil
}

// SourceDir returns the folder that holds the sources of the plugin in dir. That is dir, or for a Go package dir/web.
func SourceDir(dir string) string {
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	if !has("package.json") && has("web/package.json") {
		return filepath.Join(dir, "web")
	}
	return filepath.Clean(dir)
}

// A folder is a plugin's files, copied so that its digest and its bundle are of the same moment.
type folder struct {
	dir   string
	files fstest.MapFS
	npmFiles
	// bytes and entries count towards the limits.
	bytes   int64
	entries int
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *folder) read() error {
	const scaffold = "`ctxserve plugin new DIR` writes a working plugin to start from"
	for _, required := range [][2]string{
		{"package.json", scaffold}, {"package-lock.json", "run `npm install` there to write it"},
		{"src/client.tsx", scaffold}, {"src/server.tsx", scaffold},
	} {
		if _, err := os.Stat(f.path(required[0])); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the plugin in %s has no %s; %s", f.dir, required[0], required[1])
		}
	}
	m, lock := &f.manifest, &f.lock
	if err := cmp.Or(f.addJSON("package.json", m), f.addJSON("package-lock.json", lock)); err != nil {
		return err
	}
	if library := m.Ctxserve.Library; library != "" && m.Dependencies[library] == "" {
		return fmt.Errorf(`%s: "ctxserve" names the library %q, which is not among the dependencies`, f.path("package.json"), library)
	}
	if root, ok := lock.Packages[""]; ok && !maps.Equal(root.Dependencies, m.Dependencies) {
		return fmt.Errorf("%s has other dependencies than package.json; run `npm install` there", f.path("package-lock.json"))
	}
	if err := f.addLocalPackages(); err != nil {
		return err
	}
	return f.add("src")
}

// addLocalPackages adds the tarballs that the lock file names by path. The install is made elsewhere, so it can follow no link.
func (f *folder) addLocalPackages() error {
	for _, name := range slices.Sorted(maps.Keys(f.lock.Packages)) {
		p := f.lock.Packages[name]
		tarball, isLocal := strings.CutPrefix(p.Resolved, "file:")
		if p.Link || isLocal && !filepath.IsLocal(tarball) {
			return fmt.Errorf("%s: %s comes from %s, which an install elsewhere cannot reach; `npm pack` it into the plugin's folder, and install that file",
				f.path("package-lock.json"), strings.TrimPrefix(name, "node_modules/"), p.Resolved)
		}
		if isLocal {
			if err := f.add(path.Clean(tarball)); err != nil {
				return err
			}
		}
	}
	return nil
}

// addJSON drops a byte order mark, as npm does.
func (f *folder) addJSON(name string, into any) error {
	if err := f.add(name); err != nil {
		return err
	}
	file := f.files[name]
	if file == nil {
		return fmt.Errorf("%s is not a file", f.path(name))
	}
	file.Data = bytes.TrimPrefix(file.Data, []byte("\ufeff"))
	err := json.Unmarshal(file.Data, into)
	if err == nil {
		return nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = kind.Offset, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(strings.ToLower(kind.Field), "the file"), kind.Value)
	} else {
		return fmt.Errorf("%s: %w", f.path(name), err)
	}
	return fmt.Errorf("%s:%d: %w", f.path(name), 1+bytes.Count(file.Data[:offset], []byte("\n")), err)
}

// add copies a file, or all that a folder holds. It follows links.
func (f *folder) add(name string) error {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return err
	}
	f.entries++
	if !info.IsDir() {
		f.bytes += info.Size()
	}
	switch {
	case f.bytes > maxFolderBytes || f.entries > maxFolderFiles:
		return fmt.Errorf("%s takes the plugin past its limit of %d MB or %d files", f.path(name), maxFolderBytes>>20, maxFolderFiles)
	case info.Mode().IsRegular():
		data, err := os.ReadFile(f.path(name))
		f.files[name] = &fstest.MapFile{Data: data}
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is neither a file nor a folder", f.path(name))
	}
	entries, err := os.ReadDir(f.path(name))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if IsSourceName(entry.Name()) {
			if err := f.add(name + "/" + entry.Name()); err != nil {
				return err
			}
		}
	}
	return nil
}

var litter = regexp.MustCompile(`^[.#]|~$|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$`)

// IsSourceName reports whether a file or folder of that name in src is part of a plugin.
// What editors and systems leave there is not, or it would change the plugin's digest.
func IsSourceName(name string) bool { return !litter.MatchString(name) }
