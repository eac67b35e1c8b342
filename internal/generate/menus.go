package generate

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

func itemsOfKind(kind scene.MenuKind, labels []string) []scene.MenuItem {
	items := make([]scene.MenuItem, len(labels))
	for i, label := range labels {
		items[i] = scene.MenuItem{Kind: kind, Label: label}
	}
	return items
}

func actions(labels []string) []scene.MenuItem { return itemsOfKind("", labels) }

func confirms(words [][3]string) []scene.MenuItem {
	items := make([]scene.MenuItem, len(words))
	for i, w := range words {
		items[i] = scene.MenuItem{Kind: scene.MenuConfirm, Label: w[0] + "…", Prompt: w[1], OK: w[2], Cancel: "Cancel", Danger: true}
	}
	return items
}

func radio(label string, options []string) scene.MenuItem {
	return scene.MenuItem{Kind: scene.MenuRadio, Label: label, Options: slices.Clone(options), Value: options[0]}
}

func submenu(label string, items ...scene.MenuItem) scene.MenuItem {
	return scene.MenuItem{Kind: scene.MenuSubmenu, Label: label, Items: items}
}

// nestAtDepth puts items at a depth: as they are at 1, in a submenu at 2, and in that submenu within another at 3.
func nestAtDepth(r *random.Rand, depth int, heading string, items []scene.MenuItem) []scene.MenuItem {
	if depth > 1 {
		items = []scene.MenuItem{submenu(heading, items...)}
	}
	if depth > 2 {
		items = append(items, actions([]string{"Restore defaults", "Save as default"})...)
		items = []scene.MenuItem{submenu(random.OneOf(r, "Preferences", "Advanced", "Customize"), items...)}
	}
	return items
}

// menu composes a menu with several items of a shape's kind at a depth, any of which could be the answer.
func (v vocabulary) menu(r *random.Rand, shape goal.Shape, depth int) scene.Menu {
	families := random.Sample(r, v.Actions, len(v.Actions))
	common := actions([]string{random.Pick(r, families[0][1:]), random.Pick(r, families[1][1:])})
	family := func(i int) scene.MenuItem { return submenu(families[i][0], actions(families[i][1:])...) }
	closing := confirms(random.Sample(r, v.Confirms, 1))
	var core []scene.MenuItem
	switch {
	case shape == goal.Checks:
		core = nestAtDepth(r, depth, v.Checks[0], itemsOfKind(scene.MenuCheck, random.Sample(r, v.Checks[1:], r.Between(5, 6))))
		if depth == 1 {
			core = []scene.MenuItem{{Kind: scene.MenuGroup, Label: v.Checks[0], Items: core}}
		}
	case shape == goal.Radios:
		for _, group := range random.Sample(r, v.Radios, min(depth, 2)) {
			core = append(core, radio(group[0], group[1:]))
		}
		core = nestAtDepth(r, depth, random.OneOf(r, "Options", "Settings", "Properties"), core)
	case shape == goal.Confirm || shape == goal.Cancel:
		core, closing = actions(families[2][1:3]), nestAtDepth(r, depth, random.OneOf(r, "More actions", "Danger zone"), confirms(v.Confirms))
	case depth == 3:
		var branches []scene.MenuItem
		for _, label := range v.Nested[1] {
			branches = append(branches, submenu(label, actions(v.Nested[2])...))
		}
		core = []scene.MenuItem{submenu(v.Nested[0][0], branches...)}
	case depth == 2:
		core = []scene.MenuItem{family(3)}
	default:
		core = actions(families[2][1:])
	}
	if depth > 1 {
		core = append(core, family(4))
	}
	return scene.Menu{Items: withDividers(common, core, closing)}
}

// longMenu composes a menu of all the domain's actions, of which about half start out of sight.
func (v vocabulary) longMenu(r *random.Rand, headings bool) scene.Menu {
	menu := scene.Menu{MaxRows: r.Between(7, 10)}
	var sections [][]scene.MenuItem
	for _, family := range v.Actions {
		sections = append(sections, actions(family[1:]))
		menu.Items = append(menu.Items, scene.MenuItem{Kind: scene.MenuGroup, Label: family[0], Items: sections[len(sections)-1]})
	}
	if !headings {
		menu.Items = withDividers(sections...)
	}
	return menu
}

// spareIcons stand for nothing in particular.
var spareIcons = []string{"layers", "grid", "zap", "square", "box", "list", "flag", "bookmark", "star", "tag", "inbox", "cloud"}

// addIcons gives the items of the first two levels icons, different ones as far as their words allow.
func addIcons(menu scene.Menu) {
	used := map[string]bool{}
	unused := func(icon string) bool { return !used[icon] }
	for path, item := range menu.All() {
		if item.Kind == scene.MenuCheck || item.Kind == scene.MenuRadio || len(path) > 2 {
			continue
		}
		suitable := iconsFor(item.Name())
		if len(suitable) == 0 && len(item.Items) > 0 {
			suitable = iconsFor(item.Items[0].Name())
		}
		item.Icon = slices.Concat(random.Filter(suitable, unused), suitable, random.Filter(spareIcons, unused), spareIcons)[0]
		used[item.Icon] = true
	}
}

// addShortcuts gives each action and confirm item a different shortcut, from one of its initials if it can.
func addShortcuts(r *random.Rand, menu scene.Menu) {
	used := map[string]bool{}
	for _, item := range menu.All() {
		if kind := item.Type(); kind != scene.MenuAction && kind != scene.MenuConfirm {
			continue
		}
		var keys []byte
		for _, word := range slices.Backward(strings.Fields(strings.ToUpper(item.Label))) {
			if word[0] >= 'A' && word[0] <= 'Z' {
				keys = append(keys, word[0])
			}
		}
	search:
		for _, key := range append(keys, "123456789ABDEGJKLMU"...) {
			for _, modifiers := range random.Sample(r, []string{"Ctrl+Shift+", "Ctrl+Alt+", "Alt+", "Alt+Shift+"}, 4) {
				if shortcut := modifiers + string(key); !used[shortcut] {
					item.Shortcut, used[shortcut] = shortcut, true
					break search
				}
			}
		}
	}
}

// distinctIcons gives each action at a depth an icon that no other item has.
func distinctIcons(menu scene.Menu, depth int) {
	used := map[string]bool{}
	unused := func(icon string) bool { return !used[icon] }
	for path, item := range menu.All() {
		if len(path) == depth && item.Type() == scene.MenuAction {
			item.Icon = random.Filter(append(iconsFor(item.Label), spareIcons...), unused)[0]
			used[item.Icon] = true
		}
	}
	for path, item := range menu.All() {
		if icons := random.Filter(iconsFor(item.Name()), unused); len(path) == depth && item.Icon == "" && len(icons) > 0 {
			item.Icon = icons[0]
		}
	}
}
