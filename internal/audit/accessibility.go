package audit

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/pilot"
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

// checkAccessibility shows that an agent which reads the accessibility tree can name every target and decoy.
func (t *trial) checkAccessibility() {
	var nodes map[string]axNode
	t.Do(func(ctx context.Context, tab *browser.Tab) (err error) {
		nodes, err = accessibleByID(ctx, tab)
		return err
	})
	for _, s := range t.task.Scene.Surfaces() {
		node, ok := nodes[t.DOMID(s.ID)]
		name := pilot.Tidy(node.Name.Value)
		if !ok || node.Ignored || node.Role.Value == "generic" || node.Role.Value == "none" {
			t.require(false, CheckAccessibility, "%q has no role in the accessibility tree", s.ID)
			continue
		}
		t.require(strings.Contains(name, pilot.Tidy(s.Label)) || s.Column != "" && name != "", CheckAccessibility,
			"%q has the accessible name %q", s.ID, name)
	}
}

// accessibleByID returns the frame's accessibility nodes by their elements' ids.
func accessibleByID(ctx context.Context, tab *browser.Tab) (map[string]axNode, error) {
	var frame struct {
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
	if err := call(ctx, runtime.CommandEvaluate, map[string]any{"expression": `document.querySelector("[data-frame]")`}, &frame); err != nil {
		return nil, err
	}
	id := frame.Result.ObjectID
	if err := call(ctx, dom.CommandDescribeNode, map[string]any{"objectId": id, "depth": -1}, &described); err != nil {
		return nil, err
	}
	if err := call(ctx, accessibility.CommandQueryAXTree, map[string]any{"objectId": id}, &tree); err != nil {
		return nil, err
	}
	ids := map[int]string{}
	described.Node.collectIDs(ids)
	nodes := map[string]axNode{}
	for _, node := range tree.Nodes {
		nodes[ids[node.DOMNode]] = node
	}
	return nodes, nil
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
