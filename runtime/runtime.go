// Package runtime makes a plugins.Renderer of a set of React components.
//
// It holds what every library shares: the pool of goja VMs that renders on the
// server, and the TypeScript that walks a scene, runs its menus and reports
// events. A plugin supplies only components, as the Kit in web/src/kit.ts.
package runtime

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	goruntime "runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/fonts"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed web/src
var web embed.FS

// A Plugin describes one component library.
type Plugin struct {
	// Name and Title are as in plugins.Info.
	Name, Title string
	// Package is the dependency in package.json whose version is the library's.
	Package string
	// Files holds web/package.json, web/package-lock.json, web/src/client.tsx,
	// web/src/server.tsx and whatever those two import. With web/src/native.tsx, the library has a native engine.
	Files fs.FS
}

// Options tune a Renderer. The zero value is ready to use.
type Options struct {
	// CacheDir, Prebuilt and Log are as in bundles.Options.
	CacheDir string
	Prebuilt fs.FS
	Log      *slog.Logger
	// Development selects React's development build, which warns of hydration mismatches.
	Development bool
	// VMs caps the renders that run at once. VMs start on demand. It defaults to
	// the number of CPUs, and to at most 4.
	VMs int
	// Timeout limits one render, not counting its wait for a VM. It defaults to 30 seconds.
	Timeout time.Duration
}

func (o Options) forBundles() bundles.Options {
	return bundles.Options{Prebuilt: o.Prebuilt, CacheDir: o.CacheDir, Log: o.Log}
}

// A Renderer is a plugins.Renderer that runs a Plugin's components in goja.
type Renderer struct {
	source  bundles.Source
	library string
	options Options
	info    func() plugins.Info

	// loading is a lock that a waiter can give up on.
	loading chan struct{}
	loaded  atomic.Pointer[loaded]
	// step holds a string: what the loading is busy with.
	step atomic.Value
}

type loaded struct {
	bundle *bundles.Bundle
	pool   *pool
}

// New returns a Renderer for p. It does no work until it is used.
func New(p Plugin, o Options) *Renderer {
	p.Files, _ = fs.Sub(p.Files, "web") // fails only on a malformed path
	return newRenderer(p, "", func() npmFiles { return embeddedNPMFiles(p.Files) }, o)
}

// newRenderer takes a Plugin whose Files have package.json at their root, and the folder that they came from, if any.
func newRenderer(p Plugin, dir string, npm func() npmFiles, o Options) *Renderer {
	o.VMs = cmp.Or(max(o.VMs, 0), min(goruntime.GOMAXPROCS(0), 4))
	o.Timeout = cmp.Or(o.Timeout, 30*time.Second)
	source := bundles.Source{Name: p.Name, Plugin: p.Files, Dir: dir, Shared: Shared(), Development: o.Development, RunStyles: runStyles}
	return &Renderer{
		source:  source,
		library: p.Package,
		options: o,
		loading: make(chan struct{}, 1),
		info: sync.OnceValue(func() plugins.Info {
			info := plugins.Info{Name: p.Name, Title: p.Title, Version: npm().version(p.Package), Digest: source.Digest() + domain.Digest(), Native: source.HasNative()}
			if dir != "" {
				info.PluginDigest = source.PluginDigest()
			}
			return info
		}),
	}
}

// Shared holds the TypeScript that plugins import as "ctxserve".
func Shared() fs.FS {
	files, _ := fs.Sub(web, "web/src") // fails only on a malformed path
	return files
}

func runStyles(ctx context.Context, script bundles.Script) (string, error) {
	return newPool(script, 1, 5*time.Minute).call(ctx, "css", "")
}

// Sources returns the plugin's package.json, lock file and src, and names the dependency that is its library.
func (r *Renderer) Sources() (files fs.FS, library string) { return r.source.Plugin, r.library }

// Step implements plugins.StepReporter.
func (r *Renderer) Step() string {
	step, _ := r.step.Load().(string)
	return step
}

// Name is the plugin's, as in Info.
func (r *Renderer) Name() string { return r.source.Name }

// Info implements plugins.Renderer.
func (r *Renderer) Info() plugins.Info { return r.info() }

// Prepare implements plugins.Renderer. After a failure it may be tried again.
func (r *Renderer) Prepare(ctx context.Context) error {
	_, err := r.load(ctx)
	return err
}

// Bundle returns the built plugin, for a program that embeds it as Options.Prebuilt. Brands also need FontBundle.
func (r *Renderer) Bundle(ctx context.Context) (archiveName string, b *bundles.Bundle, err error) {
	l, err := r.load(ctx)
	if err != nil {
		return "", nil, err
	}
	return r.source.ArchiveName(), l.bundle, nil
}

func (r *Renderer) load(ctx context.Context) (*loaded, error) {
	if l := r.loaded.Load(); l != nil {
		return l, nil
	}
	select {
	case r.loading <- struct{}{}:
		defer func() { <-r.loading }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if l := r.loaded.Load(); l != nil {
		return l, nil
	}
	o := r.options
	where := o.forBundles()
	where.OnStep = func(step string) { r.step.Store(step) }
	bundle, err := bundles.Load(ctx, r.source, where)
	if err != nil {
		return nil, err
	}
	script := bundles.Script{Code: bundle.Server, Map: bundle.ServerMap, Locate: r.source.Locate}
	l := &loaded{bundle: bundle, pool: newPool(script, o.VMs, o.Timeout)}
	// A folder's script may never have run, and one that cannot start should fail before any episode does.
	if r.source.Dir != "" {
		if err := l.pool.start(ctx); err != nil {
			return nil, fmt.Errorf("starting %s on the server:\n%w", r.source.Name, err)
		}
	}
	r.loaded.Store(l)
	return l, nil
}

// Assets implements plugins.Renderer.
func (r *Renderer) Assets() fs.FS { return lazyAssets{r} }

type lazyAssets struct{ renderer *Renderer }

func (a lazyAssets) Open(name string) (fs.File, error) {
	if file, err := fonts.Shared.Open(name); err == nil {
		return file, nil
	}
	l, err := a.renderer.load(context.Background())
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return l.bundle.Assets.Open(name)
}

// Data implements plugins.Swapper.
func (r *Renderer) Data(s *scene.Scene, st scene.State) json.RawMessage { return view.Data(s, st) }

// Render implements plugins.Renderer. The page runs the library's own popup, if the plugin has one.
func (r *Renderer) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	return r.render(ctx, s, st, plugins.EngineOf(r))
}

// render gives the same HTML in both engines, since every menu starts closed. Each has its own script and style sheet.
func (r *Renderer) render(ctx context.Context, s *scene.Scene, st scene.State, engine string) (plugins.Page, error) {
	l, err := r.load(ctx)
	if err != nil {
		return plugins.Page{}, err
	}
	b := l.bundle
	page := plugins.Page{Styles: []string{b.Style}, Scripts: []string{b.Script}, Fonts: b.Fonts, Data: r.Data(s, st)}
	if engine == plugins.EngineNative {
		page.Styles, page.Scripts = []string{b.NativeStyle}, []string{b.NativeScript}
	}
	if err := r.addBrandFont(ctx, s, &page); err != nil {
		return plugins.Page{}, err
	}
	if err := l.pool.render(ctx, &page); err != nil {
		return plugins.Page{}, fmt.Errorf("rendering with %s:\n%w", r.source.Name, err)
	}
	return page, nil
}

// Self implements plugins.Embeddable.
func (r *Renderer) Self() plugins.Renderer { return r }

// Shared implements plugins.SharedRenderer.
func (r *Renderer) Shared() plugins.Renderer { return sharedEngine{r} }

// sharedEngine draws a library's pages in the shared engine alone.
type sharedEngine struct{ *Renderer }

func (e sharedEngine) Self() plugins.Renderer { return e }

func (e sharedEngine) Info() plugins.Info {
	info := e.Renderer.Info()
	info.Native = false
	return info
}

func (e sharedEngine) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	return e.render(ctx, s, st, plugins.EngineShared)
}
