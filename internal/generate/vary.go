package generate

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// Vary returns a goal of the same kind and difficulty as g, with other labels,
// order, target, answer, starting state and position. g must be valid, and is left as it is.
// The target and the answer are drawn evenly from all that could stand in for g's.
func Vary(r *random.Rand, g goal.Goal) goal.Goal {
	g.Scene = g.Scene.Clone()
	s := g.Scene
	target, _ := g.Surface()
	menuName, form := target.Menu, target.Form
	// The estimate is cautious, so it may put the task's own target out of view.
	// That target is known to show, and so does whatever is no lower.
	allowedOverhang := max(estimateLayout(s).overhang[target.Owner], 0)
	slots := slotsOf(g)

	// New labels and items are drawn from English ones.
	isEnglish := s.IsEnglish()
	if isEnglish && !reliesOnNames(s) {
		renameSurfaces(r, s, menuName, form)
	}
	reorderSurfaces(r, s, menuName, form)
	g.Target = chooseTarget(r, s, menuName, form, allowedOverhang)

	menu := s.Menus[menuName]
	if isEnglish {
		addCandidates(r, &menu, g.Shape, slots)
	}
	reorderMenu(r, menu.Items)
	s.Menus[menuName] = menu
	chosen := chooseItems(r, menu, g.Shape, slots)
	if isEnglish {
		renameItems(r, s, menu, slots)
	}
	for i, item := range chosen {
		for _, ref := range slots[i].references {
			ref.PointAt(item)
		}
	}
	setAnswer(&g, r, chosen)
	drawStartingState(g, r)
	nudge(r, s)
	return g
}

// Rearrange is Vary for a goal whose text must stay as it is, and so its target and answer too. It moves the frame,
// and shuffles the surfaces or the menu only if the text spells out what it wants of them, since it may go by position otherwise.
func Rearrange(r *random.Rand, g goal.Goal, text string) goal.Goal {
	g.Scene = g.Scene.Clone()
	target, _ := g.Surface()
	overhang := func(g goal.Goal) int {
		target, _ := g.Surface()
		return max(estimateLayout(g.Scene).overhang[target.Owner], 0)
	}
	if strings.Contains(text, target.Label) && strings.Contains(text, target.Column) && appearsOnce(bodyText(g.Scene), target) {
		shuffled := goal.Goal{Scene: g.Scene.Clone(), Predicate: g.Predicate}
		reorderSurfaces(r, shuffled.Scene, target.Menu, target.Form)
		if overhang(shuffled) <= overhang(g) {
			g = shuffled
		}
	}
	if !slices.ContainsFunc(g.NamedItems(), func(item goal.Item) bool {
		return !strings.Contains(text, item.Name()) || !strings.Contains(text, g.Radios[item.Label])
	}) {
		reorderMenu(r, g.Menu().Items)
	}
	nudge(r, g.Scene)
	return g
}

// peers lists the surfaces that could be the goal in place of a target of that
// menu and form: the menu's other owners, or else the look-alikes of a sole target.
func peers(s *scene.Scene, menuName, form string) []scene.Surface {
	all := s.Surfaces()
	targets := random.Filter(all, func(o scene.Surface) bool { return o.Menu != "" })
	if len(targets) != 1 {
		return random.Filter(targets, func(o scene.Surface) bool { return o.Menu == menuName })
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
func chooseTarget(r *random.Rand, s *scene.Scene, menuName, form string, allowedOverhang int) string {
	all, layout, text := peers(s, menuName, form), estimateLayout(s), bodyText(s)
	highest := slices.MinFunc(all, func(a, b scene.Surface) int { return layout.overhang[a.Owner] - layout.overhang[b.Owner] })
	allowedOverhang = max(allowedOverhang, layout.overhang[highest.Owner])
	options := random.Filter(all, func(o scene.Surface) bool { return layout.overhang[o.Owner] <= allowedOverhang })
	if distinct := random.Filter(options, func(o scene.Surface) bool { return appearsOnce(text, o) }); len(distinct) > 0 {
		options = distinct
	}
	chosen := random.Pick(r, options)
	if chosen.Menu == "" {
		sole := s.Targets()[0].State // the menu shows its properties and needs, so they go with it
		for _, o := range all {
			*o.Owner = scene.Owner{}
		}
		chosen.State.Properties, chosen.State.Needs = sole.Properties, sole.Needs
		chosen.Menu = menuName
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
