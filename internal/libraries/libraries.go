// Package libraries is the one list of the component libraries that are built into the ctxserve command.
package libraries

import (
	"github.com/ctxserve/ctxserve/antd"
	"github.com/ctxserve/ctxserve/fluent"
	"github.com/ctxserve/ctxserve/mantine"
	"github.com/ctxserve/ctxserve/mui"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/radix"
	"github.com/ctxserve/ctxserve/runtime"
)

// Builtin returns a renderer for each library. None does any work until it is used.
// The first draws any task whose own library is not among them.
func Builtin(o runtime.Options) []*runtime.Renderer {
	return []*runtime.Renderer{antd.New(o), mui.New(o), mantine.New(o), radix.New(o), fluent.New(o)}
}

// Renderers is Builtin, as a server takes them.
func Renderers(o runtime.Options) []plugins.Renderer {
	var all []plugins.Renderer
	for _, r := range Builtin(o) {
		all = append(all, r)
	}
	return all
}

// Names lists what users pass as lib. Unlike Info, it digests no sources.
func Names() []string {
	var names []string
	for _, r := range Builtin(runtime.Options{}) {
		names = append(names, r.Name())
	}
	return names
}
