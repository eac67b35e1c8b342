package generate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// menuKey names the one menu of a composed scene.
const menuKey = "main"

// A plan is all that is settled before a scene's body is composed.
type plan struct {
	*domain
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
	// squeeze grows with each attempt that did not fit the screen, and sheds what is optional.
	squeeze int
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

// chooseForm picks a form that suits the layout, the domain and the number of owners.
func (pl *plan) chooseForm(r *random.Rand) {
	forms := random.Filter(formsOf[pl.layout], func(form string) bool {
		return (form != "shape" || pl.Canvas && pl.owners <= 6) && (form != "pane" || pl.owners <= 3) && (form != "table_cell" || pl.owners == 1)
	})
	if pl.form = "row"; len(forms) > 0 {
		pl.form = random.Pick(r, forms)
	}
}

// pairedNames returns the domain's names in random order, near misses staying together.
func (d *domain) pairedNames(r *random.Rand) []string {
	pairs := slices.Collect(slices.Chunk(d.Names, 2))
	random.Shuffle(r, pairs)
	return slices.Concat(pairs...)
}

// scene composes a scene in which the first of the plan's names is a target.
func (pl plan) scene(r *random.Rand, menu scene.Menu) *scene.Scene {
	s := &scene.Scene{
		Look:  pl.look,
		Frame: scene.Frame{Kind: pl.frame, Title: random.Pick(r, pl.Titles)},
		Shell: scene.Shell{App: pl.App},
		Menus: map[string]scene.Menu{menuKey: menu},
	}
	if pl.frame == "" {
		s.Frame.Kind = map[string]scene.FrameKind{"drawer_flow": scene.FrameDrawer, "modal_flow": scene.FrameModal}[pl.layout]
	}
	switch {
	case s.Frame.Kind == scene.FrameDrawer:
		s.Frame.Side = pl.side(r)
		s.Frame.Footer = []string{random.OneOf(r, "Done", "Close")}
	case s.Frame.Kind == scene.FrameModal, pl.layout == "settings_panel" && pl.squeeze < 2:
		s.Frame.Footer = random.OneOf(r, []string{"Done"}, []string{"Discard", "Save"}, []string{"Back", "Continue"})
	}

	main, width := pl.surfaces(r)
	if pl.layout == "nested_scroll" {
		main = pl.scrolled(r, main)
	}
	if strings.HasPrefix(pl.layout, "dashboard") && pl.form != "card" {
		main = []scene.Node{{Kind: scene.KindBox, Dir: "grid", Cols: 1, Children: main}} // a dashboard of one panel
	}
	if pl.reference != nil {
		main = slices.Insert(main, 0, *pl.reference)
	}
	s.Frame.Width = width + 20*r.Below(4)
	pl.surround(r, s, main)
	return s
}

// side puts a drawer where its placement is.
func (pl plan) side(r *random.Rand) string {
	switch pl.look.Placement {
	case "top_left", "bottom_left":
		return "left"
	case "center":
		return random.OneOf(r, "left", "right")
	default:
		return "right"
	}
}

// surfaces composes the targets and decoys, and returns how wide a frame they need.
func (pl plan) surfaces(r *random.Rand) ([]scene.Node, int) {
	count, wide := pl.owners, func(n int) int { return n * glyphOf(pl.look) / 7 }
	if count == 1 {
		count = r.Between(3, max(6-pl.squeeze, 3))
		if pl.form == "pane" || pl.layout == "nested_scroll" {
			count = min(count, 3)
		} else if pl.form == "card" && count == 5 {
			count = 4 // fills its grid
		}
	}
	names := slices.Clone(pl.names[:count])
	owner := func(name string) scene.Owner {
		if pl.owners > 1 || name == pl.names[0] {
			return scene.Owner{Menu: menuKey}
		}
		return scene.Owner{}
	}
	random.Shuffle(r, names)
	switch pl.form {
	case "table_row", "table_cell":
		return []scene.Node{pl.table(r, names, owner)}, wide(480)
	case "tree_node":
		return []scene.Node{pl.tree(r, names, owner)}, wide(380)
	}
	items := pl.items(r, names)
	for i := range items {
		items[i].Owner = owner(items[i].Label)
	}
	switch pl.form {
	case "shape":
		return []scene.Node{canvas(r, items)}, 500
	case "pane":
		return []scene.Node{{Kind: scene.KindBox, Dir: "row", Children: items}}, wide(max(190*count, 440))
	case "card":
		cols := 3
		if count == 2 || count == 4 || pl.layout == "drawer_flow" {
			cols = 2
		}
		return []scene.Node{{Kind: scene.KindBox, Dir: "grid", Cols: cols, Children: items}}, wide(60 + 170*cols)
	default:
		return items, wide(420)
	}
}

// items composes look-alikes: whatever detail one has, all have.
func (pl plan) items(r *random.Rand, names []string) []scene.Node {
	detail, badges := random.Pick(r, pl.Details), r.Coin() && pl.form != "pane"
	detailed := pl.squeeze == 0 && (pl.form != "row" || r.Below(3) > 0)
	items := make([]scene.Node, len(names))
	for i, name := range names {
		n := &items[i]
		*n = scene.Node{Kind: scene.KindItem, Look: pl.form, Label: name}
		if pl.form == "shape" {
			continue
		}
		n.Meta = fill(r, pl.Meta)
		if pl.form == "row" {
			n.Look = ""
		}
		if pl.form != "row" && pl.squeeze < 3 {
			n.Media = pl.Media
		} else {
			n.Icon = pl.Icon
		}
		if badges {
			n.Badges = []string{random.Pick(r, pl.Badges)}
		}
		if detailed {
			n.Lines = []string{fill(r, detail)}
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

func (pl plan) table(r *random.Rand, names []string, owner func(string) scene.Owner) scene.Node {
	table := scene.Node{Kind: scene.KindTable, Striped: r.Below(3) == 0}
	for _, column := range pl.Columns {
		table.Columns = append(table.Columns, column[0])
	}
	at := slices.Index(table.Columns, pl.column)
	if at < 1 {
		at = r.Between(1, len(table.Columns)-1)
		if pl.column != "" {
			table.Columns[at] = pl.column
		}
	}
	for _, name := range names {
		row := scene.Row{Label: name}
		for _, column := range pl.Columns[1:] {
			row.Cells = append(row.Cells, scene.Cell{Text: fill(r, column[1])})
		}
		if pl.form == "table_row" {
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
func (pl plan) tree(r *random.Rand, names []string, owner func(string) scene.Owner) scene.Node {
	folders := random.Sample(r, pl.Folders, max(len(names)/3, 1))
	folders = folders[:min(len(folders), len(names)-1)]
	kept := pl.names[:len(names)-len(folders)]
	tree := scene.Node{Kind: scene.KindTree}
	for _, label := range folders {
		tree.Nodes = append(tree.Nodes, scene.TreeNode{Label: label, Icon: "folder-open", Owner: owner(label)})
	}
	for i, name := range random.Filter(names, func(name string) bool { return slices.Contains(kept, name) }) {
		folder := &tree.Nodes[i%len(folders)]
		folder.Children = append(folder.Children, scene.TreeNode{Label: name, Icon: pl.Icon, Meta: fill(r, pl.Meta), Owner: owner(name)})
	}
	return tree
}

// scrolled puts nodes in a box that shows them all and scrolls on to a section of decoys.
func (pl plan) scrolled(r *random.Rand, nodes []scene.Node) []scene.Node {
	const decoys = 5
	shown := newSurvey(pl.look).column(nodes, area{width: 400})
	pl.form = "row"
	older := scene.Node{Kind: scene.KindBox, Title: random.OneOf(r, "Earlier", "Older", "Inactive"), Children: pl.items(r, pl.names[len(pl.names)-decoys:])}
	return []scene.Node{{Kind: scene.KindBox, Height: min(shown+70, 520), Children: append(nodes, older)}}
}

// surround adds the look's clutter above, below and beside the main nodes.
func (pl plan) surround(r *random.Rand, s *scene.Scene, main []scene.Node) {
	count := widgetsFor[pl.look.Clutter]
	if count > 0 && pl.squeeze < 2 {
		count += r.Below(count/3 + 2)
	}
	railed := s.Frame.Kind != scene.FrameDrawer && s.Frame.Width <= 640 &&
		(pl.layout == "settings_panel" || pl.layout == "dashboard_panel" && r.Coin() || pl.squeeze > 1)
	var above, below, rail []scene.Node
	for _, strip := range pl.Widgets.strips(r, count) {
		switch kind := strip[0].Kind; {
		case railed && kind != scene.KindChips && kind != scene.KindBanner && kind != scene.KindText:
			rail = append(rail, strip...)
		case kind == scene.KindChips:
			above = slices.Insert(above, 0, inRow(strip))
		case (kind == scene.KindStat || kind == scene.KindBanner) && r.Coin():
			above = append(above, inRow(strip))
		default:
			below = append(below, inRow(strip))
		}
	}
	if len(rail) > 0 {
		side := scene.Node{Kind: scene.KindBox, Width: 26 * glyphOf(pl.look), Children: rail}
		if pl.layout == "settings_panel" {
			side.Title = "At a glance"
			if slices.ContainsFunc(rail, func(n scene.Node) bool { return n.Kind != scene.KindStat }) {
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

// extend returns names with numbered ones added until there are n.
func extend(names []string, n int) []string {
	for i := 0; len(names) < n; i++ {
		if name := "Item " + strconv.Itoa(101+i); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
