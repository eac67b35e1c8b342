package bundles

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// installedMark is written last, so that a killed install is known by its absence.
const installedMark = "installed"

// installAndBuild returns the archive for s. The caller holds the library's lock.
func installAndBuild(ctx context.Context, s Source, cache string, p *progress) ([]byte, error) {
	lockFile, err := fs.ReadFile(s.Plugin, "package-lock.json")
	if err != nil {
		return nil, fmt.Errorf("plugin %s: %w", s.Name, err)
	}
	sum := sha256.Sum256(lockFile)
	dir := filepath.Join(cache, fmt.Sprintf("%s-npm-%x", s.Name, sum[:8]))

	damage := ""
	if _, err := os.Stat(filepath.Join(dir, installedMark)); err == nil {
		archive, err := build(ctx, s, dir, p)
		_, inSources := errors.AsType[sourceError](err)
		// In a plugin that is being edited, a mistake is far likelier than damage.
		if err == nil || inSources || ctx.Err() != nil || s.Dir != "" && s.isInstalledIn(dir) {
			return archive, err
		}
		p.log.Warn("bundling failed, so the installed packages may be damaged", "error", err)
		damage = fmt.Sprintf("the packages in %s seem damaged, and installing them again failed: ", dir)
	}
	p.step(fmt.Sprintf("installing %d npm packages", len(s.lockedPackages())), "dir", dir)
	if err := install(ctx, s, dir); err != nil {
		return nil, fmt.Errorf("%s%w", damage, err)
	}
	return build(ctx, s, dir, p)
}

func install(ctx context.Context, s Source, dir string) error {
	npm, err := exec.LookPath("npm")
	if err != nil {
		return fmt.Errorf("%w: npm is not on PATH; install Node.js 20 or later (https://nodejs.org), "+
			"or use a binary from `make dist`, which needs neither", ErrEnvironment)
	}
	if err := os.RemoveAll(dir); err != nil {
		return environmentError(err)
	}
	if err := writeTree(dir, s.Plugin); err != nil {
		return err
	}
	if s.Dir != "" {
		// It may name a private registry, with a token, so it is no part of any digest and does not stay.
		copied := filepath.Join(dir, ".npmrc")
		settings, err := os.ReadFile(filepath.Join(s.Dir, ".npmrc"))
		if err == nil {
			defer os.Remove(copied)
			err = os.WriteFile(copied, settings, 0o600)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return environmentError(err)
		}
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
		return environmentError(err)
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
		return environmentError(err)
	}
	return nil
}
