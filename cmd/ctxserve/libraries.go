package main

import (
	"cmp"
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

const allLibraries = "all"

// libraries returns the names that a --lib flag stands for: a list with commas, or every one for "all".
// They come in one order however they were given, so that a run resumes. An empty flag gives none, which means each task's own.
func (a *app) libraries(flag string) ([]string, error) {
	if flag == "" {
		return nil, nil
	}
	names, named := libraryNames(a.renderers()), map[string]bool{}
	for name := range strings.SplitSeq(strings.ToLower(flag), ",") {
		name = strings.TrimSpace(name)
		if name == "" {
			return nil, usagef("the list of libraries %q has an empty name", flag)
		}
		if _, err := a.renderer(name); err != nil && name != allLibraries {
			return nil, err
		}
		named[name] = true
	}
	slices.Sort(names[len(names)-len(a.folders):]) // whatever the order of --plugin
	return slices.DeleteFunc(names, func(name string) bool { return !named[name] && !named[allLibraries] }), nil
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

var engineChoices = []string{plugins.EngineNative, plugins.EngineShared, allLibraries}

// parseEngines returns the engines that an --engine flag stands for: one, or both for "all".
func parseEngines(flag string) ([]string, error) {
	switch engine := strings.ToLower(cmp.Or(flag, plugins.EngineNative)); {
	case engine == allLibraries:
		return []string{plugins.EngineShared, plugins.EngineNative}, nil
	case slices.Contains(engineChoices, engine):
		return []string{engine}, nil
	}
	return nil, usagef("unknown engine %q%s", flag, suggest.Hint(flag, engineChoices))
}

func (a *app) renderer(name string) (plugins.Renderer, error) {
	names := libraryNames(a.renderers())
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return a.renderers()[i], nil
	}
	if strings.Contains(name, ",") {
		return nil, usagef("%q is a list, and this command takes one library; run, audit and export take several", name)
	}
	if _, err := os.Stat(filepath.Join(runtime.SourceDir(name), "package.json")); err == nil && name != "" {
		return nil, usagef("unknown library %q; to add the one in that folder, give --plugin %s, and --lib the folder's own name", name, name)
	}
	return nil, usagef("unknown library %q%s", name, suggest.Hint(name, names))
}

// ownLibrary names the library that draws a task when none is asked for.
func (a *app) ownLibrary(t *task.Task) string {
	names := libraryNames(a.renderers())
	return names[max(slices.Index(names, strings.ToLower(t.Library)), 0)]
}
