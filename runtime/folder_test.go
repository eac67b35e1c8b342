package runtime_test

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
)

var quiet = runtime.Options{Log: slog.New(slog.DiscardHandler)}

func open(t *testing.T, dir string) *runtime.Renderer {
	t.Helper()
	r, err := runtime.Open(dir, quiet)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func draw(t *testing.T, r *runtime.Renderer) (plugins.Page, error) {
	s := &scene.Scene{}
	return r.Render(t.Context(), s, s.Initial())
}

func TestAFolderIsReadOnceAndNamedAfterItself(t *testing.T) {
	dir := testutil.ToyPlugin(t)
	r := open(t, dir+"/")
	testutil.Save(t, dir, "src/draw.ts", `export const draw = () => "second draft"`)
	page, err := draw(t, r)
	if info := r.Info(); err != nil || page.Body != "first draft" || info.Name != "toy" || info.Title != "Toy Kit" || info.Version != "1.2.0" {
		t.Errorf("got %q, %v, from %+v", page.Body, err, info)
	}
	edited := open(t, dir).Info()
	if edited.PluginDigest == r.Info().PluginDigest || edited.Digest == r.Info().Digest {
		t.Error("an edit left a digest as it was")
	}

	for _, litter := range []string{"src/.DS_Store", "src/.draw.ts.swp", "src/draw.ts~", "src/#draw.ts#", "README.md", "node_modules/a/index.js", "ctxserve/kit.ts", ".npmrc"} {
		testutil.Save(t, dir, litter, "x")
	}
	// A Go package keeps its sources in web.
	moved := filepath.Join(t.TempDir(), "Toy")
	if err := errors.Join(os.Mkdir(moved, 0o755), os.Rename(dir, filepath.Join(moved, "web"))); err != nil {
		t.Fatal(err)
	}
	if got := open(t, moved).Info(); got != edited {
		t.Errorf("the same sources elsewhere are %+v, not %+v", got, edited)
	}
}

func TestAMistakeNamesItsFileAndLine(t *testing.T) {
	dir := testutil.ToyPlugin(t)
	for source, want := range map[string]string{
		"\nexport const draw = () => ;":                                                `src/draw.ts:2:27: Unexpected ";"`,
		"\n\nexport { draw } from './drwa'":                                            `src/draw.ts:3:22: Could not resolve "./drwa"`,
		"export { draw } from '@acme/ui/menu'":                                         "@acme/ui is not among the dependencies",
		"const a = 1;\nconst title = document.title;\nexport const draw = () => title": "src/draw.ts:2:15: ReferenceError: document is not defined",
		"export function draw(theme?: any) {\n  return theme.colours.accent\n}":        "src/draw.ts:2:16: TypeError: Cannot read property 'colours' of undefined\n    called from " + filepath.Join(dir, "src/server.tsx") + ":2:",
		// React catches what a component throws, and throws it again.
		"function part() {\n  throw new Error('no such tone')\n}\nexport function draw() {\n  try { return part() } catch (e) { throw e }\n}": "src/draw.ts:2:9: Error: no such tone",
		"\nexport const draw = (): string => draw() + 'x'": "src/draw.ts:2:35: the calls never end",
	} {
		testutil.Save(t, dir, "src/draw.ts", source)
		_, err := draw(t, open(t, dir))
		if err == nil || errors.Is(err, bundles.ErrEnvironment) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "\n"+filepath.Join(dir, "src/draw.ts")) {
			t.Errorf("%q gave %v, not %s", source, err, want)
		}
	}

	testutil.Save(t, dir, "src/draw.ts", "export function draw() {\n  for (;;) Math.random()\n}")
	r, err := runtime.Open(dir, runtime.Options{Log: quiet.Log, Timeout: 300 * time.Millisecond})
	if err == nil {
		_, err = draw(t, r)
	}
	if err == nil || !strings.Contains(err.Error(), "ran for over") {
		t.Errorf("a loop gave %v", err)
	}
}

func TestAFolderThatCannotBeAPluginSaysWhy(t *testing.T) {
	const remove = ""
	for _, c := range []struct{ file, text, want string }{
		{"package.json", remove, "has no package.json; `ctxserve plugin new"},
		{"package-lock.json", remove, "run `npm install`"},
		{"src/server.tsx", remove, "has no src/server.tsx"},
		{"package.json", "{\n  \"version\": \"1\",\n}", "package.json:3: invalid character"},
		{"package.json", "{\n\"dependencies\": []}", "package.json:2: dependencies cannot be a JSON array"},
		{"package.json", `{"ctxserve": {"titel": "x"}}`, `unknown field "titel"`},
		{"package.json", `{"ctxserve": {"library": "acme"}}`, `"acme", which is not among the dependencies`},
		{"package.json", `{"dependencies": {"acme": "1"}}`, "other dependencies than package.json"},
		{"package-lock.json", `{"packages": {"node_modules/ui": {"resolved": "../ui", "link": true}}}`, "ui comes from ../ui"},
		{"package-lock.json", `{"packages": {"node_modules/ui": {"resolved": "file:../ui.tgz"}}}`, "`npm pack` it into"},
		{"package-lock.json", `{"packages": {"node_modules/ui": {"resolved": "file:ui.tgz"}}}`, "ui.tgz: no such file"},
	} {
		dir := testutil.ToyPlugin(t)
		testutil.Save(t, dir, c.file, c.text)
		if c.text == remove {
			os.Remove(filepath.Join(dir, c.file))
		}
		if _, err := runtime.Open(dir, quiet); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %q gave %v, not %s", c.file, c.text, err, c.want)
		}
	}

	dir := testutil.ToyPlugin(t)
	if err := os.Truncate(filepath.Join(dir, "src/draw.ts"), 1<<30); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{dir: "past its limit", dir + "/package.json": "not a folder", dir + "s": "no such file", "my kit": "cannot be a library's name", "": "empty path"} {
		if _, err := runtime.Open(path, quiet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, not %s", path, err, want)
		}
	}
}

func TestADesignSystemsOwnFilesAreBundled(t *testing.T) {
	dir := testutil.ToyPlugin(t)
	// This npm installs only if it is given the plugin's settings and its tarball.
	testutil.Save(t, filepath.Dir(dir), "npm", "#!/bin/sh\ngrep -q private .npmrc && test -f packs/ui.tgz\n")
	testutil.Save(t, dir, ".npmrc", "# private")
	testutil.Save(t, dir, "packs/ui.tgz", "")
	testutil.Save(t, dir, "package.json", "\ufeff{\r\n}\r\n")
	testutil.Save(t, dir, "package-lock.json", `{"packages": {"node_modules/ui": {"resolved": "file:packs/ui.tgz"}}}`)
	testutil.Save(t, dir, "src/logo.svg", "<svg/>")
	testutil.Save(t, dir, "src/face.ttf", "glyphs")
	testutil.Save(t, dir, "src/card.module.css", `@font-face { font-family: face; src: url(./face.ttf) } .title { color: red }`)
	testutil.Save(t, dir, "src/draw.ts", `import logo from "./logo.svg"; import css from "./card.module.css"; export const draw = () => css.title + " " + logo`)
	r := open(t, dir)
	page, err := draw(t, r)
	if err != nil {
		t.Fatal(err)
	}
	style, _ := fs.ReadFile(r.Assets(), page.Styles[0])
	fonts, _ := fs.Glob(r.Assets(), "face-*.ttf")
	if page.Body != "card_title data:image/svg+xml,<svg/>" || !strings.Contains(string(style), ".card_title{") || len(fonts) != 1 {
		t.Errorf("the page is %q, its styles %q and its fonts %q", page.Body, style, fonts)
	}
	if left, _ := filepath.Glob(filepath.Join(os.Getenv("CTXSERVE_CACHE"), "*", ".npmrc")); len(left) > 0 {
		t.Errorf("npm's settings stayed in %s", left)
	}
}
