package pilot

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed screen.ts
var screenSource string

//go:embed probe.ts
var probeSource string

var (
	screenScript = pagescript.Module(screenSource)
	probeScript  = pagescript.Module(probeSource, pagescript.Sibling{Name: "screen", Source: screenSource})
)

// A Screen is what a settled page shows.
type Screen struct {
	Viewport Rect
	// Levels are the open menu and its open submenus, the root first.
	Levels []Level
	// Owner is the DOM id of the surface that is marked as the open menu's.
	Owner string
	// StrayMenus counts the menus on screen that belong to no level.
	StrayMenus int
	// Modal is the dialog that an item has opened, and Search the search field. Each is nil if there is none.
	Modal  *Modal
	Search *Field
	// FocusIn is the DOM id of the surface that has or holds the focus.
	FocusIn string
	// CanUndo says that the toast shows its button.
	CanUndo bool

	// Only a Pilot reads the rest.

	// Fault is what stopped the page, and Notice what it tells the user.
	Fault, Notice string
	Signals       Signals
	// Focus and Hover are the DOM ids of the surfaces that have them.
	Focus, Hover string
	// RightClicks counts the page's contextmenu events.
	RightClicks int
}

// A Modal is a dialog over the scene.
type Modal struct {
	// Text is all that it spells, and Alert why a name was refused.
	Title, Text, Alert string
	Rect               Rect
	Field              *Field
	Buttons            []Item
	HasFocus           bool
}

// A Field is a text field. Selected says that all of its text is.
type Field struct {
	Value             string
	Focused, Selected bool
}

// Signals are the ways in which a page tells of success.
type Signals struct {
	Banner, BannerVisible bool
	// Attribute is data-task-done, and Flag the window's done flag as text.
	Attribute, Flag string
	// Announced has the task id of each success event.
	Announced []string
}

// None reports whether no signal exists.
func (s Signals) None() bool {
	return !s.Banner && s.Attribute == "" && s.Flag == "" && len(s.Announced) == 0
}

// All reports whether every signal tells of that task's success, the event once.
func (s Signals) All(taskID string) bool {
	return s.BannerVisible && s.Attribute == "true" && s.Flag == "true" && slices.Equal(s.Announced, []string{taskID})
}

// A Level is one panel of an open menu.
type Level struct {
	// HasRole says that the panel holds an element with the role menu.
	HasRole bool
	// Port is the part of Rect that scrolls.
	Rect, Port Rect
	ScrollMax  float64
	// Buttons are those of the confirmation footer.
	Items, Buttons []Item
}

// An Item is a menu's row, a radio option or a footer's button.
type Item struct {
	Role, Label string
	// Name is its step in a path, once Screen.Named has filled it in. The label may also say how many it acts on.
	Name string
	// Text is all that a row spells, and Pictured says that it shows an icon or a mark.
	Text     string
	Pictured bool
	// Group is the heading above a radio option.
	Group                                                string
	Checked, Disabled, Popup, Expanded, Focused, Hovered bool
	// Hidden says that it is wholly scrolled out of its panel.
	Hidden bool
	Rect   Rect
	// Point is where a click would reach its label, or nil if none would.
	Point *Point

	// groupName is to Group what Name is to Label.
	groupName string
}

func (item Item) name() string { return cmp.Or(item.Name, item.Label) }

// A Pick names one row of a menu: the item at Path, or that Option of the radio group there.
type Pick struct {
	Path   scene.Path
	Option string
}

// PickOf returns the row that is chosen to cause an event.
func PickOf(e scene.Event) Pick {
	option, _ := e.Value.(string)
	return Pick{e.Path, option}
}

// RowOf returns an item's row, which for a radio group is that of its first option.
func RowOf(path scene.Path, item *scene.MenuItem) Pick {
	if len(item.Options) > 0 {
		return Pick{Path: path, Option: item.Options[0]}
	}
	return Pick{Path: path}
}

func (p Pick) String() string {
	if p.Option != "" {
		return p.Path.String() + ": " + p.Option
	}
	return p.Path.String()
}

// Named returns the screen of st with the Name of each row filled in.
func (s Screen) Named(x *scene.Index, st scene.State) Screen {
	target, ok := x.TargetIn(st, st.OpenTarget())
	if !ok {
		return s
	}
	menu, subjects := x.Menus[target.Menu], len(st.Subjects())
	s.Levels = slices.Clone(s.Levels)
	for depth := range s.Levels {
		parent, names := s.Expanded(), map[string]string{}
		parent = parent[:min(depth, len(parent))]
		for path := range menu.All() {
			if slices.Equal(tidyPath(path.Parent()), parent) {
				names[Tidy(x.LabelFor(menu, path, subjects))] = Tidy(path[len(parent)])
			}
		}
		items := slices.Clone(s.Levels[depth].Items)
		for i := range items {
			if item := &items[i]; item.Group == "" {
				item.Name = names[item.Label]
			} else {
				item.groupName = names[item.Group]
			}
		}
		s.Levels[depth].Items = items
	}
	return s
}

// Item returns a row of the level at the pick's depth, and its index there, or -1.
func (s Screen) Item(pick Pick) (Item, int) {
	depth := len(pick.Path) - 1
	if depth < 0 || depth >= len(s.Levels) || !s.Expanded().HasPrefix(tidyPath(pick.Path.Parent())) {
		return Item{}, -1
	}
	name := Tidy(pick.Path[depth])
	items := s.Levels[depth].Items
	find := func(group, label string) int {
		return slices.IndexFunc(items, func(item Item) bool {
			return cmp.Or(item.groupName, item.Group) == group && item.name() == Tidy(label)
		})
	}
	i := find("", name)
	if pick.Option != "" {
		i = find(name, pick.Option)
	} else if i < 0 {
		i = find("", pick.Path[depth]+"…") // a confirm item's path drops its ellipsis
	}
	if i < 0 {
		return Item{}, -1
	}
	return items[i], i
}

// focused returns the label of the menu's row that has the focus, if any.
func (s Screen) focused() string {
	for _, level := range s.Levels {
		if i := slices.IndexFunc(level.Items, func(item Item) bool { return item.Focused }); i >= 0 {
			return level.Items[i].Label
		}
	}
	return ""
}

// Buttons returns those of the confirmation footer, if one is showing.
func (s Screen) Buttons() (all []Item) {
	for _, level := range s.Levels {
		all = append(all, level.Buttons...)
	}
	return all
}

// Expanded returns the names of the items that say that their submenu is open.
func (s Screen) Expanded() scene.Path {
	var path scene.Path
	for _, level := range s.Levels {
		if i := slices.IndexFunc(level.Items, func(item Item) bool { return item.Expanded }); i >= 0 {
			path = append(path, level.Items[i].name())
		}
	}
	return path
}

// Shows reports whether the submenu at path is open. The empty path is the root.
func (s Screen) Shows(path scene.Path) bool {
	return len(s.Levels) > len(path) && s.Expanded().HasPrefix(tidyPath(path))
}

// Tidy collapses white space, as a browser does when it draws text, and drops the isolates of Scene.Quote, which draw nothing.
func Tidy(text string) string { return strings.Join(strings.Fields(isolates.Replace(text)), " ") }

var isolates = strings.NewReplacer("\u2068", "", "\u2069", "")

func tidyPath(path scene.Path) scene.Path {
	tidy := make(scene.Path, len(path))
	for i, step := range path {
		tidy[i] = Tidy(step)
	}
	return tidy
}
