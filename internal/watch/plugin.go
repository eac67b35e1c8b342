package watch

import (
	"context"
	"log/slog"
	"path/filepath"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/runtime"
)

// A Plugin reloads the library in a folder.
type Plugin struct {
	*watcher
	dir     string
	options runtime.Options
}

// NewPlugin starts to watch the files that runtime.Open reads.
func NewPlugin(dir string, o runtime.Options) (*Plugin, error) {
	sources := runtime.SourceDir(dir)
	roots := []string{filepath.Join(sources, "package.json"), filepath.Join(sources, "package-lock.json"), filepath.Join(sources, "src")}
	w, err := newWatcher(func(name string) bool { return runtime.IsSourceName(filepath.Base(name)) }, func() []string { return roots })
	if err != nil {
		return nil, err
	}
	return &Plugin{w, dir, o}, nil
}

// Run calls apply with a prepared renderer after each good save that changes the plugin from the one in use, until ctx is done.
// After a bad save it only logs the problems, so the old plugin stays.
func (w *Plugin) Run(ctx context.Context, log *slog.Logger, inUse plugins.Info, apply func(plugins.Renderer) error) {
	log = log.With("lib", inUse.Name)
	failed := false
	reload := func() {
		r, err := runtime.Open(w.dir, w.options)
		if err == nil && r.Info() == inUse && !failed {
			return
		}
		if err == nil {
			err = r.Prepare(ctx)
		}
		if err == nil {
			err = apply(r)
		}
		failed = err != nil
		switch {
		case !failed:
			inUse = r.Info()
			log.Info("reloaded the plugin", "digest", inUse.PluginDigest)
		case ctx.Err() == nil:
			logLines(log, err)
			log.Warn("still serving the plugin from before this save")
		}
	}
	reload() // for a save that fell between the first read and the watch
	w.run(ctx, log, reload)
}
