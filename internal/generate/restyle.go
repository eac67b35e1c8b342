package generate

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Restyle returns a copy of g's scene in another look, every field of which is
// set. The targets, menus and references stay, and the goal's target stays in view.
func Restyle(g goal.Goal, look scene.Look) *scene.Scene {
	old, allowedOverhang := g.Scene.Look.Over(scene.Look{}), overhangOf(g)
	g.Scene = g.Scene.Clone()
	s := g.Scene
	s.Look = look

	switch from, to := widgetsFor[old.Clutter], widgetsFor[look.Clutter]; {
	case to < from:
		s.Body = removeWidgets(s.Body, &to)
	case to > from:
		// A scene may have more widgets than its level asks for, and must still gain some.
		addWidgets(random.New(0, "padding", s.Frame.Title), s, max(to-countWidgets(s), (to-from+1)/2))
	}
	for n := range s.Nodes() {
		if n.Kind == scene.KindBox {
			// The same rows show as before, and a box that scrolled still does.
			n.Height = min(n.Height*zoomOf(look)/zoomOf(old), max(n.Height, roomDown))
		}
	}
	bringIntoView(g, allowedOverhang)
	refitNudge(s)
	return s
}

// overhangOf estimates how far the goal's target or a reference is out of view, 0 if neither is.
func overhangOf(g goal.Goal) int {
	target, _ := g.Surface()
	layout := estimateLayout(g.Scene)
	return max(layout.overhang[target.Owner], layout.references, 0)
}

// bringIntoView moves clutter from above the goal's target to below it for as
// long as the target is out of view, and then the target up among its siblings.
func bringIntoView(g goal.Goal, allowedOverhang int) {
	body := g.Scene.Body
	for overhangOf(g) > allowedOverhang {
		last := len(body) - 1
		for last > 0 && onlyClutter(body[last]) {
			last--
		}
		first := slices.IndexFunc(body[:last], onlyClutter)
		if first < 0 {
			break
		}
		moved := body[first]
		copy(body[first:last], body[first+1:])
		body[last] = moved
	}
	for overhangOf(g) > allowedOverhang {
		if raised := raiseTarget(g); !raised {
			break
		}
	}
}

func onlyClutter(n scene.Node) bool {
	if n.Kind != scene.KindBox {
		return n.Kind.IsClutter()
	}
	return n.Menu == "" && !slices.ContainsFunc(n.Children, func(child scene.Node) bool { return !onlyClutter(child) })
}

// raiseTarget swaps the goal's target with the look-alike before it, and reports whether there was one.
func raiseTarget(g goal.Goal) bool {
	target, ok := g.Surface()
	if !ok {
		return false
	}
	n := target.Node
	switch n.Kind {
	case scene.KindItem:
		siblings := siblingsOf(g.Scene.Body, n)
		if i := indexOf(siblings, n); i > 0 && siblings[i-1].Kind == n.Kind && siblings[i-1].Look == n.Look && n.Look != "shape" {
			swapItems(n, &siblings[i-1])
			return true
		}
	case scene.KindTable:
		// A row's label may be its namesake's too. A cell's id is not its row's.
		isTargets := func(row scene.Row) bool {
			return row.Label == target.Label && (target.Column != "" || cmp.Or(row.ID, row.Label) == target.ID)
		}
		if i := slices.IndexFunc(n.Rows, isTargets); i > 0 {
			n.Rows[i-1], n.Rows[i] = n.Rows[i], n.Rows[i-1]
			return true
		}
	case scene.KindTree:
		return raiseInTree(n.Nodes, target.Owner)
	default:
	}
	return false
}

// raiseInTree moves the node that is owner, or else its nearest ancestor that can move, up one place.
func raiseInTree(nodes []scene.TreeNode, owner *scene.Owner) bool {
	i := slices.IndexFunc(nodes, func(n scene.TreeNode) bool { return containsOwner(n.Children, owner) })
	for j := range nodes {
		if &nodes[j].Owner == owner {
			i = j
		}
	}
	if i < 0 {
		return false
	}
	if raised := raiseInTree(nodes[i].Children, owner); raised {
		return true
	}
	if i > 0 {
		nodes[i-1], nodes[i] = nodes[i], nodes[i-1]
	}
	return i > 0
}

func containsOwner(nodes []scene.TreeNode, owner *scene.Owner) bool {
	for i := range nodes {
		if &nodes[i].Owner == owner || containsOwner(nodes[i].Children, owner) {
			return true
		}
	}
	return false
}
