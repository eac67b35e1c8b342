package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/plugins"
)

type withPopup struct{ *stub }

func (withPopup) Native() plugins.Renderer { return &stub{name: "a popup"} }

func TestTheEngineChoosesTheRendererOrIsRefused(t *testing.T) {
	f := newFixture(t, func(o *Options, f *fixture) { o.Renderers[0] = withPopup{f.alpha} })
	for _, c := range []struct {
		query  string
		status int
		want   string
	}{
		{"lib=alpha", http.StatusOK, "drawn by a popup"},
		{"lib=beta", http.StatusOK, "drawn by beta"},
		{"lib=alpha&engine=native", http.StatusOK, "drawn by a popup"},
		{"lib=alpha&engine=shared", http.StatusOK, "drawn by alpha"},
		{"lib=beta&engine=native", http.StatusBadRequest, "has no popup of its own"},
		{"lib=alpha&engine=nativ", http.StatusBadRequest, "did you mean"},
	} {
		if got := f.get("/task/pin?" + c.query); got.status != c.status || !strings.Contains(got.body, c.want) {
			t.Errorf("%s: got %d, want %d and %q in %s", c.query, got.status, c.status, c.want, got.body)
		}
	}
	f.get("/api/v1/episodes/"+f.visit("/task/pin?lib=beta")+"/state").want(t, 200, `"engine":"shared"`)
	id := f.visit("/task/pin?lib=alpha")
	if state := f.get("/api/v1/episodes/" + id + "/state").body; !strings.Contains(state, `"engine":"native"`) {
		t.Errorf("the state is %s", state)
	}
	if reloaded := f.get(f.pageURL(id)).body; !strings.Contains(reloaded, "drawn by a popup") {
		t.Errorf("a reload gives %s", reloaded)
	}
}
