package view

import (
	"cmp"
	"strconv"

	"github.com/ctxserve/ctxserve/scene"
)

// ElementID returns the DOM id of the surface at that index of Scene.Surfaces.
func ElementID(index int) string { return "s" + strconv.Itoa(index) }

// A node is a scene.Node whose surfaces have an element id in place of an
// owner, so that what draws it cannot tell a target from a decoy.
type node struct {
	scene.Node
	Element string `json:"element,omitempty"`
	Glyph   string `json:"glyph,omitempty"`
	Control string `json:"control,omitempty"`
	// Table is the id of a table that sorts, and Orders holds Scene.CellOrder for each of its columns after the first.
	Table    string     `json:"table,omitempty"`
	Orders   [][]string `json:"orders,omitempty"`
	Children []node     `json:"children,omitempty"`
	Rows     []row      `json:"rows,omitempty"`
	Nodes    []treeNode `json:"nodes,omitempty"`
}

type row struct {
	Element string `json:"element,omitempty"`
	Label   string `json:"label"`
	Cells   []cell `json:"cells"`
}

type cell struct {
	Element string `json:"element,omitempty"`
	Text    string `json:"text"`
}

type treeNode struct {
	Element  string     `json:"element"`
	Label    string     `json:"label"`
	Icon     string     `json:"icon,omitempty"`
	Meta     string     `json:"meta,omitempty"`
	Children []treeNode `json:"children"`
}

// A control is the id of a switch or a slider, and its value if that has changed.
type control struct {
	id    string
	value any
}

var glyphs = scene.Icons()

// A converter turns a scene's body into the page's.
type converter struct {
	scene      *scene.Scene
	tableIDs   map[*scene.Node]string
	elementIDs map[*scene.Owner]string
	controls   map[*scene.Node]control
}

func (c converter) nodes(in []scene.Node) []node {
	out := make([]node, len(in))
	for i := range in {
		out[i] = c.node(&in[i])
	}
	return out
}

func (c converter) node(n *scene.Node) node {
	out := node{
		Node: *n, Element: c.elementIDs[&n.Owner], Control: c.controls[n].id,
		Children: c.nodes(n.Children), Rows: c.rows(n.Rows), Nodes: c.tree(n.Nodes),
	}
	out.Owner, out.ID = scene.Owner{}, ""
	switch value := c.controls[n].value.(type) {
	case bool:
		out.Checked = value
	case string:
		out.Value = value
	}
	if n.Sortable {
		out.Table = c.tableIDs[n]
		for _, heading := range n.Columns[1:] {
			out.Orders = append(out.Orders, c.scene.CellOrder(heading))
		}
	}
	if n.Kind == scene.KindReference {
		out.Glyph = cmp.Or(c.scene.Say().Icons[n.Icon], glyphs[n.Icon])
	}
	return out
}

func (c converter) rows(in []scene.Row) []row {
	out := make([]row, len(in))
	for i := range in {
		r := &in[i]
		out[i] = row{Element: c.elementIDs[&r.Owner], Label: r.Label, Cells: make([]cell, len(r.Cells))}
		for j := range r.Cells {
			out[i].Cells[j] = cell{Element: c.elementIDs[&r.Cells[j].Owner], Text: r.Cells[j].Text}
		}
	}
	return out
}

func (c converter) tree(in []scene.TreeNode) []treeNode {
	out := make([]treeNode, len(in))
	for i := range in {
		n := &in[i]
		out[i] = treeNode{Element: c.elementIDs[&n.Owner], Label: n.Label, Icon: n.Icon, Meta: n.Meta, Children: c.tree(n.Children)}
	}
	return out
}
