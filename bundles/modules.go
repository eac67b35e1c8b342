package bundles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// shareReact routes every import of React through one module. React is
// CommonJS, and esbuild would otherwise copy all its exports for each importer:
// over 400 times as an Ant Design page starts.
func shareReact(dir string) api.Plugin {
	const namespace = "shared"
	return api.Plugin{Name: "share React", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `^react(-dom|/jsx-runtime)?$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind != api.ResolveJSImportStatement || args.Namespace == namespace {
				return api.OnResolveResult{}, nil
			}
			return api.OnResolveResult{Path: args.Path, Namespace: namespace}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			module := fmt.Sprintf("export * from %[1]q; export { default } from %[1]q;", args.Path)
			return api.OnLoadResult{Contents: &module, ResolveDir: dir}, nil
		})
	}}
}

const overridesDir = "src/overrides"

// overrides loads src/overrides/NAME.ts in place of node_modules/NAME.js. An
// override of a file that is not installed is an error, so that an upgrade
// cannot quietly undo one.
func overrides(s Source, dir string) (api.Plugin, error) {
	// esbuild names files by their real paths.
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return api.Plugin{}, environmentError(err)
	}
	replacements := map[string]api.OnLoadResult{}
	err = eachFile(s.Plugin, func(name string, data []byte) error {
		module, ok := strings.CutPrefix(name, overridesDir+"/")
		if !ok {
			return nil
		}
		replaced := "node_modules/" + strings.TrimSuffix(module, path.Ext(module)) + ".js"
		target := filepath.Join(dir, filepath.FromSlash(replaced))
		if _, err := os.Stat(target); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("bundling %s: %s overrides %s, which does not exist", s.Name, s.Locate(name), replaced)
		}
		replacements[target] = api.OnLoadResult{
			Contents: new(string(data)), Loader: api.LoaderTS, ResolveDir: filepath.Join(dir, filepath.FromSlash(path.Dir(name))),
		}
		return nil
	})
	return api.Plugin{Name: "overrides", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.js$`, Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			return replacements[args.Path], nil
		})
	}}, err
}
