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
)

const (
	interactiveTarget = 3.0
	// transferTarget is half of what ComponentBench's site was measured to send.
	transferTarget = 788e3 / 2
	pageTimeout    = time.Minute
	peerName       = "peer"
)

// A site is somewhere to load the tasks from.
type site struct {
	name string
	url  func(task string) string
	// interactive is a JavaScript condition.
	interactive string
}

func (s *serving) sites(server *serverProcess) (sites []site) {
	for _, lib := range s.libraries {
		sites = append(sites, site{lib, func(id string) string { return server.url + taskPath(id, lib) }, `document.documentElement.dataset.ready`})
	}
	if s.peer != "" {
		// The peer draws its scene in the browser, so the scene works as soon as it replaces the placeholder.
		// Its dialogs are outside main.
		sites = append(sites, site{peerName, func(id string) string { return s.peer + taskPath(id, "") },
			`document.querySelector('main') && document.body.innerText.replace('Loading...', '').trim()`})
	}
	return sites
}

func (s *serving) measurePages(ctx context.Context, server *serverProcess) error {
	static, err := startFloor(ctx)
	if err != nil {
		return err
	}
	defer static.close()
	rows := [][]string{{"Pages", "Static page's load", "To interactive, warm cache", "Ratio (at most 3x)", "Cold transfer", "Of 394 kB (at most 1x)"}}
	for _, site := range s.sites(server) {
		row, err := s.measureSite(ctx, static, site)
		if err != nil {
			return fmt.Errorf("%s: %w", site.name, err)
		}
		rows = append(rows, row)
	}
	s.table(rows...)
	return nil
}

// measureSite takes turns between the static page and the site, so
// that both meet the same load on the machine.
func (s *serving) measureSite(ctx context.Context, static *floor, site site) ([]string, error) {
	tab, err := static.browser.NewTab(ctx)
	if err != nil {
		return nil, err
	}
	defer tab.Close()
	staticTab, err := static.newTab(ctx)
	if err != nil {
		return nil, err
	}
	transfer, err := s.coldTransfer(ctx, tab, site)
	if err != nil {
		return nil, err
	}
	var loads, visits samples
	for _, id := range s.tasks { // warms the server's cache and the browser's
		if err := site.visit(ctx, tab, id); err != nil {
			return nil, err
		}
	}
	for _, id := range s.tasks {
		for _, step := range []func() error{
			func() error { return drawn(ctx, tab.Session()) },
			func() error { return loads.time(func() error { return staticTab.load(ctx) }) },
			func() error { return drawn(ctx, staticTab.session) },
			func() error { return visits.time(func() error { return site.visit(ctx, tab, id) }) },
		} {
			if err := step(); err != nil {
				return nil, err
			}
		}
	}
	slowdown, share := atMost(visits.over(loads), interactiveTarget), atMost(transfer/transferTarget, 1)
	if site.name == peerName { // the targets are not its own
		slowdown, share = fmt.Sprintf("%.2fx", visits.over(loads)), ""
	}
	return []string{site.name, ms(loads.median()), ms(visits.median()), slowdown, fmt.Sprintf("%.0f kB", transfer/1e3), share}, nil
}

// visit loads a task as the floor loads its page, then waits until it is interactive.
func (s site) visit(ctx context.Context, tab *browser.Tab, id string) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	if err := (&floorTab{session: tab.Session(), url: s.url(id)}).load(ctx); err != nil {
		return err
	}
	err := tab.Eval(ctx, `new Promise(resolve => {
		const check = () => { if (`+s.interactive+`) { observer.disconnect(); resolve(); } };
		const observer = new MutationObserver(check);
		observer.observe(document, { subtree: true, childList: true, attributes: true });
		check();
	})`, nil)
	if err != nil {
		return fmt.Errorf("%s did not become interactive: %w", s.url(id), err)
	}
	return nil
}

// drawn waits for two frames, so that one page's drawing is not charged to the next.
func drawn(ctx context.Context, session cdp.Session) error {
	_, err := cdp.Call(ctx, session, runtime.Evaluate, runtime.EvaluateParams{
		Expression: `new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))`, AwaitPromise: new(true),
	})
	return err
}

// coldTransfer is the median of the bytes that a page needs with an empty cache, headers included.
func (s *serving) coldTransfer(ctx context.Context, tab *browser.Tab, site site) (float64, error) {
	var sizes []float64
	for i := 0; i < len(s.tasks); i += 7 {
		if _, err := cdp.Call(ctx, tab.Session(), network.ClearBrowserCache, cdp.Empty{}); err != nil {
			return 0, err
		}
		if err := site.visit(ctx, tab, s.tasks[i]); err != nil {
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
