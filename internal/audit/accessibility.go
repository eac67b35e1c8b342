package audit

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// The few fields that the audit reads of Chromium's large replies.
type (
	axNode struct {
		Ignored bool    `json:"ignored"`
		Role    axValue `json:"role"`
		Name    axValue `json:"name"`
		DOMNode int     `json:"backendDOMNodeId"`
	}
	axValue struct {
		Value string `json:"value"`
	}
	domNode struct {
		ID         int       `json:"backendNodeId"`
		Attributes []string  `json:"attributes"`
		Children   []domNode `json:"children"`
	}
)

// An axTree is a part of Chromium's accessibility tree.
type axTree struct {
	nodes []axNode
	// byID has the nodes whose elements have an id.
	byID map[string]axNode
}

// A control is a role and a name.
type control struct{ role, name string }

// checkAccessibility shows that an agent which reads the accessibility tree can name every target, decoy and control.
func (t *trial) checkAccessibility() {
	s, tree := t.task.Scene, t.accessible("[data-frame]")
	words := s.Say()
	var controls []control
	for _, surface := range s.Surfaces() {
		if s.Opener == scene.OpenerButton {
			controls = append(controls, control{"button", scene.Fill(words.MoreActions, "name", surface.Label)})
		}
		if s.Selection == scene.SelectByCheckboxes && surface.IsEntry() {
			controls = append(controls, control{"checkbox", scene.Fill(words.Select, "name", surface.Label)})
		}
		node, ok := tree.byID[t.DOMID(surface.ID)]
		name := pilot.Tidy(node.Name.Value)
		if !ok || node.Ignored || node.Role.Value == "generic" || node.Role.Value == "none" {
			t.require(false, CheckAccessibility, "%q has no role in the accessibility tree", surface.ID)
			continue
		}
		t.require(strings.Contains(name, pilot.Tidy(surface.Label)) || surface.Column != "" && name != "", CheckAccessibility,
			"%q has the accessible name %q", surface.ID, name)
	}
	for n := range s.Nodes() {
		if n.Kind == scene.KindSearch {
			controls = append(controls, control{"searchbox", n.Label})
		}
		if n.Kind == scene.KindTable && s.Selection == scene.SelectByCheckboxes {
			controls = append(controls, control{"checkbox", words.SelectAll})
		}
	}
	for _, table := range s.SortableTables() {
		for _, heading := range table.Columns {
			controls = append(controls, control{"columnheader", heading})
		}
	}
	t.requireControls(tree, controls)
}

// checkDialogRoles does the same for the open dialog, which is that item's.
func (t *trial) checkDialogRoles(item *scene.MenuItem) {
	tree := t.accessible(".ctx-modal")
	ok, cancel := t.task.Scene.Buttons(item)
	controls := []control{{"dialog", t.Screen.Modal.Title}, {"button", cancel}}
	if ok != "" {
		controls = append(controls, control{"button", ok})
	}
	t.requireControls(tree, controls)
	isNamedField := func(n axNode) bool { return n.Role.Value == "textbox" && n.Name.Value != "" }
	t.require(!item.AsksForName() || slices.ContainsFunc(tree.nodes, isNamedField), CheckAccessibility, "the dialog of %q has no textbox with a name", item.Label)
}

// requireControls looks for a node of its own for each control.
func (t *trial) requireControls(tree axTree, controls []control) {
	// A library may set a label in capitals, and its name then has them too.
	key := func(role, name string) control { return control{role, strings.ToLower(pilot.Tidy(name))} }
	found := map[control]int{}
	for _, node := range tree.nodes {
		if !node.Ignored && node.Name.Value != "" {
			found[key(node.Role.Value, node.Name.Value)]++
		}
	}
	for _, c := range controls {
		t.require(found[key(c.role, c.name)] > 0, CheckAccessibility, "the accessibility tree lacks a %s named %q", c.role, c.name)
		found[key(c.role, c.name)]--
	}
}

// accessible returns the tree under the element that a selector finds.
func (t *trial) accessible(selector string) (tree axTree) {
	t.Do(func(ctx context.Context, tab *browser.Tab) (err error) {
		tree, err = readAXTree(ctx, tab, selector)
		return err
	})
	return tree
}

func readAXTree(ctx context.Context, tab *browser.Tab, selector string) (axTree, error) {
	var root struct {
		Result struct {
			ObjectID string `json:"objectId"`
		} `json:"result"`
	}
	var tree struct {
		Nodes []axNode `json:"nodes"`
	}
	var described struct {
		Node domNode `json:"node"`
	}
	call := tab.Session().Call
	if err := call(ctx, runtime.CommandEvaluate, map[string]any{"expression": fmt.Sprintf("document.querySelector(%q)", selector)}, &root); err != nil {
		return axTree{}, err
	}
	id := root.Result.ObjectID
	if err := call(ctx, dom.CommandDescribeNode, map[string]any{"objectId": id, "depth": -1}, &described); err != nil {
		return axTree{}, err
	}
	if err := call(ctx, accessibility.CommandQueryAXTree, map[string]any{"objectId": id}, &tree); err != nil {
		return axTree{}, err
	}
	ids := map[int]string{}
	described.Node.collectIDs(ids)
	nodes := map[string]axNode{}
	for _, node := range tree.Nodes {
		nodes[ids[node.DOMNode]] = node
	}
	return axTree{tree.Nodes, nodes}, nil
}

func (n domNode) collectIDs(ids map[int]string) {
	for i := 0; i+1 < len(n.Attributes); i += 2 {
		if n.Attributes[i] == "id" {
			ids[n.ID] = n.Attributes[i+1]
		}
	}
	for _, child := range n.Children {
		child.collectIDs(ids)
	}
}
