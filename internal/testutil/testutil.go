// Package testutil holds what the tests of several packages share.
package testutil

import (
	"context"
	"html"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/ctxserve/ctxserve/internal/libraries"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
	"github.com/ctxserve/ctxserve/scene"
)

func shared(o runtime.Options) func() []plugins.Renderer {
	return sync.OnceValue(func() []plugins.Renderer {
		return libraries.Renderers(o)
	})
}

var production, development = shared(runtime.Options{}), shared(runtime.Options{Development: true})

// Renderers returns the built-in libraries, shared by all tests in the binary.
func Renderers() []plugins.Renderer { return slices.Clone(production()) }

// DevRenderers is Renderers with React's development build.
func DevRenderers() []plugins.Renderer { return slices.Clone(development()) }

// Published returns the path of one of ComponentBench's files, kept beside the
// repository in shared/componentbench. It skips the test if the file is absent.
func Published(t testing.TB, file string) string {
	t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatalf("go env: %v", err)
	}
	path := filepath.Join(filepath.Dir(string(goMod)), "..", "shared", "componentbench", file)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("ComponentBench's %s is not at %s", file, path)
	}
	return path
}

// Fake returns a renderer that lists a scene's labels and runs no JavaScript.
func Fake(name string) plugins.Renderer { return fake(name) }

type fake string

func (f fake) Info() plugins.Info {
	return plugins.Info{Name: string(f), Title: string(f), Version: "0", Digest: "fake"}
}

func (fake) Prepare(context.Context) error { return nil }

func (fake) Assets() fs.FS {
	return fstest.MapFS{"page-0.css": {Data: []byte("main{margin:0}")}}
}

func (fake) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	var body strings.Builder
	for i, surface := range s.Surfaces() {
		body.WriteString(`<p id="` + view.ElementID(i) + `">` + html.EscapeString(surface.Label) + "</p>")
	}
	return plugins.Page{Body: body.String(), Styles: []string{"page-0.css"}, Data: view.Data(s, st)}, ctx.Err()
}
