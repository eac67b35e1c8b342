package main

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
)

// apiRoutesThatAnswer asks for each route that can tell an answer, from inside a page, and lists those that do not refuse.
const apiRoutesThatAnswer = `(async () => {
	const episode = "/api/v1/episodes/" + document.documentElement.dataset.episode;
	const reads = [episode, episode + "/task", episode + "/state", "/api/v1/tasks", "/metrics", "/state"];
	const writes = [episode + "/finish", "/api/v1/episodes", "/reset", "/step", "/mcp"];
	const asCurl = { referrerPolicy: "no-referrer", credentials: "omit", headers: { "User-Agent": "curl/8" } };
	const answered = [];
	for (const options of [{}, asCurl]) {
		for (const path of [...reads, ...writes]) {
			const { status } = await fetch(path, { ...options, method: reads.includes(path) ? "GET" : "POST" });
			if (status !== 403) answered.push(path);
		}
	}
	for (const path of ["/ws", "/mcp"]) {
		const socket = new WebSocket("ws://" + location.host + path);
		await new Promise((done) => { socket.onerror = done; socket.onopen = () => done(answered.push(path)) });
	}
	return answered;
})()`

// feedbackOnAClaim opens the task again with a bar, says that it cannot be done, and gives all that the server answers.
const feedbackOnAClaim = `(async () => {
	const headers = { "User-Agent": "another browser" };
	const page = new DOMParser().parseFromString(await (await fetch(location.pathname, { headers })).text(), "text/html");
	const body = JSON.stringify({ seq: 1, type: "finish", value: "infeasible" });
	const ack = await fetch("/e/" + page.documentElement.dataset.episode + "/events", { method: "POST", headers, body });
	return await ack.text() + await (await fetch(page.querySelector("#ctx-header").dataset.feedback, { headers })).text();
})()`

func evaluate[T any](ctx context.Context, t *testing.T, tab *browser.Tab, script string) (result T) {
	t.Helper()
	if err := tab.Eval(ctx, script, &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAnAgentsBrowserCannotReadItsAnswer(t *testing.T) {
	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	site := serveInBackground(t, testutil.Renderers())
	for _, agent := range []string{"", "a harness's own"} {
		if _, err := cdp.Call(ctx, tab.Session(), emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent}); err != nil {
			t.Fatal(err)
		}
		if err := tab.Load(ctx, site+"/task/context_menu-challenge-T046?mode=benchmark"); err != nil { // it cannot be done
			t.Fatal(err)
		}
		if answered := evaluate[[]string](ctx, t, tab, apiRoutesThatAnswer); len(answered) > 0 {
			t.Errorf("with the user agent %q, the page was answered by %v", agent, answered)
		}
		if told := evaluate[string](ctx, t, tab, feedbackOnAClaim); !strings.Contains(told, `"done":false`) || !strings.Contains(told, "Nothing is judged here") {
			t.Errorf("with the user agent %q, a bar told the page %s", agent, told)
		}
		id := evaluate[string](ctx, t, tab, "document.documentElement.dataset.episode")
		if err := tab.Navigate(ctx, site+"/api/v1/episodes/"+id+"/task"); err != nil && !strings.Contains(err.Error(), "403") {
			t.Fatal(err)
		}
		if shown := evaluate[string](ctx, t, tab, "document.body.innerText"); !strings.Contains(shown, "browser_refused") {
			t.Errorf("going to the task shows %s", shown)
		}
		expectExit(t, nil, []string{"check", "--server", site, id}, exitFailed, "failure")
	}
}
