package goal

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/scene"
)

// A supplier is a move that gives a target some fact that it lacks.
type supplier struct {
	move
	// unwanted and supplied count the facts that it changes, on any target, and steps what it takes to choose it.
	unwanted, supplied, steps int
}

// suppliers lists the moves that set a missing fact and spoil no wanted one. First come those that
// change the least that is not wanted, then those that supply the most, then the easiest to reach.
func (p *planner) suppliers(t scene.Surface, want scene.Facts) (found []supplier) {
	if p.state.Instance(t.ID).Facts.Has(want) {
		return nil
	}
	consider := func(m move) {
		if s, ok := p.weigh(m, t.ID, want); ok {
			found = append(found, s)
		}
	}
	for path, item := range p.index.Menus[t.Menu].All() {
		m := move{target: t, Item: Item{path, item}}
		switch item.Kind {
		case scene.MenuRename:
			m.value = want.Label
		case scene.MenuCut:
			m.value = want.List
		default:
		}
		consider(m)
	}
	for _, item := range p.catalog().alsoOn[t.ID] {
		for _, owner := range p.ownersFor(item) {
			if owner.ID != t.ID {
				consider(move{target: owner, Item: item.Item})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b supplier) int {
		return cmp.Or(a.unwanted-b.unwanted, b.supplied-a.supplied, a.steps-b.steps)
	})
	return found
}

// ownersFor lists the targets on which an item may be chosen for the sake of what it also does. If it changes its own
// target, then the goal must say which that is: one picked here would make every other a side effect.
func (p *planner) ownersFor(item menuItem) (owners []scene.Surface) {
	const enough = 4 // of those that are all alike to the goal
	all := p.catalog().owners[item.menu]
	if item.Sets.IsZero() || len(all) == 1 {
		for i := 0; i < len(all) && len(owners) < enough; i++ {
			if !p.state.Instance(all[i].ID).Facts.Removed && !all[i].State.Needs[item.Name()].Never {
				owners = append(owners, all[i])
			}
		}
		return owners
	}
	for _, name := range p.wanted {
		if t, ok := p.index.Target(name); ok && t.Menu == item.menu {
			owners = append(owners, t)
		}
	}
	return owners
}

// changes lists what a move does, to its own target first.
func (m move) changes() []scene.Change {
	own := m.Sets
	switch m.Kind {
	case scene.MenuRename:
		own = scene.Facts{Label: m.value}
	case scene.MenuCut:
		own = scene.Facts{List: m.value}
	default:
	}
	return append([]scene.Change{{Target: m.target.ID, Facts: own}}, m.Also...)
}

// weigh counts what a move changes, and reports whether it brings the target with that id nearer to want.
// What it does to other targets is weighed against the outcome.
func (p *planner) weigh(m move, id string, want scene.Facts) (s supplier, helps bool) {
	s = supplier{move: m, steps: len(m.Path)}
	for _, change := range m.changes() {
		have, wanted := p.state.Instance(change.Target).Facts, want
		if change.Target != id {
			wanted = p.binding().wantOf(change.Target).Facts
		}
		for _, fact := range splitFacts(change.Facts) {
			isMentioned := mentions(wanted, fact)
			switch {
			case isMentioned && !wanted.Has(fact) && change.Target == id:
				return s, false
			case have.Has(fact) || have.Removed:
			case isMentioned && wanted.Has(fact):
				s.supplied++
				helps = helps || change.Target == id
			default:
				s.unwanted++
			}
		}
	}
	switch m.Kind {
	case scene.MenuConfirm:
		s.steps++
	case scene.MenuRename, scene.MenuCut:
		s.steps += 2 // typing and accepting, or another menu and its paste
	default:
	}
	return s, helps
}
