package scene

import (
	"cmp"
	"slices"
)

// Facts are what the screen shows of a target, as far as choosing an item can
// change it. An item sets facts, may need some, and a goal may ask for them.
type Facts struct {
	// Removed takes the target off the screen, for good unless it is undone.
	Removed bool `json:"removed,omitempty" yaml:"removed,omitempty"`
	// Label is the target's name on the screen.
	Label string `json:"label,omitempty" yaml:"label,omitempty"`
	// List is the place that holds the target: the title of a box, or the id of a folder.
	List string `json:"list,omitempty" yaml:"list,omitempty"`
	// Badges says of each badge whether an item has it.
	Badges map[string]bool `json:"badges,omitempty" yaml:"badges,omitempty"`
	// Cells holds a table row's text by the columns' headings.
	Cells map[string]string `json:"cells,omitempty" yaml:"cells,omitempty"`
}

// IsZero reports whether f says nothing.
func (f Facts) IsZero() bool {
	return !f.Removed && f.Label == "" && f.List == "" && len(f.Badges)+len(f.Cells) == 0
}

// Has reports whether all that want says is true of f.
func (f Facts) Has(want Facts) bool {
	for badge, on := range want.Badges {
		if f.Badges[badge] != on {
			return false
		}
	}
	for column, text := range want.Cells {
		if f.Cells[column] != text {
			return false
		}
	}
	return (f.Removed || !want.Removed) && (want.List == "" || want.List == f.List) && (want.Label == "" || want.Label == f.Label)
}

// With returns f after a change, and leaves f's maps alone.
func (f Facts) With(change Facts) Facts {
	f.Removed = f.Removed || change.Removed
	f.Label, f.List = cmp.Or(change.Label, f.Label), cmp.Or(change.List, f.List)
	for badge, on := range change.Badges {
		f.Badges = with(f.Badges, badge, on)
	}
	for column, text := range change.Cells {
		f.Cells = with(f.Cells, column, text)
	}
	return f
}

// A Change is what an item does to a target other than its subjects.
type Change struct {
	// Target is that one's id.
	Target string `json:"target" yaml:"target"`
	Facts  `yaml:",inline"`
}

// IsZero replaces the embedded Facts.IsZero, which would not look at Target.
func (c Change) IsZero() bool { return c.Facts.IsZero() && c.Target == "" }

// A Need keeps a menu item disabled until its facts are true. So one item enables another by setting what that one needs.
type Need struct {
	// Target is the id of the target that the facts are about. It defaults to the one whose menu is open.
	Target string `json:"target,omitempty" yaml:"target,omitempty"`
	Facts  `yaml:",inline"`
	// Never stands for facts that nothing can bring about, so that the item stays disabled.
	Never bool `json:"never,omitempty" yaml:"never,omitempty"`
	// Reason shows beside the item while it is disabled.
	Reason string `json:"reason" yaml:"reason"`
}

// Unmet returns what an item of a target's menu needs and st lacks, with its Target filled in. It is nil if there is nothing.
func (st State) Unmet(target Surface, item *MenuItem) *Need {
	if item.Kind == MenuSubmenu {
		return nil
	}
	for _, need := range []Need{item.Needs, target.State.Needs[item.Name()]} {
		need.Target = cmp.Or(need.Target, target.ID)
		if need.Never || !st.Instance(need.Target).Facts.Has(need.Facts) {
			return &need
		}
	}
	return nil
}

// IsZero reports whether n needs nothing. It replaces the embedded Facts.IsZero, which would
// have encoders leave out a need that names no facts.
func (n Need) IsZero() bool { return n.Facts.IsZero() && n.Target == "" && !n.Never && n.Reason == "" }

// UsesFacts reports whether any item changes or needs facts. Other scenes keep none in their state.
func (s *Scene) UsesFacts() bool {
	for _, menu := range s.Menus {
		for _, item := range menu.All() {
			if item.ChangesFacts() || !item.Needs.IsZero() {
				return true
			}
		}
	}
	return slices.ContainsFunc(s.Targets(), func(t Surface) bool { return len(t.State.Needs) > 0 })
}

// startingFacts returns the facts of every item, table row and tree node, before any event.
func (s *Scene) startingFacts() map[*Owner]Facts {
	all := map[*Owner]Facts{}
	addNodeFacts(all, s.Body, "")
	return all
}

func addNodeFacts(all map[*Owner]Facts, nodes []Node, list string) {
	for i := range nodes {
		n := &nodes[i]
		facts := Facts{Label: n.Label, List: list}
		for _, badge := range n.Badges {
			facts.Badges = with(facts.Badges, badge, true)
		}
		all[&n.Owner] = facts
		for j := range n.Rows {
			row := &n.Rows[j]
			var cells map[string]string // nil if there are none, as it is when read from JSON
			for k, cell := range row.Cells {
				// The row's label fills the first column. A scene that is not valid may have too many cells.
				if k+1 < len(n.Columns) {
					cells = with(cells, n.Columns[k+1], cell.Text)
				}
			}
			all[&row.Owner] = Facts{Label: row.Label, List: list, Cells: cells}
		}
		addTreeFacts(all, n.Nodes, list)
		addNodeFacts(all, n.Children, cmp.Or(n.Title, list))
	}
}

func addTreeFacts(all map[*Owner]Facts, nodes []TreeNode, list string) {
	for i := range nodes {
		n := &nodes[i]
		all[&n.Owner] = Facts{Label: n.Label, List: list}
		addTreeFacts(all, n.Children, cmp.Or(n.ID, n.Label))
	}
}
