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
func build(ctx context.Context, s Source, dir string, p *progress) ([]byte, error) {
	p.step("bundling")
	for _, stale := range []string{"src", "ctxserve"} {
		if err := os.RemoveAll(filepath.Join(dir, stale)); err != nil {
			return nil, environmentError(err)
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

	c := contents{assets: map[string][]byte{}, fast: s.Development, edited: s.Dir != ""}
	c.Server, c.ServerMap = string(output(server, ".js")), output(server, ".map")
	c.Script, c.Style = c.addPage("page", clients[0], generated)
	if s.HasNative() {
		c.NativeScript, c.NativeStyle = c.addPage("native", clients[1], generated)
	}
	c.Licenses, err = licenses(dir, metafiles...)
	if err != nil {
		return nil, fmt.Errorf("bundling %s: %w", s.Name, err)
	}
	p.step("compressing")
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
	css, err := s.RunStyles(ctx, Script{Code: string(output(styles, ".js")), Map: output(styles, ".map"), Locate: s.Locate})
	if err != nil {
		return "", fmt.Errorf("bundling %s: %s: %w", s.Name, entry, err)
	}
	return css, nil
}

// output returns the file with that extension, or nil.
func output(result api.BuildResult, ext string) []byte {
	for _, file := range result.OutputFiles {
		if filepath.Ext(file.Path) == ext {
			return file.Contents
		}
	}
	return nil
}

func (c *contents) addHashed(base, ext string, data []byte) string {
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s-%x%s", base, sum[:8], ext)
	c.assets[name] = data
	return name
}
