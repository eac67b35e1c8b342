package server

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const sampleFile = `
- id: pin
  name: Pin the second note
  implementation_source: beta
  browsergym_goal: Keep the <second> note at the "top".
  success_trigger:
    canonical_predicate:
      target_instance_label_or_id: Note B
      target_state: {checked_items: {Pinned: true}}
  scene:
    frame: {title: Notes}
    menus:
      note:
        items:
          - Rename
          - Delete
          - {kind: submenu, label: Options, items: [{kind: check, label: Pinned}, {kind: check, label: Starred}]}
    body:
      - {kind: item, label: Note A, menu: note}
      - {kind: item, label: Note B, menu: note}
      - {kind: item, label: Note C, menu: note}
`

func sample(t testing.TB) *task.Task {
	t.Helper()
	tasks, err := task.Parse("sample.yaml", []byte(sampleFile))
	if err != nil {
		t.Fatal(err)
	}
	return tasks[0]
}

func open(seq int, target string) scene.Event {
	return scene.Event{Seq: seq, Type: scene.EventOpen, Target: target}
}

func toggle(seq int, target, label string, on bool) scene.Event {
	return scene.Event{Seq: seq, Type: scene.EventCheck, Target: target, Path: scene.Path{"Options", label}, Value: on}
}

var solution = []scene.Event{open(1, "Note B"), toggle(2, "Note B", "Pinned", true)}

// A stub is a renderer whose work a test can count, hold up and break.
type stub struct {
	name            string
	renders         atomic.Int64
	prepare, render func(context.Context) error
}

func (r *stub) Info() plugins.Info { return plugins.Info{Name: r.name, Title: strings.ToUpper(r.name)} }

func (r *stub) Prepare(ctx context.Context) error {
	if r.prepare != nil {
		return r.prepare(ctx)
	}
	return nil
}

var gzipped = func() string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, "plain") // a Builder takes every write
	_ = w.Close()
	return out.String()
}()

func (r *stub) Assets() fs.FS {
	return fstest.MapFS{
		"app.js": {Data: []byte("plain")}, "app.js.br": {Data: []byte("brotli")}, "app.js.gz": {Data: []byte(gzipped)},
		"fonts/a.woff2": {Data: []byte("font")},
	}
}

func (r *stub) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	r.renders.Add(1)
	if r.render != nil {
		if err := r.render(ctx); err != nil {
			return plugins.Page{}, err
		}
	}
	data, err := json.Marshal(map[string]any{"scene": s, "state": st})
	return plugins.Page{Body: "drawn by " + r.name + ": " + html.EscapeString(s.Frame.Title), Scripts: []string{"app.js"}, Data: data}, err
}

// A fixture is a Server on a loopback port, with the sample task and two stubs.
type fixture struct {
	*Server
	t           testing.TB
	web         *httptest.Server
	alpha, beta *stub

	mu    sync.Mutex
	ended []EpisodeState
}

func newFixture(t testing.TB, configure ...func(*Options, *fixture)) *fixture {
	t.Helper()
	f := &fixture{t: t, alpha: &stub{name: "alpha"}, beta: &stub{name: "beta"}}
	o := Options{Tasks: task.NewSet(sample(t)), Renderers: []plugins.Renderer{f.alpha, f.beta}}
	o.OnEnd = func(st EpisodeState, _ *task.Task) {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.ended = append(f.ended, st)
	}
	for _, change := range configure {
		change(&o, f)
	}
	var err error
	f.Server, err = New(o)
	if err != nil {
		t.Fatal(err)
	}
	f.web = httptest.NewServer(f.Server)
	f.web.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = 64
	t.Cleanup(func() {
		if err := f.Close(); err != nil {
			t.Error(err)
		}
		f.web.Close()
	})
	return f
}

func limited(l Limits) func(*Options, *fixture) { return func(o *Options, _ *fixture) { o.Limits = l } }

func (f *fixture) endings() []EpisodeState {
	f.mu.Lock()
	defer f.mu.Unlock()
	return append([]EpisodeState{}, f.ended...)
}

type reply struct {
	status int
	header http.Header
	body   string
}

// do takes headers as pairs of a name and a value. It may be called from any goroutine.
func (f *fixture) do(method, path, body string, headers ...string) reply {
	f.t.Helper()
	request, _ := http.NewRequest(method, f.web.URL+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := f.web.Client().Do(request)
	if err != nil {
		f.t.Error(err)
		return reply{}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		f.t.Error(err)
	}
	return reply{response.StatusCode, response.Header, string(data)}
}

func (f *fixture) get(path string, headers ...string) reply {
	f.t.Helper()
	return f.do(http.MethodGet, path, "", headers...)
}

func (f *fixture) post(id string, events ...scene.Event) reply {
	f.t.Helper()
	body, _ := json.Marshal(map[string]any{"events": events})
	return f.do(http.MethodPost, f.pageURL(id)+"/events", string(body))
}

func (f *fixture) start() string {
	f.t.Helper()
	episode, err := f.Start(EpisodeRequest{Task: "pin"})
	if err != nil {
		f.t.Fatal(err)
	}
	return episode.ID
}

var episodeAttribute = regexp.MustCompile(`<html[^>]* data-episode="([0-9a-f]{32})"`)

// visit opens a page, and returns its episode's id.
func (f *fixture) visit(path string) string {
	f.t.Helper()
	r := f.get(path)
	match := episodeAttribute.FindStringSubmatch(r.body)
	if r.status != http.StatusOK || match == nil {
		f.t.Errorf("GET %s: %d %.300s", path, r.status, r.body)
		return ""
	}
	return match[1]
}

func (f *fixture) state(id string) EpisodeState {
	f.t.Helper()
	st, err := f.State(id)
	if err != nil {
		f.t.Error(err)
	}
	return st
}

// want checks a reply's status, and that its body has each text.
func (r reply) want(t testing.TB, status int, texts ...string) reply {
	t.Helper()
	if r.status != status {
		t.Errorf("status %d, want %d: %.400s", r.status, status, r.body)
	}
	for _, text := range texts {
		if !strings.Contains(r.body, text) {
			t.Errorf("the body lacks %q: %.600s", text, r.body)
		}
	}
	return r
}

func code(name string) string { return fmt.Sprintf(`{"error":{"code":%q,"message":"`, name) }

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", what)
		}
	}
}

// async runs a request in the background.
func async(request func() reply) <-chan reply {
	done := make(chan reply, 1)
	go func() { done <- request() }()
	return done
}
