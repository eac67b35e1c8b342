package server

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
)

// A library is a renderer on offer.
type library struct {
	plugins.Info
	renderer plugins.Renderer
}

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
		all = append(all, &library{info, r})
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
	for _, lib := range s.libraries {
		infos = append(infos, lib.Info)
	}
	return infos
}

// preload prepares the named libraries in the background.
func (s *Server) preload(names []string) {
	if len(names) == 0 {
		close(s.preloaded)
		return
	}
	group, ctx := errgroup.WithContext(s.ctx)
	for _, name := range names {
		group.Go(func() error { return s.libraries.named(name).renderer.Prepare(ctx) })
	}
	go func() {
		s.preloadErr = group.Wait()
		close(s.preloaded)
	}()
}

// Ready waits until the libraries in Options.Preload are prepared, and returns
// the first failure.
func (s *Server) Ready(ctx context.Context) error {
	select {
	case <-s.preloaded:
		return s.preloadErr
	case <-ctx.Done():
		return ctx.Err()
	}
}
