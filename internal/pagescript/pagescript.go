// Package pagescript compiles the TypeScript that Go code runs inside a page.
package pagescript

import (
	_ "embed"
	"fmt"
	"path"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed dom.ts
var dom string

// A Sibling is a file that a module imports, by its name without ".ts".
type Sibling struct{ Name, Source string }

// Module returns a function that compiles source on first use, into an
// expression whose value is the module's exports. It defines no global.
// The source may import this folder's dom.ts, and its siblings.
// The function panics on a syntax error, since sources are embedded and type-checked.
func Module(source string, siblings ...Sibling) func() string {
	sources := append([]Sibling{{"dom", dom}}, siblings...)
	embedded := api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Base(args.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			for _, each := range sources {
				if each.Name == args.Path {
					return api.OnLoadResult{Contents: &each.Source, Loader: api.LoaderTS}, nil
				}
			}
			return api.OnLoadResult{}, fmt.Errorf("no sibling is named %q", args.Path)
		})
	}}
	return sync.OnceValue(func() string {
		out := api.Build(api.BuildOptions{
			Stdin: &api.StdinOptions{Contents: source, Loader: api.LoaderTS}, Plugins: []api.Plugin{embedded},
			Bundle: true, Format: api.FormatIIFE, GlobalName: "module", MinifyWhitespace: true,
		})
		if len(out.Errors) > 0 {
			panic("pagescript: " + out.Errors[0].Text)
		}
		return "(() => {" + string(out.OutputFiles[0].Contents) + "return module})()"
	})
}
