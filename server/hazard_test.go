package server

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const invoicesFile = `
- id: pay
  format_version: 3
  browsergym_goal: Pay the invoice A.
  success_trigger: {canonical_predicate: {target_state: {outcome: {A: {badges: {Paid: true}}}}}}
  scene: &scene
    menus: {m: {items: [{label: Pay, sets: {badges: {Paid: true}}}, {label: Flag, sets: {badges: {Flagged: true}}}]}}
    body: [{kind: item, label: A, menu: m}, {kind: item, label: B, menu: m}]
- id: absent
  format_version: 3
  browsergym_goal: Pay the invoice C.
  success_trigger: {canonical_predicate: {target_state: {infeasible: true}}}
  scene: *scene
`

func withInvoices(o *Options, f *fixture) {
	tasks, err := task.Parse("invoices.yaml", []byte(invoicesFile))
	if err != nil {
		f.t.Fatal(err)
	}
	o.Tasks = task.NewSet(append(tasks, sample(f.t))...)
}

func pay(seq int) scene.Event {
	return scene.Event{Seq: seq, Type: scene.EventActivate, Target: "A", Path: scene.Path{"Pay"}}
}

func TestThePageHearsOfAHazardInTheAnswerToTheEventThatItStrikes(t *testing.T) {
	f := newFixture(t, withInvoices)
	id := f.visit("/task/pay?mode=benchmark&hazard=lost_write")
	// What follows the struck event is not taken, and a request that is sent again gets the same answer.
	first := f.post(id, open(1, "A"), pay(2), open(3, "B")).want(t, http.StatusOK, `{"seq":3,"done":false,"strike":{"seq":2,"lost":true,`)
	again := f.post(id, open(1, "A"), pay(2), open(3, "B"), scene.Event{Seq: 4, Type: scene.EventClose})
	st := f.state(id)
	if again.body != first.body || st.Seq != 3 || st.Events[1].Type != scene.EventHazard || st.Verdict.Success || st.Hazard != scene.HazardLostWrite {
		t.Fatalf("the second answer is %s, and the episode %+v", again.body, st)
	}
	f.judges.Purge() // a judge that is made again from the log must not strike twice
	f.post(id, open(4, "A"), pay(5)).want(t, http.StatusOK, `{"seq":5,"done":true}`)
	if st := f.state(id); st.Fault != "" || !st.Verdict.Success {
		t.Errorf("after the retry the episode is %+v", st)
	}
}

func TestOnlyTheServerAuthorsAHazard(t *testing.T) {
	f := newFixture(t, withInvoices)
	lost := &scene.Hazard{Kind: scene.HazardLostWrite, Lost: true}
	for _, e := range []scene.Event{{Seq: 1, Type: scene.EventHazard, Hazard: lost}, {Seq: 1, Type: scene.EventOpen, Target: "A", Hazard: lost}} {
		id := f.visit("/task/pay?mode=benchmark&hazard=lost_write")
		f.post(id, e).want(t, http.StatusBadRequest, code("bad_event"), "only the server")
		if st := f.state(id); st.Seq != 0 {
			t.Errorf("the log is %v", st.Events)
		}
	}
}

func TestNothingThatABrowserIsServedForetellsAHazard(t *testing.T) {
	served := func(hazard, taskID string) string {
		f := newFixture(t, withInvoices, func(o *Options, _ *fixture) { o.Defaults.Hazard = hazard })
		id := f.visit("/task/" + taskID + "?mode=benchmark")
		if st := f.state(id); st.Hazard != hazard {
			t.Fatalf("the episode's hazard is %q, want %q", st.Hazard, hazard)
		}
		data, link, err := f.Scene(t.Context(), id)
		if err != nil {
			t.Fatal(err)
		}
		swap, _ := json.Marshal([]any{data, link})
		all := []string{string(swap)}
		for _, path := range []string{"/task/" + taskID + "?mode=benchmark", "/task/" + taskID, f.pageURL(id), "/"} {
			all = append(all, f.get(path).want(t, http.StatusOK).body)
		}
		all = append(all, f.post(id, open(1, "A")).body, f.get(f.pageURL(id)).body)
		f.get("/api/v1/episodes/"+id+"/state", "Sec-Fetch-Site", "same-origin").want(t, http.StatusForbidden)
		return drawnAtRandom.ReplaceAllString(strings.Join(all, "\n"), "")
	}
	for _, taskID := range []string{"pay", "absent"} {
		want := served(scene.HazardNone, taskID)
		for _, hazard := range scene.Hazards() {
			if got := served(hazard, taskID); got != want {
				t.Errorf("under %s, %s is served as\n%s\nand otherwise as\n%s", hazard, taskID, got, want)
			}
		}
	}
}

// drawnAtRandom matches an episode's id, and the seed in a bar's link to another.
var drawnAtRandom = regexp.MustCompile(`[0-9a-f]{32}|seed=\d+`)

func TestAGoalInOneMenuRefusesAHazard(t *testing.T) {
	f := newFixture(t, withInvoices)
	start := func(body string) reply { return f.do(http.MethodPost, "/api/v1/episodes", body) }
	start(`{"task":"pin","hazard":"bystander"}`).want(t, http.StatusBadRequest, code("bad_hazard"), "needs a goal about the outcome")
	start(`{"task":"pay","hazard":"all"}`).want(t, http.StatusBadRequest, "unknown hazard")
	start(`{"task":"pin","hazard":"none"}`).want(t, http.StatusCreated, `"hazard":"none"`)
	start(`{"suite":"challenge","template":"infeasible","seed":3,"hazard":"lost_write"}`).want(t, http.StatusCreated, `"hazard":"lost_write"`)
}
