package bundles

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// installedMark is written last, so that a killed install is known by its absence.
const installedMark = "installed"

// installAndBuild returns the archive for s. The caller holds the library's lock.
func installAndBuild(ctx context.Context, s Source, cache string, log *slog.Logger) ([]byte, error) {
	lockFile, err := fs.ReadFile(s.Plugin, "package-lock.json")
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %w", s.Name, err)
	}
	sum := sha256.Sum256(lockFile)
	dir := filepath.Join(cache, fmt.Sprintf("%s-npm-%x", s.Name, sum[:8]))

	damage := ""
	if _, err := os.Stat(filepath.Join(dir, installedMark)); err == nil {
		log.Info("bundling")
		archive, err := build(ctx, s, dir)
		_, inSources := errors.AsType[sourceError](err)
		if err == nil || inSources || ctx.Err() != nil {
			return archive, err
		}
		log.Warn("bundling failed, so the installed packages may be damaged", "error", err)
		damage = fmt.Sprintf("the packages in %s seem damaged, and installing them again failed: ", dir)
	}
	log.Info("installing npm packages; this happens once", "dir", dir)
	if err := install(ctx, s, dir); err != nil {
		return nil, fmt.Errorf("%s%w", damage, err)
	}
	log.Info("bundling")
	return build(ctx, s, dir)
}

func install(ctx context.Context, s Source, dir string) error {
	npm, err := exec.LookPath("npm")
	if err != nil {
		return fmt.Errorf("%w: npm is not on PATH; install Node.js 20 or later (https://nodejs.org), "+
			"or use a binary from `make dist`, which needs neither", ErrEnvironment)
	}
	if err := os.RemoveAll(dir); err != nil {
		return fmt.Errorf("%w: %w", ErrEnvironment, err)
	}
	if err := writeTree(dir, s.Plugin); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, npm, "ci", "--ignore-scripts", "--omit=dev", "--no-audit", "--no-fund", "--prefer-offline")
	cmd.Dir, cmd.WaitDelay = dir, time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return fmt.Errorf("%w: `npm ci` for %s failed (%w); check the network and npm's settings:\n%s",
			ErrEnvironment, s.Name, err, bytes.TrimSpace(out))
	}
	if err := os.WriteFile(filepath.Join(dir, installedMark), nil, 0o644); err != nil {
		return fmt.Errorf("%w: %w", ErrEnvironment, err)
	}
	return nil
}

func writeTree(dir string, files fs.FS) error {
	err := eachFile(files, func(name string, data []byte) error {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, data, 0o644)
	})
	if err != nil {
		return fmt.Errorf("%w: %w", ErrEnvironment, err)
	}
	return nil
}
