package bundles

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// build bundles s against the packages installed in dir, and returns the archive.
func build(ctx context.Context, s Source, dir string) ([]byte, error) {
	for _, stale := range []string{"src", "ctxserve"} {
		if err := os.RemoveAll(filepath.Join(dir, stale)); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrEnvironment, err)
		}
	}
	if err := errors.Join(writeTree(dir, s.Plugin), writeTree(filepath.Join(dir, "ctxserve"), s.Shared)); err != nil {
		return nil, err
	}
	overridden, err := overrides(s, dir)
	if err != nil {
		return nil, err
	}
	server := api.Build(gojaOptions(s, dir, "src/server.tsx", overridden))
	clients := []api.BuildResult{api.Build(clientOptions(s, dir, "src/client.tsx", overridden))}
	if s.HasNative() {
		clients = append(clients, api.Build(clientOptions(s, dir, nativeEntry, overridden)))
	}
	var metafiles []string
	for _, result := range append(clients, server) {
		if err := buildError(s, result.Errors); err != nil {
			return nil, err
		}
		metafiles = append(metafiles, result.Metafile)
	}
	generated, err := generateCSS(ctx, s, dir)
	if err != nil {
		return nil, err
	}

	c := contents{Bundle: Bundle{Server: script(server)}, assets: map[string][]byte{}, fast: s.Development}
	c.Script, c.Style = c.addPage("page", clients[0], generated)
	if s.HasNative() {
		c.NativeScript, c.NativeStyle = c.addPage("native", clients[1], generated)
	}
	c.Licenses, err = licenses(dir, metafiles...)
	if err != nil {
		return nil, fmt.Errorf("bundling %s: %w", s.Name, err)
	}
	return c.archive()
}

const nativeEntry = "src/native.tsx"

// HasNative reports whether the plugin has an entry point for the native engine.
func (s Source) HasNative() bool {
	_, err := fs.Stat(s.Plugin, nativeEntry)
	return err == nil
}

// addPage adds the files of one entry point, and returns the names of its script and style sheet.
func (c *contents) addPage(base string, client api.BuildResult, generated string) (script, style string) {
	css := []byte(generated)
	for _, file := range client.OutputFiles {
		switch name := filepath.Base(file.Path); filepath.Ext(name) {
		case ".js":
			script = c.addHashed(base, ".js", file.Contents)
		case ".css":
			css = append(css, file.Contents...) // the plugin's own rules win ties
		default:
			if c.assets[name] == nil && strings.Contains(name, "-latin-wght-normal") {
				c.Fonts = append(c.Fonts, name)
			}
			c.assets[name] = file.Contents
		}
	}
	return script, c.addHashed(base, ".css", css)
}

// generateCSS runs the plugin's src/styles.tsx, if it has one, on its packages as they were published.
func generateCSS(ctx context.Context, s Source, dir string) (string, error) {
	const entry = "src/styles.tsx"
	if _, err := fs.Stat(s.Plugin, entry); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if s.RunStyles == nil {
		return "", fmt.Errorf("bundling %s: it has %s, and Source.RunStyles is nil", s.Name, entry)
	}
	o := gojaOptions(s, dir, entry)
	o.GlobalName = "ctxserve"
	styles := api.Build(o)
	if err := buildError(s, styles.Errors); err != nil {
		return "", err
	}
	css, err := s.RunStyles(ctx, script(styles))
	if err != nil {
		return "", fmt.Errorf("bundling %s: %s: %w", s.Name, entry, err)
	}
	return css, nil
}

func script(result api.BuildResult) string {
	for _, file := range result.OutputFiles {
		if filepath.Ext(file.Path) == ".js" {
			return string(file.Contents)
		}
	}
	return ""
}

func (c *contents) addHashed(base, ext string, data []byte) string {
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s-%x%s", base, sum[:8], ext)
	c.assets[name] = data
	return name
}

// reactMode must be the same on the server and in the browser, or MUI's class names differ.
func reactMode(s Source) string {
	if s.Development {
		return "development"
	}
	return "production"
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
		MinifyIdentifiers: !s.Development,
		LegalComments:     api.LegalCommentsNone, // the archive holds each package's whole licence
		Alias:             map[string]string{"ctxserve": "./ctxserve"},
		Define:            map[string]string{"process.env.NODE_ENV": `"` + reactMode(s) + `"`},
		Plugins:           append(plugins, shareReact(dir)),
	}
}

func clientOptions(s Source, dir, entry string, plugins ...api.Plugin) api.BuildOptions {
	o := commonOptions(s, dir, entry, plugins)
	o.Platform, o.Target = api.PlatformBrowser, api.ES2022
	o.Loader = map[string]api.Loader{".woff2": api.LoaderFile}
	o.AssetNames = "[name]-[hash]"
	return o
}

// gojaOptions suit goja, which has no DOM, MessageChannel or TextEncoder.
func gojaOptions(s Source, dir, entry string, plugins ...api.Plugin) api.BuildOptions {
	o := commonOptions(s, dir, entry, plugins)
	o.Platform, o.Target = api.PlatformNeutral, api.ES2020
	o.MainFields = []string{"module", "main"}
	o.Loader = map[string]api.Loader{".css": api.LoaderEmpty}
	o.Alias["react-dom/server"] = "./node_modules/react-dom/cjs/react-dom-server-legacy.browser." + reactMode(s) + ".js"
	return o
}

// A sourceError lies wholly in the plugin's own code, so installing again cannot mend it.
type sourceError struct{ error }

func buildError(s Source, messages []api.Message) error {
	if len(messages) == 0 {
		return nil
	}
	lines := make([]string, len(messages))
	inSources := true
	for i, m := range messages {
		lines[i] = m.Text
		if at := m.Location; at != nil {
			lines[i] = fmt.Sprintf("%s:%d: %s", at.File, at.Line, m.Text)
		}
		if m.Location == nil || strings.Contains(lines[i], "node_modules/") || strings.HasPrefix(m.Text, "Could not resolve") {
			inSources = false
		}
	}
	err := fmt.Errorf("bundling %s:\n%s", s.Name, strings.Join(lines, "\n"))
	if inSources {
		return sourceError{err}
	}
	return err
}
