package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func TestTheOpenerReachesTheSceneOrIsRefused(t *testing.T) {
	const roomy, cramped = "context_menu-mantine-T02", "context_menu-antd-T04"
	f := newFixture(t, func(o *Options, _ *fixture) {
		o.Tasks, _ = task.Builtin()
		o.Defaults.Opener = scene.OpenerButton
	})
	for query, want := range map[string]string{"": scene.OpenerButton, "?opener=Right-Click": scene.OpenerRightClick} {
		id := f.visit("/task/" + roomy + query)
		played, err := f.Task(id)
		if err != nil || played.Opener() != want || f.state(id).Opener != want || strings.HasPrefix(played.Goal, "Right-click") != (query != "") {
			t.Errorf("%q gives the opener %s and the goal %q, %v", query, f.state(id).Opener, played.Goal, err)
		}
	}
	start := func(body string) reply { return f.do(http.MethodPost, "/api/v1/episodes", body) }
	start(`{"task":"`+roomy+`"}`).want(t, 201, `"opener":"button"`)
	start(`{"task":"`+cramped+`"}`).want(t, 400, code("no_room_for_opener"), "needs room for a button")
	start(`{"task":"`+cramped+`","opener":"right_click"}`).want(t, 201)
	start(`{"task":"`+roomy+`","opener":"buton"}`).want(t, 400, "did you mean")
	start(`{"suite":"componentbench","seed":3}`).want(t, 201, `"opener":"button"`) // without the opener, this draws the cramped one
}
