package report

import (
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

func thoughtful(_ *results.Row, trace *results.Trace) {
	step := results.Step{
		Frame: results.Frame{PNGFile: "00.png"}, Action: "first()", Reasoning: strings.Repeat("hmm ", 1000),
		Points: []results.Point{{X: 2000, Y: 540, Kind: "click", Button: "right"}},
	}
	trace.Steps = slices.Repeat([]results.Step{step}, 20)
	trace.Steps[2].Action, trace.Late = "third()", &results.Step{Reply: "too late"}
}

func TestTheViewerInAPageThatWasSentAlone(t *testing.T) {
	dir := madeUp{model: "m", tasks: 6, outcomes: "FC", edit: thoughtful}.write(t)
	addPicture(dir, 2880, 1800)
	if needs := must(build(dir).WritePage(Page{Path: filepath.Join(dir, PageFile)})); !slices.Equal(needs, []string{"episodes"}) {
		t.Errorf("an ordinary page needs %q", needs)
	}
	page := filepath.Join(t.TempDir(), "sent.html")
	if needs := must(build(dir).WritePage(Page{Path: page, Standalone: true})); needs != nil {
		t.Errorf("a standalone page needs %q", needs)
	}
	must(0, os.RemoveAll(dir))

	r := newReader(t)
	must(cdp.Call(r.ctx, r.tab.Session(), emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1366, Height: 650, DeviceScaleFactor: 1}))
	visit := func(address string) {
		must(0, r.tab.Navigate(r.ctx, "about:blank"))
		must(0, r.tab.Navigate(r.ctx, (&url.URL{Scheme: "file", Path: page}).String()+address))
	}
	visit("#task=t0&lib=antd&seed=0&step=3")
	r.sees(".step", "third()")
	r.sees(".marks", "right click at 2000, 540")
	r.await(`[".steps", ".zoom", ".screen", ".step pre"].map((s) => document.querySelector(s).getBoundingClientRect()).every((b) => b.top > 52 && b.bottom <= 650)`)

	// The mark is where the click landed, at any size and zoom, and has no label to hide what is under it.
	for _, zoomed := range []string{":not(.zoomed)", ".zoomed"} {
		r.await(`getComputedStyle(document.querySelector(".screen` + zoomed + ` .click") ?? document.body, "::after").content === "none" && document.querySelector(".click")`)
		var at struct{ X, Y, Width float64 }
		must(0, r.tab.Eval(r.ctx, `(() => {
			const [picture, mark] = [".screen img", ".click"].map((s) => document.querySelector(s).getBoundingClientRect());
			return {X: (mark.x + mark.width / 2 - picture.x) * 2880 / picture.width, Y: (mark.y + mark.height / 2 - picture.y) * 1800 / picture.height, Width: picture.width};
		})()`, &at))
		if math.Hypot(at.X-2000, at.Y-540) > 3 || (at.Width >= 2880) != (zoomed == ".zoomed") {
			t.Errorf("%s: the click is drawn at %+v", zoomed, at)
		}
		r.click(".zoom")
	}

	r.click("#episode-list .pager button:last-child")
	r.click("#episode-list li:last-child .entry")
	r.sees(".screen", "written without")
	r.click(".steps button:last-child")
	var address string
	must(0, r.tab.Eval(r.ctx, "location.hash", &address))
	visit(address)
	r.sees(".goal", "t5 in mui")
	r.sees(".step", "too late")
	r.sees(".entry[aria-current]", "t5")
	visit("#task=t9&lib=antd&seed=0")
	r.sees("#viewer", "does not hold the episode")
}

func TestWrongClaimsAreCountedAndCanBeBrowsed(t *testing.T) {
	dir := madeUp{model: "m", tasks: 3, outcomes: "CF" + "FF" + "FC", edit: func(row *results.Row, _ *results.Trace) {
		row.Claim, row.Infeasible = scene.ClaimInfeasible, row.TaskID == "t2"
		if row.TaskID == "t0" {
			row.Claim = scene.ClaimDone
		}
	}}.write(t)
	expectText(t, text(build(dir)), "false claims 1 of 6 said", "wrong give ups 2 of 6 gave up", "By feasibility", "infeasible 50.0%")
	r := newReader(t)
	r.open(writePage(build(dir), dir))
	r.click(`.reason[data-outcome="wrong_give_up"]`)
	r.sees("#episode-list .pager", "1–2 of 2")
	r.sees("#viewer", "gave up on a task that can be done")
}

func TestRulesThatAreTheTasksOwnAreNotShownAsZero(t *testing.T) {
	if got := rules(results.Protocol{Mode: "pixel"}); got != "pixel mode, each task's own rules" {
		t.Errorf("got %q", got)
	}
}
