// Package antd draws scenes with Ant Design.
package antd

import (
	"embed"

	"github.com/ctxserve/ctxserve/runtime"
)

//go:embed web/package.json web/package-lock.json web/src
var files embed.FS

// New returns the Ant Design renderer.
func New(o runtime.Options) *runtime.Renderer {
	return runtime.New(runtime.Plugin{Name: "antd", Title: "Ant Design", Package: "antd", Files: files}, o)
}
