// Package plugins is the contract between ctxserve and the component libraries
// that draw its scenes.
package plugins

import (
	"context"
	"encoding/json"
	"io/fs"

	"github.com/ctxserve/ctxserve/scene"
)

// A Renderer draws scenes with one component library. It is safe for concurrent
// use. It never sees a goal or a predicate.
type Renderer interface {
	// Info is cheap, and works before Prepare.
	Info() Info
	// Prepare does the slow start-up work, such as bundling, if it is not done
	// yet. Render and Assets do it on demand, so calling it only moves the wait.
	Prepare(ctx context.Context) error
	// Assets holds the immutable, content-hashed files that a Page names, and
	// those that they load in turn. NAME.br and NAME.gz, if present, are NAME compressed.
	Assets() fs.FS
	// Render gives equal output for equal input, and stops when ctx is done.
	// It draws committed state, with every menu closed.
	Render(ctx context.Context, s *scene.Scene, st scene.State) (Page, error)
}

// A Swapper is a Renderer whose loaded pages can take another scene, which
// spares the environment a render at each reset.
type Swapper interface {
	// Data returns what Render would as Page.Data.
	Data(s *scene.Scene, st scene.State) json.RawMessage
}

// A StepReporter is a Renderer that can tell those who wait for Prepare what it is doing.
type StepReporter interface {
	// Step is a phrase such as "bundling", or empty while nothing slow is under way.
	Step() string
}

// Info identifies a Renderer.
type Info struct {
	// Name is what users pass as lib, such as "mantine".
	Name string `json:"name"`
	// Title is the library's own name, such as "Mantine".
	Title string `json:"title"`
	// Version is the library's version.
	Version string `json:"version"`
	// Digest changes whenever the renderer's output may.
	Digest string `json:"digest"`
	// PluginDigest covers only the files of a plugin that was read from a folder. It is empty for any other.
	PluginDigest string `json:"plugin_digest,omitempty"`
	// Native says that Render draws pages in the native engine. Otherwise it draws them in the shared one.
	Native bool `json:"-"`
}

// A Page is a rendered scene. It belongs to no episode, so it can be cached by
// scene, state and library. Document makes a whole HTML page of it.
type Page struct {
	// Attrs go on the html element.
	Attrs map[string]string
	// Head is markup for the head element, after the style sheets.
	Head string
	// Body is the markup inside the main element.
	Body string
	// Styles, Scripts and Fonts name files in Assets.
	Styles, Scripts, Fonts []string
	// Data is what the scripts need to hydrate Body.
	Data json.RawMessage
}
