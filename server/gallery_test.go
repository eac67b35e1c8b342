package server

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/task"
)

func cards(r reply) int { return strings.Count(r.body, `<li class="card"`) }

func TestTheGalleryFiltersAndPages(t *testing.T) {
	pin := sample(t)
	var tasks []*task.Task
	for i := range 10_000 {
		one := *pin
		one.ID, one.Bucket = fmt.Sprintf("pin-%05d", i), []string{"easy", "hard"}[i%2]
		tasks = append(tasks, &one)
	}
	f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = task.NewSet(tasks...) })
	for _, c := range []struct {
		query string
		cards int
		texts []string
	}{
		{"", 96, []string{"10000 tasks", "Page 1 of 105", `href="/?page=2"`, `href="/task/pin-00000?lib=alpha">ALPHA`}},
		{"page=999", 16, []string{"Page 105 of 105", "pin-09999"}},
		{"page=-1", 96, []string{"Page 1 of"}},
		{"difficulty=hard&page=2", 96, []string{"5000 of 10000", "pin-00193", `href="/?difficulty=hard&amp;page=3"`}},
		{"q=KEEP+pin-0012&difficulty=easy", 5, []string{"pin-00128"}},
		{"q=zebra", 0, []string{"No task matches"}},
	} {
		if got := cards(f.get("/?"+c.query).want(t, 200, c.texts...)); got != c.cards {
			t.Errorf("%q: %d cards, want %d", c.query, got, c.cards)
		}
	}
}

func TestUsersTextStaysTextAndEveryIDHasAWorkingLink(t *testing.T) {
	const markup = `"></script><b id=x>`
	odd := *sample(t)
	odd.ID, odd.Name, odd.Goal, odd.Template = "a/b c+d?é#"+markup, markup, markup, markup
	f := newFixture(t, func(o *Options, _ *fixture) { o.Tasks = task.NewSet(&odd) })
	gallery := f.get("/?q="+`"></script><b+id=x>`+"&layout="+`<b+id=x>`).want(t, 200)
	link := regexp.MustCompile(`href="(/task/[^"]*)"`).FindStringSubmatch(f.get("/").body)[1]
	for _, r := range []reply{gallery, f.get("/"), f.get(html.UnescapeString(link)).want(t, 200, "drawn by")} {
		if strings.Contains(r.body, "<b id=x>") {
			t.Errorf("markup got through: %s", r.body)
		}
	}
}

func TestAPreviewIsTheRealPageWithNoScriptAndNoEpisode(t *testing.T) {
	f := newFixture(t)
	f.get("/").want(t, 200, `data-page="/preview/pin?lib=beta"`)
	if n := f.beta.renders.Load(); n != 0 {
		t.Errorf("the gallery itself cost %d renders", n)
	}
	r := f.get("/preview/pin?lib=beta").want(t, 200, "drawn by beta: Notes")
	if untouched, inPlay := f.store.counts(); untouched+inPlay != 0 || strings.Contains(r.body, "app.js") {
		t.Errorf("%d episodes were started by %s", untouched+inPlay, r.body)
	}
	f.get("/task/pin").want(t, 200, "app.js")
}
