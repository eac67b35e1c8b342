package report

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
)

// A reader uses the page from disk, with real input.
type reader struct {
	testing.TB
	ctx context.Context
	tab *browser.Tab
}

func newReader(t testing.TB) reader { return reader{t, browsertest.Context(t), browsertest.Tab(t)} }

func (r reader) open(path string) {
	must(0, r.tab.Navigate(r.ctx, (&url.URL{Scheme: "file", Path: path}).String()))
}

func (r reader) click(selector string) {
	var at struct{ X, Y float64 }
	must(0, r.tab.EvalFunc(r.ctx, `(selector) => {
		const element = document.querySelector(selector);
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	}`, &at, selector))
	must(0, r.tab.Click(r.ctx, at.X, at.Y, browser.Left))
}

func (r reader) await(condition string) {
	r.Helper()
	if err := r.tab.WaitFor(r.ctx, condition); err != nil {
		r.Fatalf("%s: %v; the console has %v", condition, err, r.tab.Console())
	}
}

func (r reader) sees(selector, text string) {
	r.Helper()
	r.await(fmt.Sprintf("document.querySelector(%q)?.innerText.includes(%q)", selector, text))
}

// choose presses a key on the list of choices that has that label.
func (r reader) choose(label, key string) {
	must(0, r.tab.Eval(r.ctx, fmt.Sprintf(`document.querySelector('select[aria-label=%q]').focus()`, label), nil))
	must(0, r.tab.Key(r.ctx, key))
}

// seesCells waits for the first row of the table of tasks.
func (r reader) seesCells(cells string) {
	r.Helper()
	r.await(fmt.Sprintf(`[...document.querySelectorAll("#task-table tbody tr:first-child .heat")].map((cell) => cell.innerText).join() === %q`, cells))
}

func (r reader) resize(width, height int64) {
	must(cdp.Call(r.ctx, r.tab.Session(), emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1}))
}

// addPicture gives the first episode of a made-up run a screenshot.
func addPicture(dir string, width, height int) {
	var picture bytes.Buffer
	must(0, png.Encode(&picture, image.NewGray(image.Rect(0, 0, width, height))))
	must(0, os.WriteFile(filepath.Join(dir, "episodes", "0", "00.png"), picture.Bytes(), 0o666))
}

const markup = `</script><img src=x onerror="window.ran=1"><!-- & "`

func TestThePage(t *testing.T) {
	episode := func(row *results.Row, trace *results.Trace) {
		row.TaskName = markup
		if row.IsError() {
			row.SetError(errors.New("down " + markup))
		}
		trace.Steps = []results.Step{
			{Frame: results.Frame{PNGFile: "00.png"}, Action: "first()", Reply: markup, Seq: 1, Points: []results.Point{{X: 320, Y: 540, Kind: "click", Button: "right"}}},
			{Action: "second()", Error: "no such call", Seq: 1},
		}
		trace.Events = []scene.Event{{Seq: 1, Type: scene.EventOpen, Target: markup}}
	}
	first := madeUp{model: markup, tasks: 8, outcomes: "CCCCSSCF" + "CCCCCCCE", edit: episode}.write(t)
	second := madeUp{model: "second", tasks: 8, outcomes: "F", edit: episode}.write(t)
	addPicture(first, 1280, 720)
	addPicture(second, 1280, 720)
	human := filepath.Join(first, "human.json")
	must(0, os.WriteFile(human, []byte(`{"task_id":"t3","status":"SUCCESS","normalized_steps":7,"duration_ms":1500}`), 0o666))
	r := newReader(t)
	r.open(writePage(must(Build(Options{Dirs: []string{first, second}, Human: human})), first))

	r.sees("#summary", markup)
	r.sees(".headline", "93.3%")
	r.sees("#comparison", "-93.3")
	r.sees("#people", "right-clicks and hovers")
	r.await(`!document.querySelector("[data-by=tier]")`) // all tasks have one tier
	r.sees(`[data-by=library]`, "85.7%")
	r.click("label:has(#show-clean)")
	r.sees(`[data-by=library]`, "71.4%")

	r.sees("#comparison", "Not conclusive")

	r.sees(".reply", markup)
	r.click(".steps button:nth-child(2)")
	r.sees(".step", "no such call")
	must(0, r.tab.Key(r.ctx, "ArrowRight"))
	r.sees(".step", "1. open "+markup)

	// Another run's pictures are found in its own folder.
	r.click(`.reason[data-run="1"]`)
	r.sees("#viewer .badge", "wrong item")
	r.await(`document.querySelector(".screen img")?.naturalWidth === 1280`)
	r.sees("#episode-list .pager", "1–10 of 16")
	if console := r.tab.Console(); len(console) > 0 {
		t.Errorf("the console has %v", console)
	}
	r.click("#episode-list .pager button:last-child")
	r.click("#episode-list li:last-child .entry")
	r.sees(".goal", "t7 in mui")
	r.sees(".screen", "/episodes/15/00.png is not beside this page")

	// The task on which the libraries differ comes first.
	r.sees("#task-table tbody tr", "1/1, 7 steps, 1.5 s")
	r.click("#task-table tbody tr td:last-child button")
	r.sees(".goal", "t3 in mui")
	r.click("#task-table input")
	must(0, r.tab.Type(r.ctx, "t7"))
	r.sees("#task-table .pager", "1–1 of 1")
	r.click("#task-table tbody tr td:last-child button")
	r.sees("#viewer", "down "+markup)

	r.await(`!window.ran && !document.querySelector('img[src="x"]') && document.documentElement.scrollWidth <= innerWidth`)
}

func TestLongTracesAreLoadedFromBesideThePage(t *testing.T) {
	dir := madeUp{model: "m", tasks: 30, seeds: 2, outcomes: "C", edit: func(row *results.Row, trace *results.Trace) {
		trace.Steps = []results.Step{{Reply: markup + strings.Repeat("long ", 12000)}}
		if row.TaskID == "t8" {
			row.Dir = new("../" + *row.Dir)
		}
	}}.write(t)
	page := writePage(build(dir), dir)
	if size := must(os.Stat(page)).Size(); size > 100<<10 {
		t.Errorf("the page has %d bytes", size)
	}
	r := newReader(t)
	find := func(task string) {
		r.open(page)
		r.click("#episode-list input")
		must(0, r.tab.Type(r.ctx, task))
	}
	find("t9") // in the second chunk
	r.sees(".goal", "t9 in antd, seed 0")
	r.sees(".reply", markup)
	find("t8") // its row points outside the run's folder
	r.sees("#viewer", "missing or damaged")
	must(0, os.RemoveAll(filepath.Join(dir, "report-data")))
	r.open(page)
	r.sees("#viewer", "-0.js, which is not beside this page")
}

// BenchmarkLargeReport builds and opens a report on 50,000 episodes of eight steps, each with a 300-byte reply.
func BenchmarkLargeReport(b *testing.B) {
	dir := madeUp{model: "m", tasks: 100, seeds: 250, shards: 8, outcomes: "CCFSCFC", edit: func(_ *results.Row, trace *results.Trace) {
		for range 8 {
			trace.Steps = append(trace.Steps, results.Step{Action: "mouse_click(410, 233, button='right')", Reply: strings.Repeat("think ", 50)})
		}
	}}.write(b)
	page := writePage(build(dir), dir)
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			writePage(build(dir), dir)
		}
		b.ReportMetric(float64(must(os.Stat(page)).Size())/1e6, "page-MB")
	})
	b.Run("open", func(b *testing.B) {
		r := newReader(b)
		for b.Loop() {
			r.open(page)
			r.sees(".goal", "t0 in antd")
		}
	})
}
