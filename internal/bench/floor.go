package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// staticPage is a table of 12 rows, with no script.
func staticPage() string {
	var rows strings.Builder
	for i := range 12 {
		fmt.Fprintf(&rows, "<tr><td>Report %d<td>Owner %d<td>%d kB<td>Ready", i+1, i%4+1, 40+i*17)
	}
	return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Floor</title>` +
		`<style>body{font:14px sans-serif}table{margin:80px auto;border-collapse:collapse}td{padding:10px 40px;border-bottom:1px solid #ddd}</style>` +
		`<table>` + rows.String() + `</table>`
}

// A floor is Chromium by itself: the product's flags, a static page, and bare protocol commands.
type floor struct {
	browser *browser.Browser
	site    *httptest.Server
}

func startFloor(ctx context.Context) (*floor, error) {
	b, err := browser.Launch(ctx, browser.Options{})
	if err != nil {
		return nil, err
	}
	html := staticPage()
	return &floor{b, httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, html)
	}))}, nil
}

func (f *floor) close() {
	f.browser.Close()
	f.site.Close()
}

// A floorTab does the least that a load, a reset and a step can be.
type floorTab struct {
	session cdp.Session
	url     string
	steps   int
}

func (f *floor) newTab(ctx context.Context) (*floorTab, error) {
	tab, err := f.browser.NewTab(ctx)
	if err != nil {
		return nil, err
	}
	t := &floorTab{session: tab.Session(), url: f.site.URL}
	return t, t.load(ctx)
}

// load navigates, and waits for the load event.
func (t *floorTab) load(ctx context.Context) error {
	loaded, cancel := t.session.Subscribe(page.LoadEventFired.Method)
	defer cancel()
	if _, err := cdp.Call(ctx, t.session, page.Navigate, page.NavigateParams{URL: t.url}); err != nil {
		return err
	}
	select {
	case _, ok := <-loaded:
		if !ok {
			return errors.New("the floor's tab went away")
		}
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// reset is a load and a screenshot.
func (t *floorTab) reset(ctx context.Context) error {
	if err := t.load(ctx); err != nil {
		return err
	}
	return t.screenshot(ctx)
}

// step is a move, a press, a release and a screenshot.
func (t *floorTab) step(ctx context.Context) error {
	t.steps++
	x, y := 640.0, float64(100+t.steps%12*37)
	for _, e := range []input.DispatchMouseEventParams{
		{Type: "mouseMoved", X: x, Y: y},
		{Type: "mousePressed", X: x, Y: y, Button: "left", ClickCount: 1},
		{Type: "mouseReleased", X: x, Y: y, Button: "left", ClickCount: 1},
	} {
		if _, err := cdp.Call(ctx, t.session, input.DispatchMouseEvent, e); err != nil {
			return err
		}
	}
	return t.screenshot(ctx)
}

// screenshot tries again because Chromium may refuse just after a navigation.
func (t *floorTab) screenshot(ctx context.Context) (err error) {
	for range 20 {
		_, err = cdp.Call(ctx, t.session, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "png", OptimizeForSpeed: new(true)})
		if err == nil {
			break
		}
	}
	return err
}

// episode times a reset and three steps, which is about what a task takes.
func (t *floorTab) episode(ctx context.Context, resets, steps *samples) error {
	err := resets.time(func() error { return t.reset(ctx) })
	for n := 0; n < 3 && err == nil; n++ {
		err = steps.time(func() error { return t.step(ctx) })
	}
	return err
}
