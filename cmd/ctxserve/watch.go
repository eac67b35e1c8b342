package main

import (
	"context"
	"io"

	"github.com/ctxserve/ctxserve/internal/watch"
	"github.com/ctxserve/ctxserve/server"
)

// A watcher keeps one part of a server up to date with its files.
type watcher struct {
	io.Closer
	run func(context.Context, *server.Server)
}

type watchers []watcher

func (started *watchers) close() {
	for _, w := range *started {
		w.Close()
	}
}

// startWatching adds a watcher for the task files, and one for each plugin. The caller closes them, even after an error.
func (a *app) startWatching(started *watchers) error {
	if len(a.taskPaths)+len(a.domainPaths)+len(a.brandPaths) > 0 {
		w, err := watch.NewTasks(a.taskPaths, a.domainPaths, a.brandPaths)
		if err != nil {
			return environmentf("%w", err)
		}
		*started = append(*started, watcher{w, func(ctx context.Context, srv *server.Server) { w.Run(ctx, a.log, a.loadTasks, srv.SetTasks) }})
	}
	for i, dir := range a.pluginDirs {
		w, err := watch.NewPlugin(dir, a.runtimeOptions())
		if err != nil {
			return environmentf("%w", err)
		}
		*started = append(*started, watcher{w, func(ctx context.Context, srv *server.Server) { w.Run(ctx, a.log, a.folders[i].Info(), srv.SetRenderer) }})
	}
	if len(*started) == 0 {
		return usagef("--watch needs files to watch; name them with --tasks, --domains, --brands or --plugin")
	}
	return nil
}
