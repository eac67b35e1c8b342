package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestEventsAreOrderedAndIdempotent(t *testing.T) {
	f := newFixture(t)
	id := f.start()
	for _, step := range []struct {
		body, want string
	}{
		{`{"events":[]}`, `{"seq":0,"done":false}`},
		{`{"seq":1,"type":"open","target":"Note B"}`, `{"seq":1,"done":false}`},
		{`{"events":[{"seq":1,"type":"open","target":"Note B","path":[]}]}`, `{"seq":1,"done":false}`},
		{`{"events":[{"seq":1,"type":"open","target":"Note B"},{"seq":2,"type":"check","target":"Note B","path":["Options","Pinned"],"value":true}]}`, `{"seq":2,"done":true}`},
		{`{"seq":3,"type":"check","target":"Note B","path":["Options","Pinned"],"value":false}`, `{"seq":3,"done":true}`},
	} {
		if r := f.do(http.MethodPost, "/e/"+id+"/events", step.body, "Content-Type", "text/plain"); r.status != http.StatusOK || r.body != step.want {
			t.Errorf("%s: got %d %s, want %s", step.body, r.status, r.body, step.want)
		}
	}
	if st := f.state(id); st.Fault != "" || len(st.Events) != 3 || !st.Verdict.Success {
		t.Errorf("state: %+v", st)
	}
}

func TestARefusedEventChangesNothingAndIsAFault(t *testing.T) {
	f := newFixture(t)
	for _, c := range []struct {
		name, body string
		status     int
		code       string
	}{
		{"gap", `{"seq":3,"type":"close"}`, 409, "event_gap"},
		{"conflicting repeat", `{"seq":1,"type":"open","target":"Note B"}`, 409, "event_conflict"},
		{"closed menu", `{"seq":2,"type":"check","target":"Note B","path":["Options","Pinned"],"value":true}`, 409, "event_rejected"},
		{"unknown target", `{"seq":2,"type":"open","target":"Note Z"}`, 409, "event_rejected"},
		{"unknown item", `{"seq":2,"type":"activate","target":"Note A","path":["Explode"]}`, 409, "event_rejected"},
		{"unknown type", `{"seq":2,"type":"win","target":"Note A"}`, 409, "event_rejected"},
		{"no footer", `{"seq":2,"type":"confirm","target":"Note A"}`, 409, "event_rejected"},
		{"seq 0", `{"seq":0,"type":"close"}`, 400, "bad_event"},
		{"negative seq", `{"events":[{"seq":-1,"type":"close"}]}`, 400, "bad_event"},
		{"object value", `{"seq":2,"type":"close","value":{}}`, 400, "bad_event"},
		{"both forms", `{"seq":2,"type":"close","events":[]}`, 400, "bad_event"},
		{"neither form", `{}`, 400, "bad_event"},
		{"wrong type", `{"seq":"2","type":"close"}`, 400, "bad_json"},
		{"trailing text", `{"seq":2,"type":"close"} x`, 400, "bad_json"},
		{"empty", ``, 400, "bad_json"},
		{"large event", `{"seq":2,"type":"close","target":"` + strings.Repeat("x", maxEventBytes) + `"}`, 413, "too_large"},
	} {
		t.Run(c.name, func(t *testing.T) {
			id := f.start()
			f.post(id, open(1, "Note A")).want(t, 200)
			before := f.get("/api/v1/episodes/" + id + "/state").body
			f.do(http.MethodPost, "/e/"+id+"/events", c.body).want(t, c.status, code(c.code))
			after := f.get("/api/v1/episodes/"+id+"/state").want(t, 200, `"fault":"`).body
			if !strings.HasPrefix(after, strings.TrimSuffix(before, "null}")) {
				t.Errorf("the state went from %s to %s", before, after)
			}
			if f.state(id).Fault == "" {
				t.Error("no fault was recorded")
			}
			f.get("/api/v1/episodes/"+id).want(t, 200, `"fault":"`)
			f.post(id, open(2, "Note B"), toggle(3, "Note B", "Pinned", true)).want(t, 200, `"done":true`)
		})
	}
}

func TestABatchIsTakenUpToItsFirstRefusedEvent(t *testing.T) {
	f := newFixture(t)
	id := f.start()
	f.post(id, solution[0], solution[1], open(3, "nothing"), open(4, "Note A")).want(t, 409)
	if st := f.state(id); st.Seq != 2 || !st.Verdict.Success || len(f.endings()) != 1 {
		t.Errorf("state %+v, with %d endings", st, len(f.endings()))
	}
}

func TestIrreversibleTellsActionsFromToggles(t *testing.T) {
	f := newFixture(t)
	id := f.start()
	f.post(id, open(1, "Note A"), toggle(2, "Note A", "Starred", true)).want(t, 200)
	if st := f.state(id); st.Irreversible || st.Verdict.Clean {
		t.Errorf("after a toggle: %+v", st)
	}
	f.post(id, scene.Event{Seq: 3, Type: scene.EventActivate, Target: "Note A", Path: scene.Path{"Delete"}}).want(t, 200)
	if st := f.state(id); !st.Irreversible {
		t.Errorf("after an action: %+v", st)
	}
}

func TestAJudgeThatLeftTheCacheIsRebuilt(t *testing.T) {
	f := newFixture(t)
	id := f.start()
	f.post(id, open(1, "Note A"), toggle(2, "Note A", "Starred", true), open(3, "Note B")).want(t, 200)
	before := f.state(id)
	f.judges.Purge()
	if after := f.state(id); !reflect.DeepEqual(before, after) {
		t.Errorf("got %+v, want %+v", after, before)
	}
	f.judges.Purge()
	f.post(id, toggle(4, "Note B", "Pinned", true), open(5, "Note A"), toggle(6, "Note A", "Starred", false)).want(t, 200, `"done":true`)
}

func TestConcurrentEpisodesNeitherCrossNorLoseEvents(t *testing.T) {
	const episodes, clients = 1000, 32
	f := newFixture(t)
	f.judges.Resize(episodes / 4) // so that judges are dropped and rebuilt along the way
	ids, logs := make([]string, episodes), make([][]scene.Event, episodes)
	each := func(do func(i int)) {
		var wg sync.WaitGroup
		for client := range clients {
			wg.Go(func() {
				for i := client; i < 2*episodes; i += clients {
					do(i / 2) // twice, from two clients at once, as a retry would
				}
			})
		}
		wg.Wait()
	}
	for i := range episodes {
		ids[i] = f.start()
		if i%2 == 0 {
			ids[i] = f.visit("/task/pin")
		}
		// The close carries the episode's number, so that a crossed event would show.
		target := []string{"Note A", "Note B", "Note C"}[i%3]
		logs[i] = []scene.Event{open(1, target), toggle(2, target, "Pinned", true), {Seq: 3, Type: scene.EventClose, Target: fmt.Sprint(i)}}
	}
	for step := range 3 {
		each(func(i int) { f.post(ids[i], logs[i][step]).want(t, 200, fmt.Sprintf(`"seq":%d,`, step+1)) })
	}
	for i, id := range ids {
		if st := f.state(id); !reflect.DeepEqual(st.Events, logs[i]) || st.Verdict.Success != (i%3 == 1) || st.Fault != "" {
			t.Fatalf("episode %d: %+v", i, st)
		}
	}
	if got := len(f.endings()); got != episodes/3 {
		t.Errorf("%d episodes ended, want %d", got, episodes/3)
	}
}

func TestConcurrentClientsHearOfASuccessOnlyAfterOnEnd(t *testing.T) {
	called, stored := make(chan struct{}), make(chan struct{})
	f := newFixture(t, func(o *Options, _ *fixture) {
		o.OnEnd = func(EpisodeState, *task.Task) { close(called); <-stored }
	})
	id := f.start()
	first := async(func() reply { return f.post(id, solution...) })
	<-called
	// A client that has hung up shows, without a wait, that the repeat got no answer.
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	repeat := httptest.NewRecorder()
	f.ServeHTTP(repeat, httptest.NewRequestWithContext(gone, http.MethodPost, "http://localhost/e/"+id+"/events", strings.NewReader(`{"events":[]}`)))
	if len(first) > 0 || repeat.Code == http.StatusOK {
		t.Errorf("a success was acknowledged early: %s", repeat.Body)
	}
	close(stored)
	(<-first).want(t, 200, `"done":true`)
}

// FuzzEvents holds that no body breaks the server, and that whatever it keeps
// is a log that a client can judge again to the same verdict.
func FuzzEvents(fuzz *testing.F) {
	whole, _ := json.Marshal(map[string]any{"events": solution})
	for _, seed := range []string{
		string(whole), `{"seq":1,"type":"close"}`, `{"events":[null]}`, `null`, `[[[[`, `{"seq":1e99}`,
		`{"events":[{"seq":1,"type":"open","target":"Note A"},{"seq":2,"type":"expand","target":"Note A","path":[]},{"seq":1,"type":"open","value":[1]}]}`,
		`{"events":[{"seq":1,"type":"open","target":"Note A"},{"seq":2,"type":"activate","target":"Note A","path":["Delete"]}]}`,
		`{"events":[{"seq":1,"type":"open","target":"Note B"},{"seq":2,"type":"radio","target":"Note B","path":["Size"],"value":"L"}]}`,
		`{"events":[{"seq":1,"type":"open","target":"Note B"},{"seq":2,"type":"request","target":"Note B","path":["Wipe"]},{"seq":3,"type":"confirm","target":"Note B"}]}`,
		`{"events":[{"seq":1,"type":"open","target":"Note B"},{"seq":2,"type":"request","target":"Note B","path":["Wipe"]},{"seq":3,"type":"expand","target":"Note B","path":["Options"]},{"seq":4,"type":"cancel","target":"Note B"}]}`,
	} {
		fuzz.Add(seed)
	}
	pin := sample(fuzz)
	pin.Scene.Menus["note"] = scene.Menu{Items: append(pin.Scene.Menus["note"].Items,
		scene.MenuItem{Kind: scene.MenuRadio, Label: "Size", Options: []string{"S", "L"}},
		scene.MenuItem{Kind: scene.MenuConfirm, Label: "Wipe…"})}
	f := newFixture(fuzz, func(o *Options, _ *fixture) { o.Tasks, o.OnEnd = task.NewSet(pin), nil })
	fuzz.Fuzz(func(t *testing.T, body string) {
		episode, err := f.Start(EpisodeRequest{Task: pin.ID})
		if err != nil {
			t.Fatal(err)
		}
		defer f.Delete(episode.ID) //nolint:errcheck // only frees it
		w := httptest.NewRecorder()
		f.ServeHTTP(w, httptest.NewRequest(http.MethodPost, episode.URL+"/events", strings.NewReader(body)))
		if w.Code >= 500 || !json.Valid(w.Body.Bytes()) {
			t.Fatalf("%d %s", w.Code, w.Body)
		}
		st, _ := f.State(episode.ID)
		var sent EpisodeState
		if data, err := json.Marshal(st); err != nil || json.Unmarshal(data, &sent) != nil {
			t.Fatalf("the state does not survive JSON: %+v", st)
		}
		if verdict, err := check.Fold(pin, sent.Events); err != nil || !reflect.DeepEqual(verdict, st.Verdict) {
			t.Fatalf("folding gives %+v, %v; the server says %+v", verdict, err, st.Verdict)
		}
		if (w.Code != http.StatusOK) != (st.Fault != "") {
			t.Fatalf("status %d with fault %q", w.Code, st.Fault)
		}
	})
}
