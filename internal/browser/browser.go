// Package browser drives headless Chromium: real input events in, settled
// screenshots out.
package browser

import (
	"context"
	"errors"
	"fmt"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/ctxserve/ctxserve/scene"
)

// The size of a new tab's viewport, in CSS pixels.
const (
	Width  = scene.ViewportWidth
	Height = scene.ViewportHeight
)

const (
	startTimeout = 2 * time.Minute
	// Now and then a sound Chromium dies as it starts, which is no reason to end a run.
	startAttempts = 3
)

var (
	// ErrNotFound is wrapped when there is no Chromium to start.
	ErrNotFound = errors.New("no Chromium found")
	// ErrCrashed is wrapped by every call on a tab or browser that has died.
	ErrCrashed = errors.New("the browser crashed")
	// ErrClosed is returned by every call on a tab or browser after its Close.
	ErrClosed = errors.New("the browser is closed")
)

// Options configure Launch.
type Options struct {
	// Path is Chromium's executable. The default is $CTXSERVE_CHROMIUM, or else the first one on PATH.
	Path string
	// Flags are added to Chromium's command line.
	Flags []string
}

// A Browser is a Chromium process with a temporary profile. Neither outlives
// this process, however it ends. It is safe for concurrent use.
type Browser struct {
	process *process
	conn    *conn
	version string
}

// Launch starts Chromium. ctx limits only the start.
func Launch(ctx context.Context, o Options) (*Browser, error) {
	path, err := Find(o.Path)
	if err != nil {
		return nil, err
	}
	for attempt := 1; ; attempt++ {
		b, err := start(ctx, path, append(defaultFlags(), o.Flags...))
		if !errors.Is(err, ErrCrashed) || attempt == startAttempts {
			return b, err
		}
	}
}

func start(ctx context.Context, path string, flags []string) (*Browser, error) {
	p, err := startProcess(path, flags)
	if err != nil {
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	b := &Browser{process: p, conn: newConn(p.pipe)}
	context.AfterFunc(b.conn.root.life, p.stop)

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	version, err := cdp.Call(ctx, b.conn.root, cdpbrowser.GetVersion, cdp.Empty{})
	if err != nil {
		b.Close()
		return nil, fmt.Errorf("starting %s: %w%s", path, err, p.printed())
	}
	b.version = version.Product
	return b, nil
}

// Version is Chromium's name for itself, such as "Chrome/156.0.8078.159".
func (b *Browser) Version() string { return b.version }

// PID is the process that was started, Chromium or a script that runs it. It leads the process group of the rest.
func (b *Browser) PID() int { return b.process.chromium.Process.Pid }

// Err is nil while the browser runs.
func (b *Browser) Err() error { return context.Cause(b.conn.root.life) }

// Session takes raw browser-wide commands, as in cdp.Call(ctx, b.Session(), ...).
func (b *Browser) Session() cdp.Session { return b.conn.root }

// Close ends Chromium and removes its profile.
func (b *Browser) Close() {
	b.conn.root.end(ErrClosed)
	b.process.stop()
}
