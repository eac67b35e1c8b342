package task

import (
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/scene"
)

// This file finds the keys that a valid task has, and that neither its page nor its verdict makes use of.

// uncheckedClaims lists the claims that a valid task's goal is not held to.
func (t *Task) uncheckedClaims() (unused problem.List) {
	if goal.OnOneTarget(t.Predicate.Shape) {
		return nil
	}
	const why = "it is a claim about a goal in one menu"
	if t.Claims.OverlayModel != "" {
		unused.Add(atComponentContext.To("overlay_model"), why)
	}
	if t.Claims.InternalScroll != nil {
		unused.Add(atComponentContext.To("internal_scroll_region"), why)
	}
	if t.Claims.ConfirmationModel != "" {
		unused.Add(atComponentContext.To("confirmation_model"), why)
	}
	return unused
}

// unusedSceneKeys lists the keys of a valid scene that the page leaves out. Each path ends with the key.
func unusedSceneKeys(s *scene.Scene) problem.List {
	unused := unusedShellKeys(s)
	if s.Frame.Kind == scene.FrameDrawer && len(s.Frame.Nudge) == 2 && s.Frame.Nudge[0] != 0 && s.Frame.Nudge[1] == 0 {
		unused.Add(atScene.To("frame", "nudge"), "a drawer keeps to its side")
	}
	isUsed, canChange := map[string]bool{}, false
	for _, target := range s.Targets() {
		isUsed[target.Menu] = true
	}
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			isUsed[item.Makes.Menu] = true
			canChange = canChange || item.ChangesFacts() && !item.Permanent || item.Kind == scene.MenuCheck || item.Kind == scene.MenuRadio
		}
	}
	if s.Undo && !canChange {
		unused.Add(atScene.To("undo"), "no item makes a change that can be undone; give one sets")
	}
	for _, name := range slices.Sorted(maps.Keys(s.Menus)) {
		if !isUsed[name] {
			unused.Add(atScene.To("menus", name), "nothing in the body has this menu")
		}
		unused = append(unused, unusedMenuKeys(s, atScene.To("menus", name), s.Menus[name].Items)...)
	}
	return append(unused, unusedNodeKeys(atScene.To("body"), s.Body, true)...)
}

func unusedShellKeys(s *scene.Scene) (unused problem.List) {
	const bare = "no shell is drawn around a card at clutter none; set clutter in scene_context to low or more"
	const repeats = "the shell leaves out text that repeats the label of a target or a menu item"
	if s.Shell.Name == "" && len(s.Shell.Nav) == 0 {
		return nil
	}
	drawn := domain.ShellAround(s)
	switch at := atScene.To("shell", "name"); {
	case s.Shell.Name == "":
	case isBare(s):
		unused.Add(at, bare)
	case drawn.Name == "":
		unused.Add(at, repeats)
	}
	switch at := atScene.To("shell", "nav"); {
	case len(s.Shell.Nav) == 0:
	case isBare(s):
		unused.Add(at, bare)
	case len(drawn.Nav) < len(s.Shell.Nav):
		unused.Add(at, "for %d of its entries, since %s", len(s.Shell.Nav)-len(drawn.Nav), repeats)
	}
	return unused
}

func unusedMenuKeys(s *scene.Scene, parent problem.Path, items []scene.MenuItem) (unused problem.List) {
	for i, item := range items {
		at := parent.To("items", i)
		if item.Kind == scene.MenuRadio && item.Icon != "" {
			unused.Add(at.To("icon"), "a radio group is drawn without an icon")
		}
		if item.Disabled && !item.Needs.Facts.IsZero() {
			unused.Add(at.To("needs"), "disabled: true keeps the item disabled even when the need is met")
		}
		if item.Many != "" && s.Selection == "" {
			unused.Add(at.To("many"), "the scene has no selection, so a menu never acts on several entries")
		}
		for _, field := range item.Fields {
			if !slices.ContainsFunc(s.Targets(), func(t scene.Surface) bool { return t.State.Properties[field] != "" }) {
				unused.Add(at.To("fields"), "for %q, since no target has a value for it in its state's properties", field)
			}
		}
		switch {
		case item.Permanent && !s.Undo:
			unused.Add(at.To("permanent"), "the scene has no undo, so every change is permanent")
		case item.Permanent && !item.ChangesFacts():
			unused.Add(at.To("permanent"), "the item sets nothing, so there is nothing of it to undo")
		}
		unused = append(unused, unusedMenuKeys(s, at, item.Items)...)
	}
	return unused
}

// unusedNodeKeys visits a list of siblings. In a column, neighbouring rows are drawn as one list.
func unusedNodeKeys(list problem.Path, nodes []scene.Node, inColumn bool) (unused problem.List) {
	var firstRow *scene.Node
	for i := range nodes {
		n, at := &nodes[i], list.To(i)
		switch {
		case !inColumn || n.Kind != scene.KindItem || n.Look != "" && n.Look != "row":
			firstRow = nil
		case firstRow == nil:
			firstRow = n
		case n.Width != 0 && n.Width != firstRow.Width:
			unused.Add(at.To("width"), "neighbouring rows all take the width of the first")
		}
		if n.Kind == scene.KindItem {
			unused = append(unused, unusedItemKeys(at, n)...)
		}
		unused = append(unused, unusedNodeKeys(at.To("children"), n.Children, n.Dir == "" || n.Dir == "column")...)
	}
	return unused
}

func unusedItemKeys(at problem.Path, n *scene.Node) (unused problem.List) {
	isPicture := n.Media != "" && n.Media != "code"
	showsOnlyLabel := n.Look == "chip" || n.Look == "shape"
	for _, key := range []struct {
		name     string
		isUnused bool
	}{
		{"meta", showsOnlyLabel && n.Meta != ""},
		{"badges", showsOnlyLabel && len(n.Badges) > 0},
		{"lines", showsOnlyLabel && len(n.Lines) > 0},
		{"media", showsOnlyLabel && n.Media != "" || n.Look == "bubble" && isPicture},
		{"width", n.Look == "shape" && n.Width != 0},
	} {
		if key.isUnused {
			unused.Add(at.To(key.name), "an item of look %s is drawn without it", n.Look)
		}
	}
	if (n.Look == "" || n.Look == "row") && isPicture && n.Icon != "" {
		unused.Add(at.To("icon"), "a row shows its media in place of an icon")
	}
	if n.Media == "code" && len(n.Lines) == 0 && !showsOnlyLabel {
		unused.Add(at.To("media"), "the item has no lines to set as code")
	}
	return unused
}
