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

// A survey estimates where a scene's parts fall, without a browser. It errs on
// the tall side, so that what it finds in view is in view in every library.
type survey struct {
	// zoom scales the sizes below, in percent, for the look; glyph is a character's width.
	zoom, glyph int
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

func glyphOf(look scene.Look) int {
	if look.Scale == "small" {
		return 7
	}
	return 8
}

func newSurvey(look scene.Look) *survey {
	return &survey{zoom: zoomOf(look), glyph: glyphOf(look), overhang: map[*scene.Owner]int{}}
}

func measure(s *scene.Scene) *survey {
	m := newSurvey(s.Look)
	top, bottom := m.px(12), m.px(12)
	if s.Frame.Title != "" {
		top += m.px(40)
	}
	if len(s.Frame.Footer) > 0 {
		bottom += m.px(44)
	}
	body := area{top: top, width: cmp.Or(s.Frame.Width, scene.DefaultFrameWidth) - m.px(24), fold: roomDown - bottom}
	m.height = top + m.column(s.Body, body) + bottom
	return m
}

// An area is where a node goes. Whatever is below fold is out of sight.
type area struct{ top, width, fold int }

func (m *survey) px(n int) int { return n * m.zoom / 100 }

func (m *survey) textWidth(texts ...string) int {
	width := 0
	for _, text := range texts {
		// A character of three bytes or more is most likely a wide one.
		width += m.glyph * max(utf8.RuneCountInString(text), len(text)*2/3)
	}
	return width
}

// lines returns how many lines something so wide takes.
func lines(width, room int) int { return max(1, (width+max(room, 40)-1)/max(room, 40)) }

func (m *survey) column(nodes []scene.Node, a area) int {
	top := a.top
	for i := range nodes {
		a.top += m.node(&nodes[i], a) + m.px(8)
	}
	return max(a.top-top-m.px(8), 0)
}

func (m *survey) node(n *scene.Node, a area) int {
	a.width = min(cmp.Or(n.Width, a.width), a.width)
	switch n.Kind {
	case scene.KindBox:
		return m.box(n, a)
	case scene.KindTable:
		return m.table(n, a)
	case scene.KindTree:
		return m.tree(n.Nodes, a)
	case scene.KindCanvas:
		height := cmp.Or(n.Height, 200)
		for i := range n.Children {
			m.overhang[&n.Children[i].Owner] = a.top + height - a.fold
		}
		return height
	case scene.KindItem:
		height := m.item(n, a.width)
		m.overhang[&n.Owner] = a.top + height - a.fold
		return height
	case scene.KindReference:
		m.references = max(m.references, a.top+m.px(40)-a.fold)
		return m.px(40)
	case scene.KindText:
		return m.px(18) * lines(m.textWidth(n.Text), a.width)
	case scene.KindBanner:
		return m.px(18 + 18*lines(m.textWidth(n.Text), a.width-50))
	case scene.KindStat:
		return m.px(64)
	case scene.KindSlider:
		return m.px(40)
	default:
		return m.px(26) * lines(m.ownWidth(n), a.width)
	}
}

func (m *survey) box(n *scene.Node, a area) int {
	head, foot := 0, 0
	if n.Title != "" {
		head, foot = m.px(36), m.px(10)
	} else if n.Height > 0 {
		head, foot = m.px(8), m.px(8)
	}
	inner := area{top: a.top + head, width: a.width - 2*foot, fold: a.fold}
	if n.Height > 0 {
		inner.fold = min(a.fold, a.top+n.Height)
	}
	var height int
	switch n.Dir {
	case "row":
		height = m.row(n.Children, inner)
	case "grid":
		height = m.grid(n.Children, cmp.Or(n.Cols, 2), inner)
	default:
		height = m.column(n.Children, inner)
	}
	return head + cmp.Or(n.Height, height) + foot
}

// ownWidth is the width that a node keeps in a row, or 0 if it takes a share.
func (m *survey) ownWidth(n *scene.Node) int {
	switch n.Kind {
	case scene.KindChips:
		return m.textWidth(n.Labels...) + m.px(22)*len(n.Labels)
	case scene.KindButton, scene.KindSwitch, scene.KindReference, scene.KindText, scene.KindSwatches:
		return m.textWidth(n.Label, n.Text, n.Shortcut) + m.px(40+24*len(n.Colors))
	default:
		if n.Look == "chip" {
			return m.textWidth(n.Label) + m.px(40)
		}
		return n.Width
	}
}

func (m *survey) row(nodes []scene.Node, a area) int {
	const narrowest = 80
	gap, spare, sharers := m.px(8), a.width, 0
	for i := range nodes {
		own := m.ownWidth(&nodes[i])
		spare -= own + gap
		if own == 0 {
			sharers++
		}
	}
	share := max((spare+gap)/max(sharers, 1), narrowest)
	above, tallest, used := 0, 0, 0
	for i := range nodes {
		width := min(cmp.Or(m.ownWidth(&nodes[i]), share), a.width)
		if used > 0 && used+width > a.width {
			above, tallest, used = above+tallest+gap, 0, 0
		}
		tallest = max(tallest, m.node(&nodes[i], area{a.top + above, width, a.fold}))
		used += width + gap
	}
	return above + tallest
}

func (m *survey) grid(nodes []scene.Node, cols int, a area) int {
	gap, above, tallest := m.px(8), 0, 0
	for i := range nodes {
		if i > 0 && i%cols == 0 {
			above, tallest = above+tallest+gap, 0
		}
		tallest = max(tallest, m.node(&nodes[i], area{a.top + above, (a.width+gap)/cols - gap, a.fold}))
	}
	return above + tallest
}

func (m *survey) item(n *scene.Node, width int) int {
	width -= m.px(20)
	heading := m.textWidth(n.Label, n.Meta) + m.textWidth(n.Badges...) + m.px(24+20*len(n.Badges))
	height := m.px(12 + 18*lines(heading, width))
	for _, line := range n.Lines {
		height += m.px(17) * lines(m.textWidth(line), width)
	}
	picture := 0
	switch n.Look {
	case "card":
		height, picture = height+m.px(24), 64
	case "pane":
		height, picture = height+m.px(20), 110
	}
	if n.Media != "" && n.Media != "code" {
		height += m.px(picture)
	}
	return height
}

func (m *survey) table(n *scene.Node, a area) int {
	height := m.px(32)
	for i := range n.Rows {
		row := &n.Rows[i]
		width := m.textWidth(row.Label)
		for _, cell := range row.Cells {
			width += m.textWidth(cell.Text) + m.px(16)
		}
		height += m.px(14 + 17*lines(width, a.width))
		m.overhang[&row.Owner] = a.top + height - a.fold
		for j := range row.Cells {
			m.overhang[&row.Cells[j].Owner] = a.top + height - a.fold
		}
	}
	return height
}

func (m *survey) tree(nodes []scene.TreeNode, a area) int {
	top := a.top
	for i := range nodes {
		a.top += m.px(26)
		m.overhang[&nodes[i].Owner] = a.top - a.fold
		a.top += m.tree(nodes[i].Children, a)
	}
	return a.top - top
}

// fitsShape reports whether a label fits on one line of a shape of that size,
// whose type is small in every look.
func fitsShape(label string, size []int) bool {
	return len(size) != 2 || (&survey{glyph: 6}).textWidth(label)+4 <= size[0]
}
