// Package scaffold writes a plugin's folder, which can then be edited and type-checked with npm alone.
package scaffold

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/runtime"
)

// RuntimeDir is the folder of a plugin that holds a copy of the runtime's TypeScript.
const RuntimeDir = "ctxserve"

// typeScript is the version that this repository is checked with.
const typeScript = "7.1.2"

// ErrRefused is wrapped by the error for a folder that is not fit to be written to.
var ErrRefused = errors.New("refused")

var (
	//go:embed files/tsconfig.json.txt
	tsconfig []byte
	//go:embed files/README.md.txt
	readme string
)

// The note marks a folder as a copy of the runtime, which may therefore be replaced.
const (
	noteName = "README.md"
	note     = "This is a copy of ctxserve's runtime, for your editor and `tsc`. Pages use the one inside ctxserve, so changes here have no effect.\n" +
		"`ctxserve plugin types DIR` replaces this folder.\n"
)

// Write makes dir, which must be new or empty, a plugin that draws as the original does. It returns the new library's name.
func Write(dir string, original *runtime.Renderer) (name string, err error) {
	name, err = runtime.FolderName(dir)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrRefused, err)
	}
	if _, err := os.Lstat(dir); err == nil {
		if entries, err := os.ReadDir(dir); err != nil || slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() != ".git" }) {
			return "", fmt.Errorf("%w: %s exists, and is not an empty folder", ErrRefused, dir)
		}
	}
	sources, library := original.Sources()
	manifest, lock, err := renamePackage(sources, name, library)
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(dir, sources); err != nil {
		return "", err
	}
	for file, data := range map[string][]byte{
		"package.json":      manifest,
		"package-lock.json": lock,
		".gitignore":        []byte("node_modules/\n"),
		"README.md":         []byte(strings.NewReplacer("{name}", name, "{original}", original.Info().Title).Replace(readme)),
	} {
		if err := os.WriteFile(filepath.Join(dir, file), data, 0o666); err != nil {
			return "", err
		}
	}
	_, err = WriteTypes(dir)
	return name, err
}

// WriteTypes replaces the copy of the runtime in a plugin's folder, and returns its path. It adds a tsconfig.json if there is none.
func WriteTypes(dir string) (string, error) {
	if _, err := os.Stat(filepath.Join(dir, "package.json")); err != nil {
		return "", fmt.Errorf("%w: %s is not a plugin's folder, since it has no package.json", ErrRefused, dir)
	}
	copied := filepath.Join(dir, RuntimeDir)
	if _, err := os.Lstat(copied); err == nil {
		if text, _ := os.ReadFile(filepath.Join(copied, noteName)); !bytes.Contains(text, []byte("a copy of ctxserve's runtime")) {
			return "", fmt.Errorf("%w: %s is not a copy of the runtime; move it away first", ErrRefused, copied)
		}
	}
	err := errors.Join(os.RemoveAll(copied), os.Mkdir(copied, 0o777), os.WriteFile(filepath.Join(copied, noteName), []byte(note), 0o666))
	if err == nil {
		err = os.CopyFS(copied, runtime.Shared())
	}
	config := filepath.Join(dir, "tsconfig.json")
	if _, missing := os.Stat(config); err == nil && missing != nil {
		err = os.WriteFile(config, tsconfig, 0o666)
	}
	return copied, err
}

// renamePackage returns package.json and its lock file for the new plugin.
func renamePackage(sources fs.FS, name, library string) (manifest, lock []byte, err error) {
	manifest, manifestErr := fs.ReadFile(sources, "package.json")
	lock, lockErr := fs.ReadFile(sources, "package-lock.json")
	var fields map[string]json.RawMessage
	if err := errors.Join(manifestErr, lockErr, json.Unmarshal(manifest, &fields)); err != nil {
		return nil, nil, err
	}
	newName := encode(name + "-ctxserve-plugin")
	if oldName := fields["name"]; oldName != nil {
		lock = bytes.Replace(lock, fmt.Appendf(nil, `"name": %s`, oldName), fmt.Appendf(nil, `"name": %s`, newName), 2) // its own, and its root package's
	}
	scripts := map[string]string{}
	_ = json.Unmarshal(fields["scripts"], &scripts) // it may have none
	scripts["check"] = "npx --yes --package typescript@" + typeScript + " tsc"
	fields["name"], fields["scripts"] = newName, encode(scripts)
	fields["ctxserve"] = encode(map[string]string{"title": name, "library": library})

	var members []string
	for _, key := range slices.Concat([]string{"name", "version", "private", "type", "ctxserve", "scripts"}, slices.Sorted(maps.Keys(fields))) {
		if value := fields[key]; value != nil {
			members = append(members, fmt.Sprintf("%s:%s", encode(key), value))
			delete(fields, key)
		}
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, []byte("{"+strings.Join(members, ",")+"}\n"), "", "  ")
	return indented.Bytes(), lock, err
}

func encode(v any) json.RawMessage {
	data, _ := json.Marshal(v) // callers pass strings, and maps of them
	return data
}
