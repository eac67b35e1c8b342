package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
)

// A request is one sentence of a goal: that the selected rows get an option.
type request struct {
	phrasing phrasing
	selector selector
	option   *domain.Option
	// example is the row whose value is to be copied, if the goal gives the option in that way.
	example *listedRow
	// todo lists the selected rows that are not right already, and changes all that must be done for them, in order.
	todo    []*listedRow
	changes []change
}

// requestDraws bounds the tries at one request on one listing.
const requestDraws = 60

// drawRequests returns nil if the listing does not lend itself to the recipe.
func (l *listing) drawRequests(r *random.Rand, rec recipe) (requests []*request) {
	for _, spec := range rec.requests {
		next := l.drawNextRequest(r, spec, requests, maxSteps[rec.tier])
		if next == nil {
			return nil
		}
		requests = append(requests, next)
	}
	return requests
}

// drawNextRequest draws until it has a request that is independent of the earlier ones, and that leaves half of the steps to spare.
func (l *listing) drawNextRequest(r *random.Rand, spec requestSpec, earlier []*request, stepLimit int) *request {
	for range requestDraws {
		next := l.drawRequest(r, spec)
		if next == nil {
			continue
		}
		all := append(slices.Clip(earlier), next)
		if l.areIndependent(all) && 2*l.steps(all) <= stepLimit {
			return next
		}
		if spec.blocker == anotherRow {
			return nil // the draw has added its dependency to the listing, which is now of no use
		}
	}
	return nil
}

// drawRequest makes one draw, and returns nil if it does not fit the spec.
func (l *listing) drawRequest(r *random.Rand, spec requestSpec) *request {
	option := l.drawOption(r, spec)
	if option == nil {
		return nil
	}
	rows, ok := l.drawSelector(r, spec.rows, option)
	if !ok {
		return nil
	}
	selected := rows.among(l.rows)
	others := random.Filter(l.rows, func(row *listedRow) bool { return !slices.Contains(selected, row) })
	req := &request{
		phrasing: spec.phrasing, selector: rows, option: option,
		todo: random.Filter(selected, func(row *listedRow) bool { return !row.has(option) }),
	}
	if spec.phrasing == byExample {
		examples := random.Filter(others, func(row *listedRow) bool { return row.has(option) })
		if len(examples) == 0 {
			return nil
		}
		req.example = random.Pick(r, examples)
	}
	isBlocked := slices.ContainsFunc(req.todo, func(row *listedRow) bool { return len(l.withPrerequisites(change{row, option})) > 1 })
	if !l.hasEnoughToDo(req, selected) || isBlocked != (spec.blocker == ownRow) {
		return nil
	}
	if spec.blocker == anotherRow {
		added := l.addDependency(r, change{random.Pick(r, req.todo), option}, others)
		if !added {
			return nil
		}
	}
	for _, row := range req.todo {
		req.changes = append(req.changes, l.withPrerequisites(change{row, option})...)
	}
	return req
}

// drawOption draws a field before one of its options, or the many names of people would crowd out the rest.
func (l *listing) drawOption(r *random.Rand, spec requestSpec) *domain.Option {
	field := random.Pick(r, append(slices.Clone(l.Fields), nil)) // nil stands for removal
	options := random.Filter(l.menuOptions(), func(o *domain.Option) bool { return o.Field == field && l.suits(o, spec) })
	if len(options) == 0 {
		return nil
	}
	return random.Pick(r, options)
}

// suits reports whether the domain has the phrases and the rules that a spec needs for an option.
func (l *listing) suits(option *domain.Option, spec requestSpec) bool {
	switch {
	case spec.phrasing == byIntent && option.Intent == nil:
		return false
	case spec.phrasing == byExample && (option.IsRemoval() || option.Field.Same == nil):
		return false
	case spec.blocker == anotherRow:
		return slices.ContainsFunc(l.Dependencies, func(rule domain.Rule) bool { return rule.Covers(option) })
	case spec.blocker == ownRow:
		return l.PrerequisiteOf(option) != nil
	default:
		return true
	}
}

// hasEnoughToDo reports whether enough of the selected rows need the change, and whether a long list must be scrolled to reach them.
func (l *listing) hasEnoughToDo(req *request, selected []*listedRow) bool {
	offScreen := random.Filter(req.todo, func(row *listedRow) bool { return slices.Index(l.rows, row) >= firstScreenful })
	switch {
	case l.long && len(offScreen) == 0:
		return false
	case l.long && req.selector.named != nil && len(offScreen) < len(selected):
		return false
	case req.selector.every:
		// Some rows are right already, unless being right means being gone.
		return len(req.todo) >= 3 && len(req.todo) <= 4 && (len(req.todo) < len(selected) || req.option.IsRemoval())
	default:
		return len(req.todo) == len(selected)
	}
}

// addDependency makes a change wait for one to some other row, and reports whether the domain has a rule for that.
// It also disables the options of any field that the same rule blocks as a whole.
func (l *listing) addDependency(r *random.Rand, c change, others []*listedRow) bool {
	rules := random.Filter(l.Dependencies, func(rule domain.Rule) bool { return rule.Covers(c.option) })
	if len(rules) == 0 {
		return false
	}
	rule := random.Pick(r, rules)
	until := l.Option(rule.Until)
	others = random.Filter(others, func(row *listedRow) bool { return !row.has(until) && len(row.dependencies) == 0 })
	if len(others) == 0 {
		return false
	}
	other := random.Pick(r, others)
	for _, option := range l.menuOptions() {
		if option == c.option || rule.CoversFieldOf(option) {
			c.row.dependencies[option] = dependency{change{other, until}, rule.Reason}
		}
	}
	return true
}

// rowsInvolved lists the rows that a request speaks of or changes.
func (l *listing) rowsInvolved(req *request) []*listedRow {
	rows := slices.Concat(req.selector.among(l.rows), []*listedRow{req.example, req.selector.exception})
	for _, c := range req.changes {
		rows = append(rows, c.row)
	}
	return slices.DeleteFunc(rows, func(row *listedRow) bool { return row == nil })
}

// areIndependent reports whether the requests mean the same in any order: they share no row or option,
// and what is done for one, or on the way to one, alters the meaning of none.
func (l *listing) areIndependent(requests []*request) bool {
	for _, a := range requests {
		involved := l.rowsInvolved(a)
		for _, b := range requests {
			isAlike := a.option == b.option || len(requests) == 2 && a.option.Field == b.option.Field
			sharesRow := slices.ContainsFunc(l.rowsInvolved(b), func(row *listedRow) bool { return slices.Contains(involved, row) })
			if a != b && (isAlike || sharesRow) || !l.keepsMeaning(a, b.changes) {
				return false
			}
		}
	}
	return true
}

// keepsMeaning reports whether a request keeps its example, and selects the same rows, while changes are made to other rows.
func (l *listing) keepsMeaning(req *request, changes []change) bool {
	rows, selected := l.rows, req.selector.among(l.rows)
	for _, c := range changes {
		if c.row == req.example {
			return false
		}
		if slices.Contains(selected, c.row) {
			continue
		}
		rows = rowsAfter(rows, c)
		if !slices.Equal(req.selector.among(rows), selected) || !req.selector.isClearCut(rows) {
			return false
		}
	}
	return true
}

// steps is the most that a player needs who knows the way.
func (l *listing) steps(requests []*request) int {
	steps := 1 // the claim
	for _, req := range requests {
		for _, c := range req.changes {
			steps += 1 + len(c.option.Path()) // a right-click, and a click on each item of the path
			if c.option.IsRemoval() {
				steps++ // a confirmation
			}
			if l.long {
				steps++ // a scroll
			}
		}
	}
	return steps
}

// outcome names the selected rows. What is done on the way to them is the planner's to find.
func (l *listing) outcome(requests []*request) goal.Predicate {
	p := goal.Predicate{Shape: goal.Outcome, Outcome: map[string]goal.Want{}}
	for _, req := range requests {
		for _, row := range req.selector.among(l.rows) {
			p.Outcome[row.name.text] = goal.Want{Facts: l.facts(req.option)}
		}
	}
	return p
}
