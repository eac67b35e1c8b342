package bundles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

// fakeNPM puts on PATH an npm that installs two small packages, and returns a count of its runs.
func fakeNPM(t *testing.T) func() int {
	t.Helper()
	dir := t.TempDir()
	runs := filepath.Join(dir, "runs")
	script := "#!/bin/sh\necho \"$*\" >> '" + runs + `'
mkdir -p node_modules/greeting node_modules/react
echo '{"name":"react"}' > node_modules/react/package.json
echo 'exports.useId = () => 1' > node_modules/react/index.js
cd node_modules/greeting
echo '{"name":"greeting","version":"1.2.3","license":"MIT","main":"index.js"}' > package.json
echo 'export const greeting = "good morning"' > index.js
echo 'The greeting licence' > LICENSE.md
`
	if err := os.WriteFile(filepath.Join(dir, "npm"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	return func() int {
		log, _ := os.ReadFile(runs)
		return bytes.Count(log, []byte("ci --ignore-scripts"))
	}
}

func source(client string) Source {
	return Source{
		Name: "toy",
		Plugin: fstest.MapFS{
			"package.json":      {Data: []byte("{}")},
			"package-lock.json": {Data: []byte("{}")},
			"src/client.tsx":    {Data: []byte(client)},
			"src/server.tsx":    {Data: []byte(`import { shared } from "ctxserve"; globalThis.out = shared`)},
		},
		Shared: fstest.MapFS{"index.ts": {Data: []byte(`export const shared: string = "from the runtime"`)}},
	}
}

var toy = source(`import { greeting } from "greeting"; alert(greeting)`)

func options(t *testing.T) Options {
	return Options{CacheDir: t.TempDir(), Log: slog.New(slog.DiscardHandler)}
}

// load fails the test unless the bundle is whole.
func load(t *testing.T, s Source, o Options) *Bundle {
	t.Helper()
	b, err := Load(t.Context(), s, o)
	if err != nil {
		t.Errorf("Load: %v", err)
		return &Bundle{}
	}
	packed, _ := fs.ReadFile(b.Assets, b.Script+".br")
	script, _ := io.ReadAll(brotli.NewReader(bytes.NewReader(packed)))
	if !bytes.Contains(script, []byte("good morning")) || !strings.Contains(b.Server, "from the runtime") {
		t.Errorf("the scripts are %q and %q", script, b.Server)
	}
	if !strings.Contains(b.Licenses, "greeting 1.2.3 (MIT)") || !strings.Contains(b.Licenses, "The greeting licence") {
		t.Errorf("the licences are %q", b.Licenses)
	}
	return b
}

func TestConcurrentLoadsInstallOnce(t *testing.T) {
	installs, o := fakeNPM(t), options(t)
	var loaders sync.WaitGroup
	for range 4 {
		loaders.Go(func() { load(t, toy, o) })
	}
	loaders.Wait()
	first := load(t, toy, o)
	edited := load(t, source(`import { greeting } from "greeting"; confirm(greeting)`), o)
	if installs() != 1 || first.Script == edited.Script {
		t.Errorf("%d installs, and the scripts %s and %s; want one install and two names", installs(), first.Script, edited.Script)
	}
}

func TestADamagedCacheRepairsItself(t *testing.T) {
	packages := func(dir string) string {
		found, _ := filepath.Glob(filepath.Join(dir, "toy-npm-*"))
		return found[0]
	}
	damages := map[string]func(archive string, data []byte) error{
		"cut short": func(archive string, data []byte) error { return os.WriteFile(archive, data[:len(data)/2], 0o644) },
		"empty":     func(archive string, _ []byte) error { return os.WriteFile(archive, nil, 0o644) },
		"a changed byte": func(archive string, data []byte) error {
			return os.WriteFile(archive, bytes.ReplaceAll(data, []byte("from the runtime"), []byte("from the runtimE")), 0o644)
		},
		"killed before the rename": func(archive string, _ []byte) error {
			return os.Rename(archive, filepath.Join(filepath.Dir(archive), "toy.partial"))
		},
		"killed during the install": func(archive string, _ []byte) error {
			dir := packages(filepath.Dir(archive))
			return errors.Join(os.Remove(archive), os.Remove(filepath.Join(dir, installedMark)),
				os.WriteFile(filepath.Join(dir, "node_modules/greeting/index.js"), []byte("export const greeting = 0"), 0o644))
		},
		"packages lost": func(archive string, _ []byte) error {
			return errors.Join(os.Remove(archive), os.RemoveAll(filepath.Join(packages(filepath.Dir(archive)), "node_modules")))
		},
	}
	fakeNPM(t)
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			o := options(t)
			archive, good := filepath.Join(o.CacheDir, toy.ArchiveName()), load(t, toy, o).Archive
			if err := damage(archive, good); err != nil {
				t.Fatal(err)
			}
			load(t, toy, o)
			if stored, _ := os.ReadFile(archive); !bytes.Equal(stored, good) {
				t.Error("the cache does not hold the sound archive again")
			}
		})
	}
}

func TestPrebuiltNeedsNoNPMAndNoCache(t *testing.T) {
	fakeNPM(t)
	archive := load(t, toy, options(t)).Archive
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "CTXSERVE_CACHE"} {
		t.Setenv(name, "")
	}
	load(t, toy, Options{Prebuilt: fstest.MapFS{toy.ArchiveName(): {Data: archive}}})
}

func TestErrorsSayWhatToDo(t *testing.T) {
	installs, o := fakeNPM(t), options(t)
	load(t, toy, o)
	_, err := Load(t.Context(), source("\nlet = ;"), o)
	if err == nil || errors.Is(err, ErrEnvironment) || !strings.Contains(err.Error(), "src/client.tsx:2:7: ") || installs() != 1 {
		t.Errorf("a syntax error gave %v, after %d installs", err, installs())
	}

	o.CacheDir = filepath.Join(os.DevNull, "cache")
	_, err = Load(t.Context(), toy, o)
	if !errors.Is(err, ErrEnvironment) || !strings.Contains(err.Error(), "set CTXSERVE_CACHE") {
		t.Errorf("an unwritable cache gave %v", err)
	}

	t.Setenv("PATH", "")
	_, err = Load(t.Context(), toy, options(t))
	if !errors.Is(err, ErrEnvironment) || !strings.Contains(err.Error(), "install Node.js") {
		t.Errorf("a missing npm gave %v", err)
	}
}

func TestEditingAFolderInstallsOnceAndKeepsFewBundles(t *testing.T) {
	installs, o := fakeNPM(t), options(t)
	var steps []string
	o.OnStep = func(step string) { steps = append(steps, step) }
	edit := func(client string) Source {
		s := with(source(client), map[string]string{"package-lock.json": `{"packages": {"node_modules/greeting": {}, "node_modules/types": {"dev": true}}}`})
		s.Dir = "kits/toy"
		return s
	}
	for i := range 10 {
		load(t, edit(fmt.Sprintf(`import { greeting } from "greeting"; alert(greeting + %d)`, i)), o)
	}
	_, err := Load(t.Context(), edit(`import { greting } from "greeting"; alert(greting)`), o)
	archives, _ := filepath.Glob(filepath.Join(o.CacheDir, "*.zip"))
	if err == nil || !strings.Contains(err.Error(), "kits/toy/src/client.tsx:1:10: No matching export") || installs() != 1 || len(archives) != 8 {
		t.Errorf("a misspelt import gave %v, after %d installs and with %d bundles kept", err, installs(), len(archives))
	}
	if got := strings.Join(steps[:5], ", "); got != "installing 1 npm packages, bundling, compressing, , bundling" {
		t.Errorf("the steps were %s", got)
	}

	packages, _ := filepath.Glob(filepath.Join(o.CacheDir, "toy-npm-*"))
	if err := os.RemoveAll(filepath.Join(packages[0], "node_modules")); err != nil {
		t.Fatal(err)
	}
	load(t, edit(`import { greeting } from "greeting"; alert(greeting)`), o)
}

func TestDamageThatCannotBeMendedIsNamed(t *testing.T) {
	fakeNPM(t)
	o := options(t)
	load(t, toy, o)
	archive := filepath.Join(o.CacheDir, toy.ArchiveName())
	packages, _ := filepath.Glob(filepath.Join(o.CacheDir, "toy-npm-*"))
	if err := errors.Join(os.Truncate(archive, 10), os.RemoveAll(filepath.Join(packages[0], "node_modules"))); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")
	_, err := Load(t.Context(), toy, o)
	for _, want := range []string{archive + " is damaged", packages[0] + " seem damaged", "install Node.js"} {
		if !errors.Is(err, ErrEnvironment) || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in %v", want, err)
		}
	}
}

func TestTheRecipeNamesEsbuildsVersion(t *testing.T) {
	mod, err := os.ReadFile("../go.mod")
	_, version, _ := strings.Cut(recipe, "esbuild-")
	if err != nil || !bytes.Contains(mod, []byte("github.com/evanw/esbuild v"+version+"\n")) {
		t.Errorf("go.mod does not require esbuild %s (%v); change recipe, so that cached bundles are built again", version, err)
	}
}

// with returns s with more files in its plugin.
func with(s Source, files map[string]string) Source {
	plugin := maps.Clone(s.Plugin.(fstest.MapFS))
	for name, text := range files {
		plugin[name] = &fstest.MapFile{Data: []byte(text)}
	}
	s.Plugin = plugin
	return s
}

func TestOverridesReachThePageAndTheServerButNotTheStyles(t *testing.T) {
	fakeNPM(t)
	const greets = `import { greeting } from "greeting"; `
	s := with(toy, map[string]string{
		"src/overrides/greeting/index.ts": `export { greeting } from "../../words"`,
		"src/words.ts":                    `export const greeting: string = "good evening"`,
		"src/server.tsx":                  greets + `globalThis.out = greeting`,
		"src/styles.tsx":                  greets + `export const css = () => greeting`,
	})
	s.RunStyles = func(_ context.Context, script Script) (string, error) { return script.Code, nil }
	// A cache behind a link, as on macOS and many clusters.
	o := options(t)
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(o.CacheDir, link); err != nil {
		t.Fatal(err)
	}
	o.CacheDir = link
	b, err := Load(t.Context(), s, o)
	if err != nil {
		t.Fatal(err)
	}
	script, _ := fs.ReadFile(b.Assets, b.Script)
	style, _ := fs.ReadFile(b.Assets, b.Style)
	if !bytes.Contains(script, []byte("good evening")) || !strings.Contains(b.Server, "good evening") || !bytes.Contains(style, []byte("good morning")) {
		t.Errorf("the page has %q, the server %q and the styles %q", script, b.Server, style)
	}

	_, err = Load(t.Context(), with(toy, map[string]string{"src/overrides/greeting/moved.ts": ""}), o)
	if err == nil || !strings.Contains(err.Error(), "src/overrides/greeting/moved.ts overrides node_modules/greeting/moved.js, which does not exist") {
		t.Errorf("an override of nothing gave %v", err)
	}
}

func TestReactIsCopiedOnce(t *testing.T) {
	fakeNPM(t)
	s := with(source(`import "./a"; import "./b"; import React from "react"; alert(React.useId)`), map[string]string{
		"src/a.ts": `import { useId } from "react"; alert(useId)`,
		"src/b.ts": `import * as React from "react"; alert(React.useId)`,
	})
	s.Development = true // which keeps the names
	b, err := Load(t.Context(), s, options(t))
	if err != nil {
		t.Fatal(err)
	}
	script, _ := fs.ReadFile(b.Assets, b.Script)
	// One copy holds the named exports, and one the default.
	if copies := bytes.Count(script, []byte("__toESM(require_react(")); copies != 2 {
		t.Errorf("React's exports are copied %d times in %s", copies, script)
	}
}
