package pages

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

func TestOnlyTheRightButtonOpensAMenu(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("everything")
		for _, target := range p.task.Scene.Targets() {
			at := p.Find(target.ID)
			p.Move(at)
			p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.ClickN(ctx, at.X, at.Y, browser.Left, 2) })
			p.check(p.Screen.Hover == p.DOMID(target.ID), "the pointer missed %q", target.ID)
			p.wantOpen("", 0)
			p.RightClick(at)
			p.wantOpen(target.ID, 1)
			p.Press("Escape")
		}
	})
}

func TestTargetsAndDecoysHaveTheSameMarkupAndStyle(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		p.open("rows")
		describe := func(label string) string {
			p.Move(p.Find(label))
			text := eval[string](p, `id => {
				const surface = document.getElementById(id);
				const styles = [surface, ...surface.querySelectorAll("*")].map(e => getComputedStyle(e))
					.map(s => [s.cursor, s.color, s.background, s.font, s.opacity, s.boxShadow, s.outline]);
				return surface.outerHTML + JSON.stringify(styles) }`, p.DOMID(label))
			return strings.NewReplacer(label, "LABEL", `id="`+p.DOMID(label)+`"`, "").Replace(text)
		}
		goal := describe("Beta")
		for _, other := range []string{"Alpha", "Decoy"} {
			got := describe(other)
			p.check(got == goal, "under the pointer, %s is\n%s\nand the goal's target is\n%s", other, got, goal)
		}
	})
}

func TestASecondRightClickMovesTheMenu(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		for _, id := range []string{"rows", "modal", "drawer"} { // the last two have a backdrop
			p.swap(id, scene.Look{})
			p.Mouse().Open("Beta")
			p.Mouse().Hover(lock)
			alpha := p.box("Alpha")
			p.RightClick(pilot.Point{X: alpha.X + 4, Y: alpha.Centre().Y}) // left of the open menu
			p.wantOpen("Alpha", 1)
			p.Mouse().Choose(lock)
			p.wantActivated("Alpha", lock)
			p.wantSuccess(false)
		}
	})
}

func TestATreeNodeOpensOnlyItsOwnMenu(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("tree")
		p.RightClick(p.Find("Decoy"))
		p.check(p.state().Seq == 0, "a decoy inside a target sent %v", p.state().Events)
		for i, node := range []string{"Gamma", "Beta", "Alpha"} {
			p.Mouse().Open(node)
			p.wantOpen(node, 1)
			p.Dismiss()
			opens := slices.DeleteFunc(slices.Clone(p.state().Events), func(e scene.Event) bool { return e.Type != scene.EventOpen })
			p.check(len(opens) == i+1, "%d right-clicks sent %v", i+1, opens)
		}
	})
}

func TestEscapeClosesEveryLevelAndNoOverlay(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("modal")
		for _, id := range []string{"modal", "drawer"} {
			p.swap(id, scene.Look{})
			p.Mouse().Open("Beta")
			p.Mouse().Reach(asChild)
			p.wantOpen("Beta", 3)
			p.Press("Escape")
			p.wantOpen("", 0)
			p.Press("Escape")

			p.Mouse().Open("Beta")
			p.Mouse().Choose(deletion)
			p.check(len(p.Screen.Buttons()) == 2, "the footer has %v", p.Screen.Buttons())
			p.Press("Escape")
			p.wantOpen("", 0)
			state := p.state().State
			p.check(state.PendingPath() == nil && state.Instance("Beta").ConfirmationResult == "", "Escape left the footer as %+v", state)
		}
	})
}

func (p *page) resize(width, height int64) {
	p.Do(func(ctx context.Context, tab *browser.Tab) error {
		metrics := emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1}
		_, err := cdp.Call(ctx, tab.Session(), emulation.SetDeviceMetricsOverride, metrics)
		return err
	})
}

func TestAnOpenMenuSurvivesBeingObserved(t *testing.T) {
	inEachLibrary(t, bothEngines, survivesBeingObserved)
}

func survivesBeingObserved(p *page) {
	p.open("rows")
	p.Mouse().Open("Beta")
	p.Mouse().Reach(asChild)
	// A harness such as BrowserGym marks the elements, and resizes the page for each screenshot.
	p.Eval(`document.querySelectorAll("*").forEach((e, i) => e.setAttribute("bid", i)), dispatchEvent(new Event("resize"))`, nil)
	// That also scrolls a page which was larger than the window.
	p.Eval(`document.dispatchEvent(new Event("scroll", { bubbles: true }))`, nil)
	for _, height := range []int64{scene.ViewportHeight - 20, scene.ViewportHeight} {
		p.resize(scene.ViewportWidth, height)
		p.Screenshot()
		p.check(eval[int64](p, `() => innerHeight`) == height, "the page was not resized")
		p.Look()
		p.wantOpen("Beta", 3)
	}
	p.Mouse().Choose(asChild)
	p.wantActivated("Beta", asChild)
}

func TestScrollingKeepsScreenAndServerInAgreement(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("scrolling")
		p.Mouse().Open("Beta")
		centre := p.Screen.Levels[0].Port.Centre()
		_, after := p.Wheel(pilot.Turn{Point: centre, DY: 40}, true)
		p.check(after.Menus == 40 && after.Page == 0, "a turn of 40 over the menu gave %+v", after)
		p.wantOpen("Beta", 1)

		outside, _ := p.Surroundings("Beta")
		_, after = p.Wheel(outside, true)
		p.check(after.Menus == 40 && after.Page == outside.DY, "a turn outside the menu gave %+v", after)
		p.wantOpen("Beta", 1)

		for _, mustMove := range []bool{true, false} { // the second turn finds the menu at its end
			_, after = p.Wheel(pilot.Turn{Point: centre, DY: 900}, mustMove)
			p.check(after.Page == outside.DY, "the wheel passed from the menu to the page: %+v", after)
		}
		p.Mouse().Choose(lock)
		p.wantSuccess(true)
	})
}

func TestMenusFitFromEachCornerOfATargetAtEachCorner(t *testing.T) {
	inEachLibrary(t, bothEngines, fitsFromEachCorner)
}

func fitsFromEachCorner(p *page) {
	p.open("pane")
	for i, placement := range []string{"top_left", "top_right", "bottom_left", "bottom_right"} {
		p.swap("pane", scene.Look{Placement: placement})
		box := p.box("Beta").Grown(-4)
		corners := []pilot.Point{{X: box.X, Y: box.Y}, {X: box.Right(), Y: box.Y}, {X: box.X, Y: box.Bottom()}, {X: box.Right(), Y: box.Bottom()}}
		padding := 1.0
		if p.engine == plugins.EngineNative {
			padding = 8                // a library's submenu starts at the end of its row
			corners = corners[i : i+1] // the outermost, since each takes a second of animation
		}
		for _, corner := range corners {
			p.RightClick(corner)
			p.Mouse().Reach(asChild)
			p.wantOpen("Beta", 3)
			levels := p.Screen.Levels
			for depth, level := range levels {
				p.check(p.Screen.Viewport.Holds(level.Rect), "%s, from %v: level %d is off screen: %s", placement, corner, depth, level.Rect)
				for _, parent := range levels[:depth] {
					p.check(!level.Rect.Grown(-padding).Overlaps(parent.Rect), "%s, from %v: %s covers %s", placement, corner, level.Rect, parent.Rect)
				}
				for _, item := range level.Items {
					p.check(item.Point != nil, "%s, from %v: no click can reach %q", placement, corner, item.Label)
				}
				leftward := strings.HasSuffix(placement, "right")
				p.check(depth < 2 || leftward == (level.Rect.X < levels[0].Rect.X), "%s, from %v: the last level is on the wrong side", placement, corner)
			}
			if strings.HasSuffix(placement, "right") && corner.X == box.Right() {
				p.check(levels[1].Rect.X < levels[0].Rect.X, "%s, from %v: the submenu does not open leftward", placement, corner)
			}
			p.Dismiss()
		}
	}
}

func TestThreeLevelsByHoverClickAndKeyboard(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		for id, step := range map[string]func(pilot.Pick){"rows": p.Mouse().Hover, "modal": p.Mouse().Choose, "drawer": p.Keyboard().Choose} {
			p.swap(id, scene.Look{})
			p.Mouse().Open("Beta")
			step(move)
			p.wantOpen("Beta", 2)
			step(archive)
			p.wantOpen("Beta", 3)
			step(asChild)
			if id == "rows" { // a hover chooses nothing
				p.wantOpen("Beta", 3)
				p.Click(p.Pointer())
			}
			p.wantActivated("Beta", asChild)
			p.wantOpen("", 0)
		}
	})
}

func TestKeysMoveThroughNestedMenus(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("modal")
		p.TabTo("Beta")
		for _, step := range []struct {
			key    string
			focus  pilot.Pick
			levels int
		}{
			{"ContextMenu", lock, 1}, {"ArrowDown", pick("Unlock"), 1}, // past the disabled item
			{"Home", lock, 1}, {"ArrowUp", deletion, 1}, {"ArrowDown", lock, 1}, {"ArrowRight", lock, 1}, {"ArrowLeft", lock, 1},
			{"End", deletion, 1}, {"ArrowUp", high, 1}, {"ArrowUp", low, 1}, {"m", move, 1},
			{"ArrowRight", pick("Move", "Lock"), 2}, {"ArrowDown", archive, 2},
			{"Space", pick("Move", "Under archive", "As sibling"), 3}, {"ArrowUp", asChild, 3},
			{"ArrowLeft", archive, 2}, {"ArrowLeft", move, 1},
		} {
			p.Press(step.key)
			p.wantOpen("Beta", step.levels)
			p.wantFocus(step.focus)
		}
		p.check(p.state().State.Instance("Beta").Radios["Priority"] == "Low", "the focus chose a radio option")
		p.Keyboard().Choose(deletion)
		p.Keyboard().Answer("Delete")
		p.check(p.state().State.Instance("Beta").ConfirmationResult == scene.Confirmed, "the footer was not confirmed")
		p.check(p.Screen.Focus == p.DOMID("Beta"), "the focus went to %q", p.Screen.Focus)
	})
}

func TestSpaceAndEnterEachChooseOnce(t *testing.T) {
	inEachLibrary(t, shared, func(p *page) {
		p.open("rows")
		for _, key := range []string{"Space", "Enter"} {
			p.swap("rows", scene.Look{})
			p.Keyboard().Open("Beta")
			for _, choice := range []pilot.Pick{pinned, high, deletion} {
				p.Keyboard().Reach(choice)
				p.Press(key)
			}
			p.Press(key) // on the footer's cancel button
			p.t.Log("with", key)
			p.wantEvents(scene.EventOpen, scene.EventCheck, scene.EventRadio, scene.EventRequest, scene.EventCancel)
		}
	})
}

func TestTheArrowsWorkAfterADragOfTheScrollBar(t *testing.T) {
	inEachLibrary(t, bothEngines, func(p *page) {
		p.open("scrolling")
		p.Mouse().Open("Beta")
		port := eval[pilot.Rect](p, `() => document.querySelector(".ctx-menu-scroll").getBoundingClientRect().toJSON()`)
		thumb := pilot.Point{X: port.Right() - 5, Y: port.Y + 20}
		p.Move(thumb)
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Down(ctx, browser.Left) })
		p.Move(pilot.Point{X: thumb.X, Y: thumb.Y + 30})
		p.Step(func(ctx context.Context, tab *browser.Tab) error { return tab.Up(ctx, browser.Left) })
		p.waitFor(`document.querySelector(".ctx-menu-scroll").scrollTop > 0`)
		p.Press("ArrowDown")
		p.wantOpen("Beta", 1)
		hasFocus := func(item pilot.Item) bool { return item.Focused }
		p.check(slices.ContainsFunc(p.Screen.Levels[0].Items, hasFocus), "no item took the focus")
	})
}
