// Package watch reloads task files, domain files, brand files and plugins when they are saved.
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
)

// settleTime is how long the files must be left alone before they are read, since one save is several writes and renames.
const settleTime = 100 * time.Millisecond

// A watcher notices changes to files and folders. It watches folders and
// never files, because many editors save by renaming a new file over the old.
type watcher struct {
	// roots lists the files and folders to watch, and counts says which files in such a folder matter.
	roots  func() []string
	counts func(name string) bool
	events *fsnotify.Watcher
	// In trees every file that counts matters; elsewhere only the named files and folders do.
	trees, named map[string]bool
}

func newWatcher(counts func(name string) bool, roots func() []string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watch files: %w", err)
	}
	w := &watcher{roots: roots, counts: counts, events: events, trees: map[string]bool{}, named: map[string]bool{}}
	if err := w.watchFolders(); err != nil {
		events.Close()
		return nil, err
	}
	return w, nil
}

// Close ends the watch, and with it Run.
func (w *watcher) Close() error { return w.events.Close() }

// run calls reload after each save, until ctx is done.
func (w *watcher) run(ctx context.Context, log *slog.Logger, reload func()) {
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
			log.Warn("a change to the files may have been missed", "error", err)
			settled = time.After(settleTime)
		case <-settled:
			if err := w.watchFolders(); err != nil {
				log.Warn("some files are not watched", "error", err)
			}
			reload()
		}
	}
}

func logLines(log *slog.Logger, err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		log.Error(line)
	}
}

func (w *watcher) matters(event fsnotify.Event) bool {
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
	return w.counts(name) || err == nil && info.IsDir()
}

// watchFolders watches every folder in which a change can matter now.
func (w *watcher) watchFolders() error {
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
	var addTree func(path string)
	addTree = func(path string) {
		dir := realNames(path)[0]
		if info, err := os.Stat(dir); err != nil || !info.IsDir() || w.trees[dir] {
			return
		}
		w.trees[dir] = true
		add(dir)
		entries, _ := os.ReadDir(dir) // the load reports what cannot be read
		for _, entry := range entries {
			name := filepath.Join(dir, entry.Name())
			isLink := entry.Type()&fs.ModeSymlink != 0 && w.counts(name)
			if isLink {
				addNamed(name)
			}
			if isLink || entry.IsDir() && entry.Name()[0] != '.' && entry.Name() != "node_modules" {
				addTree(name)
			}
		}
	}
	for _, path := range w.roots() {
		addNamed(path)
		addTree(path)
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
