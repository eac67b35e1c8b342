package generate

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// reorderSurfaces shuffles the goal's peers among their siblings.
func reorderSurfaces(r *random.Rand, s *scene.Scene, menuName, form string) {
	var lists [][]scene.Node
	var done []*scene.Node
	for _, peer := range peers(s, menuName, form) {
		n := peer.Node
		if n.Kind == scene.KindItem {
			siblings := siblingsOf(s.Body, n)
			n = &siblings[0] // stands for the whole list
			if !slices.Contains(done, n) {
				lists = append(lists, siblings)
			}
		} else if !slices.Contains(done, n) {
			random.Shuffle(r, n.Rows)
			reorderTree(r, n.Nodes)
		}
		done = append(done, n)
	}
	if form == "bubble" {
		return // a conversation reads in one order only
	}
	for _, siblings := range lists {
		reorderItems(r, siblings, form)
	}
}

func reorderTree(r *random.Rand, nodes []scene.TreeNode) {
	random.Shuffle(r, nodes)
	for i := range nodes {
		reorderTree(r, nodes[i].Children)
	}
}

// reorderItems shuffles the items of one form. Decoys that follow several
// targets stay put, as they are filler that the targets must not sink below.
func reorderItems(r *random.Rand, siblings []scene.Node, form string) {
	var items []*scene.Node
	for i := range siblings {
		if n := &siblings[i]; n.Kind == scene.KindItem && (n.Look == form || n.Look == "" && form == "row") {
			items = append(items, n)
		}
	}
	if owners := random.Filter(items, func(n *scene.Node) bool { return n.Menu != "" }); len(owners) > 1 {
		items = owners
	}
	for i, a := range items {
		b := items[r.Between(i, len(items)-1)]
		if form != "shape" || slices.Equal(a.Size, b.Size) || fitsShape(a.Label, b.Size) && fitsShape(b.Label, a.Size) {
			swapItems(a, b)
		}
	}
}

// swapItems exchanges two items, each taking the other's place and size.
func swapItems(a, b *scene.Node) {
	*a, *b = *b, *a
	a.At, b.At = b.At, a.At
	a.Size, b.Size = b.Size, a.Size
	a.Width, b.Width = b.Width, a.Width
}

// reorderMenu shuffles a menu at every level. Items stay between their dividers
// and under their headings, and a closing section of dangerous items stays last.
func reorderMenu(r *random.Rand, items []scene.MenuItem) {
	var sections [][]scene.MenuItem
	start := 0
	for i := range items {
		reorderMenu(r, items[i].Items)
		if items[i].Kind == scene.MenuRadio && r.Coin() {
			slices.Reverse(items[i].Options) // options are often a scale, which a shuffle would break
		}
		if items[i].Kind == scene.MenuDivider {
			sections, start = append(sections, slices.Clone(items[start:i])), i+1
		}
	}
	sections = append(sections, slices.Clone(items[start:]))
	for _, section := range sections {
		random.Shuffle(r, section)
		// A plain item that followed a heading's items would seem to be one of them.
		slices.SortStableFunc(section, func(a, b scene.MenuItem) int { return rankInSection(a) - rankInSection(b) })
	}
	movable := sections
	if last := len(sections) - 1; slices.ContainsFunc(sections[last], func(m scene.MenuItem) bool { return m.Danger }) {
		movable = sections[:last]
	}
	random.Shuffle(r, movable)
	copy(items, withDividers(sections...))
}

// rankInSection puts the items that have a heading after the others.
func rankInSection(item scene.MenuItem) int {
	if item.Kind == scene.MenuGroup || item.Kind == scene.MenuRadio {
		return 1
	}
	return 0
}

// withDividers joins sections with dividers.
func withDividers(sections ...[]scene.MenuItem) []scene.MenuItem {
	var items []scene.MenuItem
	for i, section := range sections {
		if i > 0 {
			items = append(items, scene.MenuItem{Kind: scene.MenuDivider})
		}
		items = append(items, section...)
	}
	return items
}
