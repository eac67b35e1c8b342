package env

import (
	"context"
	"errors"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/server"
)

// episodesPerTab bounds what Chromium keeps for a page that never navigates. A
// new tab costs a few resets' time, so this is also large enough to hide that.
const episodesPerTab = 200

// A chromiumTab is a session's tab. For each episode it borrows one of the pool's
// that has the right kind of page, or keeps the one that it has.
type chromiumTab struct {
	pool    *tabPool
	options *Options
	// current is nil before the first show, and after discard or release.
	current *pooledTab
	ids     observe.IDs
}

func (c *chromiumTab) show(ctx context.Context, started server.Episode, screen browser.Screen) (url string, err error) {
	c.ids = observe.IDs{}
	kind := pageKind{started.Library, c.options.Server.LibraryDigest(started.Library), started.Engine, screen}
	c.borrowWarm(kind)
	if c.current != nil {
		err = c.swap(ctx, started)
		if err != nil && ctx.Err() == nil {
			// Whatever is wrong with a used tab is no fault of this episode, which can still have a new one.
			c.options.Log.Info("replacing a tab", "error", err)
			c.discard(err)
		}
	}
	if c.current == nil {
		err = c.loadInNewTab(ctx, started, kind)
	}
	if err != nil {
		return "", err
	}
	c.current.episodes++
	return c.current.credential.origin() + started.URL, nil
}

// borrowWarm makes current a tab that has that kind of page already, or nil if there is none.
func (c *chromiumTab) borrowWarm(kind pageKind) {
	if previous := c.current; previous == nil || previous.kind != kind {
		c.current = c.pool.takeSpare(kind) // first, since releasing a tab may close the oldest spare
		if previous != nil {
			c.pool.release(previous)
		}
	}
	if c.current != nil && c.current.episodes >= episodesPerTab {
		c.discard(nil)
	}
}

// swap reuses the tab's page, whose scripts are compiled and warm. It needs no server render.
func (c *chromiumTab) swap(ctx context.Context, started server.Episode) error {
	data, link, err := c.options.Server.Scene(ctx, started.ID)
	if err != nil {
		return err
	}
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		if err := forgetMouseFocus(ctx, c.current.Tab); err != nil {
			return err
		}
		c.current.credential.allow(started.URL)
		// No agent sees the tab's own address, and a new one would keep the browser's history and toolbar busy.
		return c.current.Swap(ctx, data, link, "")
	})
	if !errors.Is(err, browser.ErrNoSwap) {
		return err
	}
	if err := c.options.Server.Prepare(ctx, started.ID); err != nil {
		return err
	}
	return c.load(ctx, started)
}

func (c *chromiumTab) loadInNewTab(ctx context.Context, started server.Episode, kind pageKind) error {
	// A library's first use may take minutes, which must not count as a hung page.
	if err := c.options.Server.Prepare(ctx, started.ID); err != nil {
		return err
	}
	return c.pool.open(ctx, kind, func(t *pooledTab) error {
		c.current = t
		return c.load(ctx, started)
	})
}

func (c *chromiumTab) load(ctx context.Context, started server.Episode) error {
	return c.withTimeout(ctx, func(ctx context.Context) error {
		c.current.credential.allow(started.URL)
		if err := c.current.Load(ctx, c.current.credential.origin()+started.URL); err != nil {
			return err
		}
		_, err := cdp.Call(ctx, c.current.Session(), page.ResetNavigationHistory, cdp.Empty{})
		return err
	})
}

func (c *chromiumTab) screenshot(ctx context.Context, format string) (picture []byte, err error) {
	capture := c.current.Screenshot
	if format == FormatJPEG {
		capture = c.current.ScreenshotJPEG
	}
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		picture, err = capture(ctx)
		return err
	})
	return picture, err
}

func (c *chromiumTab) tree(ctx context.Context) (tree string, err error) {
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		tree, err = c.ids.Tree(ctx, c.current.Tab)
		return err
	})
	return tree, err
}

func (c *chromiumTab) marks(ctx context.Context) (marks []observe.Mark, err error) {
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		marks, err = c.ids.Marks(ctx, c.current.Tab)
		return err
	})
	return marks, err
}

func (c *chromiumTab) Inspect(ctx context.Context, expression string, out any) error {
	return c.withTimeout(ctx, func(ctx context.Context) error { return c.current.Eval(ctx, expression, out) })
}

func (c *chromiumTab) elementID(ctx context.Context, expression string) (id string, err error) {
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		id, err = c.ids.Of(ctx, c.current.Tab, expression)
		return err
	})
	return id, err
}

func (c *chromiumTab) disconnect() {
	if c.current != nil {
		c.current.credential.revoke()
	}
}

func (c *chromiumTab) discard(cause error) {
	if c.current != nil {
		c.pool.discard(c.current, cause)
		c.current = nil
	}
}

func (c *chromiumTab) release() {
	if c.current != nil {
		c.pool.release(c.current)
		c.current = nil
	}
}

func (c *chromiumTab) withTimeout(ctx context.Context, f func(context.Context) error) error {
	return c.current.withTimeout(ctx, c.options.PageTimeout, f)
}
