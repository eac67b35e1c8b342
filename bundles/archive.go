package bundles

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/andybalholm/brotli"
)

// A Bundle is a plugin, built.
type Bundle struct {
	// Server is the script that renders scenes in goja.
	Server string
	// ServerMap is its source map, for a Source that has a Dir.
	ServerMap json.RawMessage `json:",omitempty"`
	// Script and Style name the shared engine's files in Assets, and Fonts the ones worth preloading.
	Script, Style string
	Fonts         []string
	// NativeScript and NativeStyle take their place in the native engine. They are empty if the plugin has none.
	NativeScript, NativeStyle string
	// Licenses holds the notices of the npm packages inside.
	Licenses string
	// Assets has the browser's files, with NAME.br and NAME.gz beside those that compress.
	Assets fs.FS `json:"-"`
	// Archive is the whole bundle as one file, fit for Options.Prebuilt.
	Archive []byte `json:"-"`
}

// contents is a bundle on its way into an archive. The archive is a zip, whose
// checksums reveal a damaged cache.
type contents struct {
	Bundle
	assets map[string][]byte
	// fast compresses as little as it can. edited compresses less than usual, since someone waits for each save.
	fast, edited bool
}

const manifestName = "bundle.json"

// quickQuality is far quicker than the best, so that a second engine adds little to everyone's first start.
const quickQuality = 9

// brotliQuality spends the most time on the files of the default engine.
func (c *contents) brotliQuality(asset string) int {
	switch {
	case c.fast:
		return brotli.BestSpeed
	case c.edited, c.NativeScript != "" && (asset == c.Script || asset == c.Style):
		return quickQuality
	default:
		return brotli.BestCompression
	}
}

func (c *contents) archive() ([]byte, error) {
	manifest, err := json.Marshal(c.Bundle)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	zw := zip.NewWriter(&out)
	add := func(name string, data []byte, encode func(io.Writer) io.WriteCloser) error {
		w, err := zw.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return err
		}
		if encode == nil {
			_, err = w.Write(data)
			return err
		}
		encoder := encode(w)
		_, err = encoder.Write(data)
		return errors.Join(err, encoder.Close())
	}
	err = add(manifestName, manifest, nil)
	for _, name := range slices.Sorted(maps.Keys(c.assets)) {
		quality := c.brotliQuality(name)
		data, name := c.assets[name], "assets/"+name
		err = errors.Join(err, add(name, data, nil))
		if ext := path.Ext(name); ext == ".js" || ext == ".css" {
			err = errors.Join(err,
				add(name+".gz", data, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }),
				add(name+".br", data, func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, quality) }))
		}
	}
	if err := errors.Join(err, zw.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func readArchive(dir fs.FS, name string) (*Bundle, error) {
	data, err := fs.ReadFile(dir, name)
	if err != nil {
		return nil, err
	}
	return openArchive(data)
}

func openArchive(data []byte) (*Bundle, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	b := &Bundle{Archive: data}
	// Reading every file checks every checksum.
	err = eachFile(files, func(name string, data []byte) error {
		if name == manifestName {
			return json.Unmarshal(data, b)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	b.Assets, err = fs.Sub(files, "assets")
	if err != nil {
		return nil, err
	}
	for _, name := range []string{b.Script, b.Style} {
		if _, err := fs.Stat(b.Assets, name); err != nil {
			return nil, err
		}
	}
	return b, nil
}
