package audit

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// This file shows that a page runs the way of its language. checkLayer and measurePage hold each text to its own direction.

// directionMeasure mirrors direction.ts.
type directionMeasure struct {
	Lang string
	// Backward lists the kinds of part that are laid out against the scene's direction.
	Backward []string
}

func (t *trial) checkDirection() {
	var got directionMeasure
	t.measure(&got, "direction", t.task.Scene.IsRightToLeft())
	if t.Err() != nil {
		return
	}
	want := t.task.Scene.Language()
	t.require(got.Lang == want, CheckDirection, "the page's lang is %q, not %q", got.Lang, want)
	for _, part := range got.Backward {
		t.report(CheckDirection, "%s runs against the direction of the language %s", part, want)
	}
}

// mirrored returns the box that lies opposite r in a right-to-left page of that width, and otherwise r.
func (t *trial) mirrored(r pilot.Rect, width float64) pilot.Rect {
	if t.task.Scene.IsRightToLeft() {
		r.X = width - r.Right()
	}
	return r
}

// checkSubmenuSide holds that a submenu opens the way that the page reads, if it has room there and no submenus to make room for.
func (t *trial) checkSubmenuSide(path scene.Path) {
	levels, width := t.Screen.Levels, t.Screen.Viewport.Width
	if len(levels) != 2 || slices.ContainsFunc(levels[1].Items, func(item pilot.Item) bool { return item.Popup }) {
		return
	}
	root, submenu := t.mirrored(levels[0].Rect, width), t.mirrored(levels[1].Rect, width)
	hasRoom := root.Right()+submenu.Width+2*nativeReach <= width
	t.require(!hasRoom || submenu.Centre().X > root.Centre().X, CheckDirection, "the submenu %s opens against the page's direction, though it has room", path)
}
