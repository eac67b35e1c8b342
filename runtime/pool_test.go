package runtime

import (
	"context"
	"errors"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/scene"
)

var script = bundles.Script{Code: `var calls = 0; var ctxserve = {
	count: function () { return String(++calls); },
	spin: function () { calls = -100; for (;;) {} },
	fail: function (why) { calls = -100; throw new Error(why); },
	recurse: function f() { return f() + 1; },
};`}

func TestAFailedCallCostsOnlyItsVM(t *testing.T) {
	for function, want := range map[string]string{"spin": "ran for over", "fail": "no such colour", "recurse": "", "absent": "no function"} {
		timeout := time.Minute
		if function == "spin" {
			timeout = 20 * time.Millisecond
		}
		p := newPool(script, 1, timeout)
		if _, err := p.call(t.Context(), function, "no such colour"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want one with %q", function, err, want)
		}
		p.timeout = time.Minute
		if got, err := p.call(t.Context(), "count", ""); got != "1" || err != nil {
			t.Errorf("after %s the next call gave %q, %v, not a fresh VM's 1", function, got, err)
		}
	}
}

func TestCancellingStopsTheScriptAndTheWait(t *testing.T) {
	p := newPool(script, 1, time.Hour)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	var callers sync.WaitGroup
	for range 3 {
		callers.Go(func() {
			if _, err := p.call(ctx, "spin", ""); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
		})
	}
	callers.Wait()
}

func TestConcurrentCallsShareAtMostThePoolsVMs(t *testing.T) {
	p := newPool(script, 3, time.Minute)
	firstCalls := make(chan struct{}, 200)
	var callers sync.WaitGroup
	for range cap(firstCalls) {
		callers.Go(func() {
			got, err := p.call(t.Context(), "count", "")
			if err != nil {
				t.Error(err)
			}
			if got == "1" {
				firstCalls <- struct{}{}
			}
		})
	}
	callers.Wait()
	if n := len(firstCalls); n < 1 || n > 3 {
		t.Errorf("%d VMs were started, want 1 to 3", n)
	}
}

func TestEveryIconHasAGlyph(t *testing.T) {
	source, err := os.ReadFile("web/src/icon.tsx")
	if err != nil {
		t.Fatal(err)
	}
	glyphs := map[string]string{}
	for _, entry := range regexp.MustCompile(`(?m)^  "?([a-z-]+)"?: (\w+),$`).FindAllStringSubmatch(string(source), -1) {
		glyphs[entry[1]] = entry[2]
	}
	drawnFor := map[string]string{}
	for name := range scene.Icons() {
		glyph := glyphs[name]
		if glyph == "" || drawnFor[glyph] != "" {
			t.Errorf("the icon %q has no glyph of its own (%q is drawn for %q)", name, glyph, drawnFor[glyph])
		}
		drawnFor[glyph] = name
	}
}
