// Package bootstrap is a plugin on React Bootstrap, written against ctxserve's public API alone.
// This file is for Go programs: `ctxserve --plugin examples/bootstrap` needs only the folder web. See docs/plugins.md.
package bootstrap

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the React Bootstrap renderer.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "bootstrap", Title: "React Bootstrap", Package: "react-bootstrap", Files: files}, o)
}
