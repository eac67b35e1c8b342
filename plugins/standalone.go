package plugins

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"io/fs"
	"mime"
	"path"
	"regexp"
	"strings"
)

var cssURL = regexp.MustCompile(`url\(["']?([^"')]+)["']?\)`)

// Standalone returns the page as one HTML file that needs no server, with the
// assets that it names inside. Scripts become data URLs, which no content can
// break out of and which stay deferred.
func (p Page) Standalone(assets fs.FS) ([]byte, error) {
	styles, scripts := p.Styles, p.Scripts
	p.Styles, p.Scripts, p.Fonts = nil, nil, nil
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
		p.Scripts = append(p.Scripts, dataURL("text/javascript;charset=utf-8", script))
	}
	p.Head = head.String() + p.Head
	return p.Document(DocumentOptions{}), nil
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
