package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

var divider = scene.MenuItem{Kind: scene.MenuDivider}

// menu puts the plain actions first, then the submenus, and the removal last, as products do.
// Within those it shuffles, so that no string of keys finds an item by its place.
func (l layout) menu() scene.Menu {
	r := random.New(l.menuSeed, "menu")
	var actions, submenus []scene.MenuItem
	for _, entry := range random.Sample(r, l.Menu, len(l.Menu)) {
		item := scene.MenuItem{Icon: entry[0], Label: entry[1], Items: l.submenu(r, entry[1], entry[2:])}
		if item.Items == nil {
			actions = append(actions, item)
		} else {
			item.Kind = scene.MenuSubmenu
			submenus = append(submenus, item)
		}
	}
	items := slices.Concat(actions, []scene.MenuItem{divider}, submenus)
	for _, removal := range l.itemsFor([]*domain.Option{l.Removal()}) {
		removal.Icon, removal.Danger = "trash", true
		if d := l.Remove; d.Prompt != "" {
			removal.Kind, removal.Label = scene.MenuConfirm, d.Item+"…"
			removal.Prompt, removal.OK, removal.Cancel = d.Prompt, d.Item, d.Cancel
		}
		items = append(items, divider, removal)
	}
	return scene.Menu{Items: items}
}

// submenu lists the items under a row of the root. A field's options stay together, and in their order.
func (l layout) submenu(r *random.Rand, label string, inert []string) []scene.MenuItem {
	var runs [][]scene.MenuItem
	for _, f := range l.Fields {
		switch path, items := f.Options[0].Path(), l.itemsFor(l.offered[f]); {
		case path[0] != label:
		case len(path) == 2:
			runs = append(runs, items)
		default:
			runs = append(runs, []scene.MenuItem{{Kind: scene.MenuSubmenu, Label: path[1], Items: items}})
		}
	}
	for _, text := range inert {
		runs = append(runs, []scene.MenuItem{{Label: text}})
	}
	random.Shuffle(r, runs)
	var items []scene.MenuItem
	for i, run := range runs {
		if i > 0 && len(run)+len(runs[i-1]) > 2 {
			items = append(items, divider)
		}
		items = append(items, run...)
	}
	return items
}

// itemsFor lists the items that set some options, less those that are absent.
func (l layout) itemsFor(options []*domain.Option) (items []scene.MenuItem) {
	for _, option := range options {
		item := scene.MenuItem{Label: option.Item, Sets: l.facts(option)}
		if reason, refused := l.refused[option.Item]; refused {
			item.Needs = scene.Need{Never: true, Reason: reason}
		} else if rule := l.PrerequisiteOf(option); rule != nil {
			item.Needs = scene.Need{Facts: l.facts(l.Option(rule.Until)), Reason: rule.Reason}
		}
		if !slices.Contains(l.absent, option) {
			items = append(items, item)
		}
	}
	return items
}
