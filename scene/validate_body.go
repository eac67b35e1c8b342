package scene

import (
	"cmp"
	"image"
	"maps"
	"regexp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/vocab"
)

var hexColor = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// nodes checks a list of siblings, whose parent is canvas if that is not nil.
func (v *validator) nodes(list problem.Path, nodes []Node, canvas *Node) {
	for i := range nodes {
		n, at := &nodes[i], list.To(i)
		known := v.keys(at, vocab.Nodes, string(n.Kind), n)
		if known {
			v.node(at, n)
			v.shape(at, n, canvas, nodes[i+1:])
		}
		if n.Kind == KindCanvas {
			v.nodes(at.To("children"), n.Children, n)
		} else {
			v.nodes(at.To("children"), n.Children, nil)
		}
	}
}

func (v *validator) node(at problem.Path, n *Node) {
	v.oneOf(at, "look", n.Look, vocab.Looks)
	v.oneOf(at, "icon", n.Icon, iconNames)
	v.oneOf(at, "media", n.Media, vocab.Media)
	v.oneOf(at, "tone", n.Tone, vocab.Tones)
	v.oneOf(at, "dir", n.Dir, vocab.Dirs)
	v.between(at, "width", n.Width, 16, cmp.Or(max(v.scene.Frame.Width, 0), DefaultFrameWidth))
	v.between(at, "height", n.Height, 16, maxHeight)
	v.between(at, "cols", n.Cols, 1, maxCols)
	v.noneEmpty(at, "badges", n.Badges)
	v.noneEmpty(at, "labels", n.Labels)
	v.countTexts(n.Label, n.Title, n.Text, n.Meta, n.Shortcut)
	v.countTexts(slices.Concat(n.Badges, n.Lines, n.Labels, n.Columns)...)

	switch n.Kind {
	case KindBox:
		if n.Cols != 0 && n.Dir != "grid" {
			v.Add(at.To("cols"), "only a grid has cols; add dir: grid")
		}
		if n.Menu != "" && n.Title == "" {
			v.Add(at.To("menu"), "a box with a menu needs a title, which is its id")
		}
		v.owner(at, &n.Owner)
	case KindSearch:
		v.searches++
		if v.searches > 1 {
			v.Add(at, "a scene has at most one search field")
		}
	case KindItem:
		v.surface(at, n.Label, n.ID, &n.Owner)
	case KindTable:
		v.table(at, n)
	case KindTree:
		v.tree(at.To("nodes"), n.Nodes)
	case KindReference:
		if n.Icon == "" && n.Text == "" && n.Shortcut == "" {
			v.Add(at, "a reference needs an icon, a shortcut or text")
		}
	case KindText:
		v.showIf(at, n.ShowIf)
	case KindSlider:
		if _, ok := parseSliderValue(cmp.Or(n.Value, "0")); !ok {
			v.Add(at.To("value"), "a slider's value is a number from 0 to 100, not %q", n.Value)
		}
	case KindSwatches:
		for i, color := range n.Colors {
			if !hexColor.MatchString(color) {
				v.Add(at.To("colors", i), "write a colour as \"#rrggbb\", in quotes, not %q", color)
			}
		}
	case KindStat:
		v.countTexts(n.Value)
	default:
	}
}

func (v *validator) surface(at problem.Path, label, id string, o *Owner) {
	v.name(at, "label", label)
	v.name(at, "id", id)
	v.owner(at, o)
}

func (v *validator) showIf(at problem.Path, label string) {
	if label == "" {
		return
	}
	checks := map[string]*MenuItem{}
	for _, menu := range v.stateKeys {
		maps.Copy(checks, menu.checks)
	}
	if checks[label] == nil {
		v.Add(at.To("show_if"), "no menu has a check %q%s", label, hintAmong(label, checks))
	}
}

func (v *validator) table(table problem.Path, n *Node) {
	if n.Sortable {
		v.sortable(table, n)
	}
	rowMenus := slices.ContainsFunc(n.Rows, func(r Row) bool { return r.Menu != "" })
	for i := range n.Rows {
		row, at := &n.Rows[i], table.To("rows", i)
		if row.Label == "" {
			v.Add(at.To("label"), "a row needs a label")
		}
		v.countTexts(row.Label)
		v.surface(at, row.Label, row.ID, &row.Owner)
		if want := len(n.Columns) - 1; want >= 0 && len(row.Cells) != want {
			v.Add(at.To("cells"), "the row %q has %d cells and needs %d: its label fills the first of the %d columns",
				row.Label, len(row.Cells), want, len(n.Columns))
		}
		for j := range row.Cells {
			cell, at := &row.Cells[j], at.To("cells", j)
			v.countTexts(cell.Text)
			v.surface(at, "", cell.ID, &cell.Owner)
			switch {
			case cell.Menu == "":
			case rowMenus:
				v.Add(at.To("menu"), "targets cannot nest: a table has menus on its rows or on its cells, not both")
			case j+1 < len(n.Columns) && n.Columns[j+1] == "":
				v.Add(at.To("menu"), "a cell with a menu needs a heading on its column")
			}
		}
	}
}

func (v *validator) sortable(at problem.Path, n *Node) {
	for i, heading := range n.Columns {
		if heading == "" || slices.Contains(n.Columns[:i], heading) {
			v.Add(at.To("columns", i), "each column of a sortable table needs a heading of its own")
		}
	}
	if hasCellMenus(n) {
		v.Add(at.To("sortable"), "a table with menus on its cells cannot be sorted; put them on its rows")
	}
}

func (v *validator) tree(list problem.Path, nodes []TreeNode) {
	for i := range nodes {
		n, at := &nodes[i], list.To(i)
		if n.Label == "" {
			v.Add(at.To("label"), "a tree node needs a label")
		}
		v.oneOf(at, "icon", n.Icon, iconNames)
		v.countTexts(n.Label, n.Meta)
		v.surface(at, n.Label, n.ID, &n.Owner)
		v.tree(at.To("children"), n.Children)
	}
}

// shape checks that shapes, and only shapes, lie on a canvas, and that none of
// those drawn above a target hides it.
func (v *validator) shape(at problem.Path, n, canvas *Node, above []Node) {
	isShape := n.Kind == KindItem && n.Look == "shape"
	switch {
	case canvas == nil && isShape:
		v.Add(at.To("look"), "the shape %q must be a child of a canvas", n.Label)
	case canvas == nil && n.Kind == KindItem && len(n.At)+len(n.Size) > 0:
		v.Add(at, "only a shape on a canvas has at and size")
	case canvas == nil:
	case !isShape:
		v.Add(at, "a canvas holds only shapes: {kind: item, look: shape}")
	case bounds(n).Empty():
		v.Add(at, "the shape %q needs at: [x, y] and size: [width, height], with a size above zero", n.Label)
	case canvas.Width > 0 && canvas.Height > 0 && !bounds(n).In(image.Rect(0, 0, canvas.Width, canvas.Height)):
		v.Add(at.To("at"), "the shape %q reaches outside its %dx%d canvas", n.Label, canvas.Width, canvas.Height)
	case n.Menu != "":
		centre := bounds(n).Min.Add(bounds(n).Size().Div(2))
		for i := range min(len(above), maxSurfaces) {
			if centre.In(bounds(&above[i])) {
				v.Add(at.To("at"), "the shape %q covers the middle of the target %q", above[i].Label, n.Label)
				break
			}
		}
	}
}

// bounds is empty unless the shape has a place and a size.
func bounds(n *Node) image.Rectangle {
	if len(n.At) != 2 || len(n.Size) != 2 {
		return image.Rectangle{}
	}
	corner := image.Pt(n.At[0], n.At[1])
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(n.Size[0], n.Size[1]))}
}
