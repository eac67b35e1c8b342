// Package watch reloads task files and domain files when they are saved.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/taskfile"
	"github.com/ctxserve/ctxserve/task"
)

// settleTime is how long the files must be left alone before they are read, since one save is several writes and renames.
const settleTime = 100 * time.Millisecond

// A Watcher notices changes to task files and folders. It watches folders and
// never files, because many editors save by renaming a new file over the old.
type Watcher struct {
	paths, domainPaths []string
	events             *fsnotify.Watcher
	// In trees every task file counts; elsewhere only the named files and folders do.
	trees, named map[string]bool
}

// New starts to watch the files and folders that task.Load and Set.WithDomains would be given.
// Call it before the first load, so that no save falls between the two.
func New(paths []string, domainPaths ...string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watch task files: %w", err)
	}
	w := &Watcher{paths: paths, domainPaths: domainPaths, events: events, trees: map[string]bool{}, named: map[string]bool{}}
	if err := w.watchFolders(); err != nil {
		events.Close()
		return nil, err
	}
	return w, nil
}

// Close ends the watch, and with it Run.
func (w *Watcher) Close() error { return w.events.Close() }

// Run calls apply with the new tasks after each good save, until ctx is done.
// After a bad save it only logs the problems, so the old tasks stay.
func (w *Watcher) Run(ctx context.Context, log *slog.Logger, apply func(*task.Set)) {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event, ok := <-w.events.Events:
			if !ok {
				return
			}
			if w.matters(event) {
				settled = time.After(settleTime)
			}
		case err, ok := <-w.events.Errors:
			if !ok {
				return
			}
			log.Warn("a change to the task files may have been missed", "error", err)
			settled = time.After(settleTime)
		case <-settled:
			w.reload(log, apply)
		}
	}
}

func (w *Watcher) reload(log *slog.Logger, apply func(*task.Set)) {
	if err := w.watchFolders(); err != nil {
		log.Warn("some task files are not watched", "error", err)
	}
	set, err := task.Load(w.paths...)
	if err == nil {
		set, err = set.WithDomains(w.domainPaths...)
	}
	if err != nil {
		for problem := range strings.SplitSeq(err.Error(), "\n") {
			log.Error(problem)
		}
		log.Warn("still serving the tasks from before this save")
		return
	}
	for _, note := range set.DomainNotes(task.Suites()...) {
		log.Info(note)
	}
	apply(set)
	log.Info("reloaded the task files", "tasks", len(set.Loaded()))
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	name := filepath.Clean(event.Name)
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case w.named[name], w.trees[name]:
		return true
	case !w.trees[filepath.Dir(name)]:
		return false
	}
	info, err := os.Stat(name)
	return taskfile.IsTaskFile(name) || err == nil && info.IsDir()
}

// watchFolders watches every folder in which a change can matter now.
func (w *Watcher) watchFolders() error {
	clear(w.trees)
	clear(w.named)
	var failures []error
	add := func(dir string) {
		// The load that follows reports a folder that has gone.
		if err := w.events.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			failures = append(failures, fmt.Errorf("watch %s: %w", dir, err))
		}
	}
	addNamed := func(path string) {
		for _, name := range realNames(path) {
			// If its folder is gone too, wait for the nearest one that can come back.
			for !exists(filepath.Dir(name)) && name != filepath.Dir(name) {
				name = filepath.Dir(name)
			}
			w.named[name] = true
			add(filepath.Dir(name))
		}
	}
	for _, path := range slices.Concat(w.paths, w.domainPaths, domain.RowsFiles(w.domainPaths...)) {
		addNamed(path)
		root := realNames(path)[0]
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			continue
		}
		_ = taskfile.Walk(root, func(name string, isDir bool) { // the load reports what cannot be read
			if isDir {
				w.trees[name] = true
				add(name)
			} else if _, err := os.Readlink(name); err == nil {
				addNamed(name)
			}
		})
	}
	return errors.Join(failures...)
}

// realNames returns where path leads, then the link itself if it is one. Events
// come under one name for each folder, so folders are always named without links.
func realNames(path string) []string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(dir, filepath.Base(path))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return slices.Compact([]string{target, path})
	}
	return []string{path}
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
