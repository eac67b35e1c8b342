package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// onFakeClock runs a test against a server with no network, where time.Sleep takes no time.
func onFakeClock(t *testing.T, l Limits, test func(t *testing.T, s *Server, ended map[string]int)) {
	synctest.Test(t, func(t *testing.T) {
		ended := map[string]int{}
		s, err := New(Options{
			Tasks: task.NewSet(sample(t)), Renderers: []plugins.Renderer{&stub{name: "alpha"}}, Limits: l,
			OnEnd: func(st EpisodeState, _ *task.Task) { ended[st.ID]++ },
		})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		test(t, s, ended)
	})
}

func serveOnce(s *Server, method, path, body string) reply {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
	return reply{w.Code, w.Header(), w.Body.String()}
}

func openPage(t *testing.T, s *Server) string {
	t.Helper()
	match := episodeAttribute.FindStringSubmatch(serveOnce(s, http.MethodGet, "/task/pin", "").want(t, 200).body)
	if match == nil {
		t.FailNow()
	}
	return match[1]
}

func play(t *testing.T, s *Server, id string, events ...scene.Event) {
	t.Helper()
	ep, err := s.episode(id)
	if err == nil {
		_, err = s.appendEvents(ep, events)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestAFloodOfStartsNeverDropsAnEpisodeInPlay(t *testing.T) {
	onFakeClock(t, Limits{Starts: 3, Grace: time.Minute}, func(t *testing.T, s *Server, ended map[string]int) {
		viaAPI, _ := s.Start(EpisodeRequest{Task: "pin"})
		played := openPage(t, s)
		play(t, s, played, solution[0])
		oldest, _, _ := openPage(t, s), openPage(t, s), openPage(t, s)

		time.Sleep(59 * time.Second)
		if r := serveOnce(s, http.MethodGet, "/task/pin", "").want(t, 503, "too_many_episodes"); r.header.Get("Retry-After") == "" {
			t.Error("no Retry-After")
		}
		if _, err := s.Start(EpisodeRequest{Task: "pin"}); err != nil {
			t.Errorf("pages' starts held up the API: %v", err)
		}

		time.Sleep(time.Second)
		openPage(t, s)
		if _, err := s.State(oldest); !errors.Is(err, ErrNotFound) || len(ended) != 1 || ended[oldest] != 1 {
			t.Errorf("the oldest untouched episode: %v; ended: %v", err, ended)
		}
		play(t, s, played, solution...)
		play(t, s, viaAPI.ID, solution...)
	})
}

func TestOnlyASolvedEpisodeMakesRoomForAnother(t *testing.T) {
	onFakeClock(t, Limits{Episodes: 2, Grace: time.Minute}, func(t *testing.T, s *Server, ended map[string]int) {
		start := func() (Episode, error) { return s.Start(EpisodeRequest{Task: "pin"}) }
		waiting, _ := start()
		solved, _ := start()
		page := openPage(t, s)
		time.Sleep(10 * time.Minute)
		play(t, s, solved.ID, solution...)
		if _, err := start(); !errors.Is(err, ErrUnavailable) {
			t.Fatalf("got %v at the limit", err)
		}
		// The page's first event must wait for room, and is not lost.
		serveOnce(s, http.MethodPost, "/e/"+page+"/events", `{"seq":1,"type":"close"}`).want(t, 503, code("too_many_episodes"))

		time.Sleep(time.Minute)
		serveOnce(s, http.MethodPost, "/e/"+page+"/events", `{"seq":1,"type":"close"}`).want(t, 200)
		if _, err := s.State(solved.ID); !errors.Is(err, ErrNotFound) || ended[solved.ID] != 1 {
			t.Errorf("the solved episode: %v; ended: %v", err, ended)
		}
		if err := s.Delete(waiting.ID); err != nil {
			t.Errorf("the unsolved episode: %v", err)
		}
		if _, err := start(); err != nil {
			t.Errorf("deleting made no room: %v", err)
		}
	})
}

func TestIdleEpisodesExpire(t *testing.T) {
	onFakeClock(t, Limits{Idle: time.Hour}, func(t *testing.T, s *Server, ended map[string]int) {
		untouched, idle, busy := openPage(t, s), openPage(t, s), openPage(t, s)
		play(t, s, idle, solution[0])
		time.Sleep(59 * time.Minute)
		play(t, s, busy, solution[0])
		time.Sleep(2 * time.Minute)
		synctest.Wait()
		if len(ended) != 2 || ended[untouched] != 1 || ended[idle] != 1 {
			t.Errorf("ended: %v", ended)
		}
		serveOnce(s, http.MethodPost, "/e/"+idle+"/events", `{"seq":2,"type":"close"}`).want(t, 404, code("episode_expired"))
		serveOnce(s, http.MethodGet, "/e/"+untouched, "").want(t, 404, "This episode is over")
		play(t, s, busy, solution...)
	})
}

func TestUntouchedEpisodesAreTiny(t *testing.T) {
	const starts = 200_000
	st, sp := newStore(Limits{}.withDefaults()), spec{base: sample(t)}
	heap := func() int64 {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	for i := range starts {
		sp.seed = int64(i)
		if _, _, err := st.addTicket(ticket{spec: sp}); err != nil {
			t.Fatal(err)
		}
	}
	if each := (heap() - before) / starts; each > 48 {
		t.Errorf("a start takes %d bytes", each)
	}
	for _, n := range []serial{0, ticketsPerChunk - 1, ticketsPerChunk, starts - 1} {
		if ep, _, err := st.get(n); err != nil || ep.spec.seed != int64(n) {
			t.Errorf("ticket %d: %+v, %v", n, ep, err)
		}
	}
	dropped := 0
	for batch := st.close(); len(batch) > 0; batch = st.close() {
		dropped += len(batch)
	}
	if dropped != starts || len(st.chunks) > 1 {
		t.Errorf("closing dropped %d episodes and left %d chunks", dropped, len(st.chunks))
	}
}

func TestEventLimits(t *testing.T) {
	f := newFixture(t, limited(Limits{Events: 2, LogBytes: 3 * eventBytes(open(1, "Note A"))}))
	first, second := f.start(), f.start()
	f.post(first, open(1, "Note A"), open(2, "Note B"), open(3, "Note C")).want(t, 409, code("too_many_events"))
	f.post(first, open(2, "Note B")).want(t, 200, `"seq":2`)
	f.post(first, open(4, "Note A")).want(t, 409, code("too_many_events"))
	if st := f.state(first); !st.Full || st.Fault != "" || f.state(second).Full {
		t.Errorf("filling its own log is the agent's doing, but the state is %+v", st)
	}
	f.post(second, open(1, "Note A"), open(2, "Note B")).want(t, 503, code("logs_full"))
	f.do(http.MethodDelete, "/api/v1/episodes/"+first, "").want(t, 204)
	f.post(second, open(1, "Note A"), open(2, "Note B")).want(t, 200, `"seq":2`)
	if fault := f.state(second).Fault; fault != "" {
		t.Errorf("an event that was sent again left the fault %q", fault)
	}
}

func TestAnEventThatIsTurnedAwayIsAFaultUntilItArrives(t *testing.T) {
	for refusal, limits := range map[string]Limits{
		"logs_full":         {LogBytes: eventBytes(open(1, "Note A"))},
		"too_many_episodes": {Episodes: 1},
	} {
		f := newFixture(t, limited(limits))
		blocker, returning, leaving := f.start(), f.visit("/task/pin"), f.visit("/task/pin")
		f.post(blocker, open(1, "Note A")).want(t, 200)
		f.post(returning, open(1, "Note A")).want(t, 503, code(refusal))
		f.post(leaving, open(1, "Note A")).want(t, 503, code(refusal))
		f.do(http.MethodDelete, "/api/v1/episodes/"+blocker, "").want(t, 204)
		f.get("/api/v1/episodes/"+returning).want(t, 200, `"fault":"the server had no room`)
		f.post(returning, open(1, "Note A")).want(t, 200)
		f.get("/api/v1/episodes/"+returning).want(t, 200, `"fault":null`)

		f.do(http.MethodDelete, "/api/v1/episodes/"+leaving, "").want(t, 204)
		if ended := f.endings(); len(ended) != 2 || ended[0].Fault != "" || ended[1].Fault == "" {
			t.Errorf("%s: only the episode whose event never arrived should end with a fault: %+v", refusal, ended)
		}
	}
}

func TestBodyLimit(t *testing.T) {
	f := newFixture(t, limited(Limits{BodyBytes: 100}))
	padded := func(n int) string { return `{"task":"pin"}` + strings.Repeat(" ", n-14) }
	f.do(http.MethodPost, "/api/v1/episodes", padded(100)).want(t, 201)
	f.do(http.MethodPost, "/api/v1/episodes", padded(101)).want(t, 413, code("too_large"))
	chunked, err := f.web.Client().Post(f.web.URL+"/e/"+f.start()+"/events", "", io.MultiReader(strings.NewReader(padded(101))))
	if err != nil {
		t.Fatal(err)
	}
	chunked.Body.Close()
	if chunked.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a body of unknown length got %s", chunked.Status)
	}
}

func TestConcurrentWaiters(t *testing.T) {
	f := newFixture(t, limited(Limits{Waiters: 2}))
	first, second := f.start(), f.start()
	wait := func(id, query string) reply { return f.get("/api/v1/episodes/" + id + "/state?" + query) }
	woken := async(func() reply { return wait(first, "after=1&wait=1m") })
	deleted := async(func() reply { return wait(second, "wait=1m") })
	eventually(t, "both wait", func() bool { return f.waiters.Load() == 2 })

	wait(first, "after=0&wait=1m").want(t, 503, code("too_many_waiters"))
	wait(first, "after=0").want(t, 200, `"seq":0`)
	f.post(first, solution[0]).want(t, 200)
	wait(first, "after=0&wait=1m").want(t, 200, `"seq":1`)
	f.post(first, solution[1]).want(t, 200)
	(<-woken).want(t, 200, `"seq":2,"state"`)
	f.do(http.MethodDelete, "/api/v1/episodes/"+second, "").want(t, 204)
	(<-deleted).want(t, 404, code("episode_expired"))

	wait(first, "after=2&wait=5ms").want(t, 200, `"seq":2,"state"`)
	for _, bad := range []string{"after=-1", "after=x", "wait=5", "wait=-1s"} {
		wait(first, bad).want(t, 400, code("bad_request"))
	}
}

func TestConcurrentShutdownDrains(t *testing.T) {
	release := make(chan struct{})
	f := newFixture(t, func(_ *Options, f *fixture) { f.beta.render = func(context.Context) error { <-release; return nil } })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f.web.URL = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error, 1)
	go func() { served <- f.Serve(ctx, listener) }()

	id := f.start()
	waiter := async(func() reply { return f.get("/api/v1/episodes/" + id + "/state?wait=1m") })
	page := async(func() reply { return f.get("/task/pin") })
	eventually(t, "both requests are in", func() bool { return f.waiters.Load() == 1 && f.beta.renders.Load() == 1 })
	stop()
	(<-waiter).want(t, 200, `"seq":0`)
	select {
	case err := <-served:
		t.Fatalf("Serve returned %v with a request in flight", err)
	default:
	}
	close(release)
	(<-page).want(t, 200, "drawn by beta")
	if err := <-served; err != nil {
		t.Error(err)
	}
}

// reachable claims an address that other machines could reach, without binding one.
type reachable struct{ net.Listener }

func (reachable) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4zero, Port: 3002} }
func (reachable) Close() error   { return nil }

func TestServeRefusesTheNetworkWithoutAToken(t *testing.T) {
	if err := newFixture(t).Serve(t.Context(), reachable{}); !errors.Is(err, ErrInvalid) {
		t.Errorf("got %v", err)
	}
}
