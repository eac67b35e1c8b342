package challenge

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A pick is the part of an ask that says which rows it is about: by name, or by what they show.
type pick struct {
	named []*row
	tests []test
	// rank keeps the count rows with the most of a measure, or the least.
	rank  *measure
	most  bool
	count int
	// every is for all the rows that pass, less any exception. Otherwise the goal speaks of "the" row or rows.
	every     bool
	exception *row
}

// A test is of an option, which a row has or lacks, or of a measure, which is over or below a limit.
type test struct {
	option  *option
	measure *measure
	limit   int
	// opposite asks that the option be lacking, or the measure below.
	opposite bool
}

func (t test) isNegated() bool { return t.option != nil && t.opposite }

func (t test) passes(at *row) bool {
	if t.option != nil {
		return at.has(t.option) != t.opposite
	}
	return at.amounts[t.measure] > t.limit != t.opposite
}

// passing lists the rows that pass the tests.
func (p pick) passing(rows []*row) []*row {
	return random.Filter(rows, func(at *row) bool {
		return !slices.ContainsFunc(p.tests, func(t test) bool { return !t.passes(at) })
	})
}

// among lists the rows that are picked.
func (p pick) among(rows []*row) []*row {
	if p.named != nil {
		return p.named
	}
	rows = slices.DeleteFunc(p.passing(rows), func(at *row) bool { return at == p.exception })
	if p.rank == nil {
		return rows
	}
	slices.SortFunc(rows, func(a, b *row) int { return cmp.Compare(a.amounts[p.rank], b.amounts[p.rank]) })
	if p.most {
		slices.Reverse(rows)
	}
	return rows[:min(p.count, len(rows))]
}

// drawPick picks rows for a deed, and reports whether the draw came out well. No test is of the deed's own field.
func (s *sheet) drawPick(r *random.Rand, how picking, deed *option) (pick, bool) {
	if how == oneNamed || how == twoNamed {
		p := pick{named: random.Sample(r, s.rows, map[picking]int{oneNamed: 1, twoNamed: 2}[how])}
		return p, slices.ContainsFunc(s.rows, func(at *row) bool { return at != p.named[0] && at.family == p.named[0].family })
	}
	p := pick{count: 1, every: how == everyFitting || how == everyButOne}
	measures := random.Filter(s.Measures, func(m *measure) bool { return m != s.order })
	random.Shuffle(r, measures)
	tests := r.Between(1, 2)
	switch {
	case how == topTwo:
		p.rank, p.most, p.count, measures = measures[0], r.Coin(), 2, nil
	case how == oneDescribed && r.Below(5) < 3:
		p.rank, p.most, measures = measures[0], r.Coin(), nil
	case how == oneDescribed || s.long:
		tests++
	case how == everyFitting && r.Coin():
		tests = 2
	}
	p.tests = s.drawTests(r, deed, measures[:min(len(measures), 1)], tests)
	fitting := p.passing(s.rows)
	switch {
	case len(p.tests) < tests, p.rank != nil && len(fitting) < p.count+2, p.rank == nil && !p.every && len(fitting) != 1:
		return p, false
	case how == everyButOne:
		// An exception after a negation could be read as an exception to it.
		p.exception = random.Pick(r, fitting)
		if p.exception.has(deed) || slices.ContainsFunc(p.tests, test.isNegated) {
			return p, false
		}
	}
	return p, s.hasRivals(p, deed)
}

// drawTests draws tests of different columns, all of which some row passes.
func (s *sheet) drawTests(r *random.Rand, deed *option, measures []*measure, count int) []test {
	model := random.Pick(r, s.rows)
	var tests []test
	for _, f := range s.Fields {
		t := test{option: model.values[f]}
		if other := random.Pick(r, s.rows).values[f]; !f.Flag && other != t.option && r.Below(3) == 0 {
			t = test{option: other, opposite: true}
		}
		if f != deed.field {
			tests = append(tests, t)
		}
	}
	for _, m := range measures {
		// A limit that some row is at would leave open which side of it the row is on.
		limit := r.Between(m.bounds())
		for !m.isRound(limit) {
			limit++
		}
		if !slices.ContainsFunc(s.rows, func(at *row) bool { return at.amounts[m] == limit }) {
			tests = append(tests, test{measure: m, limit: limit, opposite: model.amounts[m] < limit})
		}
	}
	return random.Sample(r, tests, count)
}

// hasRivals reports whether each test counts: a player who overlooked it would change a wrong row.
func (s *sheet) hasRivals(p pick, deed *option) bool {
	right := p.among(s.rows)
	for i := range p.tests {
		looser := p
		looser.tests = slices.Delete(slices.Clone(p.tests), i, i+1)
		if !slices.ContainsFunc(looser.among(s.rows), func(at *row) bool { return !slices.Contains(right, at) && !at.has(deed) }) {
			return false
		}
	}
	return true
}
