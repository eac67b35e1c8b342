// Package browsertest gives the tests of one binary a shared Chromium.
package browsertest

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
)

var shared struct {
	sync.Mutex
	browser *browser.Browser
}

// Browser returns the shared browser, which ends with the test binary. Without
// Chromium the test fails, and says how to install it.
func Browser(t testing.TB) *browser.Browser {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.browser == nil || shared.browser.Err() != nil {
		b, err := browser.Launch(t.Context(), browser.Options{})
		if err != nil {
			t.Fatalf("this test needs a browser: %v", err)
		}
		shared.browser = b
	}
	return shared.browser
}

// Tab opens a tab of the shared browser, which closes when the test ends.
func Tab(t testing.TB) *browser.Tab {
	t.Helper()
	tab, err := Browser(t).NewTab(Context(t))
	if err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	t.Cleanup(tab.Close)
	return tab
}

// Context ends with the test, or after five minutes, so that a wait that can never end fails with its own message.
func Context(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	return ctx
}
