package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

func TestAnEpisodesLife(t *testing.T) {
	f := newFixture(t)
	f.get("/api/v1/tasks").want(t, 200, `{"tasks":[{"id":"pin",`, `"lib":"beta"`)
	var e Episode
	if err := json.Unmarshal([]byte(f.do(http.MethodPost, "/api/v1/episodes", `{"task":"pin","lib":"alpha","seed":null}`).want(t, 201).body), &e); err != nil {
		t.Fatal(err)
	}
	if want := (Episode{ID: e.ID, URL: "/e/" + e.ID, Goal: sample(t).Goal, Task: "pin", Library: "alpha", Engine: "shared", Opener: "right_click", Brand: "0", Finish: "auto", Scoring: "strict", Hazard: "none"}); e != want {
		t.Errorf("got %+v, want %+v", e, want)
	}
	if f.alpha.renders.Load() != 0 {
		t.Error("starting rendered the page")
	}
	state := "/api/v1/episodes/" + e.ID + "/state"
	f.get(state).want(t, 200, `"seq":0,`, `"events":[],`, `"diagnosis":"no_menu"`)
	f.get(e.URL).want(t, 200, "drawn by alpha")
	f.post(e.ID, open(1, "Note A"), toggle(2, "Note A", "Pinned", true)).want(t, 200)
	f.get(state).want(t, 200, `"open_target":"Note A"`,
		`"verdict":{"success":false,"clean":false,"progress":0,"diagnosis":"wrong_target","side_effects":[{"target":"Note A","path":["Options","Pinned"]}],"claim":""},"fault":null}`)
	f.do(http.MethodDelete, "/api/v1/episodes/"+e.ID, "").want(t, 204)
	f.do(http.MethodDelete, "/api/v1/episodes/"+e.ID, "").want(t, 404, code("episode_expired"))
	f.get(state).want(t, 404, code("episode_expired"))
	if used := f.logBytes.Load(); used != 0 || f.judges.Len() != 0 {
		t.Errorf("deleting left %d bytes of logs and %d judges", used, f.judges.Len())
	}
	f.get("/metrics").want(t, 200, `ctxserve_episodes_started_total{lib="alpha"} 1`, "ctxserve_events_total 2", "ctxserve_episodes_in_play 0",
		`ctxserve_http_request_duration_seconds_count{route="/e/{episode}/events",status="200"} 1`)
}

func TestBadAPIRequests(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct {
		body       string
		status     int
		code, hint string
	}{
		{`{"task":"pim"}`, 404, "unknown_task", `\"pin\"?`},
		{`{"task":"pin","lib":"bta"}`, 400, "unknown_library", `\"beta\"?`},
		{`{"task":"pin","sead":3}`, 400, "bad_request", `\"seed\"?`},
		{`{"task":"pin","seed":"3"}`, 400, "bad_seed", "whole number"},
		{`{"task":"pin","theme":"drak"}`, 400, "bad_factor", `\"dark\"?`},
		{`{"task":7}`, 400, "bad_request", "string"},
		{`{}`, 400, "bad_request", "no task"},
		{`[]`, 400, "bad_json", "object"},
		{`{`, 400, "bad_json", "not JSON"},
	} {
		f.do(http.MethodPost, "/api/v1/episodes", c.body).want(t, c.status, code(c.code), c.hint)
	}
	f.get("/api/v1/nothing").want(t, 404, code("not_found"))
	f.get("/api/v1/episodes").want(t, 405, code("method_not_allowed"), "POST")
	if _, err := f.Start(EpisodeRequest{Task: "pim"}); !errors.Is(err, ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestIDsCannotBeGuessedOrUsedElsewhere(t *testing.T) {
	f, other := newFixture(t), newFixture(t)
	id, next := f.start(), f.start()
	if other.start() == id || id[:8] == next[:8] || id[24:] == next[24:] {
		t.Errorf("ids %s and %s are alike", id, next)
	}
	other.get("/api/v1/episodes/"+id+"/state").want(t, 404, code("unknown_episode"))
	for i := range id {
		near := []byte(id)
		near[i] = '0'
		if id[i] == '0' {
			near[i] = '1'
		}
		if _, err := f.State(string(near)); !errors.Is(err, errUnknownEpisode) {
			t.Errorf("%s: %v", near, err)
		}
	}
}

func TestOnEndIsCalledOnceForEachEpisodeThatWasPlayed(t *testing.T) {
	f := newFixture(t)
	solved, deleted, shown, eventsOnly, untouched := f.start(), f.visit("/task/pin"), f.start(), f.start(), f.visit("/task/pin")
	f.start() // never seen by anyone
	f.visit("/e/" + shown)
	f.post(eventsOnly, solution[0]).want(t, 200)
	f.post(solved, solution...).want(t, 200)
	f.post(solved, solution[0], solution[1], open(3, "Note A")).want(t, 200)
	if ended := f.endings(); len(ended) != 1 || ended[0].Seq != 2 || !ended[0].Verdict.Success {
		t.Fatalf("after a success: %+v", ended)
	}
	if err := errors.Join(f.Delete(solved), f.Delete(deleted), f.Close(), f.Close()); err != nil {
		t.Fatal(err)
	}
	calls := map[string]int{}
	for _, st := range f.endings() {
		calls[st.ID]++
		if st.Started.IsZero() || st.Updated.Before(st.Started) || st.Ended.Before(st.Updated) {
			t.Errorf("times: %v, %v, %v", st.Started, st.Updated, st.Ended)
		}
	}
	if want := map[string]int{solved: 1, deleted: 1, shown: 1, eventsOnly: 1, untouched: 1}; !reflect.DeepEqual(calls, want) {
		t.Errorf("got %v, want %v", calls, want)
	}
	f.post(eventsOnly, solution...).want(t, 503, code("closed"))
	f.get("/health").want(t, 503)
}

func TestSetTasksLeavesEpisodesTheirTask(t *testing.T) {
	f := newFixture(t)
	before := f.visit("/task/pin")
	edited, err := task.Parse("sample.yaml", []byte(strings.NewReplacer("title: Notes", "title: Memos", "Note B", "Memo B").Replace(sampleFile)))
	if err != nil {
		t.Fatal(err)
	}
	f.SetTasks(task.NewSet(edited...))
	f.get("/task/pin").want(t, 200, "Memos")
	f.get("/e/"+before).want(t, 200, "Notes")
	f.post(before, solution...).want(t, 200, `"done":true`)
}

func TestHealthWaitsForThePreloadedLibraries(t *testing.T) {
	for _, failure := range []error{nil, errors.New("no npm")} {
		release := make(chan struct{})
		f := newFixture(t, func(o *Options, f *fixture) {
			o.Preload = []string{"beta"}
			f.beta.prepare = func(context.Context) error { <-release; return failure }
			f.alpha.prepare = func(context.Context) error { t.Error("alpha was prepared"); return nil }
		})
		f.get("/health").want(t, 503, `{"status":"unhealthy"}`)
		close(release)
		if err := f.Ready(t.Context()); !errors.Is(err, failure) {
			t.Errorf("got %v, want %v", err, failure)
		}
		if failure == nil {
			f.get("/health").want(t, 200, `{"status":"healthy"}`)
		} else {
			f.get("/health").want(t, 503)
			f.get("/task/pin").want(t, 500, "no npm")
		}
	}
}

func TestNewRefusesBadOptions(t *testing.T) {
	one := []plugins.Renderer{&stub{name: "alpha"}}
	for _, o := range []Options{
		{}, {Renderers: append(one, one...)}, {Renderers: one, Library: "beta"}, {Renderers: one, Preload: []string{"beta"}}, {Renderers: one, Prefix: "/:x"},
	} {
		if _, err := New(o); !errors.Is(err, ErrInvalid) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestConcurrentCloseWaitsForOnEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var reported atomic.Bool
		s, err := New(Options{
			Tasks: task.NewSet(sample(t)), Renderers: []plugins.Renderer{&stub{name: "alpha"}},
			OnEnd: func(EpisodeState, *task.Task) {
				time.Sleep(time.Second)
				reported.Store(true)
				panic("a full disk, badly handled")
			},
		})
		if err != nil {
			t.Fatal(err)
		}
		go play(t, s, openPage(t, s), solution...)
		synctest.Wait()
		if err := s.Close(); err != nil || !reported.Load() {
			t.Errorf("Close returned %v before OnEnd had", err)
		}
	})
}
