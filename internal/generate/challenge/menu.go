package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

var divider = scene.MenuItem{Kind: scene.MenuDivider}

const (
	folderMenuName  = "folder"
	pasteLabel      = "Paste"
	propertiesLabel = "Properties"
	// longMenuRows is how many rows a menu with many settings shows at a time.
	longMenuRows = 12
)

// menu puts the plain actions first, then the submenus and any settings, and the removal last, as products do.
// Within those it shuffles, so that no string of keys finds an item by its place.
func (l layout) menu() scene.Menu {
	r := random.New(l.menuSeed, "menu")
	var actions, submenus []scene.MenuItem
	for _, entry := range random.Sample(r, l.Menu, len(l.Menu)) {
		item := scene.MenuItem{Icon: entry[0], Label: entry[1], Items: l.submenu(r, entry[1], entry[2:])}
		if item.Items != nil {
			item.Kind = scene.MenuSubmenu
			submenus = append(submenus, item)
		} else if len(entry) == 2 && !l.misleads(entry[1]) {
			actions = append(actions, item)
		}
	}
	if l.suite == Workflow {
		actions = append(actions, l.commands()...)
		random.Shuffle(r, actions)
	}
	items := slices.Concat(actions, []scene.MenuItem{divider}, submenus, l.settingItems())
	for _, removal := range l.itemsFor([]*domain.Option{l.Removal()}) {
		removal.Icon, removal.Danger = "trash", true
		if d := l.Remove; d.Prompt != "" {
			removal.Kind, removal.Label = scene.MenuConfirm, d.Item+"…"
			removal.Prompt, removal.OK, removal.Cancel = d.Prompt, d.Item, d.Cancel
			removal.Modal = l.confirmsModally
			if l.suite == Workflow {
				removal.Prompt = "Do you want to go ahead?" // the domain's own speaks of one row, and several may be selected
			}
		}
		items = append(items, divider, removal)
	}
	if l.hasLongMenu() {
		return scene.Menu{Items: items, MaxRows: longMenuRows}
	}
	return scene.Menu{Items: items}
}

// misleads reports whether a label of the domain's menu that does nothing would be taken, in the workflow suite, for an item that works.
func (l layout) misleads(label string) bool {
	isEmptiedSubmenu := slices.ContainsFunc(l.Fields, func(f *domain.Field) bool { return f.Options[0].Path()[0] == label })
	return l.suite == Workflow && (isEmptiedSubmenu || slices.Contains(domain.Commands, label))
}

// commands lists the items that the workflow suite adds to a row's menu. There is no Copy, or a copy and a removal would look like a move.
func (l layout) commands() (items []scene.MenuItem) {
	if !slices.Contains(l.absent, renaming) {
		items = append(items, scene.MenuItem{Kind: scene.MenuRename, Label: renaming.Item + "…", Icon: "edit", Needs: l.refusal(renaming)})
	}
	if l.form == Tree {
		items = append(items, scene.MenuItem{Kind: scene.MenuCut, Label: cutting.Item, Icon: "scissors", Needs: l.refusal(cutting)})
	}
	if l.hiddenName() != "" {
		item := scene.MenuItem{Kind: scene.MenuProperties, Label: propertiesLabel, Icon: "info"}
		for _, field := range l.propertyFields() {
			item.Fields = append(item.Fields, field.Name)
		}
		for _, m := range l.Measures {
			item.Fields = append(item.Fields, m.Name)
		}
		items = append(items, item)
	}
	return items
}

// folderMenu has the only Paste, so that a folder which refuses it takes nothing.
func folderMenu() scene.Menu {
	return scene.Menu{Items: []scene.MenuItem{
		{Label: "Open in new tab", Icon: "external"}, {Kind: scene.MenuPaste, Label: pasteLabel, Icon: "clipboard"},
		divider, {Label: "Copy link to folder", Icon: "link"},
	}}
}

// refusal is the need of an item that can be chosen on no row, and otherwise zero.
func (l *listing) refusal(option *domain.Option) scene.Need {
	reason, isRefused := l.refused[option.Item]
	return scene.Need{Never: isRefused, Reason: reason}
}

// submenu lists the items under a row of the root. A field's options stay together, and in their order.
func (l layout) submenu(r *random.Rand, label string, inert []string) []scene.MenuItem {
	var runs [][]scene.MenuItem
	for _, f := range random.Filter(l.Fields, l.canChange) {
		switch path, items := f.Options[0].Path(), l.itemsFor(l.offered[f]); {
		case path[0] != label:
		case len(path) == 2:
			runs = append(runs, items)
		default:
			runs = append(runs, []scene.MenuItem{{Kind: scene.MenuSubmenu, Label: path[1], Items: items}})
		}
	}
	for _, text := range slices.DeleteFunc(slices.Clone(inert), l.misleads) {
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
		item := scene.MenuItem{Label: option.Item, Sets: l.facts(option), Needs: l.refusal(option)}
		if rule := l.prerequisiteOf(option); rule != nil && !item.Needs.Never {
			item.Needs = scene.Need{Facts: l.facts(l.Option(rule.Until)), Reason: rule.Reason}
		}
		if !slices.Contains(l.absent, option) {
			items = append(items, item)
		}
	}
	return items
}

// pathOf returns the place in a row's menu of the item that sets an option, or starts on that.
func (l *listing) pathOf(option *domain.Option) scene.Path {
	switch {
	case l.isFolder(option):
		return scene.Path{cutting.Item}
	case option.IsRemoval() || option.Field.Submenu == "":
		return scene.Path{option.Item}
	default:
		return option.Path()
	}
}
