package scene

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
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
	MenuConfirm MenuKind = "confirm" // Prompt, OK, Cancel, in a footer, or in a dialog if Modal
	MenuGroup   MenuKind = "group"   // Items, under a heading that is in no path
	MenuDivider MenuKind = "divider"

	MenuCut        MenuKind = "cut"        // holds the subjects, for a paste to move
	MenuCopy       MenuKind = "copy"       // holds the subjects, for a paste to copy
	MenuPaste      MenuKind = "paste"      // puts what is held in the target, or beside it if it is no place
	MenuRename     MenuKind = "rename"     // Prompt, OK, Cancel, Forbid, in a dialog with a text field
	MenuCreate     MenuKind = "create"     // the same, and Makes. It puts the new entry where a paste would
	MenuProperties MenuKind = "properties" // Fields, in a dialog that changes nothing
)

// A MenuItem is one entry of a menu. In a task file a bare string is an action.
type MenuItem struct {
	// Kind defaults to MenuAction; read it through Type.
	Kind  MenuKind `json:"kind,omitempty" yaml:"kind,omitempty"`
	Label string   `json:"label,omitempty" yaml:"label,omitempty"`
	// Many is the label while the menu has several subjects, with {n} for their number. Read it through Scene.LabelFor.
	Many string `json:"many,omitempty" yaml:"many,omitempty"`
	Icon string `json:"icon,omitempty" yaml:"icon,omitempty"`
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
	Modal    bool       `json:"modal,omitempty" yaml:"modal,omitempty"`
	// Forbid lists the characters that a name may not have.
	Forbid string   `json:"forbid,omitempty" yaml:"forbid,omitempty"`
	Makes  Template `json:"makes,omitzero" yaml:"makes,omitempty"`
	Fields []string `json:"fields,omitempty" yaml:"fields,omitempty"`
	// Sets is what an action, or a confirm item that is accepted, does to each subject, and Also what it does to other targets.
	Sets Facts    `json:"sets,omitzero" yaml:"sets,omitempty"`
	Also []Change `json:"also,omitempty" yaml:"also,omitempty"`
	// Permanent keeps that change, and all before it, from being undone.
	Permanent bool `json:"permanent,omitempty" yaml:"permanent,omitempty"`
	// Needs may keep the item disabled. A submenu has none.
	Needs Need `json:"needs,omitzero" yaml:"needs,omitempty"`
}

// A Template describes the entry that a create item makes.
type Template struct {
	// Menu is a key of Scene.Menus.
	Menu   string `json:"menu,omitempty" yaml:"menu,omitempty"`
	Icon   string `json:"icon,omitempty" yaml:"icon,omitempty"`
	Folder bool   `json:"folder,omitempty" yaml:"folder,omitempty"`
}

// Type returns the item's kind, with the default filled in.
func (m *MenuItem) Type() MenuKind { return cmp.Or(m.Kind, MenuAction) }

// ChosenBy returns the type of the event that reports choosing the item. It is empty for a group or a divider.
func (m *MenuItem) ChosenBy() EventType {
	switch m.Type() {
	case MenuAction, MenuCut, MenuCopy, MenuPaste:
		return EventActivate
	case MenuConfirm, MenuRename, MenuCreate, MenuProperties:
		return EventRequest
	case MenuSubmenu:
		return EventExpand
	case MenuCheck:
		return EventCheck
	case MenuRadio:
		return EventRadio
	default:
		return ""
	}
}

// IsCommand reports whether the item does something once, as opposed to holding a value or other items.
func (m *MenuItem) IsCommand() bool {
	return m.ChosenBy() == EventActivate || m.ChosenBy() == EventRequest
}

// OpensModal reports whether choosing the item closes the menu and opens a modal dialog.
func (m *MenuItem) OpensModal() bool {
	return m.ChosenBy() == EventRequest && (m.Kind != MenuConfirm || m.Modal)
}

// AsksForName reports whether the item's dialog has a text field.
func (m *MenuItem) AsksForName() bool { return m.Kind == MenuRename || m.Kind == MenuCreate }

// ChangesFacts reports whether the item can change what the screen shows of some target, or make one.
func (m *MenuItem) ChangesFacts() bool {
	return !m.Sets.IsZero() || len(m.Also) > 0 || m.Kind == MenuPaste || m.AsksForName()
}

// Name returns the item's step in a path: its label, less the trailing
// ellipsis of an item that asks something first.
func (m *MenuItem) Name() string {
	if m.ChosenBy() == EventRequest {
		return strings.TrimSuffix(m.Label, "…")
	}
	return m.Label
}

// Buttons returns the labels of the buttons of an item's footer or dialog, with defaults filled in.
// A properties dialog has only the second, which dismisses it.
func (s *Scene) Buttons(item *MenuItem) (ok, cancel string) {
	words := s.Say()
	switch item.Kind {
	case MenuRename:
		return cmp.Or(item.OK, words.Rename), cmp.Or(item.Cancel, words.Cancel)
	case MenuCreate:
		return cmp.Or(item.OK, words.Create), cmp.Or(item.Cancel, words.Cancel)
	case MenuProperties:
		return "", cmp.Or(item.Cancel, words.Close)
	default:
		return cmp.Or(item.OK, words.Confirm), cmp.Or(item.Cancel, words.Cancel)
	}
}

// showsCount reports whether an item says by default how many it acts on. Those under an item of the root panel need not.
func showsCount(path Path, item *MenuItem) bool {
	return len(path) == 1 && !item.AsksForName() && item.Kind != MenuProperties && item.Kind != MenuPaste
}

// ManyLabel returns the label of the item at path while its menu has several subjects, with {n} for their number.
func (s *Scene) ManyLabel(menu Menu, path Path) string {
	item := menu.Find(path)
	if item == nil {
		return ""
	}
	if item.Many != "" || !showsCount(path, item) {
		return cmp.Or(item.Many, item.Label)
	}
	label, many := strings.TrimSuffix(item.Label, "…"), s.Say().Many
	if many == english.Many && item.IsCommand() && !strings.Contains(label, " ") {
		many = "{item} {n} items" // an English command of one word is a verb
	}
	return Fill(many, "item", label) + item.Label[len(label):]
}

// LabelFor returns what the item at path shows while its menu has that many subjects.
func (s *Scene) LabelFor(menu Menu, path Path, subjects int) string {
	item := menu.Find(path)
	if item != nil && subjects < 2 {
		return item.Label
	}
	return Fill(s.ManyLabel(menu, path), "n", strconv.Itoa(subjects))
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

// hasItem reports whether some menu has an item of one of those kinds.
func (s *Scene) hasItem(kinds ...MenuKind) bool {
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			if slices.Contains(kinds, item.Kind) {
				return true
			}
		}
	}
	return false
}
