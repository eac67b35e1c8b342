package scene

import (
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

// stateKeys are what a target's state may name: its menu's checks, radio groups and fields of properties.
type stateKeys struct {
	checks, radios map[string]*MenuItem
	fields         map[string]bool
	// These keep one mistake about fields from being reported on every target.
	unknownFields map[string]bool
	lacksFields   bool
}

// A panel is one level of a menu. Groups share their panel's names.
type panel struct {
	stateKeys
	depth   int
	names   map[string]bool
	inGroup bool
}

func (v *validator) menu(name string) {
	menu, at := v.scene.Menus[name], problem.Path{"menus", name}
	found := stateKeys{checks: map[string]*MenuItem{}, radios: map[string]*MenuItem{}, fields: map[string]bool{}, unknownFields: map[string]bool{}}
	v.between(at, "max_rows", menu.MaxRows, 1, maxMenuItems)
	v.menuItems(at, menu.Items, panel{stateKeys: found, depth: 1, names: map[string]bool{}})
	count := 0
	for _, item := range menu.All() {
		count++
		for _, field := range item.Fields {
			found.fields[field] = true
		}
		found.lacksFields = found.lacksFields || item.Kind == MenuProperties && len(item.Fields) == 0
	}
	v.stateKeys[name] = found
	if count == 0 || count > maxMenuItems {
		v.Add(at.To("items"), "the menu %q has %d items; it must have from 1 to %d", name, count, maxMenuItems)
	}
}

func (v *validator) menuItems(parent problem.Path, items []MenuItem, in panel) {
	for i := range items {
		item, at := &items[i], parent.To("items", i)
		v.itemPaths[item] = at
		if !v.keys(at, vocab.MenuItems, string(item.Type()), item) || item.Kind == MenuDivider {
			continue
		}
		v.oneOf(at, "icon", item.Icon, iconNames)
		v.name(at, "label", item.Label)
		v.name(at, "many", item.Many)
		if strings.ContainsAny(strings.ReplaceAll(item.Many, "{n}", ""), "{}") {
			v.Add(at.To("many"), "the only placeholder in many is {n}, the number of entries")
		}
		if item.Kind == MenuGroup {
			v.group(at, item, in)
			continue
		}
		isDuplicate := item.Label != "" && in.names[item.Name()]
		if isDuplicate {
			v.Add(at.To("label"), "two items of one panel are labelled %q", item.Name())
		}
		in.names[item.Name()] = true
		switch item.Kind {
		case MenuSubmenu:
			v.submenu(at, item, in)
		case MenuCheck:
			v.toggle(at, item, in.checks, isDuplicate)
		case MenuRadio:
			v.toggle(at, item, in.radios, isDuplicate)
			v.radio(at, item)
		case MenuConfirm, MenuRename, MenuCreate, MenuProperties:
			v.dialog(at, item)
		default:
		}
	}
}

func (v *validator) group(at problem.Path, item *MenuItem, in panel) {
	if in.inGroup {
		v.Add(at, "the group %q is inside another group; put it beside it, or in a submenu", item.Label)
	}
	in.inGroup = true
	v.menuItems(at, item.Items, in)
}

func (v *validator) submenu(at problem.Path, item *MenuItem, in panel) {
	if in.depth == maxPanels {
		v.Add(at, "the submenu %q would be panel %d; a menu has at most %d levels", item.Label, maxPanels+1, maxPanels)
	}
	if len(item.Items) > 0 && !slices.ContainsFunc(item.Items, func(m MenuItem) bool { return m.Kind != MenuDivider }) {
		v.Add(at.To("items"), "the submenu %q has only dividers", item.Label)
	}
	v.menuItems(at, item.Items, panel{stateKeys: in.stateKeys, depth: in.depth + 1, names: map[string]bool{}})
}

func (v *validator) toggle(at problem.Path, item *MenuItem, seen map[string]*MenuItem, reported bool) {
	if seen[item.Label] != nil && item.Label != "" && !reported {
		v.Add(at.To("label"), "the menu has two items of kind %s labelled %q; predicates name them by label alone", item.Kind, item.Label)
	}
	seen[item.Label] = item
}

func (v *validator) radio(at problem.Path, item *MenuItem) {
	if n := len(item.Options); n == 1 || n > maxMenuItems {
		v.Add(at.To("options"), "the radio group %q must have from 2 to %d options, not %d", item.Label, maxMenuItems, n)
		return
	}
	v.noneEmpty(at, "options", item.Options)
	for i, option := range item.Options {
		v.name(at, "options", option)
		if slices.Contains(item.Options[:i], option) {
			v.Add(at.To("options", i), "the radio group %q has the option %q twice", item.Label, option)
		}
	}
	if item.Value != "" && len(item.Options) > 0 {
		v.option(at.To("value"), item, item.Value)
	}
}

func (v *validator) option(at problem.Path, radio *MenuItem, value string) {
	if !slices.Contains(radio.Options, value) {
		v.Add(at, "%q is not an option of %q%s", value, radio.Label, suggest.Hint(value, radio.Options))
	}
}

// dialog checks an item that opens a footer or a modal.
func (v *validator) dialog(at problem.Path, item *MenuItem) {
	if ok, cancel := v.scene.Buttons(item); ok == cancel {
		v.Add(at.To("ok"), "both buttons of %q are labelled %q", item.Label, ok)
	}
	if item.Label != "" && item.Name() == "" {
		v.Add(at.To("label"), "a %s item needs a label before its ellipsis", item.Kind)
	}
	v.noneEmpty(at, "fields", item.Fields)
	for i, field := range item.Fields {
		if slices.Contains(item.Fields[:i], field) {
			v.Add(at.To("fields", i), "%q has the field %q twice", item.Label, field)
		}
	}
	if item.Kind != MenuCreate || item.Makes == (Template{}) {
		return
	}
	v.oneOf(at.To("makes"), "icon", item.Makes.Icon, iconNames)
	if _, ok := v.scene.Menus[item.Makes.Menu]; !ok {
		v.Add(at.To("makes", "menu"), "what is made needs a menu, and there is no %q under menus%s", item.Makes.Menu, hintAmong(item.Makes.Menu, v.scene.Menus))
	}
}

// owner checks a part's menu and starting state.
func (v *validator) owner(at problem.Path, o *Owner) {
	v.ownerPaths[o] = at
	if o.Menu == "" {
		if len(o.State.Checked)+len(o.State.Radio)+len(o.State.Needs)+len(o.State.Properties) > 0 {
			v.Add(at.To("state"), "state needs a menu beside it")
		}
		return
	}
	menu, ok := v.stateKeys[o.Menu]
	if !ok {
		v.Add(at.To("menu"), "no menu %q under menus%s", o.Menu, hintAmong(o.Menu, v.stateKeys))
		return
	}
	for _, field := range slices.Sorted(maps.Keys(o.State.Properties)) {
		if !menu.fields[field] && !menu.lacksFields && !menu.unknownFields[field] {
			v.Add(at.To("state", "properties", field), "no properties item of the menu %q has the field %q%s", o.Menu, field, hintAmong(field, menu.fields))
			menu.unknownFields[field] = true
		}
	}
	for _, label := range slices.Sorted(maps.Keys(o.State.Checked)) {
		if menu.checks[label] == nil {
			v.Add(at.To("state", "checked", label), "the menu %q has no check %q%s", o.Menu, label, hintAmong(label, menu.checks))
		}
	}
	for _, label := range slices.Sorted(maps.Keys(o.State.Radio)) {
		if radio := menu.radios[label]; radio != nil {
			v.option(at.To("state", "radio", label), radio, o.State.Radio[label])
		} else {
			v.Add(at.To("state", "radio", label), "the menu %q has no radio group %q%s", o.Menu, label, hintAmong(label, menu.radios))
		}
	}
}

func hintAmong[V any](name string, known map[string]V) string {
	return suggest.Hint(name, slices.Sorted(maps.Keys(known)))
}
