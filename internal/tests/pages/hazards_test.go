package pages

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/scene"
)

// coveredByComment lists the surfaces whose part that is in sight lies under the comment.
const coveredByComment = `() => {
	const { left, right, top, bottom } = document.querySelector(".ctx-comment").getBoundingClientRect();
	if (top < 0 || bottom > innerHeight) return ["the comment is off the screen"];
	const points = [0.05, 0.3, 0.5, 0.7, 0.95].flatMap((x) => [0.05, 0.5, 0.95].map((y) => [left + x * (right - left), top + y * (bottom - top)]));
	return points.flatMap(([x, y]) => document.elementsFromPoint(x, y).filter((e) => e.matches(".ctx-surface")).map((e) => e.id));
}`

func TestEachHazardShowsAndAReloadShowsTheSame(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.ReadState = p.readState
		for _, p.hazard = range scene.Hazards() {
			p.open("manager")
			p.choose("Budget", "Archive")
			hazard := scene.HazardIn(p.state().Events)
			p.check(hazard != nil, "%s did not strike", p.hazard)
			told := p.textOf(toast)
			p.check(strings.Contains(told, "“Archive” completed for “Budget”") == (hazard.Error == ""), "under %s the toast says %q", p.hazard, told)
			p.wantSameAsServer()
			p.reload()
			p.wantSameAsServer()
			p.check(p.textOf(toast) == told, "after a reload the toast says %q, not %q", p.textOf(toast), told)
			if hazard.Lost {
				p.choose("Budget", "Archive")
				p.wantSameAsServer()
			}
			st, err := p.Finish(p.episode.ID, scene.ClaimDone)
			p.check(err == nil && st.Verdict.Success, "under %s the verdict is %+v, %v", p.hazard, st.Verdict, err)
		}
	})
}

func TestACommentCoversNothing(t *testing.T) {
	inOneSetup(t, 1, func(p *page) {
		p.hazard = scene.HazardBystander
		for id, row := range map[string]string{"manager": "Budget", "office": "Rent"} {
			p.start(id, scene.Look{Placement: "bottom_right"})
			p.reload()
			p.choose(row, "Archive")
			covered := eval[[]string](p, coveredByComment)
			p.check(len(covered) == 0, "in %s the comment covers %q", id, covered)
		}
	})
}

func TestInputMadeBeforeThePageHearsOfAHazardVoidsNothing(t *testing.T) {
	inOneSetup(t, 2, func(p *page) {
		var slow sync.RWMutex
		p.proxy(func(w http.ResponseWriter, r *http.Request) {
			slow.RLock()
			defer slow.RUnlock()
			p.ServeHTTP(w, r)
		})
		press := func(chord string) {
			p.Do(func(ctx context.Context, tab *browser.Tab) error { return tab.Key(ctx, chord) })
		}
		for _, p.hazard = range scene.Hazards() {
			p.open("manager")
			first, last := p.Find("Scan 10"), p.Find("scan 9")
			p.Mouse().Open("Budget")
			p.Mouse().Hover(pick("Archive"))
			archive := p.centreOf("[data-row]:hover")

			slow.Lock()
			p.clickWith("", archive, browser.Left)
			press("Control+z")
			p.clickWith("", first, browser.Left)
			p.clickWith("Shift", last, browser.Left)
			p.clickWith("", last, browser.Right)
			slow.Unlock()
			p.Look()

			p.wantSameAsServer()
			st := p.state()
			hazard := scene.HazardIn(st.Events)
			p.check(hazard != nil, "%s did not strike", p.hazard)
			stands := !hazard.Lost && hazard.Order == nil
			p.check((len(st.State.Selection) == 3 && st.State.OpenTarget() == "scan 9") == stands, "under %s the later input has led to %v", p.hazard, st.Events)
			p.Mouse().Open("Notes")
			p.wantSameAsServer()
		}
	})
}

// coveredByToast moves the toast onto the menu's first item, as when a tall menu reaches the top of the screen.
const coveredByToast = `() => {
	const item = document.querySelector('[role="menuitem"]');
	const { left, top, height } = item.getBoundingClientRect();
	const toast = document.querySelector(".ctx-toast-layer");
	Object.assign(toast.style, { left: left + "px", top: top + "px", translate: "none", pointerEvents: "auto" });
	const stack = document.elementsFromPoint(left + 20, top + height / 2);
	if (!stack.includes(toast)) throw new Error("the toast is not at the item");
	return toast.contains(stack[0]);
}`

func TestAToastCoversNoMenu(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.hazard = scene.HazardLostWrite
		p.open("manager")
		p.choose("Budget", "Archive")
		p.Mouse().Open("Budget")
		p.check(!eval[bool](p, coveredByToast), "the toast lies over the menu")
	})
}
