package dataset

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ctxserve/ctxserve/internal/results"
)

// Progress is how far a shard is. Episodes are added in their planned order, so a count says which are done.
type Progress struct {
	Version  int `json:"format_version"`
	Episodes int `json:"episodes"`
	// Skipped counts those of them that gave no rows.
	Skipped int `json:"skipped"`
	Rows    int `json:"rows"`
	// Sizes has the length of each of the shard's files of rows. Whatever lies beyond was cut short, and is written again.
	Sizes []int64 `json:"file_sizes"`
}

// A sink writes one shard's rows in one format.
type sink[R Row] interface {
	add(rows []R) error
	// due reports whether it is time for a commit.
	due() bool
	// commit puts the rows so far on the disk, and returns Progress.Sizes.
	commit() ([]int64, error)
	close() error
}

// A Writer adds episodes to one shard of a dataset.
type Writer[R Row] struct {
	// Settings are those that the folder holds.
	Settings Settings
	// Stored is what the next start will find.
	Stored Progress
	// Added also counts the episodes that a kill would lose.
	Added Progress

	path string
	lock *results.Lock
	sink sink[R]
	// broken is the first failure to write. No commit may follow it.
	broken error
}

// Open claims dir for the dataset that m describes, and locks one shard of it.
func Open[R Row](ctx context.Context, dir string, m Manifest, shard results.Shard) (*Writer[R], error) {
	m.Settings.Shards = shard.Count
	settings, err := claim(dir, m)
	if err != nil {
		return nil, err
	}
	base := filepath.Join(dir, "progress", fmt.Sprintf("shard-%d", shard.Index))
	if err := os.MkdirAll(filepath.Dir(base), 0o777); err != nil {
		return nil, err
	}
	lock, err := results.Acquire(ctx, base)
	if err != nil {
		return nil, fmt.Errorf("%s, shard %s: %w", dir, shard, err)
	}
	w := &Writer[R]{Settings: settings, path: base + ".json", lock: lock}
	if err = readVersioned(w.path, &w.Stored, &w.Stored.Version); errors.Is(err, fs.ErrNotExist) {
		w.Stored.Version, err = FormatVersion, nil
	}
	switch w.Added = w.Stored; {
	case err != nil:
	case m.Settings.Format == JSONL:
		w.sink, err = openLines[R](dir, shard, w.Stored.Sizes)
	default:
		w.sink, err = openParts[R](dir, shard, w.Stored.Sizes, base+".part")
	}
	if err != nil {
		return nil, errors.Join(err, lock.Release())
	}
	return w, nil
}

// Add takes the rows of the shard's next episode, which has none if it was skipped.
func (w *Writer[R]) Add(rows []R) error {
	if w.broken == nil {
		w.broken = w.lock.Check()
	}
	if w.broken == nil {
		w.broken = w.sink.add(rows)
	}
	if w.broken != nil {
		return w.broken
	}
	w.Added.Episodes++
	if w.Added.Rows += len(rows); len(rows) == 0 {
		w.Added.Skipped++
	}
	if w.sink.due() {
		w.broken = w.commit()
	}
	return w.broken
}

// commit records the progress last, so that it never counts a row that is not on the disk.
func (w *Writer[R]) commit() (err error) {
	if err := w.lock.Check(); err != nil {
		return err
	}
	if w.Added.Sizes, err = w.sink.commit(); err != nil {
		return err
	}
	if err = results.ReplaceFile(w.path, indentedJSON(w.Added)); err == nil {
		w.Stored = w.Added
	}
	return err
}

// Close stores all that was added, and frees the shard for another process.
func (w *Writer[R]) Close() (err error) {
	if w.broken == nil && w.Added.Episodes > w.Stored.Episodes {
		err = w.commit()
	}
	return errors.Join(err, w.sink.close(), w.lock.Release())
}

// holds fails if a file has lost rows that the shard's progress counts.
func holds(path string, size int64) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() < size {
		return fmt.Errorf("%w: %s is missing or cut short; put it back, or use another folder", results.ErrRefused, path)
	}
	return err
}
