package check_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// polled is a server and a client of it.
type polled struct {
	*server.Server
	check.Client
	t *testing.T
	// intercept stands between them, and reports whether it has answered.
	intercept func(http.ResponseWriter, *http.Request) bool
}

func newPolled(t *testing.T) *polled {
	srv, err := server.New(server.Options{Renderers: []plugins.Renderer{testutil.Fake("fake")}, Token: "secret", Prefix: "/under"})
	if err != nil {
		t.Fatal(err)
	}
	p := &polled{Server: srv, t: t}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p.intercept == nil || !p.intercept(w, r) {
			srv.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() { srv.Close(); web.Close() })
	p.Client = check.Client{URL: web.URL + "/under/", Token: "secret"}
	return p
}

func (p *polled) start(r server.EpisodeRequest) (server.Episode, *task.Task) {
	if r.Task == "" {
		r.Task = "context_menu-mui-v2-T08"
	}
	episode, err := p.Start(r)
	if err != nil {
		p.t.Fatal(err)
	}
	variant, err := p.Task(episode.ID)
	if err != nil {
		p.t.Fatal(err)
	}
	return episode, variant
}

func (p *polled) send(episode server.Episode, events ...scene.Event) {
	body, _ := json.Marshal(map[string]any{"events": append([]scene.Event{}, events...)})
	p.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, episode.URL+"/events", bytes.NewReader(body)))
}

func TestPollAgreesWithTheServerOnEveryTaskAndVariant(t *testing.T) {
	p := newPolled(t)
	for i, one := range testsize.Sample(t, p.Tasks().All(), 20) {
		var look scene.Look
		for _, f := range scene.Factors() {
			*f.Field(&look) = f.Values[i%len(f.Values)]
		}
		for _, r := range []server.EpisodeRequest{{}, {Seed: int64(i + 1)}, {Look: look}, {Seed: int64(i + 1000), Look: look}} {
			r.Task = one.ID
			episode, variant := p.start(r)
			steps := variant.Solution()
			for _, played := range []int{len(steps) - 1, len(steps)} {
				p.send(episode, steps[:played]...)
				got, err := p.Poll(t.Context(), episode.ID, 0)
				state, _ := p.State(episode.ID)
				want := check.Outcome{Episode: episode.ID, Task: one.ID, Library: "fake", Engine: "shared", Seed: r.Seed, Scoring: "strict", Seq: played, Verdict: state.Verdict}
				if err != nil || !reflect.DeepEqual(got, want) || got.Verdict.Success != (played == len(steps)) {
					t.Fatalf("%+v after %d events: got %+v, %v; want %+v", r, played, got, err, want)
				}
			}
		}
	}
}

func TestPollDoesNotTakeTheServersWord(t *testing.T) {
	p := newPolled(t)
	episode, _ := p.start(server.EpisodeRequest{})
	for state, wantErr := range map[string]string{
		`{"seq":0,"events":[],"verdict":{"success":true}}`:                     "",
		`{"seq":2,"events":[],"verdict":{"success":true}}`:                     "counts 2 events",
		`{"seq":1,"events":[{"seq":1,"type":"open","target":"nothing here"}]}`: "does not fit",
		`<html>`: "does not answer as ctxserve",
	} {
		p.intercept = func(w http.ResponseWriter, r *http.Request) bool {
			if !strings.HasSuffix(r.URL.Path, "/state") {
				return false
			}
			_, _ = w.Write([]byte(state))
			return true
		}
		got, err := p.Poll(t.Context(), episode.ID, 0)
		if got.Verdict.Success || (err == nil) != (wantErr == "") || err != nil && !strings.Contains(err.Error(), wantErr) {
			t.Errorf("%s: got %+v, %v", state, got, err)
		}
	}
}

func TestPollWaitsForSuccessEvenIfTheServerHasNoRoomForWaiters(t *testing.T) {
	for _, full := range []bool{false, true} {
		p := newPolled(t)
		episode, variant := p.start(server.EpisodeRequest{Seed: 3})
		var solve sync.Once
		p.intercept = func(w http.ResponseWriter, r *http.Request) bool {
			if !r.URL.Query().Has("wait") {
				return false
			}
			solve.Do(func() { go p.send(episode, variant.Solution()...) })
			if full {
				w.WriteHeader(http.StatusServiceUnavailable)
			}
			return full
		}
		if got, err := p.Poll(t.Context(), episode.ID, time.Hour); err != nil || !got.Verdict.Success {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestPollReportsFaultsAndRefusals(t *testing.T) {
	p := newPolled(t)
	episode, _ := p.start(server.EpisodeRequest{})
	p.send(episode, scene.Event{Seq: 5, Type: scene.EventClose})
	if got, err := p.Poll(t.Context(), episode.ID, 10*time.Millisecond); err != nil || got.Verdict.Diagnosis != check.NoMenu || !strings.Contains(got.Fault, "expected seq 1") {
		t.Errorf("got %+v, %v", got, err)
	}
	for token, want := range map[string]string{"secret": "unknown_episode", "wrong": "unauthorized"} {
		p.Token = token
		_, err := p.Poll(t.Context(), "nonsense", 0)
		if refused, ok := errors.AsType[*check.ServerError](err); !ok || refused.Code != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
