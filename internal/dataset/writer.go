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
	// LeftOut counts the steps that got no row, since their input lacks what they rest on.
	LeftOut int `json:"rows_left_out,omitempty"`
	// Sizes has the length of each of the shard's files of rows. Whatever lies beyond was cut short, and is written again.
	Sizes []int64 `json:"file_sizes"`
	// Largest is kept for LLaMA-Factory's config.
	Largest rowSize `json:"largest_row,omitzero"`
}

// shardFile is the name, without an extension, of a shard's progress, its lock and its open Parquet file.
func shardFile(dir string, index int) string {
	return filepath.Join(dir, "progress", fmt.Sprintf("shard-%d", index))
}

// readProgress gives zeros for a shard that has stored nothing yet.
func readProgress(dir string, index int) (Progress, error) {
	var p Progress
	err := readVersioned(shardFile(dir, index)+".json", &p, &p.Version)
	if errors.Is(err, fs.ErrNotExist) {
		return p, nil
	}
	return p, err
}

// A sink writes one shard's rows in one format.
type sink interface {
	add(records []record) error
	// due reports whether it is time for a commit.
	due() bool
	// commit puts the rows so far on the disk, and returns Progress.Sizes.
	commit() ([]int64, error)
	close() error
}

// A Writer adds episodes to one shard of a dataset.
type Writer[R Row] struct {
	// Manifest is the one that the folder holds.
	Manifest
	// Stored is what the next start will find.
	Stored Progress
	// Added also counts the episodes that a kill would lose.
	Added Progress

	dir   string
	shard results.Shard
	lock  *results.Lock
	sink  sink
	// err is the first failure to write. No commit may follow it.
	err error
}

// Open claims dir for the dataset that m describes, and locks one shard of it.
func Open[R Row](ctx context.Context, dir string, m Manifest, shard results.Shard) (*Writer[R], error) {
	m.Settings.Shards = shard.Count
	stored, err := claim(dir, m)
	if err != nil {
		return nil, err
	}
	base := shardFile(dir, shard.Index)
	if err := os.MkdirAll(filepath.Dir(base), 0o777); err != nil {
		return nil, err
	}
	lock, err := results.Acquire(ctx, base)
	if err != nil {
		return nil, fmt.Errorf("%s, shard %s: %w", dir, shard, err)
	}
	w := &Writer[R]{dir: dir, shard: shard, Manifest: stored, lock: lock}
	if err := w.resume(); err != nil {
		return nil, errors.Join(err, lock.Release())
	}
	return w, nil
}

// resume goes back to the shard's last commit, if it has one.
func (w *Writer[R]) resume() (err error) {
	w.Stored, err = readProgress(w.dir, w.shard.Index)
	if err != nil {
		return err
	}
	w.Stored.Version = w.Version
	w.Added = w.Stored
	if w.hasConfig() { // a kill may have come between the progress and the config
		if err := writeConfig(w.dir, w.shard.Count); err != nil {
			return err
		}
	}
	if w.Settings.Format == JSONL {
		w.sink, err = openJSONL(w.dir, w.shard, w.Stored.Sizes)
	} else {
		w.sink, err = openParquet(w.dir, w.shard, w.Stored.Sizes, w.Version)
	}
	return err
}

// Add takes the rows of the shard's next episode, which has none if it was skipped.
func (w *Writer[R]) Add(rows []R) error {
	if w.err == nil {
		w.err = w.add(rows)
	}
	return w.err
}

func (w *Writer[R]) add(rows []R) error {
	if err := w.lock.Check(); err != nil {
		return err
	}
	records := make([]record, len(rows))
	for i, row := range rows {
		records[i] = row.record(w.Settings.Trainer)
		if w.hasConfig() {
			size, err := measure(records[i])
			if err != nil {
				return err
			}
			w.Added.Largest = w.Added.Largest.atLeast(size)
		}
	}
	if err := w.sink.add(records); err != nil {
		return err
	}
	w.Added.Episodes++
	w.Added.Rows += len(rows)
	if len(rows) == 0 {
		w.Added.Skipped++
	}
	if w.sink.due() {
		return w.commit()
	}
	return nil
}

// commit records the progress after the rows, so that it never counts a row that is not on the disk.
func (w *Writer[R]) commit() error {
	if err := w.lock.Check(); err != nil {
		return err
	}
	sizes, err := w.sink.commit()
	if err != nil {
		return err
	}
	w.Added.Sizes = sizes
	if err := results.ReplaceFile(shardFile(w.dir, w.shard.Index)+".json", indentedJSON(w.Added)); err != nil {
		return err
	}
	grew := w.Added.Largest != w.Stored.Largest
	w.Stored = w.Added
	if grew {
		return writeConfig(w.dir, w.shard.Count)
	}
	return nil
}

// Close stores all that was added, and frees the shard for another process.
func (w *Writer[R]) Close() error {
	var err error
	if w.err == nil && w.Added.Episodes > w.Stored.Episodes {
		err = w.commit()
	}
	return errors.Join(err, w.sink.close(), w.lock.Release())
}

// checkSize fails if a file has lost rows that the shard's progress counts.
func checkSize(path string, size int64) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() < size {
		return fmt.Errorf("%w: %s is missing or cut short; put it back, or use another folder", results.ErrRefused, path)
	}
	return err
}
