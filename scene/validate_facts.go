package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/problem"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// consequences checks that what each item sets and needs can be shown on every target that has the item.
func (v *validator) consequences() {
	if !v.scene.UsesFacts() {
		return
	}
	targets := v.scene.Targets()
	for _, name := range slices.Sorted(maps.Keys(v.scene.Menus)) {
		owners := slices.DeleteFunc(slices.Clone(targets), func(t Surface) bool { return t.Menu != name })
		for _, item := range v.scene.Menus[name].All() {
			v.facts(v.items[item].To("sets"), item.Sets, owners)
			v.need(v.items[item].To("needs"), item.Needs, owners, targets)
		}
	}
	for _, t := range targets {
		choices := map[string]bool{}
		for _, item := range v.scene.Menus[t.Menu].All() {
			if item.isChoice() {
				choices[item.Name()] = true
			}
		}
		for _, label := range slices.Sorted(maps.Keys(t.State.Needs)) {
			at := v.places[t.Owner].To("state", "needs", label)
			if !choices[label] {
				v.Add(at, "the menu %q has no action or confirm item %q%s", t.Menu, label, hintAmong(label, choices))
			}
			v.need(at, t.State.Needs[label], []Surface{t}, targets)
		}
	}
}

func (v *validator) need(at problem.Path, need Need, about, targets []Surface) {
	switch {
	case need.IsZero():
		return
	case need.Never && (need.Target != "" || !need.Facts.IsZero()):
		v.Add(at, "a need that is never met takes only a reason")
	case !need.Never && need.Facts.IsZero():
		v.Add(at, "needs must name removed, list, badges or cells, or say never: true")
	case need.Reason == "":
		v.Add(at, "needs must give a reason, which shows while the item is disabled")
	case need.Removed && need.Target == "":
		v.Add(at, "an item cannot need its own target to be removed; name another under target")
	}
	if need.Target != "" {
		ids := map[string]bool{}
		about = slices.DeleteFunc(slices.Clone(targets), func(t Surface) bool { ids[t.ID] = true; return t.ID != need.Target })
		if len(about) == 0 {
			v.Add(at.To("target"), "the scene has no target %q%s", need.Target, hintAmong(need.Target, ids))
		}
	}
	v.facts(at, need.Facts, about)
}

// facts reports only the first target that does not fit, since the rest are likely to be alike.
func (v *validator) facts(at problem.Path, f Facts, targets []Surface) {
	if f.IsZero() {
		return
	}
	for _, t := range targets {
		if err := v.scene.CanShow(t, f); err != nil {
			v.Add(at, "%v", err)
			return
		}
	}
}

// CanShow fails if the page would have no way to draw those facts for a target.
func (s *Scene) CanShow(t Surface, f Facts) error {
	isRow, isItem := t.Form == "table_row", t.Node.Kind == KindItem && t.Form != "shape"
	switch {
	case f.Removed && len(f.List)+len(f.Badges)+len(f.Cells) > 0:
		return errors.New("what is removed shows nothing else, so removed must stand alone")
	case f.Removed && (t.Form == "table_cell" || hasBranches(t.Node.Nodes, t.Owner)):
		return fmt.Errorf("%q cannot be removed, since it is a cell or has nodes under it", t.ID)
	case len(f.Badges) > 0 && (!isItem || t.Form == "chip"):
		return fmt.Errorf("%q is a %s, which shows no badges", t.ID, t.Form)
	case len(f.Cells) > 0 && !isRow:
		return fmt.Errorf("%q is a %s, and only a table row has cells", t.ID, t.Form)
	case f.List != "" && !isRow && !isItem:
		return fmt.Errorf("%q is a %s, which cannot move to another list", t.ID, t.Form)
	}
	for _, column := range slices.Sorted(maps.Keys(f.Cells)) {
		if headings := t.Node.Columns[min(1, len(t.Node.Columns)):]; !slices.Contains(headings, column) {
			return fmt.Errorf("the row %q has no cell under %q%s", t.ID, column, suggest.Hint(column, headings))
		}
	}
	if f.List == "" {
		return nil
	}
	return s.canHold(f.List, t)
}

func (s *Scene) canHold(title string, t Surface) error {
	lists := map[string][]*Node{}
	for n := range s.Nodes() {
		if n.Title != "" {
			lists[n.Title] = append(lists[n.Title], n)
		}
	}
	boxes := lists[title]
	switch {
	case len(boxes) == 0:
		return fmt.Errorf("no box has the title %q%s", title, hintAmong(title, lists))
	case len(boxes) > 1:
		return fmt.Errorf("%d boxes have the title %q, so it names no list", len(boxes), title)
	case t.Form == "table_row" && !slices.ContainsFunc(boxes[0].Children, func(n Node) bool { return slices.Equal(n.Columns, t.Node.Columns) }):
		return fmt.Errorf("the box %q needs a table with the same columns, to take the row %q", title, t.ID)
	}
	return nil
}

func hasBranches(nodes []TreeNode, o *Owner) bool {
	for i := range nodes {
		if &nodes[i].Owner == o && len(nodes[i].Children) > 0 || hasBranches(nodes[i].Children, o) {
			return true
		}
	}
	return false
}
