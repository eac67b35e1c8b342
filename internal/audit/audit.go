// Package audit proves tasks in a real browser: that each can be solved by
// mouse and by keyboard, that mistakes earn nothing, and that the page is what
// its record claims. It derives all that it does from a scene and a predicate.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A Server serves the pages under audit and judges their episodes. *server.Server is one.
type Server interface {
	http.Handler
	Start(server.EpisodeRequest) (server.Episode, error)
	State(id string) (server.EpisodeState, error)
	Task(id string) (*task.Task, error)
	Delete(id string) error
}

// Options configure Run. Server and Browser are needed.
type Options struct {
	Server  Server
	Browser *browser.Browser
	// Parallel is the number of tabs. It defaults to DefaultParallel.
	Parallel int
	// Timeout bounds one case, and defaults to DefaultTimeout.
	Timeout time.Duration
	// Opener, Viewport and PixelRatio are the settings of those names.
	Opener     string
	Viewport   [2]int
	PixelRatio float64
	// Quick leaves out the episodes that only work the lists and dialogs, and has a mistake that
	// would take an episode of its own judged from its events, with no page. It applies to tasks that need a claim.
	Quick bool
	// Out is a folder for the screenshots and the contact sheet. Empty means none.
	Out string
	// Done is called with each result, one at a time.
	Done func(Result)
}

// DefaultTimeout is far above what a case needs, so that only a hung page meets it.
const DefaultTimeout = 3 * time.Minute

// DefaultParallel exceeds the cores, since a tab spends much of its time waiting for a frame.
func DefaultParallel() int { return min(2*runtime.GOMAXPROCS(0), 16) }

// Run audits the cases. A case that fails is in the report; an error means that
// the audit itself could not go on.
func Run(ctx context.Context, cases []Case, o Options) (Report, error) {
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	if o.Out != "" {
		if err := os.MkdirAll(o.Out, 0o755); err != nil {
			return Report{}, err
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return Report{}, err
	}
	site := &http.Server{Handler: o.Server, ReadHeaderTimeout: time.Minute}
	go func() { _ = site.Serve(listener) }() // it returns once closed
	defer site.Close()

	r := &runner{Options: o, origin: "http://" + listener.Addr().String(), cases: cases, results: make([]Result, len(cases))}
	queue := make(chan int, len(cases))
	for i := range cases {
		queue <- i
	}
	close(queue)
	group, ctx := errgroup.WithContext(ctx)
	for range min(cmp.Or(o.Parallel, DefaultParallel()), len(cases)) {
		group.Go(func() error { return r.work(ctx, queue) })
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	report := newReport(r.results)
	if o.Out != "" {
		err = writeSheet(o.Out, report)
	}
	return report, err
}

type runner struct {
	Options
	origin string
	cases  []Case

	mu      sync.Mutex
	results []Result
}

// work audits on one tab the cases whose indices it takes from the queue.
func (r *runner) work(ctx context.Context, queue <-chan int) error {
	var tab *browser.Tab
	defer func() {
		if tab != nil {
			tab.Close()
		}
	}()
	for i := range queue {
		var err error
		if tab == nil {
			tab, err = r.Browser.NewTab(ctx)
			if err != nil {
				return err
			}
			if err := tab.SetScreen(ctx, browser.NewScreen(r.Viewport, r.PixelRatio)); err != nil {
				return err
			}
		}
		result, err := r.audit(ctx, tab, r.cases[i])
		if err := cmp.Or(ctx.Err(), r.Browser.Err(), err); err != nil {
			return fmt.Errorf("auditing %s: %w", r.cases[i], err)
		}
		if !result.Passed { // its page may be hung, so the next case must not inherit it
			tab.Close()
			tab = nil
		}
		r.finish(i, result)
	}
	return nil
}

func (r *runner) finish(i int, result Result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results[i] = result
	if r.Done != nil {
		r.Done(result)
	}
}
