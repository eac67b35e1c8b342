package view

import (
	"strconv"

	"github.com/ctxserve/ctxserve/scene"
)

// ElementID returns the DOM id of the surface at that index of Scene.Surfaces.
func ElementID(index int) string { return "s" + strconv.Itoa(index) }

type elementIDs map[*scene.Owner]string

// A node is a scene.Node whose surfaces have an element id in place of an
// owner, so that what draws it cannot tell a target from a decoy.
type node struct {
	scene.Node
	Element  string     `json:"element,omitempty"`
	Glyph    string     `json:"glyph,omitempty"`
	Control  string     `json:"control,omitempty"`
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

func (ids elementIDs) nodes(in []scene.Node, controls map[*scene.Node]control) []node {
	out := make([]node, len(in))
	for i := range in {
		n := &in[i]
		out[i] = node{Node: *n, Element: ids[&n.Owner], Children: ids.nodes(n.Children, controls), Rows: ids.rows(n.Rows), Nodes: ids.tree(n.Nodes)}
		out[i].Owner, out[i].ID = scene.Owner{}, ""
		out[i].Control = controls[n].id
		switch value := controls[n].value.(type) {
		case bool:
			out[i].Checked = value
		case string:
			out[i].Value = value
		}
		if n.Kind == scene.KindReference {
			out[i].Glyph = glyphs[n.Icon]
		}
	}
	return out
}

func (ids elementIDs) rows(in []scene.Row) []row {
	out := make([]row, len(in))
	for i := range in {
		r := &in[i]
		out[i] = row{Element: ids[&r.Owner], Label: r.Label, Cells: make([]cell, len(r.Cells))}
		for j := range r.Cells {
			out[i].Cells[j] = cell{Element: ids[&r.Cells[j].Owner], Text: r.Cells[j].Text}
		}
	}
	return out
}

func (ids elementIDs) tree(in []scene.TreeNode) []treeNode {
	out := make([]treeNode, len(in))
	for i := range in {
		n := &in[i]
		out[i] = treeNode{Element: ids[&n.Owner], Label: n.Label, Icon: n.Icon, Meta: n.Meta, Children: ids.tree(n.Children)}
	}
	return out
}
