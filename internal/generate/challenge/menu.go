package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

var divider = scene.MenuItem{Kind: scene.MenuDivider}

// menu puts the plain actions first, then the submenus, and the removal last, as products do.
// Within those it shuffles, so that no string of keys finds an item by its place.
func (s stage) menu() scene.Menu {
	r := random.New(s.shuffle, "menu")
	var actions, submenus []scene.MenuItem
	for _, entry := range random.Sample(r, s.Menu, len(s.Menu)) {
		item := scene.MenuItem{Icon: entry[0], Label: entry[1]}
		if item.Items = s.submenu(r, entry[1], entry[2:]); item.Items == nil {
			actions = append(actions, item)
		} else {
			item.Kind = scene.MenuSubmenu
			submenus = append(submenus, item)
		}
	}
	items := slices.Concat(actions, []scene.MenuItem{divider}, submenus)
	for _, removal := range s.setters([]*option{s.removal()}) {
		removal.Icon, removal.Danger = "trash", true
		if d := s.Remove; d.Prompt != "" {
			removal.Kind, removal.Label = scene.MenuConfirm, d.Item+"…"
			removal.Prompt, removal.OK, removal.Cancel = d.Prompt, d.Item, d.Cancel
		}
		items = append(items, divider, removal)
	}
	return scene.Menu{Items: items}
}

// submenu lists the items under a row of the root. A field's options stay together, and in their order.
func (s stage) submenu(r *random.Rand, label string, inert []string) []scene.MenuItem {
	var runs [][]scene.MenuItem
	for _, f := range s.Fields {
		switch path, items := f.Options[0].path(), s.setters(s.offered[f]); {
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

func (s stage) setters(deeds []*option) (items []scene.MenuItem) {
	for _, deed := range deeds {
		item := scene.MenuItem{Label: deed.Item, Sets: s.facts(deed)}
		if reason, barred := s.bars[deed.Item]; barred {
			item.Needs = scene.Need{Never: true, Reason: reason}
		} else if gate := s.gate(deed); gate != nil {
			item.Needs = scene.Need{Facts: s.facts(s.option(gate.Until)), Reason: gate.Reason}
		}
		if !slices.Contains(s.absent, deed) {
			items = append(items, item)
		}
	}
	return items
}
