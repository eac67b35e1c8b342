package server

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

type pageKey struct {
	spec
	// state is a digest of the committed state, or zero for the initial one.
	state [sha256.Size]byte
}

// A pageCache keeps the most recently used pages that fit its size, and renders
// a missing one once however many ask for it. It does not keep failures.
type pageCache struct {
	limits Limits

	mu      sync.Mutex
	pages   *simplelru.LRU[pageKey, *stencil]
	bytes   int64
	flights map[pageKey]*flight
}

// A flight is a render under way.
type flight struct {
	done chan struct{}
	page *stencil
	err  error
}

func newPageCache(limits Limits) *pageCache {
	c := &pageCache{limits: limits, flights: map[pageKey]*flight{}}
	c.pages, _ = simplelru.NewLRU(math.MaxInt, func(_ pageKey, page *stencil) { c.bytes -= page.bytes })
	return c
}

// get gives up when ctx is done, but the render goes on for whoever else wants it.
func (c *pageCache) get(ctx context.Context, key pageKey, render func() (*stencil, error)) (page *stencil, hit bool, err error) {
	c.mu.Lock()
	if page, ok := c.pages.Get(key); ok {
		c.mu.Unlock()
		return page, true, nil
	}
	f, flying := c.flights[key]
	if !flying {
		if len(c.flights) >= c.limits.Renders {
			c.mu.Unlock()
			return nil, false, unavailable("too_many_renders", "%d pages are already being rendered; try again shortly", c.limits.Renders)
		}
		f = &flight{done: make(chan struct{})}
		c.flights[key] = f
		go c.fly(key, f, render)
	}
	c.mu.Unlock()
	select {
	case <-f.done:
		return f.page, false, f.err
	case <-ctx.Done():
		return nil, false, errClientLeft
	}
}

// errClientLeft has the status that nginx made customary. Only logs and metrics see it.
var errClientLeft = refuse(499, "client_left", "the client left before its page was ready")

func (c *pageCache) fly(key pageKey, f *flight, render func() (*stencil, error)) {
	defer func() {
		if cause := recover(); cause != nil {
			f.err = fmt.Errorf("the renderer panicked: %v", cause)
		}
		c.mu.Lock()
		delete(c.flights, key)
		if f.err == nil {
			c.pages.Add(key, f.page)
			for c.bytes += f.page.bytes; c.bytes > c.limits.CacheBytes; {
				c.pages.RemoveOldest()
			}
		}
		c.mu.Unlock()
		close(f.done)
	}()
	f.page, f.err = render()
}

func (c *pageCache) size() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.bytes
}
