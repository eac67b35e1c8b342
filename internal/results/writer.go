package results

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// A Writer adds episodes to one shard of a run. It is safe for concurrent use.
type Writer struct {
	// Kept holds the rows that the shard already had. Erred has the episodes whose
	// rows were dropped as errors, and Damage the lines that were dropped as unreadable.
	Kept   []Row
	Erred  map[Key]bool
	Damage []string

	dir string
	// manifest is the folder's. own has the settings of this process, which may be a later build.
	manifest *Manifest
	own      Settings
	shard    Shard
	host     string
	lock     *Lock

	mu   sync.Mutex
	file *os.File
	// broken is the first failure to append. Nothing may follow a line that it may have torn.
	broken error
}

// Open claims dir for the run that m describes, and locks one shard of it. It
// drops the shard's damaged lines, repeats and errors, so that each episode
// without a verdict is played again and still ends up with one line.
func Open(ctx context.Context, dir string, m Manifest, shard Shard) (*Writer, error) {
	return open(ctx, dir, m, shard, defaultTerms())
}

func open(ctx context.Context, dir string, m Manifest, shard Shard, terms leaseTerms) (*Writer, error) {
	m.Settings.Shards = shard.Count
	manifest, err := Claim(dir, m)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(dir, "locks"), 0o777); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, shard.File())
	w := &Writer{Erred: map[Key]bool{}, dir: dir, manifest: manifest, own: m.Settings, shard: shard, host: terms.host}
	w.lock, err = acquire(ctx, filepath.Join(dir, "locks", fmt.Sprintf("shard-%d", shard.Index)), terms)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	err = w.repair(path)
	if err == nil {
		w.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	}
	if err != nil {
		return nil, errors.Join(err, w.lock.Release())
	}
	return w, nil
}

func (w *Writer) repair(path string) error {
	file, err := readFile(path, &w.manifest.Settings)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var sound []byte
	seen := map[Key]bool{}
	for i, row := range file.Rows {
		// A recorded episode cannot be played again, so its error stays.
		if row.IsError() && row.Episode == "" {
			w.Erred[row.Key()] = true
		} else if !seen[row.Key()] {
			seen[row.Key()] = true
			w.Kept = append(w.Kept, row)
			sound = append(append(sound, file.lines[i]...), '\n')
		}
	}
	w.Damage = file.Damage
	if file.torn || len(file.Damage) > 0 || len(w.Kept) < len(file.Rows) {
		return ReplaceFile(path, sound)
	}
	return nil
}

// Manifest returns the manifest that the folder holds.
func (w *Writer) Manifest() *Manifest { return w.manifest }

// Add stores an episode, filling in the row's account of the run. The row goes
// last, so an episode that has a row has its trace too.
func (w *Writer) Add(row Row, trace Trace) error {
	if err := w.lock.Check(); err != nil {
		return fmt.Errorf("%s: %w", w.file.Name(), err)
	}
	dir := episodeDir(row.Key())
	trace.Task, trace.Library, trace.Engine, trace.Seed = row.TaskID, row.Library, row.Engine, row.Seed
	if err := trace.save(filepath.Join(w.dir, filepath.FromSlash(dir))); err != nil {
		return err
	}
	settings := &w.manifest.Settings
	row.Version, row.Dir, row.RunID = FormatVersion, &dir, w.manifest.RunID
	row.Mode, row.Model = settings.Mode, cmp.Or(settings.Agent.Model, settings.Agent.Name)
	row.PipelineVersion, row.Commit = "ctxserve "+w.own.Product, w.own.Commit
	row.LibraryDigest = w.own.libraryDigest(row.Library)
	row.Hostname, row.ShardID, row.NumShards = w.host, w.shard.Index, w.shard.Count
	if job := os.Getenv("SLURM_JOB_ID"); job != "" {
		row.SlurmJobID = &job
	}
	line, err := json.Marshal(row)
	if err != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.broken == nil {
		_, w.broken = w.file.Write(append(line, '\n'))
	}
	if w.broken == nil {
		w.broken = w.file.Sync()
	}
	return w.broken
}

// Close frees the shard for another process.
func (w *Writer) Close() error { return errors.Join(w.file.Close(), w.lock.Release()) }
