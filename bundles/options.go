package bundles

import (
	"io/fs"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// This file holds esbuild's options. A change to what they build needs a new recipe.

// reactMode must be the same on the server and in the browser, or MUI's class names differ.
func reactMode(s Source) string {
	if s.Development {
		return "development"
	}
	return "production"
}

// loaders put pictures inline, so that the server and the browser give them the same address, and none arrives late.
func loaders() map[string]api.Loader {
	byExtension := map[string]api.Loader{".module.css": api.LoaderLocalCSS}
	for _, font := range []string{".woff2", ".woff", ".ttf", ".otf", ".eot"} {
		byExtension[font] = api.LoaderFile
	}
	for _, picture := range []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"} {
		byExtension[picture] = api.LoaderDataURL
	}
	return byExtension
}

// hasCSSModules matters because esbuild would shorten their class names differently for the server and the browser.
func (s Source) hasCSSModules() (found bool) {
	_ = fs.WalkDir(s.Plugin, "src", func(name string, _ fs.DirEntry, _ error) error {
		found = found || strings.HasSuffix(name, ".module.css")
		return nil
	})
	return found
}

func commonOptions(s Source, dir, entry string, plugins []api.Plugin) api.BuildOptions {
	return api.BuildOptions{
		AbsWorkingDir:     dir,
		EntryPoints:       []string{entry},
		Outdir:            "out",
		Bundle:            true,
		Metafile:          true,
		Format:            api.FormatIIFE,
		JSX:               api.JSXAutomatic,
		TsconfigRaw:       "{}",
		MinifyWhitespace:  true,
		MinifySyntax:      true,
		MinifyIdentifiers: !s.Development && !s.hasCSSModules(),
		Loader:            loaders(),
		AssetNames:        "[name]-[hash]",
		LegalComments:     api.LegalCommentsNone, // the archive holds each package's whole licence
		Alias:             map[string]string{"ctxserve": "./ctxserve"},
		Define:            map[string]string{"process.env.NODE_ENV": `"` + reactMode(s) + `"`},
		Plugins:           append(plugins, shareReact(dir)),
	}
}

func clientOptions(s Source, dir, entry string, plugins ...api.Plugin) api.BuildOptions {
	o := commonOptions(s, dir, entry, plugins)
	o.Platform, o.Target = api.PlatformBrowser, api.ES2022
	return o
}

// gojaOptions suit goja, which has no DOM, MessageChannel or TextEncoder.
func gojaOptions(s Source, dir, entry string, plugins ...api.Plugin) api.BuildOptions {
	o := commonOptions(s, dir, entry, plugins)
	o.Platform, o.Target = api.PlatformNeutral, api.ES2020
	o.MainFields = []string{"module", "main"}
	o.Loader[".css"] = api.LoaderEmpty
	if s.Dir != "" {
		o.Sourcemap, o.SourcesContent = api.SourceMapExternal, api.SourcesContentExclude
	}
	o.Alias["react-dom/server"] = "./node_modules/react-dom/cjs/react-dom-server-legacy.browser." + reactMode(s) + ".js"
	return o
}
