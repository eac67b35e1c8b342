package report

import (
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
	r.resize(1366, 650)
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

func TestAFailureShowsItsCauseAndWhatWasWanted(t *testing.T) {
	dir := madeUp{model: "m", tasks: 2, outcomes: "F", edit: func(row *results.Row, trace *results.Trace) {
		row.Termination = results.EndTerminated
		trace.Events = []scene.Event{{Seq: 1, Type: scene.EventActivate, Target: "Memo", Path: scene.Path{"Delete"}}}
		trace.Solution = []scene.Event{{Seq: 1, Type: scene.EventOpen, Target: "Plan"}, {Seq: 2, Type: scene.EventActivate, Target: "Plan", Path: scene.Path{"Pin"}}}
		switch row.TaskID + row.Library {
		case "t1antd":
			row.Stop, trace.Overflow = results.StopOverflow, "9000 tokens are too many"
			trace.Wanted, trace.Done = []string{"Moved “Plan” to “Old”."}, []string{"Copied “Plan” to “Old”."}
		case "t1mui":
			row.Claim, row.Infeasible = scene.ClaimDone, true
		default:
			row.Clean = false
		}
	}}.write(t)
	expectText(t, text(build(dir)), "What ended them side_effect 2 50.0% caused a side effect")
	r := newReader(t)
	r.open(writePage(build(dir), dir))
	r.sees("#viewer", "caused a side effect that cannot be undone")
	r.sees(".wanted > :first-child", "activate Plan → Pin")
	r.sees(".wanted > :last-child", "activate Memo → Delete")

	r.click(`.reason[data-cause="context_overflow"]`)
	r.sees("#viewer", "9000 tokens are too many")
	r.sees("#episode-list .pager", "1–1 of 1")
	r.sees(".wanted > :first-child", "Moved “Plan”")
	r.sees(".wanted > :last-child", "Copied “Plan”")
	r.click(`.reason[data-cause="said_done"]`)
	r.sees(".wanted", "This task cannot be done")

	// Back retraces both clicks, and ends where the first was made.
	must(0, r.tab.Eval(r.ctx, "history.back()", nil))
	r.sees("#viewer", "9000 tokens are too many")
	r.sees("#episode-list .pager", "1–1 of 1")
	must(0, r.tab.Eval(r.ctx, "history.back()", nil))
	r.await(`(({top}) => !location.hash && top > 0 && top < innerHeight)(document.querySelector('[data-cause="context_overflow"]').getBoundingClientRect())`)
}

func TestEachEngineHasItsColumnAndItsFilter(t *testing.T) {
	shared := madeUp{model: "m", tasks: 2, outcomes: "C", edit: thoughtful}.write(t)
	native := madeUp{model: "m", engine: "native", tasks: 2, outcomes: "F", edit: thoughtful}.write(t)
	r := newReader(t)
	r.open(writePage(build(shared, native), shared))
	r.seesCells("1/1,0/1,1/1,0/1")
	r.click("#task-table tbody tr:last-child td:last-child button")
	r.sees(".goal", "t1 in mui-native")
	r.sees("#episode-list .pager", "1–1 of 1")

	// Widening a filter leaves the episode open, at its step.
	r.click(".steps button:nth-child(3)")
	r.choose("engine", "Home")
	r.sees("#episode-list .pager", "1–2 of 2")
	r.sees(".goal", "t1 in mui-native")
	r.sees(".step", "third()")
}

func TestZoomingOnAKeyboardStepLooksWhereTheMouseLastWas(t *testing.T) {
	dir := madeUp{model: "m", tasks: 1, outcomes: "C", edit: func(_ *results.Row, trace *results.Trace) {
		frame := results.Frame{PNGFile: "00.png"}
		trace.Steps = []results.Step{{Frame: frame, Points: []results.Point{{X: 1280, Y: 720}}}, {Frame: frame, Action: "keyboard_press('Enter')"}}
	}}.write(t)
	addPicture(dir, 1280, 720)
	r := newReader(t)
	r.open(writePage(build(dir), dir))
	r.click(".steps button:nth-child(2)")
	r.await(`document.querySelector(".screen img")?.complete && !document.querySelector(".click")`)
	r.click(".zoom")
	r.await(`((s) => s.scrollLeft > 0 && s.scrollLeft + s.clientWidth >= s.scrollWidth - 1)(document.querySelector(".screen"))`)
}
