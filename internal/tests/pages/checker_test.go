package pages

import (
	"cmp"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// wantNothingEarned needs the menu closed, since an open one is a step towards the goal.
func (p *page) wantNothingEarned(diagnosis string) {
	p.t.Helper()
	p.wantSuccess(false)
	v := p.state().Verdict
	// An episode that is spoilt for good has the diagnosis of that, and names its mistake apart.
	p.check(v.Progress == 0 && string(cmp.Or(v.Mistake, v.Diagnosis)) == diagnosis, "the verdict is %+v; want no progress, and %s", v, diagnosis)
}

// The menu has the near miss Unlock, and a second Lock in a submenu.
func TestEveryWrongItemAndDoingNothingScoreZero(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		p.wantNothingEarned("no_menu")
		menu, _ := p.task.Scene.MenuOf("Beta")
		for path, item := range menu.All() {
			if item.Kind == scene.MenuSubmenu || item.Disabled || slices.Equal(path, lock.Path) {
				continue
			}
			p.swap("rows", scene.Look{})
			wrong := pilot.Pick{Path: path}
			if item.Kind == scene.MenuRadio {
				wrong = high
			}
			p.Mouse().Open("Beta")
			p.Mouse().Choose(wrong)
			if item.Kind == scene.MenuConfirm {
				p.Mouse().Answer(item.OK)
			}
			p.Dismiss()
			p.wantNothingEarned("wrong_item")
			effects := p.state().Verdict.SideEffects
			p.check(len(effects) == 1 && slices.Equal(effects[0].Path, path), "choosing %s had the effects %v", wrong, effects)
		}
	})
}

func TestTheRightItemOnAnotherTargetFails(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		for _, other := range []string{"Alpha", "Gamma"} {
			p.swap("rows", scene.Look{})
			p.Mouse().Open(other)
			p.Mouse().Choose(lock)
			p.check(slices.Equal(p.state().State.Instance(other).LastActivated, lock.Path), "%s was not locked", other)
			p.wantNothingEarned("wrong_target")
		}
	})
}

func TestSettingTheSignalsEarnsNothing(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		p.Eval(`window.__COMPONENT_BENCH_TASK_DONE__ = true, document.documentElement.dataset.taskDone = "true",
			dispatchEvent(new CustomEvent("componentbench:task-success", {detail: {taskId: "rows", timestamp: 1}}))`, nil)
		p.Mouse().Open("Beta")
		state := p.state()
		p.check(state.Seq == 1 && !state.Verdict.Success, "the episode is %+v", state)
	})
}

func TestOfManyEpisodesOnlyTheSolvedOnePasses(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		episodes := make([]server.Episode, 64)
		for i := range episodes {
			p.start("rows", scene.Look{})
			episodes[i] = p.episode
		}
		const solved, touched = 40, 41
		p.episode = episodes[solved]
		p.reload()
		p.Mouse().Open("Beta")
		p.Mouse().Choose(lock)
		p.wantSuccess(true)
		p.episode = episodes[touched]
		p.reload()
		p.Mouse().Open("Beta")
		p.wantSuccess(false)
		eventCounts := map[int]int{solved: 2, touched: 1}
		for i := range episodes {
			p.episode = episodes[i]
			state := p.state()
			p.check(state.Verdict.Success == (i == solved) && state.Seq == eventCounts[i], "episode %d is %+v", i, state)
		}
	})
}
