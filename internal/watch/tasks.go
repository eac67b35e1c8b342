package watch

import (
	"context"
	"log/slog"
	"slices"

	"github.com/ctxserve/ctxserve/internal/brand"
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/task"
)

// Tasks reloads task files, domain files and brand files.
type Tasks struct{ *watcher }

// NewTasks starts to watch the files and folders that task.Load, Set.WithDomains and Set.WithBrands would be given.
// Call it before the first load, so that no save falls between the two.
func NewTasks(paths, domainPaths, brandPaths []string) (*Tasks, error) {
	w, err := newWatcher(taskfile.IsTaskFile, func() []string {
		return slices.Concat(paths, domainPaths, domain.RowsFiles(domainPaths...), brandPaths, brand.FontFiles(brandPaths...))
	})
	if err != nil {
		return nil, err
	}
	return &Tasks{w}, nil
}

// Run calls load after each save, and apply with its tasks, until ctx is done.
// After a bad save it only logs the problems, so the old tasks stay.
func (w *Tasks) Run(ctx context.Context, log *slog.Logger, load func() (*task.Set, error), apply func(*task.Set)) {
	w.run(ctx, log, func() {
		switch set, err := load(); {
		case err == nil:
			apply(set)
			log.Info("reloaded the task files", "tasks", len(set.Loaded()))
		case ctx.Err() == nil:
			logLines(log, err)
			log.Warn("still serving the tasks from before this save")
		}
	})
}
