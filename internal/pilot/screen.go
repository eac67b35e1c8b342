package pilot

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed screen.ts
var screenSource string

//go:embed probe.ts
var probeSource string

var screenScript, probeScript = pagescript.Module(screenSource), pagescript.Module(probeSource, screenSource)

// A Point is a position in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// A Rect is a box in the viewport, in CSS pixels.
type Rect struct{ X, Y, Width, Height float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.Width }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.Height }

// Centre returns the middle of the box.
func (r Rect) Centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Grown returns r with each edge moved outwards by that much.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.X - by, r.Y - by, r.Width + 2*by, r.Height + 2*by}
}

// Holds reports whether all of o lies in r.
func (r Rect) Holds(o Rect) bool {
	return o.X >= r.X && o.Y >= r.Y && o.Right() <= r.Right() && o.Bottom() <= r.Bottom()
}

// Overlaps reports whether r and o share any area.
func (r Rect) Overlaps(o Rect) bool {
	return o.X < r.Right() && r.X < o.Right() && o.Y < r.Bottom() && r.Y < o.Bottom()
}

func (r Rect) String() string {
	return fmt.Sprintf("%.0fx%.0f at (%.0f, %.0f)", r.Width, r.Height, r.X, r.Y)
}

// A Screen is what a settled page shows.
type Screen struct {
	Viewport Rect
	// Levels are the open menu and its open submenus, the root first.
	Levels []Level
	// Owner is the DOM id of the surface that is marked as the open menu's.
	Owner string
	// StrayMenus counts the menus on screen that belong to no level.
	StrayMenus int

	// Only a Pilot reads the rest.

	// Fault is what stopped the page, and Notice what it tells the user.
	Fault, Notice string
	Signals       Signals
	// Focus and Hover are the DOM ids of the surfaces that have them.
	Focus, Hover string
	// RightClicks counts the page's contextmenu events.
	RightClicks int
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
}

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

func (p Pick) String() string {
	if p.Option != "" {
		return p.Path.String() + ": " + p.Option
	}
	return p.Path.String()
}

// Item returns a row of the level at the pick's depth, and its index there, or -1.
func (s Screen) Item(pick Pick) (Item, int) {
	depth := len(pick.Path) - 1
	if depth < 0 || depth >= len(s.Levels) || !s.Expanded().HasPrefix(tidyPath(pick.Path.Parent())) {
		return Item{}, -1
	}
	name := Tidy(pick.Path[depth])
	items := s.Levels[depth].Items
	is := func(label string) func(Item) bool {
		return func(item Item) bool { return item.Group == "" && item.Label == label }
	}
	var i int
	if pick.Option != "" {
		i = slices.IndexFunc(items, func(item Item) bool { return item.Group == name && item.Label == Tidy(pick.Option) })
	} else if i = slices.IndexFunc(items, is(name)); i < 0 {
		i = slices.IndexFunc(items, is(Tidy(pick.Path[depth]+"…"))) // a confirm item's path drops its ellipsis
	}
	if i < 0 {
		return Item{}, -1
	}
	return items[i], i
}

// Buttons returns those of the confirmation footer, if one is showing.
func (s Screen) Buttons() (all []Item) {
	for _, level := range s.Levels {
		all = append(all, level.Buttons...)
	}
	return all
}

// Expanded returns the labels of the items that say that their submenu is open.
func (s Screen) Expanded() scene.Path {
	var path scene.Path
	for _, level := range s.Levels {
		if i := slices.IndexFunc(level.Items, func(item Item) bool { return item.Expanded }); i >= 0 {
			path = append(path, level.Items[i].Label)
		}
	}
	return path
}

// Shows reports whether the submenu at path is open. The empty path is the root.
func (s Screen) Shows(path scene.Path) bool {
	return len(s.Levels) > len(path) && s.Expanded().HasPrefix(tidyPath(path))
}

// Tidy collapses white space, as a browser does when it draws text.
func Tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

func tidyPath(path scene.Path) scene.Path {
	tidy := make(scene.Path, len(path))
	for i, step := range path {
		tidy[i] = Tidy(step)
	}
	return tidy
}
