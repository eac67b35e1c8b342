package audit

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// maxFailures bounds what one check reports of one case, since one cause often has many symptoms.
const maxFailures = 5

// A trial audits one case, in a few episodes on one tab.
type trial struct {
	*pilot.Pilot
	run    *runner
	task   *task.Task
	result Result
	// broken is a fault of the audit's own, such as a full disk.
	broken error
	// measured has the menu levels whose text has been measured.
	measured map[string]bool

	// finish is how its episodes end, if the task has another way.
	finish  string
	episode server.Episode
	// state is the server's word after the last step.
	state server.EpisodeState
	// intended is what the pilot meant to do in this episode.
	intended []scene.Event
}

func (r *runner) audit(ctx context.Context, tab *browser.Tab, c Case) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	t := &trial{
		Pilot: pilot.New(ctx, tab), run: r, measured: map[string]bool{},
		result: Result{Case: c, Played: []Mistake{}, Failures: []Failure{}},
	}
	t.BeforeStep, t.AfterStep = t.expectUnsolved, t.checkScreen
	tab.Console() // drops the last case's messages

	if t.attempt(CheckLoad, t.load) {
		for _, s := range t.stages() {
			// Once time is up, one failure says so. Without one, the stages left out would count as passed.
			if ctx.Err() == nil || len(t.result.Failures) == 0 {
				t.attempt(s.check, s.play)
			}
		}
	}
	t.end(t.episode)
	for _, message := range tab.Console() {
		t.report(CheckConsole, "%s", message)
	}
	t.result.Passed = len(t.result.Failures) == 0
	return t.result, t.broken
}

// attempt reports whatever stops the pilot during f as a failure of that check.
func (t *trial) attempt(check Check, f func()) bool {
	if f(); t.Err() != nil {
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

func (t *trial) startEpisode() (err error) {
	c := t.result.Case
	t.episode, err = t.run.Server.Start(server.EpisodeRequest{Task: c.Task, Library: c.Library, Engine: c.Engine, Seed: c.Seed, Viewport: t.run.Viewport, Finish: t.finish})
	t.intended = nil
	return err
}

func (t *trial) end(episode server.Episode) {
	if episode.ID != "" {
		_ = t.run.Server.Delete(episode.ID) // it fails only if the episode is gone already
	}
}

func (t *trial) url() string { return t.run.origin + t.episode.URL }

// load opens the first episode's page for real, and measures it.
func (t *trial) load() {
	err := t.startEpisode()
	if err == nil {
		t.task, err = t.run.Server.Task(t.episode.ID)
	}
	if err == nil && isJudgedOnState(t.task) != (t.task.Rules.Finish == task.FinishAgent) {
		t.finish = map[bool]string{true: task.FinishAgent, false: task.FinishAuto}[isJudgedOnState(t.task)]
		t.end(t.episode)
		if err = t.startEpisode(); err == nil {
			t.task, err = t.run.Server.Task(t.episode.ID)
		}
	}
	if err != nil {
		t.Failf("%w", err)
		return
	}
	t.result.Goal = t.task.Goal
	if t.Do(t.prerender); t.Err() != nil {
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

// swap starts another episode on the loaded page, which costs far less than a load.
func (t *trial) swap() {
	defer t.end(t.episode) // not before, since the old page may report a submenu that closes as the pointer leaves
	if err := t.startEpisode(); err != nil {
		t.Failf("%w", err)
		return
	}
	t.Swap(t.url(), t.task.Scene, plugins.Episode{ID: t.episode.ID, Task: t.task.ID, Events: t.episode.URL + "/events"})
	t.checkScreen()
}

func (t *trial) solveByMouse() {
	solution := t.task.Solution()
	if len(solution) == 0 {
		t.Failf("the scene has no target %q", t.task.Predicate.Target)
		return
	}
	last := len(solution) - 1
	t.do(t.Mouse(), solution[0])
	t.checkScrollClaim(solution[1:])
	if last > 0 {
		t.do(t.Mouse(), solution[1:last]...)
		t.Mouse().Reach(pilot.PickOf(solution[last]))
	}
	if t.run.Out != "" {
		t.result.Open = t.save("open", t.Screenshot())
	}
	if last > 0 {
		t.do(t.Mouse(), solution[last])
	}
	t.expectSolved(nil)
	t.takeCensus()
	t.expectSolved(nil)
	t.Explain("after the success")
}

// play makes a script's mistakes in a fresh episode, then solves the task from where they left it.
func (t *trial) play(s script) {
	t.swap()
	var hand pilot.Hand = t.Mouse()
	if s.check == CheckKeyboard {
		hand = t.Keyboard()
	}
	var effects []effect
	for _, m := range s.moves {
		t.do(hand, m.events...)
		if m.gesture != nil && t.Err() == nil {
			m.gesture(t)
		}
		effects = append(effects, m.effects...)
		t.expectLog()
		if t.expectFailure(m.diagnosis, effects); t.Err() != nil {
			t.Explain("playing " + string(m.mistake))
			return
		}
		t.result.Played = append(t.result.Played, m.mistake)
	}
	t.do(hand, s.solution...)
	t.expectSolved(effects)
	t.Explain("solving after " + s.name)
}

// do makes the page send events, and sees that the server has them. It leaves an open menu open.
func (t *trial) do(hand pilot.Hand, events ...scene.Event) {
	for _, e := range events {
		if open := string(t.state.State.Open); e.Type == scene.EventOpen && open == e.Target {
			continue
		} else if e.Type == scene.EventOpen && open != "" {
			t.Dismiss() // another target's menu may cover this one
		}
		t.Perform(hand, e)
		t.intended = append(t.intended, e)
		t.expectLog()
		if e.Type == scene.EventOpen && hand == pilot.Hand(t.Mouse()) {
			t.checkAtPointer()
		}
	}
}
