package server

import (
	"net/http"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func TestARequestWithNoTaskPicksOne(t *testing.T) {
	builtin := func(o *Options, _ *fixture) { o.Tasks = nil }
	f := newFixture(t, builtin)
	start := func(body string) reply { return f.do(http.MethodPost, "/api/v1/episodes", body) }
	start(`{"seed": 3, "split": "test"}`).want(t, 201, `"task":"context_menu-gen1-fresh-test"`, `"suite":"componentbench","split":"test","tier":"L`)
	start(`{"seed": 3, "template": "by_intent", "tier": "l2"}`).want(t, 201, `"suite":"challenge"`, `"tier":"L2","template":"by_intent"`)
	start(`{"seed": 3, "suite": "challenge"}`).want(t, 201, `"task":"context_menu-challenge-T004"`)
	start(`{"task": "context_menu-challenge-T004"}`).want(t, 201, `"suite":"challenge"`)
	start(`{"task": "context_menu-mui-T01", "split": "test"}`).want(t, 400, "has the split test")
	start(`{"suite": "challenge", "tier": "L0"}`).want(t, 400, "the tiers are L1, L2, L3")
	start(`{"seed": 3}`).want(t, 400, "no task was named")
	f.get("/api/v1/tasks?suite=challenge&split=test").want(t, 200, `"suite":"challenge","split":"test"`)
	f.get("/api/v1/tasks?suite=chalenge").want(t, 400, "did you mean")

	f = newFixture(t, builtin, func(o *Options, _ *fixture) { o.Defaults = EpisodeRequest{Suite: task.SuiteChallenge, Split: "train"} })
	start(`{}`).want(t, 201, `"task":"context_menu-challenge1-fresh-train"`)
	start(`{"task": "context_menu-mui-T01"}`).want(t, 201)
	f.get("/api/v1/tasks").want(t, 200, `{"tasks":[{"id":"context_menu-challenge-T001"`)
	f.get("/api/v1/tasks?suite=componentbench").want(t, 200, `"id":"context_menu-mui-T01"`)
}
