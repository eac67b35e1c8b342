// Package fluent draws scenes with Fluent UI v9.
package fluent

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the Fluent UI renderer. Fluent versions its components one by one, so the version is that of its menu.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "fluent", Title: "Fluent UI", Package: "@fluentui/react-menu", Files: files}, o)
}
