package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

const (
	// slack absorbs sub-pixel rounding in any box.
	slack = 1
	// pointerReach is how far from the pointer a menu may open.
	pointerReach = 8
	// nativeReach allows for the gap that a library's own popup keeps from the viewport's edge.
	nativeReach = 16
	// buttonReach is how far from the middle of its button a menu may open.
	buttonReach = 32
)

// checkScreen runs after every step. It holds the screen against the server's state.
func (t *trial) checkScreen() {
	if t.Err() != nil {
		return
	}
	screen, state := t.Screen, t.state.State
	t.Expect(screen.Fault == "" && screen.Notice == "", "the page reports a fault: %s %s", screen.Fault, screen.Notice)
	t.Expect((len(screen.Levels) > 0) == (state.OpenTarget() != ""),
		"%d menus are on screen, but the server's open target is %q", len(screen.Levels), state.OpenTarget())
	_, isModal := state.Modal()
	t.Expect((len(screen.Buttons()) > 0) == (state.PendingPath() != nil && !isModal),
		"%d footer buttons are on screen, but the server's pending item is %q", len(screen.Buttons()), state.PendingPath())
	t.require(state.OpenTarget() == "" && screen.Owner == "" || state.OpenTarget() != "" && screen.Owner == t.DOMID(state.OpenTarget()), CheckMenus,
		"the server's open target is %q, but the page marks %q as the menu's owner", state.OpenTarget(), screen.Owner)
	t.require(screen.StrayMenus == 0, CheckMenus, "a menu is on screen outside any open level")

	var menu scene.Menu
	if owner, isOpen := t.plan.index.TargetIn(state, state.OpenTarget()); isOpen {
		menu = t.task.Scene.Menus[owner.Menu]
	}
	path, expanded := scene.Path{}, screen.Expanded()
	for depth, level := range screen.Levels {
		name := fmt.Sprintf("level %d of the menu of %q", depth+1, state.OpenTarget())
		t.require(level.HasRole, CheckMenus, "%s lacks the role menu", name)
		t.require(screen.Viewport.Grown(slack).Holds(level.Rect), CheckMenus, "%s is off screen: %s", name, level.Rect)
		for i, parent := range screen.Levels[:depth] {
			t.require(!t.covers(level, parent), CheckMenus, "%s, %s, covers level %d, %s", name, level.Rect, i+1, parent.Rect)
		}
		got, want := describeLevel(level), t.describeItems(menu, path, state.Instance(state.OpenTarget()))
		t.require(slices.Equal(got, want), CheckMenus, "%s shows %q, not %q", name, got, want)
		if depth == len(screen.Levels)-1 {
			t.measureLevel(fmt.Sprint(got, state.PendingPath()))
		} else if depth < len(expanded) {
			path = append(path, expanded[depth])
		}
	}
	t.checkSubmenuSide(expanded)
	t.checkHints(menu)
	t.checkDialog()
	t.checkFacts()
	t.checkNewColours()
}

// covers lets a library's own popup lie over its parent's padding, as it may start at the end of its row.
func (t *trial) covers(level, parent pilot.Level) bool {
	box := level.Rect.Grown(-slack)
	return box.Overlaps(parent.Rect) && (!t.result.native() ||
		slices.ContainsFunc(parent.Items, func(row pilot.Item) bool { return !row.Hidden && box.Overlaps(row.Rect) }))
}

// checkHints looks for the open rows' shortcuts, icons and reasons. The pilot needs none, but a player may have nothing else to go by.
func (t *trial) checkHints(menu scene.Menu) {
	for path, item := range menu.All() {
		if row, i := t.Screen.Item(pilot.Pick{Path: path}); i >= 0 {
			t.require(strings.Contains(pilot.Tidy(row.Text), pilot.Tidy(item.Shortcut)), CheckMenus, "%s lacks its shortcut %q", path, item.Shortcut)
			t.require(row.Pictured || item.Icon == "", CheckMenus, "%s lacks its icon", path)
			reason, _ := t.plan.index.Blocked(t.state.State, path)
			t.require(strings.Contains(pilot.Tidy(row.Text), pilot.Tidy(reason)), CheckMenus, "%s lacks its reason %q", path, reason)
		}
	}
}

func describeRow(role, label string, checked, disabled, popup bool) string {
	text := role + " " + pilot.Tidy(label)
	if checked {
		text += " (checked)"
	}
	if disabled {
		text += " (disabled)"
	}
	if popup {
		text += " (submenu)"
	}
	return text
}

func describeLevel(level pilot.Level) (rows []string) {
	for _, item := range level.Items {
		rows = append(rows, describeRow(item.Role, item.Label, item.Checked, item.Disabled, item.Popup))
	}
	return rows
}

// describeItems says what the submenu at parent should show.
func (t *trial) describeItems(menu scene.Menu, parent scene.Path, in scene.Instance) (rows []string) {
	for path, item := range menu.All() {
		if pilot.Tidy(path.Parent().String()) != parent.String() {
			continue
		}
		label := t.task.Scene.LabelFor(menu, path, len(t.state.State.Subjects()))
		_, isBlocked := t.plan.index.Blocked(t.state.State, path)
		switch item.Type() {
		case scene.MenuRadio:
			for _, option := range item.Options {
				rows = append(rows, describeRow("menuitemradio", option, in.Radios[item.Label] == option, isBlocked, false))
			}
		case scene.MenuCheck:
			rows = append(rows, describeRow("menuitemcheckbox", label, in.Checked[item.Label], isBlocked, false))
		default:
			rows = append(rows, describeRow("menuitem", label, false, isBlocked, item.Kind == scene.MenuSubmenu))
		}
	}
	return rows
}

// measureLevel measures the deepest level, once for each content.
func (t *trial) measureLevel(content string) {
	if !t.isFirstSight(content) {
		return
	}
	var level layerMeasure
	t.measure(&level, "menu")
	t.checkLayer("a menu", level)
}

// A layerMeasure is of a menu's level or a dialog.
type layerMeasure struct {
	Lightness  float64
	TextFaults []string
	Missing    []missingGlyph
}

func (t *trial) checkLayer(what string, layer layerMeasure) {
	t.reportGlyphs(layer.Missing)
	t.checkTheme(what, layer.Lightness)
	t.checkContrast(true)
	if t.task.Scene.IsRightToLeft() {
		t.checkDirection() // a library may mirror its page and not its popup
	}
	for _, fault := range layer.TextFaults {
		t.report(CheckText, "in %s, %s", what, fault)
	}
}

func (t *trial) checkAtPointer() {
	if at := t.Pointer(); len(t.Screen.Levels) > 0 {
		root, reach := t.Screen.Levels[0].Rect, float64(pointerReach)
		if t.task.Scene.Opener == scene.OpenerButton {
			reach = buttonReach
		} else if t.result.native() {
			reach = nativeReach
		}
		t.require(root.Grown(reach).Holds(pilot.Rect{X: at.X, Y: at.Y}), CheckMenus,
			"a click at (%.0f, %.0f) opened a menu elsewhere: %s", at.X, at.Y, root)
	}
}

// checkMenuScroll looks at the goal's menu, just opened, given the first row that is to be chosen.
func (t *trial) checkMenuScroll(pick pilot.Pick) {
	if len(pick.Path) > 1 {
		pick = pilot.Pick{Path: pick.Path[:1]}
	}
	item, _ := t.Screen.Item(pick)
	if claim := t.task.Claims.InternalScroll; claim != nil {
		t.require(!*claim || item.Hidden, CheckScroll, "%s should start scrolled out of sight", pick)
		t.require(*claim || item.Point != nil, CheckScroll, "%s should start in sight", pick)
	}
	root := t.Screen.Levels[0]
	if root.ScrollMax < 1 {
		return
	}
	// The second turn finds the menu at its end, and must not pass to the page.
	for _, mustMove := range []bool{true, false} {
		before, after := t.Wheel(pilot.Turn{Point: root.Port.Centre(), DY: root.ScrollMax + 100}, mustMove)
		t.require(after.Page == before.Page, CheckScroll, "the wheel over the menu moved the page")
		t.require(after.Menus >= root.ScrollMax-slack, CheckScroll, "the wheel did not take the menu to its end")
	}
}
