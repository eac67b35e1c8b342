package browser_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
)

func TestLaunchSaysWhatIsWrong(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "chromium")
	must(t, os.WriteFile(broken, []byte("#!/bin/sh\necho libnss3 is missing >&2\n"), 0o700))
	if _, err := browser.Launch(t.Context(), browser.Options{Path: broken}); err == nil || !strings.Contains(err.Error(), "libnss3 is missing") {
		t.Errorf("a broken Chromium gave %v", err)
	}
	t.Setenv("CTXSERVE_CHROMIUM", broken+"-absent")
	if _, err := browser.Launch(t.Context(), browser.Options{}); !errors.Is(err, browser.ErrNotFound) {
		t.Errorf("a missing Chromium gave %v", err)
	}
}

func TestAScreenshotShowsAScrolledViewportAtItsPixelRatio(t *testing.T) {
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	screen := browser.Screen{Width: 1101, Height: 701, Ratio: 1.5}
	must(t, tab.SetScreen(ctx, screen))
	must(t, tab.Eval(ctx, `document.body.innerHTML = '<div style="position: absolute; inset: 1000px auto auto 0; width: 100px; height: 2000px; background: red"></div>' +
		'<div style="position: fixed; inset: auto auto 0 200px; width: 100px; height: 100px; background: blue"></div>'; scrollTo(0, 900)`, nil))
	file, err := tab.Screenshot(ctx)
	must(t, err)
	picture, _, err := image.Decode(bytes.NewReader(file))
	must(t, err)
	if size := picture.Bounds().Size(); size != image.Pt(screen.Pixels()) {
		t.Fatalf("the screenshot is %v", size)
	}
	for at, want := range map[image.Point]string{{75, 148}: "255 255 255", {75, 151}: "255 0 0", {375, 899}: "255 255 255", {375, 904}: "0 0 255"} {
		if r, g, b, _ := picture.At(at.X, at.Y).RGBA(); fmt.Sprint(r>>8, g>>8, b>>8) != want {
			t.Errorf("the pixel at %v is %v, want %s", at, picture.At(at.X, at.Y), want)
		}
	}
}

func TestLaunchOutlastsACrashAtTheStart(t *testing.T) {
	chromium, err := browser.Find("")
	must(t, err)
	fickle := filepath.Join(t.TempDir(), "chromium")
	script := fmt.Sprintf("#!/bin/sh\nmkdir \"$0.crashed\" && exit 1\nexec '%s' \"$@\"\n", chromium)
	must(t, os.WriteFile(fickle, []byte(script), 0o700))

	ctx := browsertest.Context(t)
	b, err := browser.Launch(ctx, browser.Options{Path: fickle})
	must(t, err)
	defer b.Close()
	_, err = b.NewTab(ctx)
	must(t, err)
	_, err = os.Stat(fickle + ".crashed")
	must(t, err)
}

func TestConcurrentTabsAreFocusedAndDrawTheirOwnPage(t *testing.T) {
	for i := range 3 {
		ctx, tab := open(t, "")
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			for n := range 4 {
				red := i*80 + n*20
				must(t, tab.Navigate(ctx, serve(t, fmt.Sprintf(`<style>html{background:rgb(%d,0,0)}</style>`, red))))
				capture, wantFormat := tab.Screenshot, "png"
				if n%2 == 1 {
					capture, wantFormat = tab.ScreenshotJPEG, "jpeg"
				}
				shot, err := capture(ctx)
				must(t, err)
				picture, format, err := image.Decode(bytes.NewReader(shot))
				must(t, err)
				r, _, _, _ := picture.At(1279, 719).RGBA()
				if off := int(r>>8) - red; off < -3 || off > 3 || format != wantFormat || picture.Bounds() != image.Rect(0, 0, 1280, 720) {
					t.Errorf("got a %s of %v with red %d, want a %s with red %d", format, picture.Bounds(), r>>8, wantFormat, red)
				}
			}
			if !eval[bool](t, tab, `document.hasFocus() && document.visibilityState === "visible"`) {
				t.Error("the tab is hidden or unfocused")
			}
		})
	}
}

func TestConsoleAndScriptErrors(t *testing.T) {
	ctx, tab := open(t, `<script>console.warn("careful", 3)</script><script>throw "thrown"</script>`)
	want := []browser.Message{{Level: "warning", Text: "careful 3"}, {Level: "exception", Text: "thrown"}}
	if got := tab.Console(); !slices.Equal(got, want) {
		t.Errorf("console = %q, want %q", got, want)
	}
	if got := tab.Console(); len(got) > 0 {
		t.Errorf("messages came twice: %q", got)
	}
	if _, ok := errors.AsType[*browser.ScriptError](tab.Eval(ctx, `Promise.reject(new Error("no"))`, nil)); !ok {
		t.Error("a rejection is not a ScriptError")
	}
}

func TestSettleReportsThePagesFault(t *testing.T) {
	ctx, tab := open(t, `<script>__ctxserve = {settled: async () => "refused"}</script>`)
	if fault, ok := errors.AsType[*browser.PageError](tab.Settle(ctx)); !ok || fault.Text != "refused" {
		t.Errorf("got %v", fault)
	}
}

func TestCrashedTabLeavesOthersAlone(t *testing.T) {
	ctx, tab := open(t, "")
	_, other := open(t, "")
	if err := tab.Session().Call(ctx, page.CommandCrash, nil, nil); !errors.Is(err, browser.ErrCrashed) {
		t.Fatalf("crashing gave %v", err)
	}
	if _, err := tab.Screenshot(ctx); !errors.Is(err, browser.ErrCrashed) {
		t.Errorf("a crashed tab's screenshot gave %v", err)
	}
	must(t, other.Settle(ctx))
}

func TestHungTabTimesOutAndCloses(t *testing.T) {
	ctx, tab := open(t, "")
	short, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
	defer cancel()
	if err := tab.Eval(short, `for (;;);`, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	tab.Close()
	if err := tab.Settle(ctx); !errors.Is(err, browser.ErrClosed) {
		t.Errorf("after Close got %v", err)
	}
	must(t, browsertest.Tab(t).Settle(ctx))
}
