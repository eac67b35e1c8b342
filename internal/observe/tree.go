// Package observe turns a page into what an agent sees: an accessibility tree
// with ids, marks and a grid. It never changes the page: ids live here, and
// drawing is done on the screenshot.
package observe

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// IDs numbers one episode's elements in the order in which trees first show
// them, so the same actions give the same ids. The zero value is ready to use.
type IDs struct {
	nodes []cdp.BackendNodeID // id 1 is the first
	ids   map[cdp.BackendNodeID]string
	// names holds the role and name that the last tree gave each id.
	names map[string]roleAndName
}

type roleAndName struct{ role, name string }

func (ids *IDs) assign(node cdp.BackendNodeID) string {
	if ids.ids == nil {
		ids.ids = map[cdp.BackendNodeID]string{}
	}
	if ids.ids[node] == "" {
		ids.nodes = append(ids.nodes, node)
		ids.ids[node] = strconv.Itoa(len(ids.nodes))
	}
	return ids.ids[node]
}

func (ids *IDs) node(id string) (cdp.BackendNodeID, bool) {
	n, err := strconv.Atoi(id)
	if err != nil || n < 1 || n > len(ids.nodes) {
		return 0, false
	}
	return ids.nodes[n-1], true
}

// Has reports whether a tree has shown that id.
func (ids *IDs) Has(id string) bool {
	_, ok := ids.node(id)
	return ok
}

// axNode is the part of accessibility.Node that is printed. The rest is most of the reply, and slow to decode.
type axNode struct {
	ID         string            `json:"nodeId"`
	Element    cdp.BackendNodeID `json:"backendDOMNodeId"`
	Children   []string          `json:"childIds"`
	Role       axValue           `json:"role"`
	Name       *axValue          `json:"name"`
	Value      axValue           `json:"value"`
	Properties []axProperty      `json:"properties"`
}

type axProperty struct {
	Name  string  `json:"name"`
	Value axValue `json:"value"`
}

type axValue struct {
	Value any `json:"value"`
}

func (v *axValue) text() string {
	if v == nil {
		return ""
	}
	text, _ := v.Value.(string)
	return text
}

// Tree returns the page's accessibility tree in BrowserGym's text format.
func (ids *IDs) Tree(ctx context.Context, tab *browser.Tab) (string, error) {
	var reply struct {
		Nodes []axNode `json:"nodes"`
	}
	if err := tab.Session().Call(ctx, accessibility.CommandGetFullAXTree, nil, &reply); err != nil {
		return "", err
	}
	if err := addStates(ctx, tab, reply.Nodes); err != nil {
		return "", err
	}
	return ids.format(reply.Nodes), nil
}

// addStates says which entries are selected or cut, and which heading sorts. Chromium
// reports only the first, and only for some roles.
func addStates(ctx context.Context, tab *browser.Tab, nodes []axNode) error {
	items, err := evalList(ctx, tab, "("+helpers()+").states()")
	if err != nil {
		return err
	}
	var states []struct {
		Selected, Cut bool
		Sort          string
	}
	if err := json.Unmarshal(fmt.Append(nil, items[0].Value), &states); err != nil {
		return err
	}
	byElement := make(map[cdp.BackendNodeID]*axNode, len(nodes))
	for i := range nodes {
		byElement[nodes[i].Element] = &nodes[i]
	}
	for i, state := range states {
		n := byElement[items[i+1].node()]
		if n == nil { // it is behind a modal
			continue
		}
		if state.Selected {
			n.set("selected", true)
		}
		if state.Cut {
			n.set("cut", true)
		}
		if state.Sort != "" {
			n.set("sort", state.Sort)
		}
	}
	return nil
}

// set gives a node a property, in place of any of that name.
func (n *axNode) set(name string, value any) {
	n.Properties = slices.DeleteFunc(n.Properties, func(p axProperty) bool { return p.Name == name })
	n.Properties = append(n.Properties, axProperty{name, axValue{value}})
}

func (ids *IDs) format(nodes []axNode) string {
	unvisited := make(map[string]*axNode, len(nodes))
	for i := range nodes {
		unvisited[nodes[i].ID] = &nodes[i]
	}
	ids.names = map[string]roleAndName{}
	var lines []string
	var visit func(id string, depth int, parentName string)
	visit = func(id string, depth int, parentName string) {
		n := unvisited[id]
		if n == nil {
			return
		}
		delete(unvisited, id)
		if line := ids.line(n, parentName); line != "" {
			lines = append(lines, strings.Repeat("\t", depth)+line)
			depth++
		}
		for _, child := range n.Children {
			visit(child, depth, n.Name.text())
		}
	}
	if len(nodes) > 0 {
		visit(nodes[0].ID, 0, "")
	}
	return strings.Join(lines, "\n")
}

var (
	// An InlineTextBox repeats its parent's text line by line. The Chromium that BrowserGym pins reports none.
	omittedRoles = []string{"LineBreak", "InlineTextBox"}
	// These are not elements, so they get no id.
	anonymousRoles = []string{"RootWebArea", "StaticText", "ListMarker"}
	// BrowserGym drops the first line of these. The second holds the episode's
	// address and ids that libraries make up, which would make equal episodes' trees differ.
	omittedProperties = []string{
		"editable", "readonly", "level", "settable", "multiline", "invalid", "focusable",
		"url", "activedescendant", "controls", "describedby", "details", "errormessage", "flowto", "labelledby", "owns",
	}
	// These are printed by name alone, if they are true.
	flagProperties = []string{"required", "focused", "atomic"}
)

// line is empty for a node that is not printed.
func (ids *IDs) line(n *axNode, parentName string) string {
	role, name, attributes := n.Role.text(), n.Name.text(), n.attributes()
	if n.Name == nil || slices.Contains(omittedRoles, role) ||
		role == "generic" && attributes == "" || role == "StaticText" && strings.Contains(parentName, name) {
		return ""
	}
	line := role
	if n.Element != 0 && !slices.Contains(anonymousRoles, role) {
		id := ids.assign(n.Element)
		line = "[" + id + "] " + role
		ids.names[id] = roleAndName{role, strings.TrimSpace(name)}
	}
	if role != "generic" || name != "" {
		line += " " + repr(strings.TrimSpace(name))
	}
	if n.Value.Value != nil {
		line += " value=" + repr(n.Value.Value)
	}
	return line + attributes
}

func (n *axNode) attributes() (text string) {
	for _, p := range n.Properties {
		switch {
		case p.Value.Value == nil || slices.Contains(omittedProperties, p.Name):
		case !slices.Contains(flagProperties, p.Name):
			text += ", " + p.Name + "=" + repr(p.Value.Value)
		case p.Value.Value == true:
			text += ", " + p.Name
		}
	}
	return text
}
