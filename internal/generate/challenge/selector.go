package challenge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A selector is the part of a request that says which rows it is about: by name, or by what they show.
type selector struct {
	named []*listedRow
	// called is the name that the rows share, and prefix how their names start.
	called, prefix string
	conditions     []condition
	// rankBy keeps the count rows with the most of a measure, or the least.
	rankBy *domain.Measure
	most   bool
	count  int
	// every is for all the rows that pass, less any exception. Otherwise the goal speaks of "the" row or rows.
	every     bool
	exception *listedRow
}

// A condition is on an option, which a row has or lacks, or on a measure, which is over or below a limit.
type condition struct {
	option  *domain.Option
	measure *domain.Measure
	limit   int
	// opposite asks that the option be lacking, or the measure below.
	opposite bool
}

func (c condition) isNegated() bool { return c.option != nil && c.opposite }

func (c condition) passes(row *listedRow) bool {
	if c.option != nil {
		return row.has(c.option) != c.opposite
	}
	isOver := row.amounts[c.measure] > c.limit
	return isOver != c.opposite
}

// passing lists the rows that pass all the conditions.
func (s selector) passing(rows []*listedRow) []*listedRow {
	return random.Filter(rows, func(row *listedRow) bool {
		isCalled := (s.called == "" || s.called == row.name.text) && strings.HasPrefix(row.name.text, s.prefix)
		return isCalled && !slices.ContainsFunc(s.conditions, func(c condition) bool { return !c.passes(row) })
	})
}

// among lists the rows that are selected.
func (s selector) among(rows []*listedRow) []*listedRow {
	if s.named != nil {
		return s.named
	}
	rows = slices.DeleteFunc(s.passing(rows), func(row *listedRow) bool { return row == s.exception })
	if s.rankBy == nil {
		return rows
	}
	slices.SortFunc(rows, func(a, b *listedRow) int { return cmp.Compare(a.amounts[s.rankBy], b.amounts[s.rankBy]) })
	if s.most {
		slices.Reverse(rows)
	}
	return rows[:min(s.count, len(rows))]
}

// drawSelector selects the rows that are to get an option, and reports whether the draw is usable.
func (l *listing) drawSelector(r *random.Rand, spec requestSpec, option *domain.Option) (selector, bool) {
	switch how := spec.rows; {
	case how == oneNamed:
		return l.drawNamed(r, 1)
	case how == twoNamed:
		return l.drawNamed(r, 2)
	case how == namesake:
		return l.drawNamesake(r, option)
	case how == fewPrefixed || how == topPrefixed:
		return l.drawPrefixed(r, how, option)
	case spec.inside != nowhere && spec.action != rename:
		return l.drawInside(r, spec, option)
	default:
		return l.drawDescription(r, how, option)
	}
}

// drawNamed is usable if the listing has a near miss of the first name.
func (l *listing) drawNamed(r *random.Rand, count int) (selector, bool) {
	named := random.Sample(r, l.rows, count)
	isNearMiss := func(row *listedRow) bool { return row != named[0] && row.name.family == named[0].name.family }
	return selector{named: named}, slices.ContainsFunc(l.rows, isNearMiss) && !slices.ContainsFunc(named, (*listedRow).hasNamesake)
}

// drawDescription selects rows by what they show.
func (l *listing) drawDescription(r *random.Rand, how selection, option *domain.Option) (selector, bool) {
	s := selector{count: 1, every: how == fewFitting || how == everyFitting || how == everyButOne || how.isMany()}
	measures := without(l.measures, l.sortedBy)
	random.Shuffle(r, measures)
	conditions := r.Between(1, 2)
	switch {
	case how.isRanked() && len(measures) == 0:
		return s, false
	case how == topOne:
		s.rankBy, s.most = measures[0], r.Coin()
	case how == topTwo:
		s.rankBy, s.most, s.count = measures[0], r.Coin(), 2
	case how == oneDescribed && r.Below(5) < 3 && len(measures) > 0:
		s.rankBy, s.most = measures[0], r.Coin()
	case how == oneDescribed || l.size == long:
		conditions++
	case how == everyFitting && r.Coin():
		conditions = 2
	}
	// A description uses one measure at most: to rank by, or with a limit.
	var limited *domain.Measure
	if s.rankBy == nil && len(measures) > 0 {
		limited = measures[0]
	}
	s.conditions = l.drawConditions(r, l.rows, option, limited, conditions)
	fitting := s.passing(l.rows)
	switch {
	case len(s.conditions) < conditions:
		return s, false
	case s.rankBy != nil && (len(fitting) < s.count+2 || !s.isClearCut(l.rows)):
		return s, false
	case s.rankBy == nil && !s.every && len(fitting) != 1:
		return s, false
	case l.size == huge && !l.isNearTheTop(s):
		return s, false
	case how.isMany() && l.form == Board && !l.isInOnePlace(s):
		return s, false
	case how == everyButOne || how == manyButOne:
		s.exception = random.Pick(r, fitting)
		// An exception after a negation could be read as an exception to it.
		if s.exception.has(option) || slices.ContainsFunc(s.conditions, condition.isNegated) {
			return s, false
		}
	}
	return s, l.needsEachCondition(s, option)
}

// drawConditions draws conditions on different columns, all of which one of the rows passes. measure may be nil.
func (l *listing) drawConditions(r *random.Rand, rows []*listedRow, option *domain.Option, measure *domain.Measure, count int) []condition {
	passer := random.Pick(r, rows)
	var conditions []condition
	for _, field := range l.fields {
		c := condition{option: passer.values[field]}
		other := random.Pick(r, l.rows).values[field]
		if !field.Flag && other != c.option && r.Below(3) == 0 {
			c = condition{option: other, opposite: true}
		}
		if l.mayDescribeBy(c, option) {
			conditions = append(conditions, c)
		}
	}
	if measure != nil {
		limit := l.drawLimit(r, measure)
		// A limit that some row is at would leave open which side of it the row is on.
		if !slices.ContainsFunc(l.rows, func(row *listedRow) bool { return row.amounts[measure] == limit }) {
			conditions = append(conditions, condition{measure: measure, limit: limit, opposite: passer.amounts[measure] < limit})
		}
	}
	return random.Sample(r, conditions, count)
}

// mayDescribeBy reports whether a condition may select the rows that are to get an option.
func (l *listing) mayDescribeBy(c condition, option *domain.Option) bool {
	if field := c.option.Field; l.suite == Challenge || field != l.place {
		return field != option.Field
	}
	// A move may say where from. In a huge list, a place would be short enough to scroll through.
	return l.size != huge && c.option != option && (!c.opposite || option.Field != l.place)
}

// needsEachCondition reports whether a player who overlooked any one condition would change a wrong row.
func (l *listing) needsEachCondition(s selector, option *domain.Option) bool {
	right := s.among(l.rows)
	isWrong := func(row *listedRow) bool { return !slices.Contains(right, row) && !row.has(option) }
	for i := range s.conditions {
		looser := s
		looser.conditions = slices.Delete(slices.Clone(s.conditions), i, i+1)
		if !slices.ContainsFunc(looser.among(l.rows), isWrong) {
			return false
		}
	}
	return true
}
