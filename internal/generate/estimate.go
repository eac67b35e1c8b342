package generate

import (
	"cmp"
	"unicode/utf8"

	"github.com/ctxserve/ctxserve/scene"
)

// This file is frozen. The page owns layout and the audit checks it; this is only the
// estimate that version 1 of the generator was released with. Correcting a figure
// here would change the tasks that released seeds give.

const (
	margin     = 12 // between a frame and the viewport's edge
	roomAcross = scene.ViewportWidth - 2*margin
	roomDown   = scene.ViewportHeight - 2*margin
)

// An estimate says where a scene's parts fall, without a browser. It errs on
// the tall side, so that what it finds in view is in view in the three libraries that it
// was made for: antd, mantine and mui. For any other, the audit is the check.
type estimate struct {
	// zoom scales the sizes below, in percent, for the look; charWidth is a character's width.
	zoom, charWidth int
	// height is the frame's, were it not to scroll.
	height int
	// overhang is how far each surface reaches below what shows at load; 0 or less is in view.
	overhang map[*scene.Owner]int
	// references is the worst overhang of a reference.
	references int
}

func zoomOf(look scene.Look) int {
	look, zoom := look.Over(scene.Look{}), 106
	if look.Spacing == "comfortable" {
		zoom += 15
	}
	if look.Scale == "default" {
		zoom += 9
	}
	return zoom
}

func charWidthOf(look scene.Look) int {
	if look.Scale == "small" {
		return 7
	}
	return 8
}

func newEstimate(look scene.Look) *estimate {
	return &estimate{zoom: zoomOf(look), charWidth: charWidthOf(look), overhang: map[*scene.Owner]int{}}
}

func estimateLayout(s *scene.Scene) *estimate {
	e := newEstimate(s.Look)
	top, bottom := e.px(12), e.px(12)
	if s.Frame.Title != "" {
		top += e.px(40)
	}
	if s.Selection != "" {
		top += e.px(26) // the line that counts what is selected
	}
	if len(s.Frame.Footer) > 0 {
		bottom += e.px(44)
	}
	body := area{top: top, width: cmp.Or(s.Frame.Width, scene.DefaultFrameWidth) - e.px(24), fold: roomDown - bottom}
	e.height = top + e.column(s.Body, body) + bottom
	return e
}

// An area is where a node goes. Whatever is below fold is out of sight.
type area struct{ top, width, fold int }

func (e *estimate) px(n int) int { return n * e.zoom / 100 }

func (e *estimate) textWidth(texts ...string) int {
	width := 0
	for _, text := range texts {
		// A character of three bytes or more is most likely a wide one.
		width += e.charWidth * max(utf8.RuneCountInString(text), len(text)*2/3)
	}
	return width
}

// lines returns how many lines something so wide takes.
func lines(width, room int) int { return max(1, (width+max(room, 40)-1)/max(room, 40)) }

func (e *estimate) column(nodes []scene.Node, a area) int {
	top := a.top
	for i := range nodes {
		a.top += e.node(&nodes[i], a) + e.px(8)
	}
	return max(a.top-top-e.px(8), 0)
}

func (e *estimate) node(n *scene.Node, a area) int {
	a.width = min(cmp.Or(n.Width, a.width), a.width)
	switch n.Kind {
	case scene.KindBox:
		return e.box(n, a)
	case scene.KindTable:
		return e.table(n, a)
	case scene.KindTree:
		return e.tree(n.Nodes, a)
	case scene.KindCanvas:
		height := cmp.Or(n.Height, 200)
		for i := range n.Children {
			e.overhang[&n.Children[i].Owner] = a.top + height - a.fold
		}
		return height
	case scene.KindItem:
		height := e.item(n, a.width)
		e.overhang[&n.Owner] = a.top + height - a.fold
		return height
	case scene.KindReference:
		e.references = max(e.references, a.top+e.px(40)-a.fold)
		return e.px(40)
	case scene.KindText:
		return e.px(18) * lines(e.textWidth(n.Text), a.width)
	case scene.KindBanner:
		return e.px(18 + 18*lines(e.textWidth(n.Text), a.width-50))
	case scene.KindStat:
		return e.px(64)
	case scene.KindSlider:
		return e.px(40)
	case scene.KindSearch:
		return e.px(44)
	default:
		return e.px(26) * lines(e.ownWidth(n), a.width)
	}
}

func (e *estimate) box(n *scene.Node, a area) int {
	head, foot := 0, 0
	if n.Title != "" {
		head, foot = e.px(36), e.px(10)
	} else if n.Height > 0 {
		head, foot = e.px(8), e.px(8)
	}
	inner := area{top: a.top + head, width: a.width - 2*foot, fold: a.fold}
	if n.Height > 0 {
		inner.fold = min(a.fold, a.top+n.Height)
	}
	var height int
	switch n.Dir {
	case "row":
		height = e.row(n.Children, inner)
	case "grid":
		height = e.grid(n.Children, cmp.Or(n.Cols, 2), inner)
	default:
		height = e.column(n.Children, inner)
	}
	return head + cmp.Or(n.Height, height) + foot
}

// ownWidth is the width that a node keeps in a row, or 0 if it takes a share.
func (e *estimate) ownWidth(n *scene.Node) int {
	switch n.Kind {
	case scene.KindChips:
		return e.textWidth(n.Labels...) + e.px(22)*len(n.Labels)
	case scene.KindButton, scene.KindSwitch, scene.KindReference, scene.KindText, scene.KindSwatches:
		return e.textWidth(n.Label, n.Text, n.Shortcut) + e.px(40+24*len(n.Colors))
	default:
		if n.Look == "chip" {
			return e.textWidth(n.Label) + e.px(40)
		}
		return n.Width
	}
}

func (e *estimate) row(nodes []scene.Node, a area) int {
	const narrowest = 80
	gap, spare, sharers := e.px(8), a.width, 0
	for i := range nodes {
		own := e.ownWidth(&nodes[i])
		spare -= own + gap
		if own == 0 {
			sharers++
		}
	}
	share := max((spare+gap)/max(sharers, 1), narrowest)
	above, tallest, used := 0, 0, 0
	for i := range nodes {
		width := min(cmp.Or(e.ownWidth(&nodes[i]), share), a.width)
		if used > 0 && used+width > a.width {
			above, tallest, used = above+tallest+gap, 0, 0
		}
		tallest = max(tallest, e.node(&nodes[i], area{a.top + above, width, a.fold}))
		used += width + gap
	}
	return above + tallest
}

func (e *estimate) grid(nodes []scene.Node, cols int, a area) int {
	gap, above, tallest := e.px(8), 0, 0
	for i := range nodes {
		if i > 0 && i%cols == 0 {
			above, tallest = above+tallest+gap, 0
		}
		tallest = max(tallest, e.node(&nodes[i], area{a.top + above, (a.width+gap)/cols - gap, a.fold}))
	}
	return above + tallest
}

func (e *estimate) item(n *scene.Node, width int) int {
	width -= e.px(20)
	heading := e.textWidth(n.Label, n.Meta) + e.textWidth(n.Badges...) + e.px(24+20*len(n.Badges))
	height := e.px(12 + 18*lines(heading, width))
	for _, line := range n.Lines {
		height += e.px(17) * lines(e.textWidth(line), width)
	}
	picture := 0
	switch n.Look {
	case "card":
		height, picture = height+e.px(24), 64
	case "pane":
		height, picture = height+e.px(20), 110
	}
	if n.Media != "" && n.Media != "code" {
		height += e.px(picture)
	}
	return height
}

func (e *estimate) table(n *scene.Node, a area) int {
	height := e.px(32)
	for i := range n.Rows {
		row := &n.Rows[i]
		width := e.textWidth(row.Label)
		for _, cell := range row.Cells {
			width += e.textWidth(cell.Text) + e.px(16)
		}
		height += e.px(14 + 17*lines(width, a.width))
		e.overhang[&row.Owner] = a.top + height - a.fold
		for j := range row.Cells {
			e.overhang[&row.Cells[j].Owner] = a.top + height - a.fold
		}
	}
	return height
}

func (e *estimate) tree(nodes []scene.TreeNode, a area) int {
	top := a.top
	for i := range nodes {
		a.top += e.px(26)
		e.overhang[&nodes[i].Owner] = a.top - a.fold
		a.top += e.tree(nodes[i].Children, a)
	}
	return a.top - top
}

// fitsShape reports whether a label fits on one line of a shape of that size,
// whose type is small in every look.
func fitsShape(label string, size []int) bool {
	return len(size) != 2 || (&estimate{charWidth: 6}).textWidth(label)+4 <= size[0]
}
