package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// This file is about a collection whose rows a user has given. A listing shows some of them, with their real values.

// hasGivenRows reports whether the rows are real. If so, none may be given another value, and their amounts may tie.
func (l *listing) hasGivenRows() bool { return len(l.Families) > 0 }

// drawGivenNames is drawNames for given rows. It lists no more of them than the longest listing could use.
func drawGivenNames(r *random.Rand, c *domain.Collection) []rowName {
	const mostFamilies = 400
	var first, later []rowName
	for family, members := range random.Sample(r, c.Families, mostFamilies) {
		early := r.Between(1, 2)
		for i, row := range random.Sample(r, members, len(members)) {
			if name := (rowName{row.Name, family, row}); i < early {
				first = append(first, name)
			} else {
				later = append(later, name)
			}
		}
	}
	return append(first, random.Sample(r, later, len(later))...)
}

// dealIntoColumns brings to the front names that fill a board's columns evenly, and says how many of those there are, up to count.
func (l *listing) dealIntoColumns(names []rowName, count int) ([]rowName, int) {
	var dealt, rest []rowName
	cards, columns, field := map[*domain.Option]int{}, l.offered[l.place], slices.Index(l.Fields, l.place)
	for _, name := range names {
		if column := name.given.Values[field]; len(dealt) < count && slices.Contains(columns, column) && cards[column]*len(columns) < count {
			cards[column]++
			dealt = append(dealt, name)
		} else {
			rest = append(rest, name)
		}
	}
	return append(dealt, rest...), len(dealt)
}

// become gives a row a name and, if that is a given row's, its values.
func (l *listing) become(row *listedRow, name rowName) {
	row.name = name
	if name.given == nil {
		return
	}
	for i, field := range l.Fields {
		row.values[field] = name.given.Values[i]
	}
	for i, measure := range l.Measures {
		row.amounts[measure] = name.given.Amounts[i]
	}
}

// replaceByGivenRow puts in a row's place a spare one that fails just one of the conditions, and reports whether there is one.
func (l *listing) replaceByGivenRow(row *listedRow, conditions []condition) bool {
	i := slices.IndexFunc(l.spareNames, func(name rowName) bool {
		spare := newRow(name)
		l.become(spare, name)
		failed := random.Filter(conditions, func(c condition) bool { return !c.passes(spare) })
		isAtLimit := slices.ContainsFunc(conditions, func(c condition) bool { return c.measure != nil && spare.amounts[c.measure] == c.limit })
		return len(failed) == 1 && !isAtLimit && l.canStandFor(name, row)
	})
	if i >= 0 {
		l.become(row, l.spareNames[i])
		l.sort()
	}
	return i >= 0
}

// canStandFor reports whether a row may take a spare name without moving to another column of a board, which may be full.
func (l *listing) canStandFor(name rowName, row *listedRow) bool {
	return name.given == nil || l.form != Board || row.has(name.given.Values[slices.Index(l.Fields, l.place)])
}

// isClearCut reports whether a ranking has no tie between the last row that it keeps and the first that it leaves.
func (s selector) isClearCut(rows []*listedRow) bool {
	if s.rankBy == nil {
		return true
	}
	oneMore := s
	oneMore.count++
	ranked := oneMore.among(rows)
	return len(ranked) <= s.count || ranked[s.count-1].amounts[s.rankBy] != ranked[s.count].amounts[s.rankBy]
}

// drawLimit draws an amount at which a person would set a limit.
func (l *listing) drawLimit(r *random.Rand, m *domain.Measure) int {
	if !l.hasGivenRows() {
		limit := r.Between(amountRange(m))
		for !isRound(m, limit) {
			limit++
		}
		return limit
	}
	// Real amounts are seldom spread evenly, so the limit is the roundest one between two rows.
	a, b := random.Pick(r, l.rows).amounts[m], random.Pick(r, l.rows).amounts[m]
	return m.RoundestBetween(min(a, b), max(a, b))
}
