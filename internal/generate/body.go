package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// mainMenu names the one menu of a composed scene.
const mainMenu = "main"

// A builder composes a scene. Its fields are what is settled beforehand.
type builder struct {
	vocabulary
	look   scene.Look
	layout string
	// frame is empty for the layout's own.
	frame scene.FrameKind
	// form is that of the surfaces, as in scene.Surface.
	form string
	// owners is how many surfaces have the menu. If it is one, the rest are decoys.
	owners int
	// names are the surfaces' labels, as many as may be needed, and column a heading for a table to have.
	names  []string
	column string
	// reference is nil for none.
	reference *scene.Node
	// compaction counts the attempts that did not fit the screen. The higher it is, the more optional detail is left out.
	compaction int
}

// formsOf lists the forms that suit each layout, the commoner ones twice.
var formsOf = map[string][]string{
	"isolated_card":   {"row", "row", "card", "pane", "shape", "shape"},
	"inline_surface":  {"row", "row", "card", "tree_node", "shape", "shape"},
	"settings_panel":  {"row", "tree_node", "pane"},
	"dashboard_panel": {"card"},
	"dashboard":       {"card"},
	"table_cell":      {"table_row", "table_cell"},
	"nested_scroll":   {"row"},
	"drawer_flow":     {"row", "row", "card", "tree_node"},
	"modal_flow":      {"row", "card", "table_row"},
}

// frameOfLayout lists the layouts whose frame is not a card.
var frameOfLayout = map[string]scene.FrameKind{"drawer_flow": scene.FrameDrawer, "modal_flow": scene.FrameModal}

// chooseForm picks a form that suits the layout, the domain and the number of owners.
func (b *builder) chooseForm(r *random.Rand) {
	forms := random.Filter(formsOf[b.layout], func(form string) bool {
		return (form != "shape" || b.Canvas && b.owners <= 6) && (form != "pane" || b.owners <= 3) && (form != "table_cell" || b.owners == 1)
	})
	b.form = "row"
	if len(forms) > 0 {
		b.form = random.Pick(r, forms)
	}
}

// pairedNames returns the domain's names in random order, near misses staying together.
func (v vocabulary) pairedNames(r *random.Rand) []string {
	pairs := slices.Collect(slices.Chunk(v.Names, 2))
	random.Shuffle(r, pairs)
	return slices.Concat(pairs...)
}

// scene composes a scene in which the first of the builder's names is a target.
func (b builder) scene(r *random.Rand, menu scene.Menu) *scene.Scene {
	s := &scene.Scene{
		Look:  b.look,
		Frame: scene.Frame{Kind: b.frame, Title: random.Pick(r, b.Titles)},
		Shell: scene.Shell{App: b.app},
		Menus: map[string]scene.Menu{mainMenu: menu},
	}
	if b.frame == "" {
		s.Frame.Kind = frameOfLayout[b.layout]
	}
	switch {
	case s.Frame.Kind == scene.FrameDrawer:
		s.Frame.Side = b.side(r)
		s.Frame.Footer = []string{random.OneOf(r, "Done", "Close")}
	case s.Frame.Kind == scene.FrameModal, b.layout == "settings_panel" && b.compaction < 2:
		s.Frame.Footer = random.OneOf(r, []string{"Done"}, []string{"Discard", "Save"}, []string{"Back", "Continue"})
	}

	main, width := b.surfaces(r)
	if b.layout == "nested_scroll" {
		main = b.scrolled(r, main)
	}
	if strings.HasPrefix(b.layout, "dashboard") && b.form != "card" {
		main = []scene.Node{{Kind: scene.KindBox, Dir: "grid", Cols: 1, Children: main}} // a dashboard of one panel
	}
	if b.reference != nil {
		main = slices.Insert(main, 0, *b.reference)
	}
	s.Frame.Width = width + 20*r.Below(4)
	b.surround(r, s, main)
	return s
}

// side puts a drawer where its placement is.
func (b builder) side(r *random.Rand) string {
	switch b.look.Placement {
	case "top_left", "bottom_left":
		return "left"
	case "center":
		return random.OneOf(r, "left", "right")
	default:
		return "right"
	}
}

// surfaces composes the targets and decoys, and returns how wide a frame they need.
func (b builder) surfaces(r *random.Rand) ([]scene.Node, int) {
	// scaled widens a frame whose width is given for small type.
	scaled := func(width int) int { return width * charWidthOf(b.look) / 7 }
	count := b.owners
	if count == 1 {
		count = r.Between(3, max(6-b.compaction, 3))
		if b.form == "pane" || b.layout == "nested_scroll" {
			count = min(count, 3)
		} else if b.form == "card" && count == 5 {
			count = 4 // fills its grid
		}
	}
	names := slices.Clone(b.names[:count])
	owner := func(name string) scene.Owner {
		if b.owners > 1 || name == b.names[0] {
			return scene.Owner{Menu: mainMenu}
		}
		return scene.Owner{}
	}
	random.Shuffle(r, names)
	switch b.form {
	case "table_row", "table_cell":
		return []scene.Node{b.table(r, names, owner)}, scaled(480)
	case "tree_node":
		return []scene.Node{b.tree(r, names, owner)}, scaled(380)
	}
	items := b.items(r, names)
	for i := range items {
		items[i].Owner = owner(items[i].Label)
	}
	switch b.form {
	case "shape":
		return []scene.Node{canvas(r, items)}, 500
	case "pane":
		return []scene.Node{{Kind: scene.KindBox, Dir: "row", Children: items}}, scaled(max(190*count, 440))
	case "card":
		cols := 3
		if count == 2 || count == 4 || b.layout == "drawer_flow" {
			cols = 2
		}
		return []scene.Node{{Kind: scene.KindBox, Dir: "grid", Cols: cols, Children: items}}, scaled(60 + 170*cols)
	default:
		return items, scaled(420)
	}
}

// items composes look-alikes: whatever detail one has, all have.
func (b builder) items(r *random.Rand, names []string) []scene.Node {
	detail, badges := random.Pick(r, b.Details), r.Coin() && b.form != "pane"
	detailed := b.compaction == 0 && (b.form != "row" || r.Below(3) > 0)
	items := make([]scene.Node, len(names))
	for i, name := range names {
		n := &items[i]
		*n = scene.Node{Kind: scene.KindItem, Look: b.form, Label: name}
		if b.form == "shape" {
			continue
		}
		n.Meta = fillDigits(r, b.Meta)
		if b.form == "row" {
			n.Look = ""
		}
		if b.form != "row" && b.compaction < 3 {
			n.Media = b.Media
		} else {
			n.Icon = b.Icon
		}
		if badges {
			n.Badges = []string{random.Pick(r, b.Badges)}
		}
		if detailed {
			n.Lines = []string{fillDigits(r, detail)}
		}
	}
	return items
}

// canvas scatters up to six shapes, each within a cell of its own.
func canvas(r *random.Rand, shapes []scene.Node) scene.Node {
	const cols, cellWidth, cellHeight, inset = 3, 150, 104, 8
	for i, cell := range random.Sample(r, []int{0, 1, 2, 3, 4, 5}, len(shapes)) {
		width, height := r.Between(96, cellWidth-2*inset), r.Between(40, cellHeight-2*inset)
		shapes[i].Size = []int{width, height}
		shapes[i].At = []int{
			cell%cols*cellWidth + r.Between(inset, cellWidth-inset-width),
			cell/cols*cellHeight + r.Between(inset, cellHeight-inset-height),
		}
	}
	return scene.Node{Kind: scene.KindCanvas, Width: cols * cellWidth, Height: 2 * cellHeight, Children: shapes}
}

func (b builder) table(r *random.Rand, names []string, owner func(string) scene.Owner) scene.Node {
	table := scene.Node{Kind: scene.KindTable, Striped: r.Below(3) == 0}
	for _, column := range b.Columns {
		table.Columns = append(table.Columns, column[0])
	}
	at := slices.Index(table.Columns, b.column)
	if at < 1 {
		at = r.Between(1, len(table.Columns)-1)
		if b.column != "" {
			table.Columns[at] = b.column
		}
	}
	for _, name := range names {
		row := scene.Row{Label: name}
		for _, column := range b.Columns[1:] {
			row.Cells = append(row.Cells, scene.Cell{Text: fillDigits(r, column[1])})
		}
		if b.form == "table_row" {
			row.Owner = owner(name)
		} else {
			row.Cells[at-1].Owner = owner(name)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// tree hangs the names under folders. A folder is a tree node like any other,
// so it takes the place of the last name, and has the menu if they all do.
func (b builder) tree(r *random.Rand, names []string, owner func(string) scene.Owner) scene.Node {
	folders := random.Sample(r, b.Folders, max(len(names)/3, 1))
	folders = folders[:min(len(folders), len(names)-1)]
	kept := b.names[:len(names)-len(folders)]
	tree := scene.Node{Kind: scene.KindTree}
	for _, label := range folders {
		tree.Nodes = append(tree.Nodes, scene.TreeNode{Label: label, Icon: "folder-open", Owner: owner(label)})
	}
	for i, name := range random.Filter(names, func(name string) bool { return slices.Contains(kept, name) }) {
		folder := &tree.Nodes[i%len(folders)]
		folder.Children = append(folder.Children, scene.TreeNode{Label: name, Icon: b.Icon, Meta: fillDigits(r, b.Meta), Owner: owner(name)})
	}
	return tree
}

// scrolled puts nodes in a box that shows them all and scrolls on to a section of decoys.
func (b builder) scrolled(r *random.Rand, nodes []scene.Node) []scene.Node {
	const decoys = 5
	shown := newEstimate(b.look).column(nodes, area{width: 400})
	b.form = "row"
	older := scene.Node{Kind: scene.KindBox, Title: random.OneOf(r, "Earlier", "Older", "Inactive"), Children: b.items(r, b.names[len(b.names)-decoys:])}
	return []scene.Node{{Kind: scene.KindBox, Height: min(shown+70, 520), Children: append(nodes, older)}}
}

// surround adds the look's clutter above, below and beside the main nodes.
func (b builder) surround(r *random.Rand, s *scene.Scene, main []scene.Node) {
	count := widgetsFor[b.look.Clutter]
	if count > 0 && b.compaction < 2 {
		count += r.Below(count/3 + 2)
	}
	hasSidebar := s.Frame.Kind != scene.FrameDrawer && s.Frame.Width <= 640 &&
		(b.layout == "settings_panel" || b.layout == "dashboard_panel" && r.Coin() || b.compaction > 1)
	var above, below, sidebar []scene.Node
	for _, group := range widgetGroups(r, b.Widgets, count) {
		switch kind := group[0].Kind; {
		case hasSidebar && kind != scene.KindChips && kind != scene.KindBanner && kind != scene.KindText:
			sidebar = append(sidebar, group...)
		case kind == scene.KindChips:
			above = slices.Insert(above, 0, inRow(group))
		case (kind == scene.KindStat || kind == scene.KindBanner) && r.Coin():
			above = append(above, inRow(group))
		default:
			below = append(below, inRow(group))
		}
	}
	if len(sidebar) > 0 {
		side := scene.Node{Kind: scene.KindBox, Width: 26 * charWidthOf(b.look), Children: sidebar}
		if b.layout == "settings_panel" {
			side.Title = "At a glance"
			if slices.ContainsFunc(sidebar, func(n scene.Node) bool { return n.Kind != scene.KindStat }) {
				side.Title = "Configuration"
			}
		}
		columns := []scene.Node{{Kind: scene.KindBox, Children: main}, side}
		random.Shuffle(r, columns)
		main = []scene.Node{{Kind: scene.KindBox, Dir: "row", Children: columns}}
		s.Frame.Width += side.Width
	}
	s.Body = slices.Concat(above, main, below)
}

// padNames returns names with numbered ones added until there are n.
func padNames(names []string, n int) []string {
	for i := 0; len(names) < n; i++ {
		if name := "Item " + strconv.Itoa(101+i); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
