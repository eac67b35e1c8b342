package audit

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// maxFailures bounds what one check reports of one case, since one cause often has many symptoms.
const maxFailures = 5

// A trial audits one case, in a few episodes on one tab.
type trial struct {
	*pilot.Pilot
	ctx    context.Context
	run    *runner
	task   *task.Task
	plan   planner
	result Result
	// broken is a fault of the audit's own, such as a full disk.
	broken error
	// seen has the contents that isFirstSight has been asked about.
	seen map[string]bool
	// drawn has what the page last said of each surface, by its position.
	drawn map[int]*drawnSurface

	// hurrying names the script that hurry has added to the tab.
	hurrying page.ScriptIdentifier

	// request starts each of its episodes, and episode is the one in play.
	request server.EpisodeRequest
	episode server.Episode
	// state is what the server had after the last input.
	state server.EpisodeState
	// intended is what the pilot meant to do in this episode.
	intended []scene.Event
}

func (r *runner) audit(ctx context.Context, tab *browser.Tab, c Case) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	t := &trial{
		Pilot: pilot.New(ctx, tab), ctx: ctx, run: r, seen: map[string]bool{}, drawn: map[int]*drawnSurface{},
		result: Result{Case: c, Played: []Mistake{}, Failures: []Failure{}},
		request: server.EpisodeRequest{
			Task: c.Task, Library: c.Library, Engine: c.Engine, Opener: r.Opener, Seed: c.Seed, Viewport: r.Viewport, Scoring: check.ScoringStrict,
			Hazard: c.Hazard, Look: scene.Look{Brand: c.Brand},
		},
	}
	t.BeforeStep, t.AfterStep, t.ReadState = t.expectUnsolved, t.checkScreen, t.fetchState
	tab.Console() // drops the last case's messages

	if t.attempt(CheckLoad, t.load) {
		for i, s := range t.scripts() {
			// Once time is up, one failure says so. Without one, the scripts left out would count as passed.
			if ctx.Err() != nil && len(t.result.Failures) > 0 {
				break
			}
			t.attempt(s.check, func() {
				switch {
				case s.needsNoPage:
					t.Resume()
					t.state, t.intended = server.EpisodeState{}, nil
				case i > 0:
					t.swap(s.after)
				}
				t.play(s)
			})
		}
	}
	t.end(t.episode)
	if t.hurrying != "" && t.Err() == nil { // or else the case has failed, and its tab will be closed
		t.attempt(CheckLoad, func() { t.Do(t.stopHurrying) })
	}
	for _, message := range tab.Console() {
		t.report(CheckConsole, "%s", message)
	}
	t.result.Passed = len(t.result.Failures) == 0
	return t.result, t.broken
}

// scripts lists those of the case. One with a hazard proves only that, and leaves the rest to the case with none.
func (t *trial) scripts() []script {
	if t.request.Hazard != "" {
		return t.plan.hazardScripts(t.request.Hazard)
	}
	if t.run.Quick {
		return t.plan.quickScripts()
	}
	return t.plan.scripts()
}

// attempt reports whatever stops the pilot during f as a failure of that check.
func (t *trial) attempt(check Check, f func()) bool {
	f()
	if t.Err() != nil {
		t.report(check, "%v", t.Err())
	}
	return t.Err() == nil
}

// report records a failure that need not stop the pilot.
func (t *trial) report(check Check, format string, args ...any) {
	failure := Failure{check, pilot.Tidy(fmt.Sprintf(format, args...))}
	n := 0
	for _, earlier := range t.result.Failures {
		if earlier.Check == check {
			n++
		}
	}
	if n < maxFailures && !slices.Contains(t.result.Failures, failure) {
		t.result.Failures = append(t.result.Failures, failure)
	}
}

// require reports a failure unless ok. What a stopped pilot last saw is stale, and proves nothing.
func (t *trial) require(ok bool, check Check, format string, args ...any) {
	if !ok && t.Err() == nil {
		t.report(check, format, args...)
	}
}

// isFirstSight is true once for each content, so that what is slow to measure is measured once.
func (t *trial) isFirstSight(content string) bool {
	isFirst := !t.seen[content]
	t.seen[content] = true
	return isFirst
}

// load opens the first episode's page for real, and measures it.
func (t *trial) load() {
	if err := t.startFirstEpisode(); err != nil {
		t.Failf("%w", err)
		return
	}
	t.plan, t.result.Goal, t.result.Engine = newPlanner(t.task), t.task.Goal, t.episode.Engine
	t.Do(t.prerender)
	if t.plan.needsClaim {
		t.Do(t.hurry)
	}
	if t.Err() != nil {
		return
	}
	if t.request.Hazard != "" {
		t.Load(t.url(), t.task.Scene)
		t.checkScreen()
		t.photographAs(&t.result.Closed, "closed")
		return
	}
	served := t.ScreenshotWithoutScripts(t.url())
	if t.Err() != nil {
		return
	}
	t.Load(t.url(), t.task.Scene)
	t.checkScreen()
	hydrated := t.Screenshot()
	if t.Err() != nil {
		return
	}
	if err := pilot.SamePicture(served, hydrated); err != nil {
		t.report(CheckHydration, "the page changed when its scripts ran: %v", err)
		t.save("served", served)
	}
	t.result.Closed = t.save("closed", hydrated)
	t.measurePage()
	t.checkAccessibility()
	t.checkSecrets()
	t.checkHeadings()
}

// hurry has the case's pages skip a library's delays, as the environment's do. Tasks of one menu are short, and wait them out.
func (t *trial) hurry(ctx context.Context, tab *browser.Tab) error {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: "window.__ctxserveHurry = true"}
	added, err := cdp.Call(ctx, tab.Session(), page.AddScriptToEvaluateOnNewDocument, params)
	t.hurrying = added.Identifier
	return err
}

func (t *trial) stopHurrying(ctx context.Context, tab *browser.Tab) error {
	params := page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: t.hurrying}
	_, err := cdp.Call(ctx, tab.Session(), page.RemoveScriptToEvaluateOnNewDocument, params)
	return err
}

// prerender fills the server's page cache, since Chromium spends CPU on its spinner for as long as it waits.
func (t *trial) prerender(ctx context.Context, _ *browser.Tab) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.url(), nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// reload shows that the server draws the same screen as the page did.
func (t *trial) reload() {
	var before, after struct {
		Frame pilot.Rect
		Texts []string
	}
	if t.state.State.OpenTarget() != "" {
		t.Dismiss()
	}
	t.measure(&before, "outline")
	if t.Err() != nil {
		return // Load would forget it
	}
	t.Load(t.url(), t.task.Scene)
	t.checkScreen()
	t.measure(&after, "outline")
	t.require(slices.Equal(before.Texts, after.Texts), CheckReload, "the page showed %q, and after a reload shows %q", before.Texts, after.Texts)
	t.require(near(before.Frame.Width, after.Frame.Width) && near(before.Frame.Height, after.Frame.Height), CheckReload,
		"the frame was %s, and after a reload is %s", before.Frame, after.Frame)
}
