// Package standalone turns a rendered page into one HTML file that needs no server.
package standalone

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"io/fs"
	"mime"
	"path"
	"regexp"
	"strings"

	"github.com/ctxserve/ctxserve/plugins"
)

var cssURL = regexp.MustCompile(`url\(["']?([^"')]+)["']?\)`)

// Document returns page with the assets that it names inside it. Scripts become
// data URLs, which no content can break out of and which stay deferred.
func Document(page plugins.Page, assets fs.FS) ([]byte, error) {
	styles, scripts := page.Styles, page.Scripts
	page.Styles, page.Scripts, page.Fonts = nil, nil, nil
	var head strings.Builder
	for _, name := range styles {
		css, err := fs.ReadFile(assets, name)
		if err != nil {
			return nil, err
		}
		css = bytes.ReplaceAll(inlineURLs(css, assets, path.Dir(name)), []byte("</"), []byte(`<\/`))
		head.WriteString("<style>" + string(css) + "</style>")
	}
	for _, name := range scripts {
		script, err := fs.ReadFile(assets, name)
		if err != nil {
			return nil, err
		}
		page.Scripts = append(page.Scripts, dataURL("text/javascript;charset=utf-8", script))
	}
	page.Head = head.String() + page.Head
	return page.Document(plugins.DocumentOptions{}), nil
}

// inlineURLs replaces each url() that names an asset, such as a font.
func inlineURLs(css []byte, assets fs.FS, dir string) []byte {
	return cssURL.ReplaceAllFunc(css, func(reference []byte) []byte {
		name := path.Join(dir, string(cssURL.FindSubmatch(reference)[1]))
		file, err := fs.ReadFile(assets, name)
		if err != nil {
			return reference // a data URL or a fragment
		}
		return []byte("url(" + dataURL(cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"), file) + ")")
	})
}

func dataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}
