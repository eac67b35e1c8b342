// Package radix draws scenes with Radix Themes.
package radix

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the Radix Themes renderer.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "radix", Title: "Radix Themes", Package: "@radix-ui/themes", Files: files}, o)
}
