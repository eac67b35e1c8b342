package env

import (
	"context"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// An edition is a library whose pages say which edition they are, where a swap of scenes would not change it.
type edition struct {
	plugins.Renderer
	name string
}

func (e edition) Info() plugins.Info {
	info := e.Renderer.Info()
	info.Digest = e.name
	return info
}

func (e edition) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	page, err := e.Renderer.Render(ctx, s, st)
	page.Head += `<meta name="edition" content="` + e.name + `">`
	return page, err
}

func TestAResetLeavesTheWarmPageOfAReplacedLibrary(t *testing.T) {
	mantine := testutil.Renderers()[2]
	s := ownServer(t, server.Options{Renderers: []plugins.Renderer{edition{mantine, "first"}}})
	p := join(t, ownPool(t, Options{Server: s}))
	p.reset(ResetOptions{})
	must(t, s.SetRenderer(edition{mantine, "second"}))
	p.reset(ResetOptions{})
	if got := inspect[string](p, `document.querySelector("meta[name=edition]").content`); got != "second" {
		t.Errorf("the page is of the %s edition", got)
	}
}
