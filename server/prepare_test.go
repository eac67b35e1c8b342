package server

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

// A slowStub says what it is busy with, until it is given the outcome of its preparation.
type slowStub struct {
	stub
	outcome chan error
}

func (*slowStub) Step() string { return "installing 3 npm packages" }

// withSlowLibrary adds gamma, and preloads it and alpha.
func withSlowLibrary(t *testing.T) (*fixture, chan<- error) {
	gamma := &slowStub{stub: stub{name: "gamma"}, outcome: make(chan error)}
	gamma.prepare = func(ctx context.Context) error {
		select {
		case err := <-gamma.outcome:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return newFixture(t, func(o *Options, _ *fixture) {
		o.Renderers, o.Preload, o.WaitingPage = append(o.Renderers, gamma), []string{"gamma", "alpha"}, true
	}), gamma.outcome
}

var asBrowser = []string{"Accept", "text/html,*/*"}

func TestOnlyAPersonIsShownAWait(t *testing.T) {
	f, outcome := withSlowLibrary(t)
	if err := f.AnyReady(t.Context()); err != nil {
		t.Fatal(err)
	}
	f.get("/task/pin?lib=alpha", asBrowser...).want(t, 200, "drawn by alpha")
	f.get("/health").want(t, 503)

	others := make(chan reply, 3)
	go func() { others <- f.get("/task/pin?lib=gamma&mode=benchmark", asBrowser...) }()
	go func() { others <- f.get("/task/pin?lib=gamma") }()
	go func() { others <- f.do(http.MethodPost, "/api/v1/episodes", `{"task": "pin", "lib": "gamma"}`) }()
	f.get("/task/pin?lib=gamma", asBrowser...).want(t, 503, "Preparing GAMMA", "installing 3 npm packages", `http-equiv="refresh"`)
	f.get("/preview/pin?lib=gamma", asBrowser...).want(t, 503, `class="waiting-preview"`)
	f.get("/api/v1/libraries").want(t, 200, `"state":"ready"`, `"state":"unused"`, `"state":"preparing","step":"installing 3 npm packages"`)
	if len(others) > 0 {
		t.Errorf("a program was answered before its library was ready: %+v", <-others)
	}

	outcome <- nil
	for range cap(others) {
		if got := <-others; got.status >= 300 {
			t.Errorf("after the wait a program got %+v", got)
		}
	}
	f.get("/task/pin?lib=gamma", asBrowser...).want(t, 200, "drawn by gamma")
	f.get("/health").want(t, 200)
}

func TestNoEpisodeBeginsDuringAWait(t *testing.T) {
	f, _ := withSlowLibrary(t)
	gone, leave := context.WithCancel(t.Context())
	leave()
	if episode, err := f.StartWhenReady(gone, EpisodeRequest{Task: "pin", Library: "gamma"}); err == nil {
		t.Errorf("%s began", episode.ID)
	}
}

func TestAWaitingPersonIsShownTheFailure(t *testing.T) {
	f, outcome := withSlowLibrary(t)
	outcome <- errors.New("no network")
	if err := f.LibraryReady(t.Context(), "gamma"); err == nil || f.AnyReady(t.Context()) != nil {
		t.Errorf("gamma ended with %v, and should not have kept alpha from serving", err)
	}
	f.get("/task/pin?lib=gamma", asBrowser...).want(t, 500, "no network")
	f.get("/api/v1/libraries").want(t, 200, `"state":"failed","error":"no network"`)

	go func() { outcome <- nil }()
	f.get("/task/pin?lib=gamma").want(t, 200, "drawn by gamma")
	f.get("/health").want(t, 200)
}

// A secondDraft stands for alpha after an edit.
type secondDraft struct {
	stub
	native bool
}

func (r *secondDraft) Info() plugins.Info {
	return plugins.Info{Name: "alpha", Title: "Renamed", Digest: "2", Native: r.native}
}

func (*secondDraft) Assets() fs.FS { return fstest.MapFS{"new.js": {Data: []byte("new")}} }

func TestAReplacedRendererDrawsEveryLaterPage(t *testing.T) {
	f := newFixture(t, func(o *Options, _ *fixture) { o.Library = "alpha" })
	begun := f.start()
	f.get("/e/"+begun).want(t, 200, "drawn by alpha")
	if err := f.SetRenderer(&secondDraft{stub: stub{name: "the edit"}}); err != nil {
		t.Fatal(err)
	}
	f.get("/e/"+begun).want(t, 200, "drawn by the edit")
	f.get("/").want(t, 200, "Renamed")
	f.get("/assets/alpha/new.js").want(t, 200, "new")
	f.get("/assets/alpha/app.js").want(t, 200, "plain")
	f.post(begun, solution...).want(t, 200, `"done":true`)

	for _, r := range []plugins.Renderer{&stub{name: "gamma"}, &stub{name: "Alpha"}, &secondDraft{native: true}} {
		if err := f.SetRenderer(r); !errors.Is(err, ErrInvalid) {
			t.Errorf("%+v gave %v", r.Info(), err)
		}
	}
}

// A fontStub notes each brand whose font it is asked for.
type fontStub struct {
	stub
	brands chan string
}

func (r *fontStub) PrepareBrand(_ context.Context, s *scene.Scene) error {
	r.brands <- s.Look.Brand
	return nil
}

func TestFontsArePreparedBeforeAnyoneWaitsForAPage(t *testing.T) {
	for _, preload := range []bool{false, true} {
		gamma := &fontStub{stub: stub{name: "gamma"}, brands: make(chan string, 2)}
		f := newFixture(t, func(o *Options, _ *fixture) {
			o.Renderers, o.Preload, o.PreloadFonts = append(o.Renderers, gamma), []string{"gamma"}, preload
		})
		if err := f.Ready(t.Context()); err != nil || (len(gamma.brands) == 1) != preload {
			t.Fatalf("with PreloadFonts %v, %d fonts were prepared: %v", preload, len(gamma.brands), err)
		}
		if preload {
			<-gamma.brands
		}
		f.do(http.MethodPost, "/api/v1/episodes", `{"task": "pin", "lib": "gamma", "brand": 7}`).want(t, http.StatusCreated)
		if len(gamma.brands) != 1 || <-gamma.brands != "7" {
			t.Error("the episode began before its font was prepared")
		}
	}
}
