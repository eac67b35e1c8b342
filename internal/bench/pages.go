package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/task"
)

const pageTimeout = time.Minute

// harderTasks returns every nth of ComponentBench's 48 harder tasks.
func harderTasks(nth int) (ids []string, err error) {
	set, err := task.Builtin()
	if err != nil {
		return nil, err
	}
	tasks, err := set.Select("*-v2-*")
	for i := 0; i < len(tasks); i += nth {
		ids = append(ids, tasks[i].ID)
	}
	return ids, err
}

// taskPath is what ComponentBench's harness asks for, and the engine.
func (b *bench) taskPath(id string) string {
	return "/task/" + id + "?mode=benchmark&bench=v2&engine=" + b.engine
}

// measurePages loads the real binary's pages as BrowserGym does: by navigating.
func measurePages(ctx context.Context, b *bench) error {
	binary, cleanUp, err := b.buildToday(ctx)
	if err != nil {
		return err
	}
	defer cleanUp()
	tasks, err := harderTasks(b.size(1, 16))
	if err != nil {
		return err
	}
	server, err := launch(ctx, binary, "/health")
	if err != nil {
		return err
	}
	defer server.stop()
	static, err := startFloor(ctx)
	if err != nil {
		return err
	}
	defer static.close()
	rows := [][]string{{"Library", "Static page's load", "To interactive, warm cache", "Ratio", "Cold transfer"}}
	for _, r := range b.renderers {
		library := r.Info().Name
		var urls []string
		for _, id := range tasks {
			urls = append(urls, server.url+b.taskPath(id)+"&lib="+library)
		}
		figures, err := timePages(ctx, static, urls)
		if err != nil {
			return fmt.Errorf("%s: %w", library, err)
		}
		rows = append(rows, append([]string{library}, figures...))
	}
	b.table(rows...)
	return nil
}

// timePages takes turns between the static page and the others, so that both meet the same load on the machine.
func timePages(ctx context.Context, static *floor, urls []string) ([]string, error) {
	tab, err := static.browser.NewTab(ctx)
	if err != nil {
		return nil, err
	}
	defer tab.Close()
	staticTab, err := static.newTab(ctx)
	if err != nil {
		return nil, err
	}
	transfer, err := coldTransfer(ctx, tab, urls)
	if err != nil {
		return nil, err
	}
	for _, url := range urls { // warms the server's cache and the browser's
		if err := visit(ctx, tab, url); err != nil {
			return nil, err
		}
	}
	var loads, visits samples
	for _, url := range urls {
		for _, step := range []func() error{
			func() error { return waitUntilDrawn(ctx, tab.Session()) },
			func() error { return loads.time(func() error { return staticTab.load(ctx) }) },
			func() error { return waitUntilDrawn(ctx, staticTab.session) },
			func() error { return visits.time(func() error { return visit(ctx, tab, url) }) },
		} {
			if err := step(); err != nil {
				return nil, err
			}
		}
	}
	return []string{ms(loads.median()), ms(visits.median()), times(visits.over(loads)), fmt.Sprintf("%.0f kB", transfer/1e3)}, nil
}

// visit loads a task as the floor loads its page, then waits until it is interactive.
func visit(ctx context.Context, tab *browser.Tab, url string) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	if err := (&floorTab{session: tab.Session(), url: url}).load(ctx); err != nil {
		return err
	}
	err := tab.Eval(ctx, `new Promise(resolve => {
		const check = () => { if (document.documentElement.dataset.ready) { observer.disconnect(); resolve(); } };
		const observer = new MutationObserver(check);
		observer.observe(document, { subtree: true, childList: true, attributes: true });
		check();
	})`, nil)
	if err != nil {
		return fmt.Errorf("%s did not become interactive: %w", url, err)
	}
	return nil
}

// waitUntilDrawn waits for two frames, so that one page's drawing is not charged to the next.
func waitUntilDrawn(ctx context.Context, session cdp.Session) error {
	_, err := cdp.Call(ctx, session, runtime.Evaluate, runtime.EvaluateParams{
		Expression: `new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))`, AwaitPromise: new(true),
	})
	return err
}

// coldTransfer is the median of the bytes that a page needs with an empty cache, headers included.
func coldTransfer(ctx context.Context, tab *browser.Tab, urls []string) (float64, error) {
	var sizes []float64
	for i := 0; i < len(urls); i += 7 {
		if _, err := cdp.Call(ctx, tab.Session(), network.ClearBrowserCache, cdp.Empty{}); err != nil {
			return 0, err
		}
		if err := visit(ctx, tab, urls[i]); err != nil {
			return 0, err
		}
		var size float64
		if err := tab.Eval(ctx, `document.fonts.ready.then(() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0))`, &size); err != nil {
			return 0, err
		}
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/2], nil
}
