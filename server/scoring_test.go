package server

import (
	"net/http"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
)

func TestEverySignOfSuccessFollowsTheScoring(t *testing.T) {
	f := newFixture(t)
	unclean := []scene.Event{open(1, "Note B"), toggle(2, "Note B", "Starred", true), toggle(3, "Note B", "Pinned", true)}
	poll := func(id string) check.Outcome {
		out, err := check.Client{URL: f.web.URL}.Poll(t.Context(), id, 0)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}

	id := f.visit("/task/pin")
	f.post(id, unclean...).want(t, 200, `"done":false`)
	f.get("/e/"+id).want(t, 200, `"done":false`)
	if out := poll(id); out.Verdict.Success || out.Scoring != check.ScoringStrict || len(f.endings()) != 0 {
		t.Errorf("by default the checker gives %+v", out)
	}
	f.post(id, toggle(4, "Note B", "Starred", false)).want(t, 200, `"done":true`)

	created := f.do(http.MethodPost, "/api/v1/episodes", `{"task":"pin","scoring":"published"}`).want(t, 201, `"scoring":"published"`)
	for _, id := range []string{f.visit("/task/pin?scoring=published"), created.header.Get("Location")[len("/api/v1/episodes/"):]} {
		f.post(id, unclean...).want(t, 200, `"done":true`)
		if out := poll(id); !out.Verdict.Success || out.Verdict.Clean || out.Scoring != check.ScoringPublished {
			t.Errorf("under published the checker gives %+v", out)
		}
	}
}

func TestASpoiltEpisodeEndsAtOnce(t *testing.T) {
	f := newFixture(t)
	id := f.start()
	f.post(id, open(1, "Note A"), scene.Event{Seq: 2, Type: scene.EventActivate, Target: "Note A", Path: scene.Path{"Delete"}}).want(t, 200, `{"seq":2,"done":false}`)
	if ended := f.endings(); len(ended) != 1 || !ended[0].Verdict.Spoilt() || ended[0].Scoring != check.ScoringStrict {
		t.Errorf("ended: %+v", ended)
	}
	f.post(id, open(3, "Note B"), toggle(4, "Note B", "Pinned", true)).want(t, 200, `{"seq":4,"done":false}`)
	f.post(id, open(9, "Note B")).want(t, 409)
	if fault := f.state(id).Fault; fault != "" {
		t.Errorf("a lost episode was voided by %q", fault)
	}
}
