package scene

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A Surface is a part of a scene that can be pointed at and focused: an item,
// a table row or cell, a tree node, or a list's empty space. With a menu it is a target, and without
// one a decoy.
type Surface struct {
	// ID is its identity: events, states, needs and predicates know it by nothing else.
	ID string
	// Label is the text that it shows at the start; for a cell, its row's label. It is for display and wording alone.
	Label string
	// Column is a cell's column heading, and empty otherwise.
	Column string
	// Form is an item's look, or "table_row", "table_cell", "tree_node" or "list".
	Form string
	// Node is the item, table, tree or box that it belongs to.
	Node *Node
	// Owner points into the scene.
	*Owner
	// IsFolder is true of a tree node that can hold entries.
	IsFolder bool

	// branch is the tree node, if it is one that the scene began with.
	branch *TreeNode
}

// IsEntry reports whether s is a member of a list or tree, and so can be selected, filtered, renamed and moved.
func (s Surface) IsEntry() bool {
	return s.Form != "list" && s.Form != "table_cell" && s.Form != "shape"
}

// IsPlace reports whether s can hold entries.
func (s Surface) IsPlace() bool { return s.Form == "list" || s.IsFolder }

// Meta returns the small text beside an item or a tree node.
func (s Surface) Meta() string {
	if s.branch != nil {
		return s.branch.Meta
	}
	return s.Node.Meta
}

// Nodes yields every node of the body in document order.
func (s *Scene) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walkNodes(s.Body, yield) }
}

func walkNodes(nodes []Node, yield func(*Node) bool) bool {
	for i := range nodes {
		if !yield(&nodes[i]) || !walkNodes(nodes[i].Children, yield) {
			return false
		}
	}
	return true
}

// Surfaces lists the targets and decoys in document order. A table offers its
// cells if any cell has a menu, and otherwise its rows. If any box has a menu,
// every titled box is a surface, so that they all look alike.
func (s *Scene) Surfaces() []Surface {
	var all []Surface
	hasListMenus := s.hasNode(func(n *Node) bool { return n.Kind == KindBox && n.Menu != "" })
	for n := range s.Nodes() {
		switch n.Kind {
		case KindBox:
			if hasListMenus && n.Title != "" {
				all = append(all, Surface{ID: n.Title, Label: n.Title, Form: "list", Node: n, Owner: &n.Owner})
			}
		case KindItem:
			all = append(all, Surface{ID: cmp.Or(n.ID, n.Label), Label: n.Label, Form: cmp.Or(n.Look, "row"), Node: n, Owner: &n.Owner})
		case KindTable:
			all = appendTable(all, n)
		case KindTree:
			all = appendTree(all, n, n.Nodes)
		default:
		}
	}
	return all
}

func (s *Scene) hasNode(fits func(*Node) bool) bool {
	for n := range s.Nodes() {
		if fits(n) {
			return true
		}
	}
	return false
}

func hasCellMenus(table *Node) bool {
	return slices.ContainsFunc(table.Rows, func(r Row) bool {
		return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Menu != "" })
	})
}

func appendTable(all []Surface, table *Node) []Surface {
	byCell := hasCellMenus(table)
	for i := range table.Rows {
		row := &table.Rows[i]
		if !byCell {
			all = append(all, Surface{ID: cmp.Or(row.ID, row.Label), Label: row.Label, Form: "table_row", Node: table, Owner: &row.Owner})
			continue
		}
		for j := range min(len(row.Cells), len(table.Columns)-1) {
			cell, column := &row.Cells[j], table.Columns[j+1]
			id := cmp.Or(cell.ID, row.Label+"__"+column)
			all = append(all, Surface{ID: id, Label: row.Label, Column: column, Form: "table_cell", Node: table, Owner: &cell.Owner})
		}
	}
	return all
}

func appendTree(all []Surface, tree *Node, nodes []TreeNode) []Surface {
	for i := range nodes {
		n := &nodes[i]
		all = append(all, Surface{
			ID: cmp.Or(n.ID, n.Label), Label: n.Label, Form: "tree_node", Node: tree, Owner: &n.Owner,
			IsFolder: n.Folder || len(n.Children) > 0, branch: n,
		})
		all = appendTree(all, tree, n.Children)
	}
	return all
}

// Targets lists the surfaces that own a menu, in document order.
func (s *Scene) Targets() []Surface {
	return slices.DeleteFunc(s.Surfaces(), func(t Surface) bool { return t.Menu == "" })
}

// Target returns the target with that id.
func (s *Scene) Target(id string) (Surface, bool) {
	for _, t := range s.Surfaces() {
		if t.ID == id && t.Menu != "" {
			return t, true
		}
	}
	return Surface{}, false
}

// MenuOf returns the menu of the target with that id.
func (s *Scene) MenuOf(target string) (Menu, bool) {
	t, ok := s.Target(target)
	if !ok {
		return Menu{}, false
	}
	menu, ok := s.Menus[t.Menu]
	return menu, ok
}

// CheckOpener fails if the scene's opener is a button, and some surface has no room for one.
func (s *Scene) CheckOpener() error {
	if s.Opener != OpenerButton {
		return nil
	}
	for _, surface := range s.Surfaces() {
		if surface.isCramped() {
			return fmt.Errorf("the opener %q needs room for a button on every row, card and tree node, and %q is a %s",
				OpenerButton, surface.ID, surface.formInWords())
		}
	}
	return nil
}

// isCramped reports whether s has no room for a button or a checkbox.
func (s Surface) isCramped() bool {
	return s.Form == "table_cell" || s.Form == "shape" || s.Form == "chip"
}

func (s Surface) formInWords() string { return strings.ReplaceAll(s.Form, "_", " ") }

// Clone returns a copy that shares nothing with s.
func (s *Scene) Clone() *Scene {
	// A scene is strings, numbers, slices and string-keyed maps, so neither call can fail.
	data, _ := json.Marshal(s)
	var clone Scene
	_ = json.Unmarshal(data, &clone)
	clone.OwnBrand = s.OwnBrand
	return &clone
}
