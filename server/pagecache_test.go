package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// holdRenders makes each render of the fixture's tasks wait for a value, and gives the server two slots.
func (f *fixture) holdRenders() chan<- struct{} {
	release := make(chan struct{})
	f.pages.slots = 2
	f.beta.render = func(ctx context.Context) error {
		select {
		case <-release:
		case <-ctx.Done():
		}
		return nil
	}
	return release
}

func (f *fixture) awaitRenders(begun int64, queued int) {
	f.t.Helper()
	eventually(f.t, fmt.Sprintf("%d renders have begun and %d wait", begun, queued), func() bool {
		f.pages.mu.Lock()
		defer f.pages.mu.Unlock()
		return f.beta.renders.Load() == begun && len(f.pages.queue) == queued && len(f.pages.jobs) == queued+f.pages.running
	})
}

// flood asks for that many pages, and returns a function that hangs up on them all.
func (f *fixture) flood(route string, n int) (hangUp func()) {
	ctx, cancel := context.WithCancel(f.t.Context())
	var clients sync.WaitGroup
	for seed := range n {
		request := httptest.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprintf("http://localhost%spin?seed=%d", route, seed+1), nil)
		clients.Go(func() { f.ServeHTTP(httptest.NewRecorder(), request) })
	}
	return func() { cancel(); clients.Wait() }
}

func TestConcurrentAbandonedRendersAreDropped(t *testing.T) {
	f := newFixture(t)
	release := f.holdRenders()
	hangUp := f.flood("/task/", 100)
	f.awaitRenders(2, 98)
	hangUp()
	close(release)
	f.awaitRenders(2, 0)
	f.visit("/task/pin?seed=50")
}

func TestConcurrentFloodsLetAnEpisodeInPlayGoFirst(t *testing.T) {
	f := newFixture(t, limited(Limits{Renders: 10}))
	release := f.holdRenders()
	defer f.flood("/task/", 10)()
	f.awaitRenders(2, 8)
	f.get("/task/pin?seed=99").want(t, 503, "too_many_renders")

	episode, err := f.Start(EpisodeRequest{Task: "pin", Library: "alpha"})
	if err != nil {
		t.Fatal(err)
	}
	page := async(func() reply { return f.get(episode.URL) })
	f.awaitRenders(2, 9)
	release <- struct{}{}
	(<-page).want(t, 200, "drawn by alpha")
}

func TestConcurrentPreviewsLeaveASlotFree(t *testing.T) {
	f := newFixture(t)
	f.holdRenders()
	defer f.flood("/preview/", 10)()
	f.awaitRenders(1, 9)
	f.visit("/task/pin?lib=alpha")
}
