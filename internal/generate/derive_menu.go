package generate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// nearMisses lists labels that differ from one by a contrasting word.
func nearMisses(label string) []string {
	words := strings.Split(label, " ")
	var misses []string
	for i, word := range words {
		for _, other := range listWith(commonWords().Contrasts, word) {
			if other != word {
				misses = append(misses, strings.Join(slices.Concat(words[:i], []string{other}, words[i+1:]), " "))
			}
		}
	}
	return misses
}

// menuAround composes a menu that has the answer's items among the domain's own, and returns the first of them.
func (v vocabulary) menuAround(r *random.Rand, answer goal.Predicate, hints Hints) (scene.Menu, *scene.MenuItem) {
	added := v.itemsFor(r, answer, hints)
	menu := v.menu(r, goal.Activate, 1)
	if hints.Scroll {
		menu = v.longMenu(r, false)
	}
	addedMenu := scene.Menu{Items: added}
	own := random.Filter(menu.Items, func(m scene.MenuItem) bool { return m.Kind != scene.MenuDivider && !hasName(addedMenu, m.Name()) })
	danger := random.Filter(own, func(m scene.MenuItem) bool { return m.Danger })
	own = own[:len(own)-len(danger)]
	switch {
	case hints.Scroll:
		random.Shuffle(r, added)
		menu.Items = slices.Insert(own, r.Between(min(menu.MaxRows+1, len(own)), len(own)), added...)
	case len(added) == 0:
	case answer.Shape == goal.Confirm || answer.Shape == goal.Cancel:
		menu.Items = withDividers(own[:min(4, len(own))], append(added, danger...))
	default:
		// A second submenu, so that the way to the answer is not the only one.
		family := random.Pick(r, v.Actions)
		if added[0].Kind == scene.MenuSubmenu && !hasName(addedMenu, family[0]) {
			added = append(added, submenu(family[0], actions(family[1:])...))
			own = random.Filter(own, func(m scene.MenuItem) bool { return !slices.Contains(family, m.Label) })
		}
		sections := [][]scene.MenuItem{own[:min(3, len(own))], added, danger}
		menu.Items = withDividers(random.Filter(sections, func(s []scene.MenuItem) bool { return len(s) > 0 })...)
	}
	if !hints.Scroll {
		reorderMenu(r, menu.Items)
	}
	if answer.Shape == goal.Open {
		return menu, menu.Find(scene.Path{own[0].Name()})
	}
	if len(answer.Path) > 0 {
		return menu, menu.Find(answer.Path)
	}
	return menu, menu.Find(menu.Locate(goal.ItemKind(answer.Shape), labelsOf(answer)[0]))
}

// itemsFor composes the answer's items, with some look-alikes and the submenus that lead to them.
func (v vocabulary) itemsFor(r *random.Rand, answer goal.Predicate, hints Hints) []scene.MenuItem {
	labels, depth := labelsOf(answer), cmp.Or(hints.Depth, r.Between(1, 2))
	heading := func(options ...string) string {
		return random.Filter(options, func(o string) bool { return !slices.Contains(labels, o) })[0]
	}
	switch answer.Shape {
	case goal.Open:
		return nil
	case goal.Checks:
		all := distinct(labels, random.Sample(r, commonWords().Checks, 2))
		random.Shuffle(r, all)
		return nestAtDepth(r, depth, heading("Options", "Display", "Preferences", labels[0]+" options"), itemsOfKind(scene.MenuCheck, all))
	case goal.Radios:
		var groups []scene.MenuItem
		for _, label := range labels {
			groups = append(groups, radio(label, v.optionsWith(r, answer.Radios[label])))
		}
		return nestAtDepth(r, depth, heading("Options", "Settings", "Properties", labels[0]+" options"), groups)
	default:
	}
	name, parents := answer.Path[len(answer.Path)-1], answer.Path.Parent()
	leaves := func() []scene.MenuItem { return []scene.MenuItem{confirmItem(name, answer.Shape, hints.Button)} }
	if answer.Shape == goal.Activate {
		siblings := v.siblingsOf(r, name, len(parents) > 0)
		leaves = func() []scene.MenuItem { return actions(random.Sample(r, siblings, len(siblings))) }
	}
	items := leaves()
	for i, label := range slices.Backward(parents) {
		items = []scene.MenuItem{submenu(label, items...)}
		// The same leaves under a near miss make the whole path matter.
		if misses := nearMisses(label); i > 0 && i == len(parents)-1 && len(misses) > 0 {
			items = append(items, submenu(random.Pick(r, misses), leaves()...))
		} else if i > 0 {
			items = append(items, actions(distinct([]string{label}, random.Sample(r, commonWords().Actions, 2))[1:])...)
		}
	}
	return items
}

// siblingsOf returns an action's label with a few that it could be mistaken for.
func (v vocabulary) siblingsOf(r *random.Rand, label string, alone bool) []string {
	siblings := distinct([]string{label}, random.Sample(r, nearMisses(label), 2))
	for _, family := range v.Actions {
		if slices.Contains(family[1:], label) {
			siblings = distinct(siblings, family[1:])
		}
	}
	if alone && len(siblings) < 3 {
		siblings = distinct(siblings, random.Sample(r, commonWords().Actions, 3-len(siblings)))
	}
	return siblings[:min(len(siblings), 4)]
}

// optionsWith returns a radio group's options, of which one is value.
func (v vocabulary) optionsWith(r *random.Rand, value string) []string {
	scales := slices.Clone(commonWords().Scales)
	for _, group := range v.Radios {
		scales = append(scales, group[1:])
	}
	if scale := listWith(scales, value); scale != nil {
		return scale
	}
	options := distinct([]string{value}, random.Sample(r, nearMisses(value), 2), []string{"Default", "Automatic"})[:3]
	random.Shuffle(r, options)
	return options
}

// confirmItem returns the confirm item of that name, with button on the side that the shape presses.
func confirmItem(name string, shape goal.Shape, button string) scene.MenuItem {
	verb, _, _ := strings.Cut(name, " ")
	item := confirms([][3]string{{name, "Are you sure? This cannot be undone.", verb}})[0]
	if shape == goal.Cancel {
		item.Cancel = cmp.Or(button, item.Cancel)
	} else {
		item.OK = cmp.Or(button, item.OK)
	}
	if item.OK == item.Cancel && shape == goal.Confirm && button != "" {
		item.Cancel = "Go back"
	} else if item.OK == item.Cancel {
		item.OK = "Go ahead"
	}
	return item
}

// referenceTo returns a reference that shows item, and gives the menu the icons or shortcuts that it needs.
func referenceTo(r *random.Rand, menu scene.Menu, item *scene.MenuItem, guidance string) *scene.Node {
	if guidance == "mixed" {
		addShortcuts(r, menu)
		if item.Shortcut != "" {
			return &scene.Node{Kind: scene.KindReference, Shortcut: item.Shortcut}
		}
	}
	addIcons(menu)
	item.Icon = append(iconsFor(item.Name()), spareIcons...)[0]
	for _, other := range menu.All() {
		if other != item && other.Icon == item.Icon {
			other.Icon = random.Filter(append(iconsFor(other.Name()), spareIcons...), func(icon string) bool { return icon != item.Icon })[0]
		}
	}
	return &scene.Node{Kind: scene.KindReference, Icon: item.Icon}
}

// distinct joins lists, leaving out repeats.
func distinct(lists ...[]string) []string {
	var all []string
	for _, word := range slices.Concat(lists...) {
		if !slices.Contains(all, word) {
			all = append(all, word)
		}
	}
	return all
}
