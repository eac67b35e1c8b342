package goal

import (
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// Steps counts a plan's events, and the submenus that it must open from the one that is expanded.
func Steps(plan []scene.Event, expanded scene.Path) int {
	count := len(plan)
	var opened []scene.Path
	for _, e := range plan {
		if e.Type == scene.EventOpen {
			expanded, opened = nil, nil
		}
		if e.Type == scene.EventConfirm || e.Type == scene.EventCancel {
			continue // the buttons are on the screen already
		}
		for submenu := e.Path.Parent(); !expanded.HasPrefix(submenu); submenu = submenu.Parent() {
			if !slices.ContainsFunc(opened, func(p scene.Path) bool { return slices.Equal(p, submenu) }) {
				count++
				opened = append(opened, submenu)
			}
		}
	}
	return count
}
