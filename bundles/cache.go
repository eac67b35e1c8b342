package bundles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

func cacheDir(dir string) (string, error) {
	if dir == "" {
		dir = os.Getenv("CTXSERVE_CACHE")
	}
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("%w: %w; set CTXSERVE_CACHE to a folder for it", ErrEnvironment, err)
		}
		dir = filepath.Join(user, "ctxserve")
	}
	return filepath.Abs(dir)
}

// fillCache builds under a lock that the system frees if the process dies.
func fillCache(ctx context.Context, s Source, dir string, p *progress) (*Bundle, error) {
	unwritable := func(err error) error {
		return fmt.Errorf("%w: %w; set CTXSERVE_CACHE to a folder that you can write to", ErrEnvironment, err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, unwritable(err)
	}
	lock := flock.New(filepath.Join(dir, s.Name+".lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		p.step("waiting for another process that is preparing it")
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, unwritable(err)
	}
	defer lock.Close()

	name := s.ArchiveName()
	b, damage := readArchive(os.DirFS(dir), name)
	if damage == nil {
		return b, nil // another process built it while this one waited
	}
	archive, err := installAndBuild(ctx, s, dir, p)
	if err != nil && !errors.Is(damage, fs.ErrNotExist) {
		return nil, fmt.Errorf("the cached bundle %s is damaged (%w), and building it again failed: %w", filepath.Join(dir, name), damage, err)
	}
	if err != nil {
		return nil, err
	}
	partial := filepath.Join(dir, s.Name+".partial")
	if err := os.WriteFile(partial, archive, 0o644); err != nil {
		return nil, unwritable(err)
	}
	if err := os.Rename(partial, filepath.Join(dir, name)); err != nil {
		return nil, unwritable(err)
	}
	if s.Dir != "" {
		pruneArchives(dir, s.Name)
	}
	return openArchive(archive)
}

// pruneArchives keeps a plugin's newest bundles, since each save under --watch makes another.
func pruneArchives(dir, name string) {
	const kept = 8
	ownName := regexp.MustCompile("^" + regexp.QuoteMeta(name) + `-[0-9a-f]{16}\.zip$`)
	entries, _ := os.ReadDir(dir) // whatever fails here costs only space
	var archives []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && ownName.MatchString(entry.Name()) {
			archives = append(archives, info)
		}
	}
	slices.SortFunc(archives, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range archives[min(kept, len(archives)):] {
		_ = os.Remove(filepath.Join(dir, old.Name()))
	}
}
