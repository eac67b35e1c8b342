// Package bundles turns a plugin's React sources into scripts and styles.
//
// A bundle is looked up by the digest of its inputs: first among prebuilt ones,
// then in a cache folder. On a miss npm installs the plugin's locked
// dependencies and esbuild bundles in-process. Processes may share a cache, and
// may be killed at any point: whatever is damaged or half-written is built again.
package bundles

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
)

// ErrEnvironment is wrapped by errors that the machine causes rather than the
// sources: no npm, a failed download, a cache folder that cannot be written.
var ErrEnvironment = errors.New("cannot build the library's bundle")

// recipe is part of every digest. Change it with the build's options or esbuild's version.
const recipe = "2 esbuild-0.28.2"

// A Source is all that a bundle is built from.
type Source struct {
	// Name labels the bundle's files and log lines.
	Name string
	// Plugin holds package.json, package-lock.json, src/client.tsx and src/server.tsx.
	// It may hold src/native.tsx, src/styles.tsx, and src/overrides/NAME.ts to stand in for node_modules/NAME.js.
	Plugin fs.FS
	// Dir is the folder that Plugin was read from, if it is not embedded. Errors then name its files,
	// scripts for goja have source maps, and the install follows its .npmrc.
	Dir string
	// Shared holds what the plugin imports as "ctxserve" (index.ts) and "ctxserve/NAME".
	Shared fs.FS
	// Development selects React's development build, which warns of hydration mismatches.
	Development bool
	// RunStyles runs the bundled src/styles.tsx, whose exports are the global
	// "ctxserve", and returns the CSS to put before the rest of the style sheet.
	RunStyles func(ctx context.Context, script Script) (string, error)
}

// A Script is a bundle for goja.
type Script struct {
	Code string
	// Map is its source map, or nil. Locate is Source.Locate, for the files that it names.
	Map    []byte
	Locate func(file string) string
}

// Options say where bundles are kept.
type Options struct {
	// Prebuilt holds archives named by Source.ArchiveName, and may be nil.
	Prebuilt fs.FS
	// CacheDir defaults to $CTXSERVE_CACHE, or else "ctxserve" in the user's cache folder.
	CacheDir string
	// Log receives a line as each slow step starts, and every ten seconds while it lasts. It defaults to slog.Default.
	Log *slog.Logger
	// OnStep, if set, is told of each slow step as it starts, such as "bundling", and gets "" after the last.
	OnStep func(step string)
}

// Digest identifies the bundle that s builds.
func (s Source) Digest() string {
	how := fmt.Sprintln(recipe, s.Development)
	if s.Dir != "" {
		how += "with source maps\n"
	}
	return digest(how, s.Plugin, s.Shared)
}

// PluginDigest identifies the plugin's own files, whatever builds them.
func (s Source) PluginDigest() string { return digest("", s.Plugin) }

func digest(prefix string, trees ...fs.FS) string {
	h := sha256.New()
	fmt.Fprint(h, prefix)
	for _, files := range trees {
		// A file that cannot be read fails the build, with its name.
		_ = eachFile(files, func(name string, data []byte) error {
			fmt.Fprintf(h, "%s %d\n%s", name, len(data), data)
			return nil
		})
	}
	return hex.EncodeToString(h.Sum(nil)[:8])
}

// ArchiveName is the file name of the bundle in a cache or among prebuilt ones.
func (s Source) ArchiveName() string { return s.Name + "-" + s.Digest() + ".zip" }

// Load returns the bundle for s, building it if need be.
func Load(ctx context.Context, s Source, o Options) (*Bundle, error) {
	name := s.ArchiveName()
	if o.Prebuilt != nil {
		if b, err := readArchive(o.Prebuilt, name); err == nil {
			return b, nil
		}
	}
	dir, err := cacheDir(o.CacheDir)
	if err != nil {
		return nil, err
	}
	if b, err := readArchive(os.DirFS(dir), name); err == nil {
		return b, nil
	}
	if o.Log == nil {
		o.Log = slog.Default()
	}
	p := newProgress(s, o)
	b, err := fillCache(ctx, s, dir, p)
	p.end(err)
	return b, err
}

func eachFile(files fs.FS, visit func(name string, data []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "node_modules":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}
