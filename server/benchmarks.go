package server

import (
	"hash/maphash"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/ctxserve/ctxserve/check"
)

// An agent that can go to another address could open its task a second time, with the bar that people get,
// and have its guesses judged and the answer explained. So the server remembers which browsers have been shown
// which tasks without a bar. Until those episodes end, a bar of that task in that browser judges nothing.

// A browserID tells browsers apart by their user agent, which a page in Chromium cannot change, while it
// can do without cookies and can reach the server at another address. It is 0 for a client that is no browser.
type browserID uint32

// browserOf goes by what a page cannot take away. A browser sends Sec-Fetch-Site only to localhost and over TLS,
// and not with a WebSocket, and a harness may give it any user agent. But loading a page always gives it
// away, and from then on its user agent is known for as long as that episode lasts.
func (s *Server) browserOf(r *http.Request) browserID {
	agent := r.UserAgent()
	id := browserID(maphash.String(s.hashSeed, agent)) | 1
	isBrowser := r.Header.Get("Sec-Fetch-Site") != "" || r.Header.Get("Upgrade-Insecure-Requests") != "" ||
		strings.Contains(agent, "AppleWebKit/") || strings.Contains(agent, "Gecko/") || s.benchmarks.hasAny(id)
	if !isBrowser {
		return 0
	}
	return id
}

// A viewer is a browser that was shown an episode's page.
type viewer struct {
	browser browserID
	hasBar  bool
}

// maxViewers bounds what an episode remembers. It is seldom shown to more than one.
const maxViewers = 16

// benchmarks counts the unfinished episodes that were shown without a bar.
type benchmarks struct {
	mu sync.Mutex
	// open counts them by browser, and then by the task's id, since all of a task's seeds can be of one kind.
	open map[browserID]map[string]int
}

func (b *benchmarks) add(sp spec, v viewer)    { b.count(sp, v, 1) }
func (b *benchmarks) remove(sp spec, v viewer) { b.count(sp, v, -1) }

func (b *benchmarks) count(sp spec, v viewer, change int) {
	if v.browser == 0 || v.hasBar {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.open[v.browser] == nil {
		b.open[v.browser] = map[string]int{}
	}
	tasks := b.open[v.browser]
	tasks[sp.base.ID] += change
	if tasks[sp.base.ID] == 0 {
		delete(tasks, sp.base.ID)
	}
	if len(tasks) == 0 {
		delete(b.open, v.browser)
	}
}

// has reports whether that browser is playing sp's task without a bar.
func (b *benchmarks) has(sp spec, browser browserID) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.open[browser][sp.base.ID] > 0
}

// hasAny reports whether that browser is playing any task without a bar.
func (b *benchmarks) hasAny(browser browserID) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.open[browser] != nil
}

// noteShown records that an episode's own page, which has no bar, was served to a client.
func (s *Server) noteShown(ep *episode, browser browserID) {
	ep.mu.Lock()
	defer ep.mu.Unlock()
	ep.shown = true
	v := viewer{browser: browser}
	if browser != 0 && ep.ended.IsZero() && len(ep.viewers) < maxViewers && !slices.Contains(ep.viewers, v) {
		ep.viewers = append(ep.viewers, v)
		s.benchmarks.add(ep.spec, v)
	}
}

// withholdsFeedback reports whether ep began with a bar that must now judge nothing.
func (s *Server) withholdsFeedback(ep *episode) bool {
	return ep.barBrowser != 0 && s.benchmarks.has(ep.spec, ep.barBrowser)
}

// signalsSuccess reports whether an episode's page may show that it is solved. A bar's
// buttons make claims, and whether "Cannot be done" wins is the answer to a task.
func (s *Server) signalsSuccess(ep *episode, v check.Verdict) bool {
	return v.Success && (v.Claim == "" || !s.withholdsFeedback(ep))
}
