package scene

import "slices"

// Shown lists the entries on the screen, in the order in which the page draws them: after moves, sorting and the filter.
// An entry that has moved, or was made, comes after those that began in its place. One that has moved back is where it began.
func (x *Index) Shown(st State) []Surface {
	l := lister{Index: x, state: st, arrivals: map[string][]Surface{}}
	for _, s := range x.Changed(st) {
		if facts := x.FactsOf(st, s); s.IsEntry() && !facts.Removed && !l.isAtHome(s) {
			l.arrivals[facts.List] = append(l.arrivals[facts.List], s)
		}
	}
	return l.box(&Node{Children: x.Body})
}

// A lister walks a scene's body as the page does.
type lister struct {
	*Index
	state State
	// arrivals lists what has come to each place from elsewhere.
	arrivals map[string][]Surface
}

func (l lister) isAtHome(s Surface) bool {
	return !isMadeID(s.ID) && l.isIn(l.state, s, l.start().facts[s.Owner].List)
}

// stayed returns the entry in the place of an item, row or tree node, or none if it has gone.
func (l lister) stayed(o *Owner) []Surface {
	s, isEntry := l.start().surfaceOf[o]
	if other, isMoved := l.state.Order[s.ID]; isMoved {
		s, _ = l.SurfaceIn(l.state, other)
	}
	if isEntry && l.isAtHome(s) {
		return []Surface{s}
	}
	return nil
}

// joining lists what has come to a box and joins that child of it, or its items if child is nil.
func (l lister) joining(box, child *Node) []Surface {
	if box.Title == "" {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.arrivals[box.Title]), func(s Surface) bool { return holder(box, s) != child })
}

func (l lister) box(box *Node) (shown []Surface) {
	// Items that arrive follow the last one that stayed, or else everything.
	last := len(box.Children) - 1
	for i := range box.Children {
		if child := &box.Children[i]; child.Kind == KindItem && len(l.stayed(&child.Owner)) > 0 {
			last = i
		}
	}
	for i := range box.Children {
		shown = append(shown, l.child(box, &box.Children[i])...)
		if i == last {
			shown = append(shown, l.matching(l.joining(box, nil))...)
		}
	}
	return shown
}

func (l lister) child(box, n *Node) []Surface {
	switch n.Kind {
	case KindBox:
		return l.box(n)
	case KindItem:
		return l.matching(l.stayed(&n.Owner))
	case KindTree:
		return l.branches(n.Nodes, l.joining(box, n))
	case KindTable:
		var rows []Surface
		for i := range n.Rows {
			rows = append(rows, l.stayed(&n.Rows[i].Owner)...)
		}
		return l.sorted(l.state, n, l.matching(append(rows, l.joining(box, n)...)))
	default:
		return nil
	}
}

// branches lists the lines of one level of a tree, each before those under it. A folder shows if anything in it does.
func (l lister) branches(nodes []TreeNode, arrivals []Surface) (shown []Surface) {
	var level []Surface
	for i := range nodes {
		level = append(level, l.stayed(&nodes[i].Owner)...)
	}
	for _, s := range append(level, arrivals...) {
		var under []Surface
		if s.IsFolder {
			under = l.contents(s)
		}
		if len(under) > 0 || l.passesFilter(l.state, s) {
			shown = append(append(shown, s), under...)
		}
	}
	return shown
}

func (l lister) contents(folder Surface) []Surface {
	var children []TreeNode
	if folder.branch != nil {
		children = folder.branch.Children
	}
	if _, isPlace := l.folder(l.state, folder.ID); !isPlace {
		return l.branches(children, nil) // a box has its name, and takes what arrives
	}
	return l.branches(children, l.arrivals[folder.ID])
}

func (l lister) matching(entries []Surface) []Surface {
	return slices.DeleteFunc(entries, func(s Surface) bool { return !l.passesFilter(l.state, s) })
}
