package env

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
)

func (p *player) countTabs() (n int) {
	reply, err := cdp.Call(p.t.Context(), p.pooled().browser.Session(), target.GetTargets, target.GetTargetsParams{})
	must(p.t, err)
	for _, info := range reply.TargetInfos {
		if info.Type == "page" {
			n++
		}
	}
	return n
}

func TestTheBrowserReachesOnlyItsOwnEpisode(t *testing.T) {
	var visits atomic.Int64
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer elsewhere.Close()
	file := filepath.Join(t.TempDir(), "answer.txt")
	must(t, os.WriteFile(file, []byte("the answer"), 0o600))

	pool := ownPool(t, Options{})
	other, p := join(t, pool), join(t, pool)
	other.reset(exportByID)
	earlier := p.reset(exportByID).URL
	own := p.reset(ResetOptions{Task: "export", Mode: ModeAXTree, MaxSteps: 50}).URL
	tabs := p.countTabs()
	status := func(address, method string) int {
		return inspect[int](p, fmt.Sprintf(`fetch(%q, {method: %q, mode: "no-cors"}).then(r => r.status, () => 0)`, address, method))
	}
	if got := status(own, "GET"); got != http.StatusOK {
		t.Fatalf("the episode's own page gave %d", got)
	}
	if got := status(other.seen.URL+"/events", "POST"); got != http.StatusForbidden {
		t.Errorf("another episode's events gave %d", got)
	}
	id := p.State().ID
	for _, address := range []string{
		other.seen.URL, earlier, "/", "/task/export", "/api/v1/tasks", "/api/v1/episodes/" + id + "/state",
		"/assets/..%2Fapi/v1/tasks", elsewhere.URL, (&url.URL{Scheme: "file", Path: file}).String(),
	} {
		if got := status(address, "GET"); got != http.StatusForbidden && got != 0 {
			t.Errorf("%s gave %d", address, got)
		}
		inspect[any](p, fmt.Sprintf(`try { open(%q) } catch {} try { location.href = %[1]q } catch {} null`, address))
		if o := p.try(Action{Call: fmt.Sprintf("goto('%s')", address)}).Observation; !strings.HasPrefix(o.Error, "PermissionError") {
			t.Errorf("going to %s gave %q", address, o.Error)
		}
	}
	for _, call := range []string{"go_back()", "new_tab()", "tab_close()"} {
		if p.try(Action{Call: call}).Observation.Error == "" {
			t.Errorf("%s was allowed", call)
		}
	}
	inspect[any](p, "window.sameDocument = true")
	p.do(`keyboard_press('Alt+ArrowLeft') keyboard_press('Control+t') keyboard_press('Control+w') keyboard_press('Control+u') keyboard_press('F12') keyboard_press('F5')`)

	if got := inspect[string](p, `[document.documentElement.dataset.episode, history.length, window.sameDocument].join(" ")`); got != id+" 1 true" || p.countTabs() != tabs || visits.Load() > 0 {
		t.Errorf("episode, history and document: %q; tabs: %d, from %d; visits elsewhere: %d", got, p.countTabs(), tabs, visits.Load())
	}
	if p.solveExport().Reward != 1 {
		t.Error("the episode did not survive")
	}
}

func TestAnObservationsURLIsOfNoUseOutsideItsTab(t *testing.T) {
	p := play(t, exportByID)
	reply, err := http.Post(p.seen.URL+"/events", "application/json", strings.NewReader(`{"seq":1,"type":"open","target":"Budget"}`))
	must(t, err)
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusForbidden {
		t.Errorf("an outsider's event got %s", reply.Status)
	}
}

func TestThePagesOwnSignalsEarnNothing(t *testing.T) {
	p := play(t, ResetOptions{Task: "export", MaxSteps: 1})
	inspect[any](p, `window.__COMPONENT_BENCH_TASK_DONE__ = true; document.documentElement.dataset.taskDone = "true";
		document.body.insertAdjacentHTML("beforeend", '<div id="cb-success-banner">Task completed</div>')`)
	if r := p.do("noop()"); r.Reward != 0 || r.Terminated || r.Observation.Verdict.Success {
		t.Errorf("got %v, %+v", r.Reward, r.Observation.Verdict)
	}
}
