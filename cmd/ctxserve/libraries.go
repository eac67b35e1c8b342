package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/task"
)

// renderers returns every library, the built-in ones first. None does any work until it is used.
func (a *app) renderers() []plugins.Renderer {
	if a.plugins == nil {
		a.plugins = libraries.Renderers(a.runtimeOptions())
	}
	return slices.Concat(a.plugins, a.folders)
}

func (a *app) runtimeOptions() runtime.Options {
	return runtime.Options{CacheDir: a.cacheDir, Prebuilt: prebuilt(), Log: a.log}
}

// libraryChoices words the built-in libraries' names, and any further choices, for a help text.
func libraryChoices(further ...string) string {
	names := append(libraries.Names(), further...)
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

func libraryNames(renderers []plugins.Renderer) []string {
	var names []string
	for _, r := range renderers {
		names = append(names, r.Info().Name)
	}
	return names
}

// librariesUsed returns, once each, the libraries that items name.
func librariesUsed[T any](items []T, librariesOf func(T) []string) (names []string) {
	for _, item := range items {
		for _, name := range librariesOf(item) {
			if name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (a *app) renderer(name string) (plugins.Renderer, error) {
	names := libraryNames(a.renderers())
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return a.renderers()[i], nil
	}
	if strings.Contains(name, ",") {
		return nil, usagef("%q is a list, and this command takes one library; run, audit and export take several", name)
	}
	if isPluginFolder(name) {
		return nil, folderAsLibrary(name)
	}
	return nil, usagef("unknown library %q%s", name, suggest.Hint(name, names))
}

func isPluginFolder(path string) bool {
	_, err := os.Stat(filepath.Join(runtime.SourceDir(path), "package.json"))
	return err == nil && path != ""
}

func folderAsLibrary(path string) error {
	return usagef("unknown library %q; to add the one in that folder, give --plugin %s, and --lib the folder's own name", path, path)
}

// sharedOnly names the libraries that have no popup of their own. It fails if one of them is in use and --engine asks for nothing else.
func (a *app) sharedOnly(engines string, inUse []string) (names []string, err error) {
	wantsNative := slices.Equal(slices.Compact(splitList(engines)), []string{plugins.EngineNative})
	for _, r := range a.renderers() {
		if plugins.DefaultEngine(r) == plugins.EngineNative {
			continue
		}
		name := r.Info().Name
		if wantsNative && slices.Contains(inUse, name) {
			return nil, usagef("the library %q has no popup of its own, so its only engine is %q; leave out --engine", name, plugins.EngineShared)
		}
		names = append(names, name)
	}
	return names, nil
}

func (a *app) libraryInfos() (infos []plugins.Info) {
	for _, r := range a.renderers() {
		infos = append(infos, r.Info())
	}
	return infos
}

// ownLibrary names the library that draws a task when none is asked for.
func (a *app) ownLibrary(t *task.Task) string {
	names := libraryNames(a.renderers())
	return names[max(slices.Index(names, strings.ToLower(t.Library)), 0)]
}
