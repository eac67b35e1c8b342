package watch_test

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/watch"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
)

func TestABrokenPluginReplacesNothing(t *testing.T) {
	dir, quiet := testutil.ToyPlugin(t), runtime.Options{Log: slog.New(slog.DiscardHandler)}
	first, err := runtime.Open(dir, quiet)
	must(t, err)
	w, err := watch.NewPlugin(dir, quiet)
	must(t, err)
	defer w.Close()
	lines := make(transcript, 100)
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	running.Go(func() {
		w.Run(ctx, slog.New(slog.NewTextHandler(lines, nil)), first.Info(), func(plugins.Renderer) error {
			lines <- "applied"
			return nil
		})
	})

	testutil.Save(t, dir, "src/draw.ts", "\n\nexport const draw = (")
	for line := ""; !strings.Contains(line, "src/draw.ts:3:"); {
		line = <-lines
		if line == "applied" {
			t.Fatal("the broken plugin was applied")
		}
	}
	testutil.Save(t, dir, "src/draw.ts", `export const draw = () => "mended"`)
	for line := ""; line != "applied"; {
		line = <-lines
	}
}
