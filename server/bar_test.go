package server

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheBarShowsTheGoalAndKeepsTheSettings(t *testing.T) {
	f := newFixture(t)
	r := f.get("/task/pin?theme=DARK").want(t, 200, `Keep the &lt;second&gt; note at the &#34;top&#34;.`, `class="dark"`, `href="/#pin"`)
	r.want(t, 200, ">"+episodeAttribute.FindStringSubmatch(r.body)[1]+"</code>")
	const rest = "&amp;seed=7&amp;scale=small&amp;from=q%3Dkeep"
	f.get("/task/pin?seed=7&scale=small&from=q%3Dkeep%26other%3D1").want(t, 200, `href="/?q=keep#pin"`,
		`<a href="/task/pin?lib=alpha`+rest+`">ALPHA`, `<a href="/task/pin?lib=beta`+rest+`" aria-current="page">BETA`,
		`<a href="/task/pin?lib=beta`+rest+`" data-restart>`)
}

func TestOnlyAPersonsPageCanAskForItsFeedback(t *testing.T) {
	f := newFixture(t, withToken)
	page := f.get("/task/pin").body
	id, account := episodeAttribute.FindStringSubmatch(page)[1], regexp.MustCompile(`data-feedback="([^"]*)"`).FindStringSubmatch(page)[1]
	f.post(id, solution...).want(t, 200)
	f.get(account).want(t, 200, "Solved", `"result":"solved"`)
	f.get("/bar/"+id).want(t, 404, code("unknown_episode"))
	for _, path := range []string{"/task/pin?mode=benchmark", "/e/" + id} {
		if body := f.get(path).body; strings.Contains(body, "/bar/") || strings.Contains(body, "ctx-header") {
			t.Errorf("%s has a bar: %s", path, body)
		}
	}
}

func TestAnErrorPageLinksToWhatWasMeant(t *testing.T) {
	f := newFixture(t)
	for path, want := range map[string]string{
		"/task/pim?seed=2": "/task/pin?seed=2", "/task/pin?lib=alpah&seed=2": "/task/pin?lib=alpha&amp;seed=2",
		"/task/pin?theme=Drak": "/task/pin?theme=dark", "/task/pin?mode=Benchmrk": "/task/pin?mode=benchmark",
	} {
		if body := f.get(path).body; !strings.Contains(body, `href="`+want+`">Try`) {
			t.Errorf("%s has no link to %s: %s", path, want, body[strings.Index(body, "<body>"):])
		}
	}
}
