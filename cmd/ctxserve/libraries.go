package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/task"
)

// renderers returns every library. None does any work until it is used.
func (a *app) renderers() []plugins.Renderer {
	if a.plugins == nil {
		a.plugins = libraries.Renderers(runtime.Options{CacheDir: a.cacheDir, Prebuilt: prebuilt(), Log: a.log})
	}
	return a.plugins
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

// libraries returns the names that a --lib flag stands for: one, or every one
// for "all". An empty flag gives none, which means each task's own.
func (a *app) libraries(flag string) ([]string, error) {
	switch {
	case flag == "":
		return nil, nil
	case strings.EqualFold(flag, allLibraries):
		return libraryNames(a.renderers()), nil
	}
	r, err := a.renderer(flag)
	if err != nil {
		return nil, err
	}
	return []string{r.Info().Name}, nil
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
	return nil, usagef("unknown library %q%s", name, suggest.Hint(name, names))
}

// ownLibrary names the library that draws a task when none is asked for.
func (a *app) ownLibrary(t *task.Task) string {
	names := libraryNames(a.renderers())
	return names[max(slices.Index(names, strings.ToLower(t.Library)), 0)]
}
