package generate

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Vary returns a puzzle of the same kind and difficulty as p, with other labels,
// order, target, answer, starting state and position. p must be valid, and is left as it is.
// The target and the answer are drawn evenly from all that could stand in for p's.
func Vary(r *random.Rand, p goal.Goal) goal.Goal {
	p.Scene = p.Scene.Clone()
	s := p.Scene
	target, _ := p.Surface()
	key, form := target.Menu, target.Form
	// The survey is cautious, so what is no lower than a target known to show also shows.
	leeway := max(measure(s).overhang[target.Owner], 0)
	roles := rolesOf(p)

	renameSurfaces(r, s, key, form)
	reorderSurfaces(r, s, key, form)
	p.Target = chooseTarget(r, s, key, form, leeway)

	menu := s.Menus[key]
	addRivals(r, &menu, p.Shape, roles)
	reorderMenu(r, menu.Items)
	s.Menus[key] = menu
	chosen := chooseItems(r, menu, p.Shape, roles)
	renameItems(r, s, menu, roles)
	for i, item := range chosen {
		for _, ref := range roles[i].pointers {
			ref.PointAt(item)
		}
	}
	ask(&p, r, chosen)
	setStart(p, r)
	nudge(r, s)
	return p
}

// peers lists the surfaces that could be the goal in place of a target of that
// menu and form: the menu's other owners, or else the look-alikes of a sole target.
func peers(s *scene.Scene, key, form string) []scene.Surface {
	all := s.Surfaces()
	targets := random.Filter(all, func(o scene.Surface) bool { return o.Menu != "" })
	if len(targets) != 1 {
		return random.Filter(targets, func(o scene.Surface) bool { return o.Menu == key })
	}
	sole := targets[0].Node
	siblings := siblingsOf(s.Body, sole)
	return random.Filter(all, func(o scene.Surface) bool {
		switch {
		case o.Form != form:
			return false
		case sole.Kind != scene.KindItem:
			return o.Node == sole
		case sole.Media != "" && o.Node.Media != "":
			return true // pictured tiles look alike wherever they are
		default:
			return indexOf(siblings, o.Node) >= 0
		}
	})
}

// siblingsOf returns the list of nodes that n is in.
func siblingsOf(nodes []scene.Node, n *scene.Node) []scene.Node {
	if indexOf(nodes, n) >= 0 {
		return nodes
	}
	for i := range nodes {
		if found := siblingsOf(nodes[i].Children, n); found != nil {
			return found
		}
	}
	return nil
}

func indexOf(nodes []scene.Node, n *scene.Node) int {
	for i := range nodes {
		if &nodes[i] == n {
			return i
		}
	}
	return -1
}

// chooseTarget picks a peer that shows at load and that words can single out,
// hands it the menu if it had none, and returns its id.
func chooseTarget(r *random.Rand, s *scene.Scene, key, form string, leeway int) string {
	all, m, text := peers(s, key, form), measure(s), bodyText(s)
	highest := slices.MinFunc(all, func(a, b scene.Surface) int { return m.overhang[a.Owner] - m.overhang[b.Owner] })
	leeway = max(leeway, m.overhang[highest.Owner])
	options := random.Filter(all, func(o scene.Surface) bool { return m.overhang[o.Owner] <= leeway })
	if distinct := random.Filter(options, func(o scene.Surface) bool { return appearsOnce(text, o) }); len(distinct) > 0 {
		options = distinct
	}
	chosen := random.Pick(r, options)
	if chosen.Menu == "" {
		for _, o := range all {
			*o.Owner = scene.Owner{}
		}
		chosen.Menu = key
	}
	return chosen.ID
}

// appearsOnce reports whether a surface's label, and a cell's heading, are each found once in text.
func appearsOnce(text string, o scene.Surface) bool {
	return strings.Count(text, o.Label) == 1 && (o.Column == "" || strings.Count(text, o.Column) == 1)
}

// bodyText returns all that the frame shows before a menu opens, a piece to a line.
func bodyText(s *scene.Scene) string {
	pieces := slices.Concat([]string{s.Frame.Title, s.Shell.Name}, s.Frame.Footer, s.Shell.Nav)
	var addTree func([]scene.TreeNode)
	addTree = func(nodes []scene.TreeNode) {
		for _, n := range nodes {
			pieces = append(pieces, n.Label, n.Meta)
			addTree(n.Children)
		}
	}
	for n := range s.Nodes() {
		pieces = append(pieces, n.Label, n.Title, n.Text, n.Value, n.Meta)
		for _, list := range [][]string{n.Badges, n.Lines, n.Labels, n.Columns} {
			pieces = append(pieces, list...)
		}
		for _, row := range n.Rows {
			pieces = append(pieces, row.Label)
			for _, cell := range row.Cells {
				pieces = append(pieces, cell.Text)
			}
		}
		addTree(n.Nodes)
	}
	return strings.Join(pieces, "\n")
}
