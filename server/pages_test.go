package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestAPageIsTheRenderersDocument(t *testing.T) {
	f := newFixture(t)
	pin := f.Tasks().All()[0]
	page, _ := f.beta.Render(t.Context(), pin.Scene, pin.Scene.Initial())
	for _, encoding := range [][]string{nil, {"Accept-Encoding", "identity"}, {"Accept-Encoding", "gzip;q=0"}} {
		r := f.get("/task/pin?mode=benchmark&bench=v2", encoding...).want(t, 200)
		id := episodeAttribute.FindStringSubmatch(r.body)[1]
		want := page.Document(plugins.DocumentOptions{
			AssetURL: "/assets/beta/", Episode: &plugins.Episode{ID: id, Task: "pin", Events: "/e/" + id + "/events"},
		})
		if r.body != string(want) || r.header.Get("Cache-Control") != "no-store" {
			t.Errorf("with %v got\n%s\nwant\n%s", encoding, r.body, want)
		}
		if again := f.get("/e/" + id); again.body != r.body {
			t.Errorf("/e/ gives another page:\n%s", again.body)
		}
	}
}

func TestLibraryPrecedence(t *testing.T) {
	f := newFixture(t)
	f.get("/task/pin").want(t, 200, "drawn by beta")
	f.get("/task/pin?lib=Alpha").want(t, 200, "drawn by alpha")
	f = newFixture(t, func(o *Options, _ *fixture) { o.Library = "alpha" })
	f.get("/task/pin").want(t, 200, "drawn by alpha")
	f.get("/task/pin?lib=beta").want(t, 200, "drawn by beta")
	f = newFixture(t, func(o *Options, _ *fixture) { o.Renderers = o.Renderers[:1] })
	f.get("/task/pin").want(t, 200, "drawn by alpha")
}

// Two tasks with one scene and different answers must give the same bytes.
func TestBenchmarkPagesTellNothingOfTheGoal(t *testing.T) {
	pages := map[string]bool{}
	for _, answer := range []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer("target_instance_label_or_id: Note B", "target_instance_label_or_id: Note C", "{Pinned: true}", "{Starred: true}", "second", "third"),
	} {
		tasks, err := task.Parse("sample.yaml", []byte(answer.Replace(sampleFile)))
		if err != nil {
			t.Fatal(err)
		}
		f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = task.NewSet(tasks...) })
		for _, path := range []string{"/task/pin?mode=benchmark", "/e/" + f.start()} {
			r := f.get(path).want(t, 200, "<title>ctxserve</title>")
			r.header.Del("Date")
			pages[fmt.Sprint(r.header)+strings.ReplaceAll(r.body, episodeAttribute.FindStringSubmatch(r.body)[1], "ID")] = true
		}
	}
	if len(pages) != 1 {
		t.Errorf("the pages differ: %v", pages)
	}
}

func TestEachFactorCanBeOverriddenAlone(t *testing.T) {
	f := newFixture(t)
	base := f.Tasks().All()[0].Scene.Look
	for _, factor := range scene.Factors() {
		for _, value := range factor.Values {
			var look scene.Look
			*factor.Field(&look) = value
			created := f.do(http.MethodPost, "/api/v1/episodes", fmt.Sprintf(`{"task":"pin",%q:%q}`, factor.Name, value)).want(t, 201)
			for _, id := range []string{f.visit("/task/pin?" + factor.Name + "=" + value), strings.TrimPrefix(created.header.Get("Location"), "/api/v1/episodes/")} {
				got, err := f.Task(id)
				if err != nil || got.Scene.Look.Over(scene.Look{}) != look.Over(base) || f.state(id).Look != look {
					t.Fatalf("%s=%s: %+v, %v", factor.Name, value, got, err)
				}
				f.get("/e/"+id).want(t, 200, fmt.Sprintf(`%q:%q`, factor.Name, value))
			}
		}
	}
}

func TestAReloadKeepsCommittedState(t *testing.T) {
	f := newFixture(t)
	id := f.visit("/task/pin")
	f.post(id, open(1, "Note A")).want(t, 200)
	f.get("/e/"+id).want(t, 200, `"seq":1,"open":true,"done":false`, `"open_target":null`)
	if n := f.beta.renders.Load(); n != 1 {
		t.Errorf("an open menu cost a render: %d in all", n)
	}
	f.post(id, open(2, "Note B"), toggle(3, "Note B", "Pinned", true)).want(t, 200)
	f.get("/e/"+id).want(t, 200, `"seq":3,"open":true,"done":true`, `"Pinned":true`, `"open_target":null`)
	if fresh := f.get("/task/pin").want(t, 200); strings.Contains(fresh.body, `"Pinned":true`) {
		t.Error("one episode's state reached another's page")
	}
}

func TestBadPageRequests(t *testing.T) {
	f := newFixture(t)
	for path, want := range map[string]struct {
		status int
		text   string
	}{
		"/task/pim":                     {404, `did you mean "pin"?`},
		"/task/<script>":                {404, `<script>`},
		"/task/pin?lib=alpah":           {400, `did you mean "alpha"?`},
		"/task/pin?seed=1.5":            {400, "whole number"},
		"/task/pin?placement=topleft":   {400, `did you mean "top_left"?`},
		"/task/pin?mode=benchmrk":       {400, `did you mean "benchmark"?`},
		"/task/pin?seed=1;lib=beta":     {400, "query"},
		"/e/nonsense":                   {404, "no such episode"},
		"/e/" + strings.Repeat("0", 32): {404, "no such episode"},
	} {
		f.get(path).want(t, want.status, html.EscapeString(want.text), "Browse the tasks")
	}
	f.get("/task/pim", "Accept", "application/json").want(t, 404, code("unknown_task"))
	f.do(http.MethodHead, "/task/pin", "").want(t, 200)
	if untouched, inPlay := f.store.counts(); untouched+inPlay != 0 {
		t.Errorf("%d episodes were started", untouched+inPlay)
	}
}

func TestAFailedRenderIsAnErrorPageAndIsNotCached(t *testing.T) {
	f := newFixture(t)
	f.beta.render = func(context.Context) error {
		switch f.beta.renders.Load() {
		case 1:
			return errors.New("TypeError at <Table>")
		case 2:
			panic("out of cheese")
		}
		return nil
	}
	id := f.start()
	f.get("/e/"+id).want(t, 500, "could not be rendered", "TypeError at &lt;Table&gt;")
	if fault := f.state(id).Fault; !strings.Contains(fault, "TypeError") {
		t.Errorf("fault %q", fault)
	}
	f.get("/task/pin").want(t, 500, "out of cheese")
	f.get("/task/pin").want(t, 200)
}

func TestConcurrentRequestsShareOneRenderThatOutlivesItsClient(t *testing.T) {
	release := make(chan struct{})
	f := newFixture(t, limited(Limits{Renders: 1}))
	f.beta.render = func(ctx context.Context) error { <-release; return ctx.Err() }

	ctx, leave := context.WithCancel(t.Context())
	left := make(chan error)
	go func() {
		sp, pin, _ := f.resolve(EpisodeRequest{Task: "pin"})
		_, err := f.page(ctx, forStart, sp, pin, nil)
		left <- err
	}()
	eventually(t, "the render starts", func() bool { return f.beta.renders.Load() == 1 })
	leave()
	if err := <-left; !errors.Is(err, errClientLeft) {
		t.Errorf("the first client got %v", err)
	}
	f.get("/task/pin?lib=alpha").want(t, 503, "too_many_renders")

	var wg sync.WaitGroup
	for i := range 32 {
		wg.Go(func() { f.visit("/task/pin" + []string{"", "?mode=benchmark"}[i%2]) })
	}
	close(release)
	wg.Wait()
	if n := f.beta.renders.Load(); n != 1 {
		t.Errorf("%d renders", n)
	}
}

func TestThePageCacheKeepsTheRecentPagesThatFit(t *testing.T) {
	const room = 16 << 10
	f := newFixture(t, limited(Limits{CacheBytes: room}))
	for seed := 1; seed <= 30; seed++ {
		f.visit("/task/pin")
		f.visit(fmt.Sprint("/task/pin?seed=", seed))
		if size := f.pages.size(); size > room || size == 0 {
			t.Fatalf("the cache holds %d bytes", size)
		}
	}
	f.visit("/task/pin?seed=1")
	if n := f.beta.renders.Load(); n != 32 {
		t.Errorf("%d renders, want the busy page once, each seed once and the oldest again", n)
	}
}

func TestAPageIsCompressedForAClientThatAcceptsIt(t *testing.T) {
	f := newFixture(t)
	r := f.get("/task/pin", "Accept-Encoding", "gzip").want(t, 200)
	reader, err := gzip.NewReader(strings.NewReader(r.body))
	if err != nil {
		t.Fatal(err)
	}
	page, err := io.ReadAll(reader)
	if err != nil || !bytes.HasSuffix(page, []byte("</html>\n")) || r.header.Get("Content-Encoding") != "gzip" {
		t.Errorf("got %v, %v and %s", err, r.header, page)
	}
}

func TestConcurrentStartsThatWaitToBeCompressedHoldUpNoEpisodeInPlay(t *testing.T) {
	f := newFixture(t)
	for range cap(f.compressing) {
		f.compressing <- struct{}{}
	}
	start := async(func() reply { return f.get("/task/pin") })
	eventually(t, "the start waits", func() bool { untouched, _ := f.store.counts(); return untouched == 1 })
	id := f.start()
	f.get("/e/"+id).want(t, 200)
	f.post(id, solution...).want(t, 200, `"done":true`)
	if len(start) > 0 {
		t.Error("the start did not wait for its turn")
	}
	<-f.compressing
	(<-start).want(t, 200)
}

func TestAssets(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct{ file, accept, encoding, body, mediaType string }{
		{"app.js", "gzip, deflate, br, zstd", "br", "brotli", "text/javascript"},
		{"app.js", "br;q=0, gzip;q=0.5", "gzip", gzipped, "text/javascript"},
		{"app.js", "identity", "", "plain", "text/javascript"},
		{"fonts/a.woff2", "br", "", "font", "font/woff2"},
	} {
		r := f.get("/assets/alpha/"+c.file, "Accept-Encoding", c.accept).want(t, 200, c.body)
		if h := r.header; h.Get("Content-Encoding") != c.encoding || !strings.HasPrefix(h.Get("Content-Type"), c.mediaType) ||
			!strings.Contains(h.Get("Cache-Control"), "immutable") || h.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%+v: %v", c, h)
		}
	}
	for _, path := range []string{"alpha/none.js", "alpha/fonts", "alpha/", "alpha/%2e%2e/app.js", "gamma/app.js"} {
		if r := f.get("/assets/"+path).want(t, 404); r.header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s: a miss may be cached", path)
		}
	}
}
