package pages

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/network"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/scene"
)

func TestSignalsComeWithSuccessAndNotBefore(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		id := eval[string](p, `() => document.documentElement.dataset.episode`)
		p.check(id == p.episode.ID, "data-episode is %q", id)
		p.wantSuccess(false)
		p.Mouse().Open("Beta")
		p.Mouse().Hover(lock)
		p.wantSuccess(false)
		p.Mouse().Choose(lock)
		p.wantSuccess(true)
		p.Mouse().Open("Alpha")
		p.Mouse().Choose(lock)
		p.wantSuccess(true) // and announced only once
		p.swap("rows", scene.Look{})
		p.wantSuccess(false)
	})
}

func TestEventsArriveOnceAndInOrderThroughFailures(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.noisy = true
		var down atomic.Bool
		var failures atomic.Int64
		p.proxy(func(w http.ResponseWriter, r *http.Request) {
			if r.Method != http.MethodPost || !down.Load() {
				p.ServeHTTP(w, r)
				return
			}
			switch failures.Add(1) % 4 {
			case 1: // the server has the events, but its answer is lost
				p.ServeHTTP(httptest.NewRecorder(), r)
				w.WriteHeader(http.StatusBadGateway)
			case 2:
				w.WriteHeader(http.StatusTooManyRequests)
			case 3:
				panic(http.ErrAbortHandler)
			default:
				w.WriteHeader(http.StatusServiceUnavailable)
			}
		})
		p.open("rows")
		down.Store(true)
		p.Mouse().Open("Beta") // it returns once the page has given up waiting
		p.check(p.Screen.Notice != "" && p.Screen.Fault != "", "the page does not say that it is cut off")
		p.Mouse().Choose(pinned)
		p.Mouse().Choose(high)
		p.Mouse().Choose(pinned)
		p.Mouse().Choose(low)
		p.Mouse().Choose(lock)

		down.Store(false)
		p.waitFor(`window.__COMPONENT_BENCH_TASK_DONE__`)
		p.Look()
		p.wantSuccess(true)
		p.check(p.Screen.Notice == "" && p.Screen.Fault == "", "the page still says %q", p.Screen.Notice)
		p.check(failures.Load() >= 4, "only %d requests failed", failures.Load())
		p.wantEvents(scene.EventOpen, scene.EventCheck, scene.EventRadio, scene.EventCheck, scene.EventRadio, scene.EventActivate)
	})
}

func TestAnExpiredEpisodeIsShownPlainly(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.noisy = true
		p.open("rows")
		p.must(p.Delete(p.episode.ID))
		p.Mouse().Open("Beta")
		p.Mouse().Choose(lock)
		p.check(strings.Contains(p.Screen.Notice, "episode") && p.Screen.Signals.None(), "the page says %q, with signals %+v", p.Screen.Notice, p.Screen.Signals)
		p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Navigate(ctx, p.url()) })
		text := eval[string](p, `() => document.body.innerText`)
		p.check(strings.Contains(text, "expired"), "a reload says %q", text)
	})
}

func TestAVanishedServerIsShownPlainly(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.noisy = true
		var gone atomic.Bool
		// Closing the listener would free its port for another program, which the page would then call.
		p.proxy(func(w http.ResponseWriter, r *http.Request) {
			if gone.Load() {
				panic(http.ErrAbortHandler)
			}
			p.ServeHTTP(w, r)
		})
		p.open("rows")
		gone.Store(true)
		p.Mouse().Open("Beta")
		p.Mouse().Choose(lock)
		p.check(strings.Contains(p.Screen.Notice, "not answering"), "the page says %q", p.Screen.Notice)
		p.wantSuccess(false)
	})
}

func TestThePageKeepsNoRequestOpenAndStaysOnItsOrigin(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		ctx, session := browsertest.Context(p.t), p.tab.Session()
		sent, stop := session.Subscribe(network.RequestWillBeSent.Method)
		defer stop()
		finished := cdp.Events(ctx, session, network.LoadingFinished)
		_, err := cdp.Call(ctx, session, network.Enable, network.EnableParams{})
		p.must(err)
		p.open("everything")
		p.Mouse().Open("Beta")
		p.Mouse().Choose(lock)
		p.wantSuccess(true)

		pending := map[network.RequestID]string{}
		for len(sent) > 0 {
			var e network.EventRequestWillBeSent
			p.must(jsonv2.Unmarshal(<-sent, &e))
			url := e.Request.URL
			p.check(strings.HasPrefix(url, p.origin+"/") || strings.HasPrefix(url, "data:"), "the page asked for %s", url)
			pending[e.RequestID] = url
		}
		p.check(len(pending) >= 4, "only these requests were seen: %v", pending)
		for e, err := range finished {
			p.check(err == nil, "these requests never finished: %v", pending)
			delete(pending, e.RequestID)
			if len(pending) == 0 {
				break
			}
		}
		p.check(!eval[bool](p, `() => !!document.querySelector("[bid]")`), "the page has a bid attribute")
	})
}
