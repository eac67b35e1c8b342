package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/internal/goal"
	"github.com/ctxserve/ctxserve/scene"
)

// No obstacle of the workflow suite is about a value that a row has: that would show as forbidden, or be missing from the row's own menu.

var folderRefusals = []string{"This folder is read-only", "Only its owner can add to this folder", "This folder is closed to changes"}

// addWorkflowObstacles gives every task what makes some tasks infeasible, but out of the goal's way. So its presence tells nothing.
func (l *listing) addWorkflowObstacles(r *random.Rand, requests []*request) {
	var involved, changed []*listedRow
	for _, req := range requests {
		involved, changed = append(involved, l.rowsInvolved(req)...), append(changed, req.todo...)
	}
	used := l.itemsUsed(requests)
	unused := random.Filter(l.barrableItems(), func(item *domain.Option) bool { return !slices.Contains(used, item) })
	random.Shuffle(r, unused)

	// One item that the goal does not use is out of reach on every row, and another on a row that it changes.
	if i := slices.IndexFunc(unused, l.isNoRowsValue); i >= 0 {
		l.barEverywhere(r, unused[i])
		unused = slices.Delete(unused, i, i+1)
	}
	// A check may be missing too, so that a short group tells nothing.
	if i := slices.IndexFunc(unused, func(item *domain.Option) bool { return l.isCheck(item) && !l.isAskedAbout(item, requests) }); i >= 0 && r.Coin() {
		l.absent = append(l.absent, unused[i])
		unused = slices.Delete(unused, i, i+1)
	}
	row := random.Pick(r, changed)
	if i := slices.IndexFunc(unused, func(item *domain.Option) bool { return !row.has(item) && !l.isAskedAbout(item, requests) }); i >= 0 {
		row.refused[unused[i]] = random.Pick(r, l.Refusals)
	}

	// Items that it does use are refused on three rows that it leaves alone, and one folder that it does not use takes nothing.
	untouched := random.Filter(l.rows, func(row *listedRow) bool { return !slices.Contains(involved, row) })
	for _, row := range random.Sample(r, untouched, 3) {
		if item := random.Pick(r, used); !row.has(item) && !l.isAskedAbout(item, requests) {
			row.refused[item] = random.Pick(r, l.Refusals)
		}
	}
	if l.form == Tree {
		// A row can always be moved back to where it was.
		spare := random.Filter(l.place.Options, func(folder *domain.Option) bool {
			return !slices.ContainsFunc(requests, func(req *request) bool {
				return req.option == folder || l.isFolder(req.option) && slices.ContainsFunc(req.todo, func(row *listedRow) bool { return row.has(folder) })
			})
		})
		for _, folder := range random.Sample(r, spare, 1) {
			l.readOnly = with(l.readOnly, folder, random.Pick(r, folderRefusals))
		}
	}
}

// barrableItems lists the items of a row's menu that may be refused. A check counts as its ticked option.
func (l *listing) barrableItems() []*domain.Option {
	items := append(slices.DeleteFunc(l.menuOptions(), l.isFolder), renaming)
	if l.form == Tree {
		items = append(items, cutting)
	}
	for _, check := range l.checks() {
		items = append(items, check.Options[1])
	}
	return items
}

// itemsUsed lists those of barrableItems that the requests take or name, once for each change.
func (l *listing) itemsUsed(requests []*request) (items []*domain.Option) {
	for _, req := range requests {
		for _, c := range req.changes {
			switch {
			case l.isFolder(c.option):
				items = append(items, cutting)
			case c.option == configuring:
				items = append(items, req.checksNamed()...)
			default:
				items = append(items, c.option)
			}
		}
	}
	return items
}

// checksNamed lists the ticked option of each check among a request's settings.
func (req *request) checksNamed() (items []*domain.Option) {
	for _, option := range req.settings {
		if option.Field.Flag {
			items = append(items, option.Field.Options[1])
		}
	}
	return items
}

// isAskedAbout reports whether an item is a check by which the goal selects rows.
func (l *listing) isAskedAbout(item *domain.Option, requests []*request) bool {
	return slices.ContainsFunc(requests, func(req *request) bool {
		return slices.ContainsFunc(req.selector.conditions, func(c condition) bool { return l.isHidden(c) && c.option.Field == item.Field })
	})
}

func (l *listing) isNoRowsValue(item *domain.Option) bool {
	return !slices.ContainsFunc(l.rows, func(row *listedRow) bool { return row.has(item) })
}

// barEverywhere leaves an item out of the menu, or refuses it on every row, and reports whether it is still there.
func (l *listing) barEverywhere(r *random.Rand, item *domain.Option) (shows bool) {
	isNeeded := slices.ContainsFunc(l.Prerequisites, func(rule domain.Rule) bool { return rule.Until == item.Text })
	if mayLack := item == renaming || item != cutting && !isNeeded && l.canLack(item); mayLack && r.Coin() {
		l.absent = append(l.absent, item)
		return false
	}
	l.refused[item.Item] = random.Pick(r, menuRefusals)
	return true
}

// barAnyRequest changes one fact, so that one of the requests cannot be done on one of its rows, or on any.
func (l *listing) barAnyRequest(r *random.Rand, requests []*request) goal.Predicate {
	req := random.Pick(r, requests)
	row := random.Pick(r, req.todo)
	req.isBarred = true
	others := without(requests, req)
	usedByOthers := l.itemsUsed(others)
	p := goal.Predicate{Shape: goal.Infeasible, Possible: l.outcome(others...)}
	draw := r.Below(4)
	if req.selector.named != nil && r.Below(5) < 2 {
		if replaced := l.replaceByNearMiss(r, req, row); replaced {
			return p
		}
	}
	p.Target, p.Barred = row.id(), map[string]goal.Want{row.id(): l.want(req, row)}
	// A prerequisite is barred in place of the item that waits for it, whose own bar would not show until something had been changed.
	item := l.withPrerequisites(change{row, req.option})[0].option
	switch {
	case l.isFolder(item) && draw < 2:
		l.readOnly = with(l.readOnly, item, random.Pick(r, folderRefusals))
		p.Target, p.Path = item.Text, scene.Path{pasteLabel}
		return p
	case l.isFolder(item):
		item = cutting
	case item == configuring:
		item = random.Pick(r, random.Filter(req.settingsLacking(row), isTicked))
		if draw < 2 && req.example == nil && !l.isAskedAbout(item, requests) && !slices.Contains(usedByOthers, item) {
			l.absent, p.Barred = append(l.absent, item), nil // an outcome cannot name a check that the menu lacks
			return p
		}
	}
	p.Path = l.pathOf(req.option)
	if req.option == configuring {
		p.Path = l.pathOf(item)
	}
	if draw != 1 || slices.Contains(usedByOthers, item) || !l.isNoRowsValue(item) {
		row.refused[item] = random.Pick(r, l.Refusals)
	} else if shows := l.barEverywhere(r, item); !shows {
		p.Path = nil
	}
	return p
}
