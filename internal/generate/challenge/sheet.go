package challenge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// A sheet is what one task's screen holds, before it is laid out.
type sheet struct {
	*domain
	form  string
	long  bool
	title string
	rows  []*row
	// spare holds the names that no row has.
	spare []name
	// offered lists each field's options in the menu. The rows have some of them.
	offered map[*field][]*option
	// order is the measure that the rows are sorted by, if any. No goal mentions it, or the goal would tell where its row is.
	order *measure
	// absent lists the options that the menu leaves out after all.
	absent []*option
	// bars gives the reason why an item, by its label, can be chosen on no row.
	bars map[string]string
}

type name struct {
	text   string
	family int
}

type row struct {
	name
	values  map[*field]*option
	amounts map[*measure]int
	// ties and bars disable options on this row alone.
	ties map[*option]tie
	bars map[*option]string
}

// A tie waits for an act on another row.
type tie struct {
	act
	reason string
}

// An act is a deed done to a row.
type act struct {
	row  *row
	deed *option
}

func (r *row) has(o *option) bool { return r.values[o.field] == o }

// rowCounts gives the fewest and most rows of each form that show whole in the largest look.
var rowCounts = map[string][2]int{"table": {10, 11}, "list": {8, 9}, "grid": {9, 10}, "board": {10, 12}}

// firstScreenful is more rows than a long list shows at first, in any look and library.
const firstScreenful = 15

func newSheet(r *random.Rand, d *domain, long bool) *sheet {
	s := &sheet{domain: d, form: d.Form, long: long, title: random.Pick(r, d.Titles), offered: map[*field][]*option{}, bars: map[string]string{}}
	count := r.Between(rowCounts[s.form][0], rowCounts[s.form][1])
	if long {
		if count = r.Between(34, 42); s.form != "list" {
			s.form = "table"
		}
	}
	names := drawNames(r, d.Names)
	s.spare = names[count:]
	for _, n := range random.Sample(r, names[:count], count) {
		s.rows = append(s.rows, &row{n, map[*field]*option{}, map[*measure]int{}, map[*option]tie{}, map[*option]string{}})
	}
	for _, f := range d.Fields {
		s.deal(r, f)
	}
	for _, m := range d.Measures {
		s.measure(r, m)
	}
	if m := random.Pick(r, d.Measures); r.Below(3) == 0 {
		s.order = m
		slices.SortFunc(s.rows, func(a, b *row) int { return cmp.Compare(b.amounts[m], a.amounts[m]) })
	}
	return s
}

// deal gives each row one of a field's options. Those in use come up about equally often, so that any has rivals.
func (s *sheet) deal(r *random.Rand, f *field) {
	chosen := random.Sample(r, f.Options, 5)
	s.offered[f] = random.Filter(f.Options, func(o *option) bool { return slices.Contains(chosen, o) })
	if !s.long {
		chosen = chosen[:min(len(chosen), r.Between(3, 4))]
	}
	for i, at := range random.Sample(r, s.rows, len(s.rows)) {
		if at.values[f] = chosen[i%len(chosen)]; r.Below(4) == 0 && !s.isColumns(f) {
			at.values[f] = random.Pick(r, chosen)
		}
	}
}

// isColumns reports whether a field is shown by the list that a row is in.
func (s *sheet) isColumns(f *field) bool { return s.form == "board" && f == s.Fields[0] }

func (s *sheet) measure(r *random.Rand, m *measure) {
	taken := map[int]bool{}
	for _, at := range s.rows {
		for at.amounts[m] == 0 {
			if amount := r.Between(m.bounds()); !taken[amount] {
				at.amounts[m], taken[amount] = amount, true
			}
		}
	}
}

// bounds gives a date as a day of the year.
func (m *measure) bounds() (lo, hi int) {
	if m.Date {
		return 5, 270
	}
	return m.Range[0], m.Range[1]
}

func day(n int) time.Time { return time.Date(2026, time.January, n, 0, 0, 0, 0, time.UTC) }

func (m *measure) show(amount int) string {
	if m.Date {
		return day(amount).Format("2 Jan 2006")
	}
	digits := strconv.Itoa(amount)
	if cut := len(digits) - 3; cut > 0 {
		digits = digits[:cut] + "," + digits[cut:]
	}
	return fill(m.Format, digits)
}

// isRound reports whether a person would set a limit at that amount.
func (m *measure) isRound(amount int) bool {
	if m.Date {
		return day(amount).Day() == 1
	}
	step := 5
	for _, larger := range []int{10, 50, 100, 500} {
		if m.Range[1] >= 9*larger {
			step = larger
		}
	}
	return amount%step == 0
}

// drawNames lists a domain's names, the first of them from many families and often two from one.
func drawNames(r *random.Rand, list string) (names []name) {
	patterns := strings.Split(list, ", ")
	if strings.Contains(list, "#") {
		patterns = slices.Repeat(patterns, 5)
	}
	var later []name
	taken := map[string]bool{}
	for family, pattern := range random.Sample(r, patterns, len(patterns)) {
		for strings.Contains(pattern, "#") {
			pattern = strings.Replace(pattern, "#", strconv.Itoa(r.Below(10)), 1)
		}
		members, early := expand(pattern), r.Between(1, 2)
		for i, text := range random.Sample(r, members, len(members)) {
			switch n := (name{text, family}); {
			case taken[text]:
			case i < early:
				names = append(names, n)
			default:
				later = append(later, n)
			}
			taken[text] = true
		}
	}
	return append(names, random.Sample(r, later, len(later))...)
}

func expand(pattern string) (texts []string) {
	before, rest, _ := strings.Cut(pattern, "{")
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, "|") {
		texts = append(texts, before+choice+after)
	}
	return texts
}

// deeds lists what the menu can do to a row.
func (s *sheet) deeds() (all []*option) {
	for _, f := range s.Fields {
		if f.Under != "" {
			all = append(all, s.offered[f]...)
		}
	}
	return append(all, s.removal())
}

// way lists the acts that lead to an act, the way the page gives their reasons, and then the act itself.
func (s *sheet) way(a act) (acts []act) {
	if gate := s.gate(a.deed); gate != nil && !a.row.has(s.option(gate.Until)) {
		acts = s.way(act{a.row, s.option(gate.Until)})
	}
	if tied, ok := a.row.ties[a.deed]; ok {
		acts = append(acts, s.way(tied.act)...)
	}
	return append(acts, a)
}

// after returns the rows as an act leaves them, and changes none of those given.
func after(rows []*row, a act) (next []*row) {
	for _, at := range rows {
		switch {
		case at.name != a.row.name:
			next = append(next, at)
		case a.deed.field != nil:
			changed := *at
			changed.values = maps.Clone(at.values)
			changed.values[a.deed.field] = a.deed
			next = append(next, &changed)
		}
	}
	return next
}
