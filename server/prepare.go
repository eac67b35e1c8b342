package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/site"
	"github.com/ctxserve/ctxserve/plugins"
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
	if reporter, ok := lib.renderer.(plugins.StepReporter); ok { // a wrapper's wait is that of the renderer inside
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
		p.err = recoverRenderer(func() error { return lib.renderer.Prepare(s.ctx) })
		p.ended = time.Now()
		close(p.done)
	}()
	return p
}

// An outcome is how the preparation of a library in Options.Preload ended.
type outcome struct {
	library string
	err     error
}

// preloadOutcomes gets one outcome for each library in Options.Preload, as it comes.
func (s *Server) preloadOutcomes() <-chan outcome {
	outcomes := make(chan outcome, len(s.preloaded))
	for _, name := range s.preloaded {
		p := s.offered().named(name).lastPreparation()
		go func() { outcomes <- outcome{name, p.wait()} }()
	}
	return outcomes
}

// Ready waits until the libraries in Options.Preload are prepared, and returns
// the first failure.
func (s *Server) Ready(ctx context.Context) error {
	outcomes := s.preloadOutcomes()
	for range s.preloaded {
		select {
		case o := <-outcomes:
			if o.err != nil {
				return o.err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// AnyReady waits until one of the libraries in Options.Preload is prepared, and fails only if they all do.
// Otherwise it logs each failure, then or later. A library that failed is tried again when it is next needed.
func (s *Server) AnyReady(ctx context.Context) error {
	outcomes := s.preloadOutcomes()
	var failures []outcome
	for i := range s.preloaded {
		select {
		case o := <-outcomes:
			if o.err != nil {
				failures = append(failures, o)
				continue
			}
			go func() {
				for _, failure := range failures {
					s.logFailure(failure)
				}
				for range len(s.preloaded) - 1 - i {
					s.logFailure(<-outcomes)
				}
			}()
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if len(failures) == 0 {
		return nil
	}
	return failures[0].err
}

// LibraryReady waits until a library is prepared, and returns its failure. It starts on one that nothing has needed yet.
func (s *Server) LibraryReady(ctx context.Context, name string) error {
	lib, err := s.offered().find(name)
	if err != nil {
		return err
	}
	p := lib.lastPreparation()
	if p == nil {
		p = s.prepare(lib)
	}
	select {
	case <-p.done:
		return p.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Server) logFailure(o outcome) {
	if o.err != nil && !errors.Is(o.err, context.Canceled) {
		s.log.Error("could not prepare a library; its next page tries again", "lib", o.library, "error", o.err)
	}
}

// StartWhenReady is Start, once the episode's library is prepared. So the wait is no part of the episode, and
// its page loads as quickly as any. If the library cannot be prepared, the episode's page says so.
func (s *Server) StartWhenReady(ctx context.Context, r EpisodeRequest) (Episode, error) {
	sp, t, err := s.resolve(r)
	if err != nil {
		return Episode{}, err
	}
	select {
	case <-s.prepare(s.libraryOf(sp)).done:
		return s.start(sp, t, r.Shown)
	case <-ctx.Done():
		return Episode{}, errClientLeft
	}
}

const (
	// patience is how long a library may take before a person is shown that they are waiting. A cached one takes less.
	patience = 2 * time.Second
	// failureShownFor is how long a failure is shown to waiting pages, rather than tried again. It outlasts their reloads.
	failureShownFor = 10 * time.Second
)

// showProgress answers a person's browser with a page that reloads itself, if the library is still being prepared.
// An agent is never sent one, since it would cost an observation.
func (s *Server) showProgress(c *gin.Context, r pageRequest, why purpose) (shown bool, err error) {
	lib := s.libraryOf(r.spec)
	if !s.waitingPage || r.benchmark || !strings.Contains(c.GetHeader("Accept"), "text/html") || lib.isPrepared() {
		return false, nil
	}
	p := lib.lastPreparation()
	if !p.hasFailed() || time.Since(p.ended) > failureShownFor {
		p = s.prepare(lib)
	}
	if lib.step() == "" {
		select {
		case <-p.done:
		case <-time.After(time.Until(p.started.Add(patience))):
		}
	}
	if p.isDone() {
		return false, s.renderFailure(r.spec, r.task, p.err)
	}
	page, err := s.site.WaitingPage(site.Wait{
		Library: cmp.Or(lib.Title, lib.Name), Step: lib.step(), Elapsed: time.Since(p.started), InPreview: why == forPreview,
	})
	if err != nil {
		return false, err
	}
	c.Header("Retry-After", "1")
	c.Data(http.StatusServiceUnavailable, htmlType, page)
	return true, nil
}

type libraryStatus struct {
	plugins.Info
	State string `json:"state"`
	Step  string `json:"step,omitempty"`
	Error string `json:"error,omitempty"`
}

func (s *Server) listLibraries(c *gin.Context) error {
	var all []libraryStatus
	for _, lib := range s.offered() {
		status := libraryStatus{Info: lib.Info}
		switch p := lib.lastPreparation(); {
		case p == nil:
			status.State = "unused"
		case !p.isDone():
			status.State, status.Step = "preparing", lib.step()
		case p.err != nil:
			status.State, status.Error = "failed", p.err.Error()
		default:
			status.State = "ready"
		}
		all = append(all, status)
	}
	c.JSON(http.StatusOK, gin.H{"libraries": all})
	return nil
}
