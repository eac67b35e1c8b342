package challenge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/ask"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

func (row *listedRow) hasNamesake() bool { return row.ownID != "" }

// drawNamesake selects one of two rows with the same name, by its folder or by something that it shows.
func (l *listing) drawNamesake(r *random.Rand, option *domain.Option) (selector, bool) {
	row := random.Pick(r, l.rows)
	s := selector{called: row.name.text, count: 1, conditions: []condition{{option: row.values[l.place]}}}
	if r.Coin() {
		s.conditions = l.drawConditions(r, []*listedRow{row}, option, nil, 1)
	}
	return s, row.hasNamesake() && len(s.passing(l.rows)) == 1 && !slices.ContainsFunc(s.conditions, condition.isNegated)
}

// drawInside leaves a few candidates by what the list shows, and decides among them by what it does not.
func (l *listing) drawInside(r *random.Rand, spec requestSpec, option *domain.Option) (selector, bool) {
	s := selector{count: 1, every: spec.rows == fewFitting}
	var limited *domain.Measure
	if measures := without(l.measures, l.sortedBy); len(measures) > 0 && !spec.rows.isRanked() {
		limited = random.Pick(r, measures)
	}
	s.conditions = l.drawConditions(r, l.rows, option, limited, 1)
	candidates := s.passing(l.rows)
	// Nothing on the list may set one candidate apart: none is right already, or has to wait for something.
	if len(s.conditions) == 0 || len(candidates) < 3 || len(candidates) > 5 ||
		slices.ContainsFunc(candidates, func(row *listedRow) bool { return row.has(option) || l.isBlocked(change{row, option}) }) {
		return s, false
	}
	switch checks := l.checks(); {
	case spec.rows.isRanked():
		s.rankBy, s.most = l.hiddenMeasure, r.Coin()
		if spec.rows == topTwo {
			s.count = 2
		}
		return s, len(candidates) >= s.count+2 && s.isClearCut(l.rows) && l.needsEachCondition(s, option)
	case spec.inside == inProperties:
		s.conditions = append(s.conditions, condition{option: random.Pick(r, candidates).values[l.hiddenField]})
	case len(checks) > 0:
		s.conditions = append(s.conditions, condition{option: random.Pick(r, candidates).values[random.Pick(r, checks)]})
	default:
		return s, false
	}
	return s, (s.every || len(s.passing(l.rows)) == 1) && l.needsEachCondition(s, option)
}

func (l *listing) isHidden(c condition) bool {
	return c.option != nil && ask.Field{Where: l.where(c.option.Field)}.IsHidden()
}

// candidates lists the rows that a selector leaves open for someone who has read only the list.
func (l *listing) candidates(s selector, rows []*listedRow) []*listedRow {
	visible := s
	visible.conditions = slices.DeleteFunc(slices.Clone(s.conditions), l.isHidden)
	if s.rankBy == l.hiddenMeasure {
		visible.rankBy = nil
	}
	return visible.among(rows)
}

// isInOnePlace reports whether a selector says which column or folder its rows are in.
func (l *listing) isInOnePlace(s selector) bool {
	return slices.ContainsFunc(s.conditions, func(c condition) bool { return c.option != nil && c.option.Field == l.place && !c.opposite })
}

// isNearTheTop reports whether sorting shows a ranking's rows, with all that tie with them, on the first screenful but not at its head.
func (l *listing) isNearTheTop(s selector) bool {
	selected := s.among(l.rows)
	ranked := selector{rankBy: s.rankBy, most: s.most, count: sureScreenful + 1}.among(l.rows)
	last := selected[len(selected)-1].amounts[s.rankBy]
	beyond := ranked[len(ranked)-1].amounts[s.rankBy]
	isAhead := s.most && last > beyond || !s.most && last < beyond
	return isAhead && !slices.Contains(selected, ranked[0])
}

// drawPrefixed selects among the few rows that a search for the start of their names finds.
func (l *listing) drawPrefixed(r *random.Rand, how selection, option *domain.Option) (selector, bool) {
	prefixes := prefixesOf(random.Pick(r, l.rows).name.text)
	if len(prefixes) == 0 {
		return selector{}, false
	}
	s := selector{prefix: random.Pick(r, prefixes), count: 1, every: how == fewPrefixed}
	found := s.passing(l.rows)
	if len(found) < 4 || len(found) > sureScreenful {
		return s, false
	}
	if measures := without(l.measures, l.sortedBy); s.every {
		s.conditions = l.drawConditions(r, found, option, nil, 1)
	} else if len(measures) > 0 {
		s.rankBy, s.most = random.Pick(r, measures), r.Coin()
	}
	isChoice := len(s.conditions) > 0 || s.rankBy != nil
	return s, isChoice && s.isClearCut(l.rows) && l.needsEachCondition(s, option) && l.countFound(s.prefix) == len(found)
}

// prefixesOf lists the starts of a name that end with a word, and that of a code without its last two digits.
func prefixesOf(name string) (prefixes []string) {
	const shortest = 4
	name, _, isNumbered := strings.Cut(name, " #")
	for i, c := range name {
		if (c == ' ' || c == '-') && i >= shortest {
			prefixes = append(prefixes, name[:i])
		}
	}
	if digits := len(name) - len(strings.TrimRightFunc(name, unicode.IsDigit)); isNumbered {
		prefixes = append(prefixes, name)
	} else if digits > 3 {
		prefixes = append(prefixes, strings.ToValidUTF8(name[:len(name)-2], ""))
	}
	return prefixes
}

// countFound counts the rows that have each word of a text somewhere. A search finds no more than those.
func (l *listing) countFound(text string) int {
	if l.searched == nil {
		for _, row := range l.rows {
			changeable, fixed, amounts := l.textsOf(row)
			l.searched = append(l.searched, strings.ToLower(row.name.text+" "+joinTexts(slices.Concat(changeable, fixed, amounts))))
		}
	}
	words := strings.Fields(strings.ToLower(text))
	return len(random.Filter(l.searched, func(all string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
	}))
}
