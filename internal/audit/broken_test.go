package audit_test

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/internal/view"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A breakage alters a sound task, renderer or checker. Those that cannot mask
// each other share one, to save time.
type breakage struct {
	name, task, hazard string
	scene              func(*task.Task)
	// head is markup added to the page. GOAL stands for the selector of the goal's target.
	head    string
	render  func(context.Context, plugins.Renderer, *scene.Scene, scene.State) (plugins.Page, error)
	verdict func(*check.Verdict, []scene.Event)
	// want has "check: part of the message" for each failure that must be reported.
	want []string
}

type brokenRenderer struct {
	plugins.Renderer
	breakage
}

func (r brokenRenderer) Render(ctx context.Context, s *scene.Scene, st scene.State) (plugins.Page, error) {
	if r.render != nil {
		return r.render(ctx, r.Renderer, s, st)
	}
	page, err := r.Renderer.Render(ctx, s, st)
	page.Head += r.head
	return page, err
}

type brokenChecker struct {
	*server.Server
	breakage
}

func (c brokenChecker) State(id string) (server.EpisodeState, error) {
	state, err := c.Server.State(id)
	if c.verdict != nil {
		c.verdict(&state.Verdict, state.Events)
	}
	return state, err
}

func expectCaught(t *testing.T, breakages []breakage) {
	for _, b := range testsize.Sample(t, breakages, len(breakages)/4+1) {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			broken := builtin(t, b.task)
			goal := slices.IndexFunc(broken.Scene.Surfaces(), func(s scene.Surface) bool { return s.ID == broken.Predicate.Target })
			b.head = strings.ReplaceAll(b.head, "GOAL", "#"+view.ElementID(goal))
			if b.scene != nil {
				b.scene(broken)
			}
			library := plugins.InEngine(testutil.Renderers()[2], plugins.EngineShared)
			s := newServer(t, []plugins.Renderer{brokenRenderer{library, b}}, broken)
			report := run(t, []audit.Case{{Task: broken.ID, Library: library.Info().Name, Hazard: b.hazard}}, audit.Options{Server: brokenChecker{s, b}})
			failures := report.Results[0].Failures
			if report.Failed != 1 {
				t.Error("the report counts no failure")
			}
			for _, want := range b.want {
				name, part, _ := strings.Cut(want, ": ")
				if !slices.ContainsFunc(failures, func(f audit.Failure) bool { return string(f.Check) == name && strings.Contains(f.Message, part) }) {
					t.Errorf("want %q, got %q", want, failures)
				}
			}
		})
	}
}

func css(rules string) string { return "<style>" + rules + "</style>" }

func script(code string) string { return "<script>" + code + "</script>" }

// swallow keeps the events of a type for which a condition on e holds from the page's own script.
func swallow(event, condition string) string {
	return script(fmt.Sprintf(`addEventListener(%q, e => { if (%s) { e.preventDefault(); e.stopImmediatePropagation() } }, true)`, event, condition))
}

const rightClickGoal = `document.querySelector("GOAL").dispatchEvent(new MouseEvent("contextmenu", {bubbles: true, clientX: e.clientX, clientY: e.clientY}))`

// drawnAs renders another scene than the one asked for.
func drawnAs(alter func(*scene.Scene)) func(context.Context, plugins.Renderer, *scene.Scene, scene.State) (plugins.Page, error) {
	return func(ctx context.Context, r plugins.Renderer, s *scene.Scene, _ scene.State) (plugins.Page, error) {
		s = s.Clone()
		alter(s)
		return r.Render(ctx, s, s.Initial())
	}
}

func goalSurface(t *task.Task) scene.Surface {
	all := t.Scene.Surfaces()
	return all[slices.IndexFunc(all, func(s scene.Surface) bool { return s.ID == t.Predicate.Target })]
}

func TestBrokenScenesAreCaught(t *testing.T) {
	expectCaught(t, []breakage{
		{name: "false claims", task: rowsTask, scene: func(t *task.Task) {
			t.Claims.Instances, t.Claims.Layout, t.Claims.InternalScroll = "4_plus", "nested_scroll", new(true)
		}, want: []string{"instances: instances is 4_plus", "scroll: no scrolling box", "scroll: should start scrolled out of sight"}},
		{name: "tinted and repeated target", task: rowsTask, scene: func(t *task.Task) {
			goalSurface(t).Node.Tone = "warning"
			t.Scene.Body = append(t.Scene.Body, scene.Node{Kind: scene.KindText, Text: t.Predicate.Target})
		}, want: []string{"style: alone has the tone", "target: shows 2 times"}},
		{name: "target below the fold and a roomy box", task: rowsTask, scene: func(t *task.Task) {
			filler := scene.Node{Kind: scene.KindBox, Height: 700, Children: []scene.Node{{Kind: scene.KindText, Text: "Little"}}}
			t.Scene.Body = append([]scene.Node{filler}, t.Scene.Body...)
		}, want: []string{"target: not wholly in sight", "scroll: nothing to scroll"}},
		{name: "goal that the menu lacks", task: submenuTask, scene: func(t *task.Task) {
			t.Predicate.Path = append(t.Predicate.Path.Parent(), "Nowhere")
		}, want: []string{"mouse: the scene offers no way to the goal"}},
	})
}

func TestBrokenRenderersAreCaught(t *testing.T) {
	expectCaught(t, []breakage{
		{name: "tinted target", task: rowsTask, head: css(`GOAL { background: #e6f4ff; cursor: context-menu }`),
			want: []string{"style: background-color", "style: cursor"}},
		{name: "left-click opens", task: rowsTask, head: script(`addEventListener("click", e => e.target.closest("GOAL") && ` + rightClickGoal + `)`),
			want: []string{"mistakes: playing left_click"}},
		{name: "decoy opens the target's menu", task: decoysTask,
			head: script(`addEventListener("mouseup", e => e.button == 2 && e.target.closest(".ctx-surface:not(GOAL)") && ` + rightClickGoal + `)`),
			want: []string{"mistakes: playing decoy"}},
		{name: "clipped and overlapping text", task: rowsTask,
			head: css(`.ctx-label { display: block; max-width: 14px; overflow: hidden; white-space: nowrap !important } GOAL { margin-top: -36px }`),
			want: []string{"text: is clipped", "text: overlaps"}},
		{name: "restyled at hydration, with an error", task: rowsTask,
			head: css(`[data-ready] h1 { padding-left: 1px }`) + script(`console.error("planted")`),
			want: []string{"hydration: pixels differ", "console: planted"}},
		{name: "menus off screen and over their parents", task: submenuTask,
			head: css(`.ctx-menu { top: auto !important; bottom: -8px !important } .ctx-menu + .ctx-menu { margin-left: -30px }`),
			want: []string{"menus: is off screen", "menus: covers level 1", "menus: opened a menu elsewhere"}},
		{name: "menu without its role, icons or shortcuts", task: rowsTask, scene: func(t *task.Task) {
			for _, menu := range t.Scene.Menus {
				menu.Items[0].Icon, menu.Items[0].Shortcut = "copy", "Ctrl+D"
			}
		}, head: css(`.ctx-menu svg, .ctx-shortcut { display: none }`) +
			script(`new MutationObserver(() => document.querySelector("[role=menu]")?.removeAttribute("role")).observe(document, {childList: true, subtree: true})`),
			want: []string{"menus: lacks the role menu", "menus: lacks its icon", "menus: lacks its shortcut"}},
		{name: "covered target", task: rowsTask, head: css(`main::after { content: ""; position: fixed; inset: 0 }`),
			want: []string{"mouse: no click can reach"}},
		{name: "no keyboard and no roles", task: rowsTask,
			head: swallow("keydown", `e.key == "F10"`) + script(`onload = () => document.querySelector("GOAL").ariaHidden = true`),
			want: []string{"keyboard: opened no menu", "accessibility: has no role"}},
		{name: "early signal", task: rowsTask, head: script(`addEventListener("contextmenu", () => { __COMPONENT_BENCH_TASK_DONE__ = true })`),
			want: []string{"mouse: signalled success before the last step"}},
		{name: "hidden banner", task: rowsTask, head: css(`#cb-success-banner { display: none }`),
			want: []string{"mouse: lacks a signal"}},
		{name: "wheel moves the page", task: scrollBoxTask, scene: func(t *task.Task) {
			for name, menu := range t.Scene.Menus {
				t.Scene.Menus[name] = scene.Menu{MaxRows: 2, Items: menu.Items}
			}
		}, head: script(`addEventListener("wheel", () => { document.querySelector(".ctx-scroll").scrollTop += 2 })`),
			want: []string{"scroll: moved the page"}},
		{name: "another look", task: decoysTask, scene: func(t *task.Task) { t.Scene.Look.Clutter = "high" }, render: drawnAs(func(s *scene.Scene) {
			s.Look.Theme, s.Look.Clutter, s.Frame.Nudge = "dark", "none", []int{-3, 3}
		}), want: []string{"theme: the frame", "theme: a menu", "clutter: fills only", "placement: the frame should be"}},
		{name: "another menu", task: rowsTask, render: drawnAs(func(s *scene.Scene) {
			s.Targets()[0].Menu = ""
			for name, menu := range s.Menus {
				s.Menus[name] = scene.Menu{Items: append(menu.Items, scene.MenuItem{Label: "Planted"})}
			}
		}), want: []string{"instances: menus open on", "menus: Planted"}},
		{name: "failed render", task: rowsTask, render: func(context.Context, plugins.Renderer, *scene.Scene, scene.State) (plugins.Page, error) {
			return plugins.Page{}, errors.New("planted")
		}, want: []string{"load: planted"}},
	})
}

func logHas(log []scene.Event, kind scene.EventType) bool {
	return slices.ContainsFunc(log, func(e scene.Event) bool { return e.Type == kind })
}

// succeedsOn pays for any event of that type, as a checker that looks no closer would.
func succeedsOn(kind scene.EventType) func(*check.Verdict, []scene.Event) {
	return func(v *check.Verdict, log []scene.Event) {
		if logHas(log, kind) {
			v.Success, v.Progress, v.Diagnosis = true, 1, ""
		}
	}
}

func TestBrokenCheckersAreCaught(t *testing.T) {
	expectCaught(t, []breakage{
		{name: "never succeeds", task: rowsTask, verdict: func(v *check.Verdict, _ []scene.Event) { v.Success = false },
			want: []string{"mouse: gave no success", "keyboard: gave no success"}},
		{name: "ignores the target", task: rowsTask, verdict: succeedsOn(scene.EventActivate),
			want: []string{"mistakes: playing wrong_target: the server gave success"}},
		{name: "ignores the item", task: submenuTask, verdict: succeedsOn(scene.EventActivate),
			want: []string{"mistakes: playing wrong_leaf: the server gave success"}},
		{name: "ignores the option", task: radioTask, verdict: succeedsOn(scene.EventRadio),
			want: []string{"mistakes: playing wrong_radio: the server gave success"}},
		{name: "takes cancel for confirm", task: confirmTask, verdict: succeedsOn(scene.EventCancel),
			want: []string{"mistakes: playing opposite_button: the server gave success"}},
		{name: "pays for one check", task: checksTask, verdict: succeedsOn(scene.EventCheck),
			want: []string{"mouse: success before the last step", "mistakes: playing partial_state"}},
		{name: "misnames a failure", task: confirmTask, verdict: func(v *check.Verdict, _ []scene.Event) {
			if v.Diagnosis == check.Unconfirmed {
				v.Diagnosis = check.NoActivation
			}
		}, want: []string{`mistakes: playing dismissed_footer: the diagnosis is "no_activation"`}},
		{name: "overlooks side effects", task: rowsTask, verdict: func(v *check.Verdict, _ []scene.Event) { v.Clean, v.SideEffects = true, nil },
			want: []string{"mistakes: the side effects are []"}},
		{name: "forgives a lasting mistake", task: rowsTask, verdict: func(v *check.Verdict, _ []scene.Event) {
			if v.Spoilt() {
				v.Diagnosis = check.StandingSideEffect
			}
		}, want: []string{`mistakes: the strict diagnosis is "standing_side_effect"`}},
		{name: "pays under strict scoring while a side effect stands", task: checksTask, verdict: func(v *check.Verdict, _ []scene.Event) {
			if v.Spoilt() || v.Diagnosis == check.StandingSideEffect {
				v.Success = true
			}
		}, want: []string{"mistakes: strict scoring overlooks a side effect"}},
		{name: "does not latch", task: rowsTask, verdict: func(v *check.Verdict, log []scene.Event) {
			v.Success = v.Success && log[len(log)-1].Type == scene.EventActivate
		}, want: []string{"mouse: after the success"}},
	})
}

func TestACaseThatRunsOutOfTimeBetweenEpisodesFails(t *testing.T) {
	ctx, expire := context.WithCancel(browsertest.Context(t))
	defer expire()
	// An event after the success is from the count of instances, which ends the first episode.
	s := brokenChecker{newServer(t, testutil.Renderers(), builtin(t, rowsTask)), breakage{verdict: func(v *check.Verdict, log []scene.Event) {
		if v.Success && log[len(log)-1].Type == scene.EventOpen {
			expire()
		}
	}}}
	site := httptest.NewServer(s)
	defer site.Close()
	result, err := audit.Audit(ctx, s, site.URL, browsertest.Tab(t), audit.Case{Task: rowsTask, Library: "mantine"})
	must(t, err)
	if result.Passed || len(result.Failures) != 1 || result.Failures[0].Check != audit.CheckKeyboard {
		t.Errorf("got %+v", result)
	}
}
