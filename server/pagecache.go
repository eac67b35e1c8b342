package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/ctxserve/ctxserve/plugins"
)

type pageKey struct {
	spec
	// digest is the library's, which may be replaced.
	digest string
	// state is a digest of the committed state, or zero for the initial one.
	state [sha256.Size]byte
}

// A purpose is why a page is wanted. The lower ones are rendered first.
type purpose int

const (
	forPlay    purpose = iota // an episode that exists already, such as a reset's
	forStart                  // /task/{id}, which anyone may flood
	forPreview                // the gallery
)

// A pageCache keeps the most recently used pages that fit its size, and renders
// a missing one once however many ask for it. It does not keep failures.
//
// Renders wait here for a processor, and not in the renderers, whose time limits would count the wait.
type pageCache struct {
	limits Limits

	mu    sync.Mutex
	pages *simplelru.LRU[pageKey, plugins.Page]
	bytes int64
	// jobs holds every unfinished job, and queue those that wait for a slot.
	jobs  map[pageKey]*renderJob
	queue []*renderJob
	// running counts the renders under way, of at most slots.
	running, slots int
}

// A renderJob makes one page, for any number of waiting requests.
type renderJob struct {
	key     pageKey
	purpose purpose
	// prepare can take minutes, so it holds no slot.
	prepare func() error
	render  func() (plugins.Page, error)

	waiters int
	done    chan struct{}
	page    plugins.Page
	err     error
}

func newPageCache(limits Limits) *pageCache {
	c := &pageCache{limits: limits, jobs: map[pageKey]*renderJob{}, slots: max(2, runtime.GOMAXPROCS(0))}
	c.pages, _ = simplelru.NewLRU(math.MaxInt, func(_ pageKey, page plugins.Page) { c.bytes -= pageBytes(page) })
	return c
}

// pageBytes estimates the memory that a cached page takes.
func pageBytes(page plugins.Page) int64 {
	const overhead = 512
	return int64(overhead + len(page.Head) + len(page.Body) + len(page.Data))
}

// get gives up when ctx is done. A render that nobody waits for is dropped, unless it has begun.
func (c *pageCache) get(ctx context.Context, wanted renderJob) (page plugins.Page, hit bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if page, ok := c.pages.Get(wanted.key); ok {
		return page, true, nil
	}
	job := c.jobs[wanted.key]
	if job == nil {
		if c.count(wanted.purpose) >= c.limits.Renders {
			return page, false, unavailable("too_many_renders", "%d pages are already being rendered; try again shortly", c.limits.Renders)
		}
		job = &wanted
		job.done = make(chan struct{})
		c.jobs[job.key] = job
		go c.enqueue(job)
	}
	job.waiters++
	job.purpose = min(job.purpose, wanted.purpose)
	c.mu.Unlock()
	select {
	case <-job.done:
		page, err = job.page, job.err
	case <-ctx.Done():
		err = errClientLeft
	}
	c.mu.Lock()
	job.waiters--
	c.schedule()
	return page, false, err
}

func (c *pageCache) count(p purpose) int {
	n := 0
	for _, job := range c.jobs {
		if job.purpose == p {
			n++
		}
	}
	return n
}

func (c *pageCache) enqueue(job *renderJob) {
	err := recoverRenderer(job.prepare)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.finish(job, plugins.Page{}, err)
		return
	}
	c.queue = append(c.queue, job)
	c.schedule()
}

// schedule drops the abandoned jobs, and starts those that there is room for. The caller holds c.mu.
func (c *pageCache) schedule() {
	c.queue = slices.DeleteFunc(c.queue, func(job *renderJob) bool {
		if job.waiters == 0 {
			c.finish(job, plugins.Page{}, errClientLeft)
		}
		return job.waiters == 0
	})
	slices.SortStableFunc(c.queue, func(a, b *renderJob) int { return cmp.Compare(a.purpose, b.purpose) })
	// Previews leave half of the slots free.
	for len(c.queue) > 0 && c.running < c.slots && (c.queue[0].purpose != forPreview || c.running < c.slots/2) {
		c.running++
		go c.run(c.queue[0])
		c.queue = slices.Delete(c.queue, 0, 1)
	}
}

func (c *pageCache) run(job *renderJob) {
	var page plugins.Page
	err := recoverRenderer(func() (err error) {
		page, err = job.render()
		return err
	})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running--
	c.finish(job, page, err)
	c.schedule()
}

// finish hands a job's result to its waiters. The caller holds c.mu.
func (c *pageCache) finish(job *renderJob, page plugins.Page, err error) {
	delete(c.jobs, job.key)
	job.page, job.err = page, err
	if err == nil {
		c.pages.Add(job.key, page)
		c.bytes += pageBytes(page)
		for c.bytes > c.limits.CacheBytes {
			c.pages.RemoveOldest()
		}
	}
	close(job.done)
}

// recoverRenderer turns a renderer's panic into an error, since no request's goroutine is there to catch it.
func recoverRenderer(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the renderer panicked: %v", cause)
		}
	}()
	return call()
}

func (c *pageCache) size() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.bytes
}
