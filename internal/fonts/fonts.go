// Package fonts holds the files of brands' fonts, for every library at once.
//
// The bundled fonts are a bundle of their own, which is built when a page first needs one of them.
// So no plugin lists them, and a server that draws no brand never installs them.
package fonts

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing/fstest"

	"golang.org/x/sync/semaphore"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed web/package.json web/package-lock.json web/src
var web embed.FS

// Source is what the bundled fonts are built from.
func Source() bundles.Source {
	files, _ := fs.Sub(web, "web") // it fails only on a malformed path
	return bundles.Source{Name: "fonts", Plugin: files, Shared: embed.FS{}}
}

// A Shelf holds the fonts that have been added to it. As a file system it has their sheets and files, under brand.AssetDir.
type Shelf struct {
	// adding guards bundle, and is held while it is built.
	adding *semaphore.Weighted
	bundle *bundles.Bundle
	// files maps an asset's name to its bytes, and preloads a sheet's to the name of its Latin file.
	files, preloads sync.Map
}

// Shared is the one shelf that all renderers use. Each name on it stands for one content, so they cannot disturb each other.
var Shared = NewShelf()

// NewShelf returns an empty shelf.
func NewShelf() *Shelf { return &Shelf{adding: semaphore.NewWeighted(1)} }

// Add puts a font on the shelf, unless it is there, and returns the name of the file that nearly every page needs.
func (s *Shelf) Add(ctx context.Context, f scene.Font, o bundles.Options) (preload string, err error) {
	sheet := brand.SheetOf(f)
	if name, ok := s.preloads.Load(sheet); ok {
		return name.(string), nil
	}
	var faces []face
	if f.Regular != nil {
		faces = ownFaces(f)
	} else {
		faces, err = s.bundledFaces(ctx, f.Family, o)
	}
	if err != nil {
		return "", err
	}
	var css strings.Builder
	for _, face := range faces {
		name := path.Join(brand.AssetDir, face.file)
		s.files.Store(name, face.data)
		css.WriteString(face.rule(f))
		if face.isMain {
			preload = name
		}
	}
	s.files.Store(sheet, []byte(css.String()))
	s.preloads.Store(sheet, preload)
	return preload, nil
}

// Open implements fs.FS.
func (s *Shelf) Open(name string) (fs.File, error) {
	data, ok := s.files.Load(name)
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return fstest.MapFS{name: {Data: data.([]byte)}}.Open(name)
}

// A face is one file of a font.
type face struct {
	file string
	data []byte
	// descriptors say which weights and characters it is for.
	descriptors string
	isMain      bool
}

// rule gives every font Inter's ascent and descent, so that text sits on the same baseline, and its box is no taller.
func (face face) rule(f scene.Font) string {
	const ascent, descent = 96.9, 24.1
	scale := float64(f.Scale) / 100
	return fmt.Sprintf("@font-face{font-family:%q;src:url(%s);%ssize-adjust:%d%%;ascent-override:%.1f%%;descent-override:%.1f%%;line-gap-override:0%%}\n",
		brand.FamilyInPages(f), face.file, face.descriptors, f.Scale, ascent/scale, descent/scale)
}

func ownFaces(f scene.Font) []face {
	// The type of a font's content is such as "font/woff2".
	named := func(weight string, data []byte) string {
		return f.Family + "-" + weight + "." + path.Base(http.DetectContentType(data))
	}
	faces := []face{{file: named("regular", f.Regular), data: f.Regular, isMain: true}}
	if f.Bold != nil {
		faces[0].descriptors = "font-weight:400;"
		faces = append(faces, face{file: named("bold", f.Bold), data: f.Bold, descriptors: "font-weight:700;"})
	}
	return faces
}

var (
	faceRule   = regexp.MustCompile(`@font-face\{font-family:"?([^;"]+) Variable"?;[^}]*url\("\./([^"]+)"\)[^}]*`)
	descriptor = regexp.MustCompile(`(font-weight|unicode-range):[^;]+`)
)

// bundledFaces reads a family's faces from Fontsource's own rules.
func (s *Shelf) bundledFaces(ctx context.Context, family string, o bundles.Options) (faces []face, err error) {
	if err := s.adding.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.adding.Release(1)
	if s.bundle == nil {
		s.bundle, err = bundles.Load(ctx, Source(), o)
		if err != nil {
			return nil, err
		}
	}
	css, err := fs.ReadFile(s.bundle.Assets, s.bundle.Style)
	if err != nil {
		return nil, err
	}
	for _, rule := range faceRule.FindAllStringSubmatch(string(css), -1) {
		if rule[1] != family {
			continue
		}
		data, err := fs.ReadFile(s.bundle.Assets, rule[2])
		if err != nil {
			return nil, err
		}
		descriptors := strings.Join(descriptor.FindAllString(rule[0], -1), ";") + ";"
		faces = append(faces, face{rule[2], data, descriptors, strings.Contains(rule[2], "-latin-wght-")})
	}
	if faces == nil {
		return nil, fmt.Errorf("no font named %q is bundled", family)
	}
	return faces, nil
}
