package scene

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// A Menu is a context menu. Any number of targets may share one; each keeps
// its own state.
type Menu struct {
	// MaxRows caps the root panel at that many rows and a half, so that it
	// scrolls. Rows rather than pixels hide the same items in every library.
	MaxRows int        `json:"max_rows,omitempty" yaml:"max_rows,omitempty"`
	Items   []MenuItem `json:"items" yaml:"items"`
}

// MenuKind says what a MenuItem is.
type MenuKind string

// The kinds of menu item, each with its own fields.
const (
	MenuAction  MenuKind = "action"  // Disabled. Choosing it closes the menu
	MenuSubmenu MenuKind = "submenu" // Items, in a pop-out
	MenuCheck   MenuKind = "check"   // Checked. The menu stays open
	MenuRadio   MenuKind = "radio"   // Options, Value. Drawn inline; the menu stays open
	MenuConfirm MenuKind = "confirm" // Prompt, OK, Cancel, in a footer
	MenuGroup   MenuKind = "group"   // Items, under a heading that is in no path
	MenuDivider MenuKind = "divider"
)

// A MenuItem is one entry of a menu. In a task file a bare string is an action.
type MenuItem struct {
	// Kind defaults to MenuAction; read it through Type.
	Kind  MenuKind `json:"kind,omitempty" yaml:"kind,omitempty"`
	Label string   `json:"label,omitempty" yaml:"label,omitempty"`
	Icon  string   `json:"icon,omitempty" yaml:"icon,omitempty"`
	// Shortcut is a hint, bound to no key.
	Shortcut string     `json:"shortcut,omitempty" yaml:"shortcut,omitempty"`
	Danger   bool       `json:"danger,omitempty" yaml:"danger,omitempty"`
	Disabled bool       `json:"disabled,omitempty" yaml:"disabled,omitempty"`
	Checked  bool       `json:"checked,omitempty" yaml:"checked,omitempty"`
	Options  []string   `json:"options,omitempty" yaml:"options,omitempty"`
	Value    string     `json:"value,omitempty" yaml:"value,omitempty"`
	Prompt   string     `json:"prompt,omitempty" yaml:"prompt,omitempty"`
	OK       string     `json:"ok,omitempty" yaml:"ok,omitempty"`
	Cancel   string     `json:"cancel,omitempty" yaml:"cancel,omitempty"`
	Items    []MenuItem `json:"items,omitempty" yaml:"items,omitempty"`
	// Sets is what an action, or a confirm item that is accepted, does to its target. Needs may keep either disabled.
	Sets  Facts `json:"sets,omitzero" yaml:"sets,omitempty"`
	Needs Need  `json:"needs,omitzero" yaml:"needs,omitempty"`
}

// Type returns the item's kind, with the default filled in.
func (m *MenuItem) Type() MenuKind { return cmp.Or(m.Kind, MenuAction) }

// isCommand reports whether the item is an action or a confirm item, the kinds that can set and need facts.
func (m *MenuItem) isCommand() bool { return m.Type() == MenuAction || m.Kind == MenuConfirm }

// Name returns the item's step in a path: its label, less the trailing
// ellipsis of a confirm item.
func (m *MenuItem) Name() string {
	if m.Kind == MenuConfirm {
		return strings.TrimSuffix(m.Label, "…")
	}
	return m.Label
}

// Buttons returns the labels of a confirm item's footer, with defaults filled in.
func (m *MenuItem) Buttons() (ok, cancel string) {
	return cmp.Or(m.OK, "Confirm"), cmp.Or(m.Cancel, "Cancel")
}

// A Path names a menu item by the submenus that lead to it, then its own name.
type Path []string

// HasPrefix reports whether p starts with all of prefix.
func (p Path) HasPrefix(prefix Path) bool {
	return len(p) >= len(prefix) && slices.Equal(p[:len(prefix)], prefix)
}

// Parent returns the path of the submenu that holds p, empty at the root.
func (p Path) Parent() Path { return slices.Clip(p[:max(len(p)-1, 0)]) }

// String joins the steps with arrows.
func (p Path) String() string { return strings.Join(p, " → ") }

// All yields every item but groups and dividers with its path, from top to
// bottom, a submenu before its items.
func (m Menu) All() iter.Seq2[Path, *MenuItem] {
	return func(yield func(Path, *MenuItem) bool) { walkMenu(m.Items, nil, yield) }
}

func walkMenu(items []MenuItem, parent Path, yield func(Path, *MenuItem) bool) bool {
	for i := range items {
		item, path := &items[i], parent
		if item.Kind != MenuGroup && item.Kind != MenuDivider {
			path = slices.Clip(slices.Concat(parent, Path{item.Name()}))
			if !yield(path, item) {
				return false
			}
		}
		if !walkMenu(item.Items, path, yield) {
			return false
		}
	}
	return true
}

// Find returns the item at exactly that path, or nil.
func (m Menu) Find(path Path) *MenuItem {
	if len(path) == 0 {
		return nil
	}
	for i := range m.Items {
		item := &m.Items[i]
		var found *MenuItem
		switch {
		case item.Kind == MenuGroup || item.Kind == MenuDivider:
			found = Menu{Items: item.Items}.Find(path)
		case item.Name() != path[0]:
		case len(path) == 1:
			found = item
		default:
			found = Menu{Items: item.Items}.Find(path[1:])
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// Locate returns the path of the first item of that kind and label, or nil.
// Checks and radio groups are unique by label within a menu.
func (m Menu) Locate(kind MenuKind, label string) Path {
	for p, item := range m.All() {
		if item.Type() == kind && item.Label == label {
			return p
		}
	}
	return nil
}
