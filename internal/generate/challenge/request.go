package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A request is one sentence of a goal: that the selected rows get an option.
type request struct {
	requestSpec
	selector selector
	// option may be a folder, or stand for a new name or some settings.
	option   *domain.Option
	naming   *naming
	settings []*domain.Option
	// example is the row whose value is to be copied, if the goal gives the option in that way. With settings, those are of one group.
	example *listedRow
	group   settingGroup
	// todo lists the selected rows that are not right already, and changes all that must be done for them, in order.
	todo    []*listedRow
	changes []change
	// restored holds what is to be put back.
	restored []change
	// quoted lists the names by which the goal asks for rows, and text its words. They stay as they are when the request is barred.
	quoted   []string
	text     string
	isBarred bool
}

// requestDraws bounds the tries at one request on one listing.
const requestDraws = 60

// drawRequests returns nil if the listing does not lend itself to the recipe.
func (l *listing) drawRequests(r *random.Rand, rec recipe) (requests []*request) {
	for _, spec := range rec.requests {
		next := l.drawNextRequest(r, spec, requests, rec)
		if next == nil {
			return nil
		}
		requests = append(requests, next)
	}
	for _, req := range requests {
		if n := req.naming; n != nil {
			n.model.name.text = n.of(n.model)
		}
	}
	return requests
}

// drawNextRequest draws until it has a request that is independent of the earlier ones, and that fits the step limit with them.
func (l *listing) drawNextRequest(r *random.Rand, spec requestSpec, earlier []*request, rec recipe) *request {
	for range requestDraws {
		next := l.drawRequest(r, spec)
		if next == nil {
			continue
		}
		all := append(slices.Clip(earlier), next)
		if l.fitsLimit(all, rec) && l.areIndependent(all) {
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
	rows, ok := l.drawSelector(r, spec, option)
	if !ok {
		return nil
	}
	selected := rows.among(l.rows)
	others := random.Filter(l.rows, func(row *listedRow) bool { return !slices.Contains(selected, row) })
	req := &request{
		requestSpec: spec, selector: rows, option: option,
		todo: random.Filter(selected, func(row *listedRow) bool { return !row.has(option) }),
	}
	if spec.phrasing == byIntent && l.heedsUnless && slices.ContainsFunc(selected, func(row *listedRow) bool { return l.defiesIntent(row, option) }) {
		return nil
	}
	for _, row := range rows.named {
		req.quoted = append(req.quoted, row.name.text)
	}
	// The goal may point at these by name.
	nameable := random.Filter(others, func(row *listedRow) bool { return !row.hasNamesake() && row != rows.exception })
	if spec.phrasing == byExample {
		examples := random.Filter(nameable, func(row *listedRow) bool { return row.has(option) || option == configuring })
		if len(examples) == 0 {
			return nil
		}
		req.example = random.Pick(r, examples)
	}
	// A selection's item is disabled by any of its rows, even one that is right already.
	mayBlock := req.todo
	if l.suite == Workflow {
		mayBlock = selected
	}
	isBlocked := slices.ContainsFunc(mayBlock, func(row *listedRow) bool { return l.isBlocked(change{row, option}) })
	if !l.hasEnoughToDo(req, selected) || isBlocked != (spec.blocker == ownRow) {
		return nil
	}
	switch {
	case spec.blocker == anotherRow:
		ok = l.addDependency(r, change{random.Pick(r, req.todo), option}, others)
	case spec.putBack:
		ok = l.findRestored(req)
	case option == renaming:
		ok = l.drawNaming(r, req, nameable)
	case option == configuring:
		ok = l.drawWantedSettings(r, req)
	case l.isFolder(option):
		ok = l.keepsNamesApart(req)
	}
	if !ok {
		return nil
	}
	for _, row := range req.todo {
		req.changes = append(req.changes, l.withPrerequisites(change{row, option})...)
	}
	req.changes = append(req.changes, req.restored...)
	return req
}

// defiesIntent reports whether a row has a value with which an option's intent makes no sense.
func (l *listing) defiesIntent(row *listedRow, option *domain.Option) bool {
	return slices.ContainsFunc(l.Fields, func(f *domain.Field) bool { return slices.Contains(option.Unless, row.values[f].Text) })
}

func (l *listing) isBlocked(c change) bool { return len(l.withPrerequisites(c)) > 1 }

// drawOption draws a field before one of its options, or the many names of people would crowd out the rest.
func (l *listing) drawOption(r *random.Rand, spec requestSpec) *domain.Option {
	switch spec.action {
	case move:
		return random.Pick(r, l.place.Options)
	case rename:
		return renaming
	case configure:
		return configuring
	case choose:
	}
	field := random.Pick(r, append(slices.Clone(l.fields), nil)) // nil stands for removal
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
		return l.prerequisiteOf(option) != nil && (!spec.putBack || !option.IsRemoval())
	default:
		return true
	}
}

// hasEnoughToDo reports whether enough of the selected rows need the change, and whether a long list must be scrolled to reach them.
func (l *listing) hasEnoughToDo(req *request, selected []*listedRow) bool {
	offScreen := random.Filter(req.todo, func(row *listedRow) bool { return slices.Index(l.rows, row) >= firstScreenful })
	switch {
	case l.size == long && len(offScreen) == 0:
		return false
	case l.size == long && req.selector.named != nil && len(offScreen) < len(selected):
		return false
	case req.rows.isMany():
		return len(req.todo) > 0 // the step limit says how many
	case req.rows == fewFitting || req.rows == fewPrefixed:
		return len(req.todo) >= 2 && len(selected) <= 3
	case req.selector.every:
		// Some rows are right already, unless being right means being gone.
		return len(req.todo) >= 3 && len(req.todo) <= 4 && (len(req.todo) < len(selected) || req.option.IsRemoval())
	default:
		return len(req.todo) == len(selected)
	}
}

// findRestored lists what a request's prerequisite changes, and reports whether one choice on each row puts that back.
func (l *listing) findRestored(req *request) bool {
	until := l.Option(l.prerequisiteOf(req.option).Until)
	for _, row := range random.Filter(req.todo, func(row *listedRow) bool { return !row.has(until) }) {
		req.restored = append(req.restored, change{row, row.values[until.Field]})
	}
	return until.Field != req.option.Field && l.prerequisiteOf(until) == nil &&
		!slices.ContainsFunc(req.restored, func(c change) bool { return l.prerequisiteOf(c.option) != nil })
}

// keepsNamesApart reports whether a move leaves no two rows of one name in its folder.
func (l *listing) keepsNamesApart(req *request) bool {
	names := map[string]int{}
	for _, row := range l.rows {
		if row.has(req.option) || slices.Contains(req.todo, row) {
			names[row.name.text]++
		}
	}
	return !slices.ContainsFunc(req.todo, func(row *listedRow) bool { return names[row.name.text] > 1 })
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
