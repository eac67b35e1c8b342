package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
)

// menuBars are reasons why an item can be chosen on no row.
var menuBars = []string{"Only admins can do this", "Not included in your plan", "Turned off by your admin", "Your role does not allow this"}

// addObstacles gives every task what makes some infeasible, but out of the goal's way: an
// option that is absent, items that are barred, and ties. So their presence tells nothing.
func (s *sheet) addObstacles(r *random.Rand, asks []*ask) {
	var acts []act
	for _, a := range asks {
		acts = append(acts, a.acts...)
	}
	isDone := func(deed *option) bool {
		return slices.ContainsFunc(acts, func(a act) bool { return a.deed == deed })
	}
	idle := random.Filter(s.rows, func(at *row) bool { return !slices.ContainsFunc(acts, func(a act) bool { return a.row == at }) })
	unused := random.Filter(s.deeds(), func(deed *option) bool { return !isDone(deed) })
	random.Shuffle(r, unused)

	if s.canLack(unused[0]) && r.Coin() {
		s.absent = append(s.absent, unused[0])
	} else {
		s.bars[unused[0].Item] = random.Pick(r, menuBars)
	}
	random.Pick(r, acts).row.bars[unused[1]] = random.Pick(r, s.Bars)
	for i, at := range random.Sample(r, idle, 3) {
		if deed := random.Pick(r, acts).deed; !at.has(deed) && (i > 0 || !s.tie(r, act{at, deed}, random.Filter(idle, func(o *row) bool { return o != at }))) {
			at.bars[deed] = random.Pick(r, s.Bars)
		}
	}
}

// canLack reports whether a menu without that item would still look whole, and have all that its reasons point to.
func (s *sheet) canLack(deed *option) bool {
	isNeeded := func(r rule) bool { return r.Until == deed.Text }
	return deed.field == nil || !deed.field.Flag && !s.isColumns(deed.field) && len(s.offered[deed.field]) > 2+len(s.absent) && !slices.ContainsFunc(s.Ties, isNeeded)
}

// spoil changes one fact, so that the goal's first ask cannot be done. A player meets that fact before there is anything to change.
func (s *sheet) spoil(r *random.Rand, a *ask) goal.Predicate {
	p, first := goal.Predicate{Shape: goal.Infeasible}, a.acts[0]
	switch way := r.Below(5); {
	case way < 2 && s.loseRow(r, a):
	case way < 3 && s.canLack(a.deed):
		s.absent = append(s.absent, a.deed)
		p.Target = a.todo[0].text
	case len(a.todo) > 1:
		s.bars[a.deed.Item] = random.Pick(r, menuBars)
		p.Target, p.Path = a.todo[0].text, a.deed.path()
	default:
		first.row.bars[first.deed] = random.Pick(r, s.Bars)
		p.Target, p.Path = a.todo[0].text, a.deed.path()
	}
	return p
}

// loseRow makes a row that the ask speaks of into a near miss, and reports whether it could. It leaves
// alone an ask for a removal, or for every row that fits, since with no such row those are done already.
func (s *sheet) loseRow(r *random.Rand, a *ask) bool {
	at := a.todo[0]
	switch {
	case a.deed.field == nil || a.pick.every || a.pick.rank != nil:
		return false
	case a.pick.named != nil:
		i := slices.IndexFunc(s.spare, func(n name) bool { return n.family == at.family })
		at.name = s.spare[max(i, 0)]
		return true
	}
	for _, t := range random.Sample(r, a.pick.tests, len(a.pick.tests)) {
		if t.option == nil || s.isColumns(t.option.field) {
			continue
		}
		f := t.option.field
		if failing := random.Filter(s.rows, func(other *row) bool { return !t.passes(other) }); len(failing) > 0 {
			at.values[f] = random.Pick(r, failing).values[f]
			return true
		}
	}
	return false
}
