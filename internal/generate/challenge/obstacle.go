package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
)

// menuRefusals are reasons why an item can be chosen on no row.
var menuRefusals = []string{"Only admins can do this", "Not included in your plan", "Turned off by your admin", "Your role does not allow this"}

// addObstacles gives every task what makes some tasks infeasible, but out of the goal's way: an option
// that is absent, items that are refused, and dependencies. So their presence tells nothing.
// It reports whether the menu has items to spare for that.
func (l *listing) addObstacles(r *random.Rand, requests []*request) bool {
	var changes []change
	for _, req := range requests {
		changes = append(changes, req.changes...)
	}
	untouched := random.Filter(l.rows, func(row *listedRow) bool {
		return !slices.ContainsFunc(changes, func(c change) bool { return c.row == row })
	})
	unused := random.Filter(l.menuOptions(), func(option *domain.Option) bool {
		return !slices.ContainsFunc(changes, func(c change) bool { return c.option == option })
	})
	if len(unused) < 2 {
		return false
	}
	random.Shuffle(r, unused)

	// One option that the goal does not use is out of reach on every row, and another on a row that it changes.
	if l.canLack(unused[0]) && r.Coin() {
		l.absent = append(l.absent, unused[0])
	} else {
		l.refused[unused[0].Item] = random.Pick(r, menuRefusals)
	}
	changed := random.Pick(r, changes).row
	changed.refused[unused[1]] = random.Pick(r, l.Refusals)

	// Options that it does use are blocked on three rows that it leaves alone: the first by a dependency, if the domain has one.
	for i, row := range random.Sample(r, untouched, 3) {
		option := random.Pick(r, changes).option
		if row.has(option) {
			continue
		}
		if i == 0 {
			others := random.Filter(untouched, func(other *listedRow) bool { return other != row })
			if added := l.addDependency(r, change{row, option}, others); added {
				continue
			}
		}
		row.refused[option] = random.Pick(r, l.Refusals)
	}
	return true
}

// canLack reports whether a menu without that item would still look whole, and have all that its reasons point to.
func (l *listing) canLack(option *domain.Option) bool {
	if option.IsRemoval() {
		return true
	}
	field := option.Field
	isNeeded := slices.ContainsFunc(l.Dependencies, func(rule domain.Rule) bool { return rule.Until == option.Text })
	return !field.Flag && field != l.place && len(l.offered[field]) > 2+len(l.absent) && !isNeeded
}

// makeInfeasible changes one fact, so that the goal's first request cannot be done.
// A player meets that fact before there is anything to change.
func (l *listing) makeInfeasible(r *random.Rand, req *request) goal.Predicate {
	p := goal.Predicate{Shape: goal.Infeasible}
	req.isBarred = true
	draw := r.Below(5)
	if draw < 2 {
		if replaced := l.replaceByNearMiss(r, req, req.todo[0]); replaced {
			return p
		}
	}
	p.Target = req.todo[0].name.text
	switch {
	case draw < 3 && l.canLack(req.option):
		l.absent = append(l.absent, req.option)
	case len(req.todo) > 1:
		l.refused[req.option.Item] = random.Pick(r, menuRefusals)
		p.Path = req.option.Path()
	default:
		first := req.changes[0]
		first.row.refused[first.option] = random.Pick(r, l.Refusals)
		p.Path = req.option.Path()
	}
	return p
}

// replaceByNearMiss alters one of its rows so that a request no longer selects it, and reports whether it could. It leaves
// alone a request for a removal, or for every row that fits, since with no such row those are done already.
func (l *listing) replaceByNearMiss(r *random.Rand, req *request, row *listedRow) bool {
	s := req.selector
	switch {
	case req.option.IsRemoval() || s.every || s.rankBy != nil:
		return false
	case s.named != nil:
		i := slices.IndexFunc(l.spareNames, func(name rowName) bool { return name.family == row.name.family })
		name := l.spareNames[max(i, 0)]
		if !l.canStandFor(name, row) {
			return false
		}
		l.become(row, name)
		l.sort()
		return true
	case l.hasGivenRows():
		return l.replaceByGivenRow(row, s.conditions)
	}
	for _, c := range random.Sample(r, s.conditions, len(s.conditions)) {
		if c.option == nil || c.option.Field == l.place {
			continue
		}
		field := c.option.Field
		if failing := random.Filter(l.rows, func(other *listedRow) bool { return !c.passes(other) }); len(failing) > 0 {
			row.values[field] = random.Pick(r, failing).values[field]
			return true
		}
	}
	return false
}
