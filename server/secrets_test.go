package server

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

const chromium = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/140.0.0.0"

var feedbackAttribute = regexp.MustCompile(`data-feedback="([^"]*)"`)

func TestOnlyTheTokenLetsABrowserUseTheAPI(t *testing.T) {
	browsers := [][]string{
		{"User-Agent", chromium},
		{"User-Agent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"},
		{"User-Agent", "custom", "Sec-Fetch-Site", "same-origin"},
		{"User-Agent", "custom", "Upgrade-Insecure-Requests", "1"},
		{"User-Agent", "known from its page"},
		{"User-Agent", chromium, "Authorization", "Bearer "},
	}
	others := [][]string{
		{"User-Agent", "curl/8"},
		{"User-Agent", "node", "Sec-Fetch-Mode", "cors", "Accept-Language", "*"},
		{"User-Agent", "Mozilla/5.0 (Windows NT 10.0) PowerShell/7.5"},
	}
	open, guarded := newFixture(t), newFixture(t, withToken)
	open.get("/task/pin?mode=benchmark", "User-Agent", "known from its page", "Upgrade-Insecure-Requests", "1").want(t, 200)
	open.Mount(http.MethodPost, "/step", "Step", echo)
	open.eachRoute(func(method, route, path string) {
		secret := strings.HasPrefix(route, "/api/") || route == "/metrics" || route == "/step"
		for i, headers := range slices.Concat(browsers, others) {
			if refused := open.do(method, path, "", headers...).status == http.StatusForbidden; refused != (secret && i < len(browsers)) {
				t.Errorf("%s %s with %v: refused is %v", method, route, headers, refused)
			}
		}
	})
	state := "/api/v1/episodes/" + guarded.start() + "/state"
	guarded.get(state, "User-Agent", chromium).want(t, 401)
	guarded.get(state, "User-Agent", chromium, "Authorization", "Bearer secret").want(t, 200)
}

func TestGoalsNeedTheTokenFromAnotherMachine(t *testing.T) {
	f := newFixture(t, withToken, func(o *Options, _ *fixture) { o.Hosts = []string{"proxy.test"} })
	for _, remote := range [][]string{{"Host", "proxy.test"}, {"X-Forwarded-For", "192.0.2.1"}} {
		for _, path := range []string{"/", "/task/pin", "/preview/pin", "/next/pin"} {
			if r := f.get(path, remote...).want(t, 401); !strings.HasPrefix(r.header.Get("WWW-Authenticate"), "Basic") {
				t.Errorf("%s does not ask for a password: %v", path, r.header)
			}
			f.get(path, append(remote, "Authorization", "Basic eDpzZWNyZXQ=")...).want(t, 200)
		}
		f.get("/task/pin?mode=benchmark", remote...).want(t, 200)
		f.get("/e/"+f.start(), remote...).want(t, 200)
	}
}

// Two tasks with one scene and one goal's text must look the same to a browser, whatever their kinds.
func TestNoPageTellsATasksKind(t *testing.T) {
	varying := regexp.MustCompile(`[0-9a-f]{32}|seed=\d+`)
	seen := map[string]bool{}
	for template, predicate := range map[string]task.Predicate{
		"toggle_state": sample(t).Predicate,
		"open_overlay": {Shape: task.ShapeOpen, Target: "Note A"},
		"infeasible":   {Shape: task.ShapeInfeasible},
	} {
		one := *sample(t)
		one.Template, one.Name, one.Predicate = template, "notes: "+template, predicate
		f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = task.NewSet(&one) })
		var all strings.Builder
		for _, path := range []string{
			"/", "/?template=infeasible", "/?q=infeasible", "/task/pin", "/task/pin?finish=agent", "/preview/pin",
			"/task/pin?template=infeasible", "/preview/pin?template=infeasible", "/next/pin?from=template%3Dinfeasible",
		} {
			r := f.get(path, "User-Agent", chromium)
			fmt.Fprintln(&all, r.status, varying.ReplaceAllString(r.body, ""))
		}
		seen[all.String()] = true
	}
	if len(seen) != 1 {
		t.Errorf("the pages of three kinds come in %d forms", len(seen))
	}
}

func TestABarJudgesNothingWhileItsBrowserPlaysTheTaskWithoutOne(t *testing.T) {
	for name, pageOf := range map[string]func(*fixture) string{
		"benchmark mode":   func(*fixture) string { return "/task/pin?mode=benchmark&seed=2" },
		"an episode's own": func(f *fixture) string { return "/e/" + f.start() },
	} {
		f := newFixture(t)
		solveWithBar := func(agent string) (ack, feedback reply) {
			page := f.get("/task/pin?finish=agent", "User-Agent", agent).body
			claim := scene.Event{Seq: 3, Type: scene.EventFinish, Value: scene.ClaimDone}
			ack = f.post(episodeAttribute.FindStringSubmatch(page)[1], solution[0], solution[1], claim)
			return ack, f.get(feedbackAttribute.FindStringSubmatch(page)[1])
		}
		played := episodeAttribute.FindStringSubmatch(f.get(pageOf(f), "User-Agent", chromium).body)[1]

		ack, feedback := solveWithBar(chromium)
		ack.want(t, 200, `"done":false`)
		feedback.want(t, 200, "Nothing is judged here", `"result":""`)
		_, feedback = solveWithBar(chromium + " of a person")
		feedback.want(t, 200, "Solved")

		if _, err := f.Finish(played, scene.ClaimDone); err != nil {
			t.Fatal(err)
		}
		ack, feedback = solveWithBar(chromium)
		ack.want(t, 200, `"done":true`)
		feedback.want(t, 200, "Solved")

		f.get(pageOf(f), "User-Agent", chromium)
		if err := f.Close(); err != nil || len(f.benchmarks.open) != 0 {
			t.Errorf("%s: closing left %v, %v", name, f.benchmarks.open, err)
		}
	}
}

func TestADrawnTasksTemplateIsToldOnlyOnceItHasEnded(t *testing.T) {
	f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = nil })
	created := f.do(http.MethodPost, "/api/v1/episodes", `{"suite":"challenge","split":"train","seed":8}`).want(t, 201)
	episode := created.header.Get("Location")
	for _, r := range []reply{created, f.get(episode), f.get(episode + "/state")} {
		if strings.Contains(r.body, "infeasible") || strings.Contains(r.body, `"template"`) {
			t.Errorf("told: %s", r.body)
		}
	}
	f.do(http.MethodPost, episode+"/finish", `{"claim":"done"}`).want(t, 200)
	f.get(episode).want(t, 200, `"template":"infeasible"`)
}
