// Package server serves tasks over HTTP: a gallery, server-rendered pages, the
// event channel that pages report to, and an API for episodes and their verdicts.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gin-gonic/gin"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/site"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// The sizes of two caches. A miss costs only time: a variant is a pure function
// of its spec, and a judge of its log.
const (
	cachedVariants = 512
	cachedJudges   = 2048
)

// A Server is an http.Handler that holds episodes in memory. It is safe for
// concurrent use.
type Server struct {
	renderers []plugins.Renderer
	libraries []plugins.Info
	library   string
	defaults  EpisodeRequest
	prefix    string
	limits    Limits
	log       *slog.Logger
	onEnd     func(EpisodeState, *task.Task)
	guard     guard

	tasks    atomic.Pointer[task.Set]
	ids      idCodec
	store    *store
	variants *lru.Cache[spec, *task.Task]
	judges   *lru.Cache[serial, *check.Judge]
	pages    *pageCache
	waiters  atomic.Int64
	logBytes atomic.Int64

	site    *site.Site
	engine  *gin.Engine
	routes  []route
	metrics *metrics

	// ctx ends when the server closes, and stops its background work.
	ctx        context.Context
	cancel     context.CancelFunc
	sweeping   sync.WaitGroup
	closeOnce  sync.Once
	preloaded  chan struct{}
	preloadErr error
}

// New returns a Server. Close it to stop its background work.
func New(o Options) (*Server, error) {
	s := &Server{
		renderers: slices.Clone(o.Renderers),
		library:   o.Library,
		prefix:    strings.TrimSuffix(path.Clean("/"+o.Prefix), "/"),
		limits:    o.Limits.withDefaults(),
		log:       o.Log,
		onEnd:     o.OnEnd,
		guard:     newGuard(o.Token, o.Hosts),
		ids:       newIDCodec(),
		preloaded: make(chan struct{}),
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	if strings.ContainsAny(s.prefix, `:*?#%"<> \`) {
		return nil, fmt.Errorf("%w: prefix %q is not a plain path", ErrInvalid, o.Prefix)
	}
	if s.defaults = o.Defaults; s.defaults.Task+s.defaults.Library != "" || s.defaults.Seed != 0 {
		return nil, fmt.Errorf("%w: Options.Defaults cannot name a task, a library or a seed", ErrInvalid)
	}
	if err := setting.Check(&s.defaults); err != nil {
		return nil, badSetting(err)
	}
	preload, err := s.setLibraries(o)
	if err != nil {
		return nil, err
	}
	if o.Tasks == nil {
		if o.Tasks, err = task.Builtin(); err != nil {
			return nil, err
		}
	}
	if _, err := o.Tasks.Suite(s.defaults.Suite); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	s.SetTasks(o.Tasks)
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.store = newStore(s.limits)
	s.variants, _ = lru.New[spec, *task.Task](cachedVariants) // fails only for a size under 1
	s.judges, _ = lru.New[serial, *check.Judge](cachedJudges)
	s.pages = newPageCache(s.limits)
	s.site = &site.Site{Prefix: s.prefix, Renderers: s.renderers, LibraryOf: func(t *task.Task) string { return s.libraries[s.defaultLibrary(t)].Name }}
	s.metrics = newMetrics(s)
	s.buildRouter()
	s.sweeping.Go(s.sweep)
	s.preload(preload)
	return s, nil
}

// setLibraries checks every library that o names, and returns those to preload.
func (s *Server) setLibraries(o Options) ([]plugins.Renderer, error) {
	if n := len(o.Renderers); n == 0 || n > math.MaxUint8 {
		return nil, fmt.Errorf("%w: a server needs from 1 to %d renderers, not %d", ErrInvalid, math.MaxUint8, n)
	}
	for _, r := range o.Renderers {
		info := r.Info()
		if _, taken := s.findLibrary(info.Name); taken {
			return nil, fmt.Errorf("%w: two renderers are named %q", ErrInvalid, info.Name)
		}
		s.libraries = append(s.libraries, info)
	}
	if o.Library != "" {
		if _, err := s.libraryNamed(o.Library); err != nil {
			return nil, err
		}
	}
	var preload []plugins.Renderer
	for _, name := range o.Preload {
		lib, err := s.libraryNamed(name)
		if err != nil {
			return nil, err
		}
		preload = append(preload, s.renderers[lib])
	}
	return preload, nil
}

func (s *Server) findLibrary(name string) (uint8, bool) {
	i := slices.IndexFunc(s.libraries, func(l plugins.Info) bool { return strings.EqualFold(l.Name, name) })
	return uint8(max(i, 0)), i >= 0
}

func (s *Server) libraryNamed(name string) (uint8, error) {
	if lib, ok := s.findLibrary(name); ok {
		return lib, nil
	}
	var names []string
	for _, l := range s.libraries {
		names = append(names, l.Name)
	}
	return 0, invalid("unknown_library", "unknown library %q%s", name, suggest.Hint(name, names))
}

func (s *Server) preload(renderers []plugins.Renderer) {
	if len(renderers) == 0 {
		close(s.preloaded)
		return
	}
	group, ctx := errgroup.WithContext(s.ctx)
	for _, r := range renderers {
		group.Go(func() error { return r.Prepare(ctx) })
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

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.engine.ServeHTTP(w, r) }

// Libraries describes the renderers, in the order given.
func (s *Server) Libraries() []plugins.Info { return slices.Clone(s.libraries) }

// Tasks returns the tasks on offer.
func (s *Server) Tasks() *task.Set { return s.tasks.Load() }

// SetTasks replaces the tasks on offer. Episodes keep the task they started with.
// If Options.Defaults names a suite that set leads to, that suite is offered.
func (s *Server) SetTasks(set *task.Set) {
	if suite, err := set.Suite(s.defaults.Suite); err == nil {
		set = suite
	}
	log := s.log
	if log.Handler() == slog.DiscardHandler {
		log = slog.Default()
	}
	for _, t := range set.All() {
		if err := t.Validate(); err != nil {
			log.Warn("a task is not valid, so its episodes may be unsolvable", "task", t.ID, "error", err)
		}
	}
	s.tasks.Store(set)
}

// Close ends every episode, and returns once OnEnd has been called for each.
// Later requests about episodes get a 503.
func (s *Server) Close() error {
	var err error
	s.closeOnce.Do(func() {
		s.cancel()
		s.sweeping.Wait()
		for dropped := s.store.close(); len(dropped) > 0; dropped = s.store.close() {
			err = errors.Join(err, s.end(dropped...))
		}
		s.store.unfinished.Wait() // for those that other goroutines are ending
	})
	return err
}

// sweep ends the episodes that have been idle for too long.
func (s *Server) sweep() {
	ticker := time.NewTicker(min(max(s.limits.Idle/4, time.Millisecond), 30*time.Second))
	defer ticker.Stop()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
			for dropped := s.store.expire(); len(dropped) > 0; dropped = s.store.expire() {
				s.metrics.expired.Add(float64(len(dropped)))
				_ = s.end(dropped...) // end has logged it
			}
		}
	}
}
