package server

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
)

// A library is a renderer on offer.
type library struct {
	plugins.Info
	renderer plugins.Renderer
	// formerAssets are those of the renderer that this one replaced, for pages that were on their way. It may be nil.
	formerAssets fs.FS

	mu sync.Mutex
	// latest is nil until the library is first needed.
	latest *preparation
}

func newLibrary(r plugins.Renderer) *library { return &library{Info: r.Info(), renderer: r} }

// libraries are in the order of Options.Renderers. There is at least one.
type libraries []*library

func newLibraries(renderers []plugins.Renderer) (libraries, error) {
	if len(renderers) == 0 {
		return nil, fmt.Errorf("%w: a server needs at least one renderer", ErrInvalid)
	}
	var all libraries
	for _, r := range renderers {
		info := r.Info()
		if all.named(info.Name) != nil {
			return nil, fmt.Errorf("%w: two renderers are named %q", ErrInvalid, info.Name)
		}
		all = append(all, newLibrary(r))
	}
	return all, nil
}

// named takes a name in any letter case, and returns nil if no library has it.
func (all libraries) named(name string) *library {
	for _, lib := range all {
		if strings.EqualFold(lib.Name, name) {
			return lib
		}
	}
	return nil
}

// find is named, for a name that a user gave.
func (all libraries) find(name string) (*library, error) {
	if lib := all.named(name); lib != nil {
		return lib, nil
	}
	var names []string
	for _, lib := range all {
		names = append(names, lib.Name)
	}
	return nil, invalid("unknown_library", "unknown library %q%s", name, suggest.Hint(name, names))
}

// Libraries describes the renderers, in the order given.
func (s *Server) Libraries() []plugins.Info {
	var infos []plugins.Info
	for _, lib := range s.offered() {
		infos = append(infos, lib.Info)
	}
	return infos
}

// LibraryDigest is that of the library's present renderer, or empty for an unknown name.
func (s *Server) LibraryDigest(name string) string {
	if lib := s.offered().named(name); lib != nil {
		return lib.Digest
	}
	return ""
}

// SetRenderer puts r in the place of the library that has its name. Every page that is drawn from now on is r's,
// even in an episode that has begun. Prepare r first, so that nobody waits and a broken one replaces nothing.
func (s *Server) SetRenderer(r plugins.Renderer) error {
	next := newLibrary(r)
	s.replacing.Lock()
	defer s.replacing.Unlock()
	all := slices.Clone(s.offered())
	old, err := all.find(next.Name)
	if err != nil {
		return err
	}
	if next.Name != old.Name {
		return fmt.Errorf("%w: episodes know the library as %q, not %q", ErrInvalid, old.Name, next.Name)
	}
	for _, engine := range []string{plugins.EngineNative, plugins.EngineShared} {
		if plugins.InEngine(old.renderer, engine) != nil && plugins.InEngine(r, engine) == nil {
			return fmt.Errorf("%w: %s would lose its %s engine, which episodes may be using; that needs a restart", ErrInvalid, old.Name, engine)
		}
	}
	if old.isPrepared() {
		next.formerAssets = old.renderer.Assets()
	}
	all[slices.Index(all, old)] = next
	s.prepare(next)
	s.libraries.Store(&all)
	return nil
}

// offered returns the libraries as they are now.
func (s *Server) offered() libraries { return *s.libraries.Load() }

func (s *Server) renderers() (all []plugins.Renderer) {
	for _, lib := range s.offered() {
		all = append(all, lib.renderer)
	}
	return all
}
