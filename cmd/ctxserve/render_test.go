package main

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
)

// openFirstMenu right-clicks the first surface, and waits for its menu.
func openFirstMenu(t *testing.T, tab *browser.Tab) {
	t.Helper()
	ctx := browsertest.Context(t)
	var box struct{ X, Y, Width, Height float64 }
	err := tab.Eval(ctx, `document.getElementById("s0").getBoundingClientRect().toJSON()`, &box)
	if err == nil {
		err = tab.Click(ctx, box.X+box.Width/2, box.Y+box.Height/2, browser.Right)
	}
	if err == nil {
		err = tab.WaitFor(ctx, `document.querySelector("[role=menu]")`)
	}
	if err == nil {
		err = tab.Settle(ctx)
	}
	if messages := tab.Console(); err != nil || len(messages) > 0 {
		t.Fatalf("opening a menu: %v; console: %v", err, messages)
	}
}

func TestARenderedPageWorksFromAFile(t *testing.T) {
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	for _, lib := range testsize.Sample(t, libraryNames(testutil.Renderers()), 1) {
		page := expectExit(t, testutil.Renderers(), []string{"render", bookmarkTask, "--lib", lib, "--theme", "dark"}, 0, "Bookmark 1")
		path := filepath.Join(t.TempDir(), lib+".html")
		if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := tab.Load(ctx, (&url.URL{Scheme: "file", Path: path}).String()); err != nil {
			t.Fatal(err)
		}
		openFirstMenu(t, tab)
		var fonts bool
		if err := tab.Eval(ctx, `[...document.fonts].some(f => f.status === "loaded")`, &fonts); err != nil || !fonts {
			t.Errorf("%s: no font loaded: %v", lib, err)
		}
	}
}

// A long goal must be readable whole, above a scene that still fits the window.
func TestTheGoalSitsAboveAWorkingScene(t *testing.T) {
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	site := serveInBackground(t, testutil.Renderers())
	for _, lib := range testsize.Sample(t, libraryNames(testutil.Renderers()), 2) {
		if err := tab.Load(ctx, site+"/task/context_menu-antd-v2-T03?lib="+lib); err != nil {
			t.Fatal(err)
		}
		var layout struct{ HeaderBottom, FrameTop, GoalHidden, PageOverflow float64 }
		err := tab.Eval(ctx, `(([header, goal, frame, root]) => ({
			headerBottom: header.getBoundingClientRect().bottom, frameTop: frame.getBoundingClientRect().top,
			goalHidden: goal.scrollHeight - goal.clientHeight, pageOverflow: root.scrollHeight - root.clientHeight,
		}))(["#ctx-header", "#ctx-header p", "[data-frame]", "html"].map(s => document.querySelector(s)))`, &layout)
		if err != nil || layout.HeaderBottom < 56 || layout.FrameTop < layout.HeaderBottom || layout.GoalHidden > 0 || layout.PageOverflow > 0 {
			t.Errorf("%s: %+v, %v", lib, layout, err)
		}
		openFirstMenu(t, tab)
	}
}
