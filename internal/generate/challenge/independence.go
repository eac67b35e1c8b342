package challenge

import (
	"maps"
	"slices"
)

// This file keeps the requests of one goal from bearing on each other.

// rowsInvolved lists the rows that a request speaks of or changes.
func (l *listing) rowsInvolved(req *request) []*listedRow {
	rows := slices.Concat(l.candidates(req.selector, l.rows), []*listedRow{req.example, req.selector.exception})
	if req.naming != nil {
		rows = append(rows, req.naming.model)
	}
	if called := req.selector.called; called != "" {
		rows = append(rows, selector{called: called}.passing(l.rows)...)
	}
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
			isAlike := a.option == b.option && a.option != configuring ||
				len(requests) == 2 && a.option.Field == b.option.Field && a.action == choose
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
	rows, selected, candidates := l.rows, req.selector.among(l.rows), l.candidates(req.selector, l.rows)
	for _, c := range changes {
		if c.row == req.example {
			return false
		}
		if slices.Contains(selected, c.row) {
			continue
		}
		rows = rowsAfter(rows, c)
		if !slices.Equal(req.selector.among(rows), selected) || !req.selector.isClearCut(rows) || len(l.candidates(req.selector, rows)) != len(candidates) {
			return false
		}
	}
	return true
}

// rowsAfter returns the rows as a change leaves them, and alters none of those given.
func rowsAfter(rows []*listedRow, c change) (next []*listedRow) {
	for _, row := range rows {
		switch {
		case row.id() != c.row.id():
			next = append(next, row)
		case !c.option.IsRemoval():
			changed := *row
			changed.values = maps.Clone(row.values)
			changed.values[c.option.Field] = c.option
			next = append(next, &changed)
		}
	}
	return next
}
