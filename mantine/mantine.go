// Package mantine draws scenes with Mantine.
package mantine

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the Mantine renderer.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "mantine", Title: "Mantine", Package: "@mantine/core", Files: files}, o)
}
