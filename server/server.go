// Package server serves tasks over HTTP: a gallery, server-rendered pages, the
// event channel that pages report to, and an API for episodes and their verdicts.
package server

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"log/slog"
	"net/http"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gin-gonic/gin"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/site"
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
	libraries atomic.Pointer[libraries]
	replacing sync.Mutex
	// These three are as in Options.
	preloadFonts bool
	preloaded    []string
	waitingPage  bool

	library  string
	defaults EpisodeRequest
	prefix   string
	limits   Limits
	log      *slog.Logger
	onEnd    func(EpisodeState, *task.Task)
	guard    guard

	tasks    atomic.Pointer[task.Set]
	ids      idCodec
	store    *store
	variants *lru.Cache[spec, *task.Task]
	judges   *lru.Cache[serial, *check.Judge]
	waiters  atomic.Int64
	logBytes atomic.Int64

	benchmarks benchmarks
	hashSeed   maphash.Seed

	pages *pageCache
	// compressing holds a value for each page of the gallery or of /task/{id} that is being compressed.
	compressing chan struct{}

	site    *site.Site
	router  *gin.Engine
	routes  []route
	metrics *metrics

	// ctx ends when the server closes, and stops its background work.
	ctx       context.Context
	cancel    context.CancelFunc
	sweeping  sync.WaitGroup
	closeOnce sync.Once
}

// New returns a Server. Close it to stop its background work.
func New(o Options) (*Server, error) {
	libraries, err := newLibraries(o.Renderers)
	if err != nil {
		return nil, err
	}
	if o.Tasks == nil {
		o.Tasks, err = task.Builtin()
		if err != nil {
			return nil, err
		}
	}
	if err := o.check(libraries); err != nil {
		return nil, err
	}
	limits := o.Limits.withDefaults()
	s := &Server{
		library:      o.Library,
		defaults:     o.Defaults,
		prefix:       strings.TrimSuffix(path.Clean("/"+o.Prefix), "/"),
		limits:       limits,
		log:          cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		onEnd:        o.OnEnd,
		guard:        newGuard(o.Token, o.Hosts),
		ids:          newIDCodec(),
		store:        newStore(limits),
		benchmarks:   benchmarks{open: map[browserID]map[string]int{}},
		hashSeed:     maphash.MakeSeed(),
		pages:        newPageCache(limits),
		compressing:  make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
		preloaded:    slices.Clone(o.Preload),
		waitingPage:  o.WaitingPage,
		preloadFonts: o.PreloadFonts,
	}
	s.libraries.Store(&libraries)
	s.SetTasks(o.Tasks)
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.variants, _ = lru.New[spec, *task.Task](cachedVariants) // fails only for a size under 1
	s.judges, _ = lru.New[serial, *check.Judge](cachedJudges)
	s.site = &site.Site{Prefix: s.prefix, Renderers: s.renderers, LibraryOf: s.defaultLibrary, Engine: s.defaults.Engine, Opener: s.defaults.Opener}
	s.metrics = newMetrics(s)
	s.buildRouter()
	s.sweeping.Go(s.sweep)
	for _, name := range s.preloaded {
		s.prepare(libraries.named(name))
	}
	return s, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.router.ServeHTTP(w, r) }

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
			err = errors.Join(err, s.discard(dropped...))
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
				_ = s.discard(dropped...) // discard has logged it
			}
		}
	}
}
