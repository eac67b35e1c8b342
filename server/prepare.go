package server

import (
	"context"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// A preparation is one attempt to make a library ready. Everyone who needs the library waits for the same one.
type preparation struct {
	started time.Time
	// done is closed once ended and err are set.
	done  chan struct{}
	ended time.Time
	err   error
}

func (p *preparation) isDone() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

func (p *preparation) hasFailed() bool { return p != nil && p.isDone() && p.err != nil }

// wait returns when the attempt ends, which it does when the server closes.
func (p *preparation) wait() error {
	<-p.done
	return p.err
}

func (lib *library) lastPreparation() *preparation {
	lib.mu.Lock()
	defer lib.mu.Unlock()
	return lib.latest
}

func (lib *library) isPrepared() bool {
	p := lib.lastPreparation()
	return p != nil && p.isDone() && p.err == nil
}

// step is empty if the library does not say what it is busy with.
func (lib *library) step() string {
	if reporter, ok := lib.renderer.(plugins.StepReporter); ok { // not plugins.As, since a wrapper waits for the renderer inside it
		return reporter.Step()
	}
	return ""
}

// prepare returns the library's preparation, and starts one if there is none yet or the last has failed.
func (s *Server) prepare(lib *library) *preparation {
	lib.mu.Lock()
	defer lib.mu.Unlock()
	if lib.latest != nil && !lib.latest.hasFailed() {
		return lib.latest
	}
	p := &preparation{started: time.Now(), done: make(chan struct{})}
	lib.latest = p
	go func() {
		p.err = recoverRenderer(func() error {
			err := lib.renderer.Prepare(s.ctx)
			if err == nil && s.preloadFonts {
				err = plugins.PrepareBrand(s.ctx, lib.renderer, &scene.Scene{Look: scene.Look{Brand: "1"}}) // one font brings them all
			}
			return err
		})
		p.ended = time.Now()
		close(p.done)
	}()
	return p
}

// prepareToDraw waits for all the slow work that a library needs for a scene. Only closing the server stops that.
func (s *Server) prepareToDraw(lib *library, sc *scene.Scene) error {
	if err := s.prepare(lib).wait(); err != nil {
		return err
	}
	return recoverRenderer(func() error { return plugins.PrepareBrand(s.ctx, lib.renderer, sc) })
}

// StartWhenReady is Start, once the episode's library and its brand's font are prepared. So the wait is no part of
// the episode, and its page loads as quickly as any. If either cannot be prepared, the episode's page says so.
func (s *Server) StartWhenReady(ctx context.Context, r EpisodeRequest) (Episode, error) {
	sp, t, err := s.resolve(r)
	if err != nil {
		return Episode{}, err
	}
	prepared := make(chan struct{})
	go func() {
		defer close(prepared)
		_ = s.prepareToDraw(s.libraryOf(sp), t.Scene) // the page reports a failure
	}()
	select {
	case <-prepared:
		return s.start(sp, t, r.Shown)
	case <-ctx.Done():
		return Episode{}, errClientLeft
	}
}
