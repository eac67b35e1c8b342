package server

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

const sketchGap = 10

// column draws nodes one under another. Like the methods below, it returns the height used.
func (k *sketch) column(nodes []scene.Node, x, y, width int) int {
	height := 0
	for i := range nodes {
		height += k.node(&nodes[i], x, y+height, width) + sketchGap
	}
	return max(height-sketchGap, 0)
}

func (k *sketch) node(n *scene.Node, x, y, width int) int {
	switch n.Kind {
	case scene.KindBox:
		return k.box(n, x, y, width)
	case scene.KindItem:
		return k.item(n, x, y, width)
	case scene.KindTable:
		return k.table(n, x, y, width)
	case scene.KindTree:
		return k.tree(n.Nodes, x, y, width)
	case scene.KindCanvas:
		height := cmp.Or(n.Height, 200)
		k.rect("well", x, y, min(cmp.Or(n.Width, width), width), height, 8)
		for _, shape := range n.Children {
			if len(shape.At) == 2 && len(shape.Size) == 2 {
				k.rect("tint", x+shape.At[0], y+shape.At[1], shape.Size[0], shape.Size[1], 8)
				k.mark(shape.Owner, x+shape.At[0]+shape.Size[0]/2, y+shape.At[1]+shape.Size[1]/2)
			}
		}
		return height
	case scene.KindChips:
		for at, i := 0, 0; i < len(n.Labels) && at < width-24; i++ {
			chip := min(textWidth(n.Labels[i])+16, width-at)
			k.rect("well", x+at, y, chip, 24, 12)
			at += chip + 8
		}
	case scene.KindButton, scene.KindReference:
		k.rect("tint", x, y, min(textWidth(n.Label+n.Text)+28, width), 26, 7)
	case scene.KindSwitch:
		k.rect("tint", x, y+2, 36, 20, 10)
		k.text("line", x+46, y+7, width-46, n.Label)
	case scene.KindSlider:
		k.rect("well", x, y+9, width, 8, 4)
		k.rect("tint", x, y+9, width*3/5, 8, 4)
	case scene.KindBanner:
		k.rect("tint", x, y, width, 34, 8)
		return 34
	case scene.KindStat:
		k.rect("well", x, y, width, 60, 8)
		k.text("line", x+12, y+12, width-24, n.Label)
		k.rect("ink", x+12, y+32, min(textWidth(n.Value)+12, width-24), 16, 6)
		return 60
	default:
		k.text("line", x, y+7, width, n.Label+n.Text)
	}
	return 26
}

func (k *sketch) box(n *scene.Node, x, y, width int) int {
	top, height := 0, 0
	if n.Title != "" {
		k.text("ink", x, y+6, width, n.Title)
		top = 28
	}
	inner := sketch{anchor: k.anchor}
	switch n.Dir {
	case "row":
		height = inner.row(n.Children, len(n.Children), x, y+top, width)
	case "grid":
		columns := max(n.Cols, 1)
		for row := range slices.Chunk(n.Children, columns) {
			height += inner.row(row, columns, x, y+top+height, width) + sketchGap
		}
		height = max(height-sketchGap, 0)
	default:
		height = inner.column(n.Children, x, y+top, width)
	}
	k.anchor = inner.anchor
	if n.Height == 0 || height <= n.Height {
		k.WriteString(inner.String())
		return top + height
	}
	fmt.Fprintf(k, `<svg width="%d" height="%d">%s</svg>`, max(x+width-12, 0), y+top+n.Height, inner.String())
	k.rect("line", x+width-7, y+top, 7, n.Height*n.Height/height, 3)
	return top + n.Height
}

// row shares width between that many slots, after the nodes that have a width of their own.
func (k *sketch) row(nodes []scene.Node, slots, x, y, width int) (height int) {
	shared := width - sketchGap*(slots-1)
	for i := range nodes {
		if nodes[i].Width > 0 {
			shared, slots = shared-nodes[i].Width, slots-1
		}
	}
	for i := range nodes {
		own := cmp.Or(nodes[i].Width, shared/max(slots, 1))
		height = max(height, k.node(&nodes[i], x, y, own))
		x += own + sketchGap
	}
	return height
}

func (k *sketch) item(n *scene.Node, x, y, width int) int {
	media := 0
	if n.Media != "" && n.Media != "code" {
		media = 72
	}
	height := 36 + media + 18*len(n.Lines)
	if n.Look == "card" || n.Look == "pane" {
		height += 16
	}
	k.rect("well", x, y, width, height, 8)
	k.text("ink", x+12, y+13, width-24, n.Label)
	k.rect("tint", x+12, y+36, width-24, media, 6)
	for i, line := range n.Lines {
		k.text("line", x+12, y+36+media+18*i, width-24, line)
	}
	k.mark(n.Owner, x+width*3/5, y+height*2/3)
	return height
}

func (k *sketch) table(n *scene.Node, x, y, width int) int {
	const row = 34
	cell := width / max(len(n.Columns), 1)
	k.rect("well", x, y, width, row, 6)
	for i, heading := range n.Columns {
		k.text("ink", x+10+i*cell, y+12, cell-20, heading)
	}
	for r, line := range n.Rows {
		top := y + (r+1)*row
		k.text("line", x+10, top+12, cell-20, line.Label)
		k.mark(line.Owner, x+width/2, top+row*2/3)
		for i, c := range line.Cells {
			k.text("line", x+10+(i+1)*cell, top+12, cell-20, c.Text)
			k.mark(c.Owner, x+(i+1)*cell+cell/2, top+row*2/3)
		}
		k.rect("well", x, top+row-2, width, 3, 0)
	}
	return (len(n.Rows) + 1) * row
}

func (k *sketch) tree(nodes []scene.TreeNode, x, y, width int) (height int) {
	const row, indent = 28, 26
	for _, n := range nodes {
		k.rect("tint", x, y+height+5, 16, 16, 4)
		k.text("line", x+indent, y+height+8, width-indent, n.Label)
		k.mark(n.Owner, x+indent+textWidth(n.Label), y+height+row*2/3)
		height += row
		height += k.tree(n.Children, x+indent, y+height, width-indent)
	}
	return height
}
