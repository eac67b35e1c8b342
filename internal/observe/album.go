package observe

import (
	"bytes"
	"context"
	_ "embed"
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pagescript"
)

//go:embed sketch.ts
var sketchFile string

var sketcher = pagescript.Module(sketchFile)

// SketchScript must run in each new document of a tab that uses an Album, before the page's own scripts.
func SketchScript() string { return "(window.__ctxserveSketcher = " + sketcher() + ").watch();" }

const (
	albumBytes = 16 << 20
	// patience is how long a tab waits for another that is taking the same picture, and may have hung.
	patience = time.Second
)

// An Album lets tabs that show the same thing share one screenshot. Each page says what it
// shows in a sketch, so nothing rests on how it got there. It is safe for concurrent use.
type Album struct {
	mu       sync.Mutex
	pictures *simplelru.LRU[string, *picture]
	bytes    int
}

type picture struct {
	// taken is closed once file is set, or is known to stay nil.
	taken chan struct{}
	file  []byte
}

// NewAlbum returns an empty one.
func NewAlbum() *Album {
	a := &Album{}
	a.pictures, _ = simplelru.NewLRU(math.MaxInt, func(_ string, p *picture) { a.bytes -= len(p.file) }) // fails only for no room
	return a
}

// Take returns what capture would, on a settled page. Pages of one kind have the same scripts, styles and screen, and are captured alike.
func (a *Album) Take(ctx context.Context, tab *browser.Tab, kind string, capture func(context.Context) ([]byte, error)) ([]byte, error) {
	var sketch string
	if err := tab.Eval(ctx, "__ctxserveSketcher.sketch()", &sketch); err != nil {
		return nil, err
	}
	if sketch == "" {
		return capture(ctx)
	}
	key := kind + sketch
	p, first := a.find(key)
	if !first {
		select {
		case <-p.taken:
			if p.file != nil {
				return bytes.Clone(p.file), nil
			}
		case <-ctx.Done():
		case <-time.After(patience):
		}
		return capture(ctx)
	}
	var unchanged bool
	file, err := capture(ctx)
	if err == nil {
		err = tab.Eval(ctx, "__ctxserveSketcher.unchanged()", &unchanged)
	}
	a.fill(key, p, file, unchanged)
	return file, err
}

// find returns a picture that the first to ask for it must fill.
func (a *Album) find(key string) (p *picture, first bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if p, ok := a.pictures.Get(key); ok {
		return p, false
	}
	p = &picture{taken: make(chan struct{})}
	a.pictures.Add(key, p)
	return p, true
}

// fill keeps a file only if the sketch was still true when it was captured.
func (a *Album) fill(key string, p *picture, file []byte, matches bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	defer close(p.taken)
	a.pictures.Remove(key)
	if !matches {
		return
	}
	p.file, a.bytes = bytes.Clone(file), a.bytes+len(file)
	a.pictures.Add(key, p)
	for a.bytes > albumBytes {
		a.pictures.RemoveOldest()
	}
}
