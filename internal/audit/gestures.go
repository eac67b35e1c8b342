package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// The gestures are the mistakes that leave no choice in the server's log. Each
// shows from the screen that it really happened.

func (t *trial) expectNoMenu(after string) {
	t.Expect(len(t.Screen.Levels) == 0, "a menu is open after %s", after)
}

func (t *trial) expectHover(surface string) {
	t.Expect(t.Screen.Hover == t.DOMID(surface), "the pointer did not land on %q", surface)
}

func (t *trial) hoverTarget() {
	t.Move(t.Find(t.plan.target))
	t.expectHover(t.plan.target)
	t.expectNoMenu("hovering over the target")
}

func (t *trial) leftClickTarget() {
	t.allowSelecting(func() { t.Click(t.Find(t.plan.target)) })
	t.expectNoMenu("a left-click on the target")
	t.expectHover(t.plan.target)
}

func (t *trial) rightClickBackground() {
	background, control := t.Inert(t.plan.target)
	for _, at := range []*pilot.Point{&background, control} {
		if at != nil {
			t.rightClickNothing(*at, "the background or a control")
			t.Expect(t.Screen.Hover == "", "the pointer landed on a surface")
		}
	}
}

func (t *trial) rightClickDecoy(decoy string) {
	t.rightClickNothing(t.Find(decoy), "a decoy")
	t.expectHover(decoy)
}

func (t *trial) rightClickNothing(at pilot.Point, what string) {
	before := t.Screen.RightClicks
	t.allowSelecting(func() { t.RightClick(at) })
	t.Expect(t.Screen.RightClicks == before+1, "the page saw no right-click on %s", what)
	t.expectNoMenu("a right-click on " + what)
}

// askWithoutButton asks for the menu in the ways that a scene whose opener is a button ignores.
func (t *trial) askWithoutButton() {
	t.rightClickNothing(t.Find(t.plan.target), "the target, whose opener is a button")
	t.TabTo(t.plan.target)
	t.Press("Shift+F10")
	t.expectNoMenu("Shift+F10 on the target, whose opener is a button")
	t.send(t.Mouse(), t.plan.clearLists().events...)
}

// hasFocus reports whether the focus is on a surface, or on its button.
func (t *trial) hasFocus(surface string) bool { return t.Screen.FocusIn == t.DOMID(surface) }

func (t *trial) escapeToTarget() {
	t.Dismiss()
	// Where a library's own popup leaves the focus is its own affair.
	t.Expect(t.result.native() || t.hasFocus(t.plan.target), "Escape did not give the focus back to the target")
}

func (t *trial) clickOutside() {
	if t.Screen.Modal != nil {
		t.clickMask()
		return
	}
	background, _ := t.Inert(t.plan.target)
	t.allowSelecting(func() { t.Click(background) })
	t.expectNoMenu("a click outside")
}

// scrollPage turns the wheel outside the open menu. The menu may stay or close, but not scroll.
func (t *trial) scrollPage() {
	turn, moves := t.Surroundings(t.plan.target)
	before, after := t.Wheel(turn, moves)
	t.Expect(!moves || after.Page != before.Page, "the wheel outside the menu did not move the page")
	t.Expect(after.Menus == before.Menus || len(t.Screen.Levels) == 0, "the wheel outside the menu moved the menu")
}

func (t *trial) openSubmenu(path scene.Path, gesture func(pilot.Pick)) {
	gesture(pilot.Pick{Path: path})
	t.Expect(t.Screen.Shows(path), "the submenu %s did not open", path)
	t.Expect(slices.ContainsFunc(t.state.Events, func(e scene.Event) bool {
		return e.Type == scene.EventExpand && slices.Equal(e.Path, path)
	}), "the server did not hear that %s opened", path)
}

func (t *trial) loseSubmenu(path scene.Path, away pilot.Pick) {
	t.Expect(t.Screen.Shows(path), "the submenu %s is not open", path)
	t.Mouse().Hover(away)
	t.Expect(len(t.Screen.Levels) == 1, "%d levels are open with the pointer on %s", len(t.Screen.Levels), away)
}

func (t *trial) hoverItem(pick pilot.Pick) {
	t.Mouse().Hover(pick)
	item, _ := t.Screen.Item(pick)
	t.Expect(item.Hovered, "the pointer did not land on %s", pick)
}

func (t *trial) clickDisabled(path scene.Path) {
	pick := pilot.Pick{Path: path}
	t.Mouse().Choose(pick)
	_, i := t.Screen.Item(pick)
	t.Expect(i >= 0, "a click on the disabled %s closed its menu", pick)
}
