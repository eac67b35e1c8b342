package pages

import (
	"context"
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A person uses the gallery and the tasks' own pages, by what they read there.
type person struct {
	site
	t   *testing.T
	ctx context.Context
	tab *browser.Tab
}

func newPerson(t *testing.T) person {
	t.Parallel()
	tasks, err := task.Load("../../testutil/testdata/outcomes.yaml", "../../testutil/testdata/interactions.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := server.New(server.Options{Tasks: tasks, Renderers: testutil.Renderers()})
	if err != nil {
		t.Fatal(err)
	}
	web := httptest.NewServer(s)
	t.Cleanup(func() { s.Close(); web.Close() })
	return person{site{s, web.URL}, t, browsertest.Context(t), browsertest.Tab(t)}
}

func (p person) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%v; the console has %v", err, p.tab.Console())
	}
}

func (p person) resize(width, height int64) {
	_, err := cdp.Call(p.ctx, p.tab.Session(), emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
	p.must(err)
}

// await waits across navigations, each of which ends the wait in its own document.
func (p person) await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	err := p.tab.WaitFor(p.ctx, condition)
	for tries := 0; err != nil && tries < 3; tries++ {
		err = p.tab.WaitFor(p.ctx, condition)
	}
	p.must(err)
}

func (p person) reads(selector, text string) {
	p.t.Helper()
	p.await(`document.querySelector(%q)?.innerText.includes(%q)`, selector, text)
}

// press uses the first such element that starts with the text, which must be in sight and uncovered.
func (p person) press(button browser.Button, selector, text string) {
	p.t.Helper()
	found := fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => e.innerText.trim().startsWith(%q))`, selector, text)
	p.await("%s", found)
	var at struct{ X, Y float64 }
	p.must(p.tab.Eval(p.ctx, `((element) => {
		const box = element.getBoundingClientRect(), X = box.x + Math.min(box.width / 2, 40), Y = box.y + box.height / 2;
		if (!element.contains(document.elementFromPoint(X, Y))) throw new Error(element.innerText + " is out of sight");
		return {X, Y};
	})(`+found+`)`, &at))
	p.must(p.tab.Click(p.ctx, at.X, at.Y, button))
}

func (p person) choose(target string, items ...string) {
	p.t.Helper()
	p.press(browser.Right, ".ctx-surface", target)
	for _, item := range items {
		p.press(browser.Left, "[role=menuitem], .ctx-confirm button", item)
	}
}

// follow uses a link, and waits for the new episode that it leads to.
func (p person) follow(selector, text string) {
	p.t.Helper()
	before := p.episode()
	p.press(browser.Left, selector, text)
	p.await(`document.documentElement?.dataset.ready && document.documentElement.dataset.episode !== %q`, before)
}

func (p person) episode() (id string) {
	p.must(p.tab.Eval(p.ctx, `document.documentElement.dataset.episode ?? ""`, &id))
	return id
}

const status, barLinks = "#ctx-header [role=status]", "#ctx-header a"

func TestAPersonLearnsATaskFromItsBar(t *testing.T) {
	p := newPerson(t)
	p.must(p.tab.Load(p.ctx, p.origin+"/task/context_menu-mantine-v2-T15"))
	p.choose("Draft 1", "Rename")
	p.reads(status, "Chose “Rename” on “Draft 1”. This attempt is spoilt. The goal is not about that one")
	p.choose("Draft 2")
	p.must(p.tab.Settle(p.ctx))
	if st, err := p.State(p.episode()); err != nil || st.State.OpenTarget() != "" {
		t.Errorf("a spoilt scene still opens menus: %+v, %v", st.State, err)
	}
	p.follow(barLinks, "Start over")
	p.choose("Draft 2", "Delete draft")
	p.press(browser.Left, ".ctx-confirm button", "Delete")
	p.reads(status, "Solved, with no side effect.")
	p.press(browser.Left, "#ctx-header summary", "")
	p.reads("#ctx-header ol", "Right: the goal asks for that.")

	p.follow(barLinks, "Shared menu")
	p.choose("Draft 2", "Rename")
	p.reads(status, "The goal does not call for that")
	p.follow(barLinks, "New seed")
	p.reads("[aria-label=Engine] [aria-current]", "Shared")
	p.reads("#ctx-header small", "seed")
	p.follow(barLinks, "Start over")
	p.reads("#ctx-header small", "seed")
	p.must(p.Delete(p.episode()))
	p.press(browser.Right, ".ctx-surface", "")
	p.follow("#ctx-notice a", "Start over")

	p.must(p.tab.Load(p.ctx, p.origin+"/task/tidy?lib=mantine"))
	p.choose("Minutes", "Lock")
	p.await(`document.querySelector(%q).innerText.trim() === "Chose “Lock” on “Minutes”."`, status)
	p.press(browser.Left, "#ctx-header button", "Cannot be done")
	p.reads(status, "Not solved: it can be done. Still needed: ")
}

// MUI lays a backdrop over the bar. Radix takes the pointer from the whole body, and resets its padding.
func TestAClaimLeavesAModalPopupOpen(t *testing.T) {
	p := newPerson(t)
	for _, library := range []string{"mui", "radix"} {
		p.must(p.tab.Load(p.ctx, p.origin+"/task/context_menu-mui-T01?engine=native&finish=agent&lib="+library))
		p.choose("Canvas")
		p.await(`document.querySelector("[role=menu]")`)
		p.must(p.tab.Settle(p.ctx))
		p.await(`document.querySelector("main").getBoundingClientRect().top >= document.querySelector("#ctx-header").offsetHeight`)
		var done struct{ X, Y float64 }
		p.must(p.tab.Eval(p.ctx, `document.querySelector("[data-claim=done]").getBoundingClientRect().toJSON()`, &done))
		p.must(p.tab.Click(p.ctx, done.X+10, done.Y+10, browser.Left))
		p.reads(status, "Solved")
	}
}

func TestATaskIsPlayableInASmallWindow(t *testing.T) {
	p := newPerson(t)
	const layout = `JSON.stringify([...document.querySelectorAll(".ctx-frame *")].map((e) => Math.round(e.getBoundingClientRect().width)))`
	for _, id := range []string{"context_menu-antd-v2-T02", "context_menu-mui-v2-T15"} {
		var usual string
		p.resize(1280, 720)
		p.must(p.tab.Load(p.ctx, p.origin+"/task/"+id))
		p.must(p.tab.Eval(p.ctx, layout, &usual))
		p.resize(683, 650)
		p.must(p.tab.Load(p.ctx, p.origin+"/task/"+id))
		p.await(`%s === %q`, layout, usual)
		// All of the bar is in sight and uncut, and nothing but the bar is over any part of the frame.
		p.await(`[...document.querySelectorAll("#ctx-header :is(a, p, code)")].every((e) =>
			e.offsetWidth > 0 && e.getBoundingClientRect().right <= innerWidth && e.scrollHeight <= e.clientHeight)`)
		p.await(`[...document.querySelectorAll(".ctx-surface")].every((e) => {
			const box = e.getBoundingClientRect();
			return box.bottom > innerHeight || document.elementFromPoint(box.x + 8, box.y + 8)?.closest(".ctx-frame");
		})`)
	}
}

func TestTheSelectedPageOfADarkSidebarCanBeRead(t *testing.T) {
	p := newPerson(t)
	p.must(p.tab.Load(p.ctx, p.origin+"/task/context_menu-antd-v2-T01?theme=dark&mode=benchmark"))
	p.await(`getComputedStyle(document.querySelector(".ant-menu-item-selected")).color.startsWith("rgba(255, 255, 255")`)
}

func TestTheGallerysControlsMatchItsList(t *testing.T) {
	p := newPerson(t)
	p.must(p.tab.Navigate(p.ctx, p.origin+"/?q=mantine+v2&suite=componentbench"))
	p.await(`document.querySelector(".preview iframe.loaded")?.contentDocument.querySelector(".ctx-frame")`)
	p.await(`!document.querySelector(".card:last-child iframe") && !document.querySelector(".preview:not([inert])")`)

	const theme = `document.querySelector("[name=theme]")`
	p.must(p.tab.Eval(p.ctx, theme+".focus()", nil))
	p.must(p.tab.Key(p.ctx, "ArrowDown"))
	p.reads("h1", "15 of")
	p.must(p.tab.Key(p.ctx, "ArrowDown"))
	p.await(`document.querySelector("h1").innerText.startsWith("1 of") && document.activeElement === %s`, theme)
	p.must(p.tab.Eval(p.ctx, "history.back()", nil))
	p.await(`document.querySelector("h1").innerText.startsWith("15 of") && %s.value === "light"`, theme)

	p.follow(".card:nth-child(2) h2 a", "")
	p.follow(barLinks, "Next task")
	p.reads("#ctx-header small", "mantine-v2-T04") // T03 is dark
	p.press(browser.Left, barLinks, "Tasks")
	p.await(`document.querySelector("h1")?.innerText.startsWith("15 of") && %s?.value === "light"`, theme)
}

func TestAPersonFindsATaskInEitherSuite(t *testing.T) {
	p := newPerson(t)
	p.must(p.tab.Navigate(p.ctx, p.origin+"/"))
	p.reads(".card:first-child code", "tidy") // the user's own
	p.await(`[...document.querySelector("[name=difficulty]").options].map((o) => o.value).join() === ",easy,mid,hard"`)
	p.press(browser.Left, "[name=q]", "")
	p.must(p.tab.Type(p.ctx, "hard dark drawer"))
	p.await(`location.search.endsWith("drawer") && [...document.querySelectorAll(".card")].every((e) => /(?=.*drawer).*hard.*dark/is.test(e.innerText))`)
	p.reads(".card .tags", "drawer flow")

	p.must(p.tab.Navigate(p.ctx, p.origin+"/?suite=challenge"))
	p.reads("h1", "120 of")
	p.follow(".card h2 a", "")
	p.follow(barLinks, "Next task")
	p.reads("#ctx-header small", "challenge-T002")

	p.must(p.tab.Navigate(p.ctx, p.origin+"/task/context_menu-mui-v2-TO8"))
	p.follow(".notice a", "Try context_menu-mui-v2-T08")
}
