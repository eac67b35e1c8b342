// Package mui draws scenes with MUI.
package mui

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the MUI renderer.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "mui", Title: "MUI", Package: "@mui/material", Files: files}, o)
}
