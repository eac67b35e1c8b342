package report

import (
	"cmp"
	"maps"
	"slices"
)

// Across compares values of one setting, in pairs that share the task, the seed and every other setting.
type Across struct {
	By          string      `json:"by"`
	Comparisons Comparisons `json:"comparisons"`
}

const (
	// theOthers is the A of a drop that has no one value to be measured from.
	theOthers = "the others"
	// mostValuesInTwos keeps a run of many brands from getting thousands of comparisons. It still has every drop.
	mostValuesInTwos = 10
)

// compareSettings works out the drops of each setting that was crossed, and compares each two of its values.
func (r *Run) compareSettings() {
	for _, s := range r.crossed {
		split := splitBy(s, r.episodes)
		drops := split.drops()
		if !slices.ContainsFunc(drops, func(c Comparison) bool { return c.Pairs > 0 }) {
			continue
		}
		r.Drops = append(r.Drops, Across{s.name, drops})
		if twos := split.eachTwo(); s == librarySetting {
			r.Libraries = twos
		} else if len(twos) > 0 {
			r.Across = append(r.Across, Across{s.name, twos})
		}
	}
}

// A split has a side for each value of a setting, in the setting's order.
type split struct {
	by    *setting
	sides []side
}

func splitBy(by *setting, episodes []episode) split {
	// A run that was resumed by a later release still pairs its episodes. The report warns of the mixture.
	shared := settingsWhere(func(s *setting) bool { return s != by && s != stepUnitSetting && s != successRuleSetting })
	byValue := map[string][]episode{}
	for _, e := range episodes {
		value := cmp.Or(by.of(e.Row), unspecified)
		byValue[value] = append(byValue[value], e)
	}
	s := split{by: by}
	for _, value := range slices.SortedFunc(maps.Keys(byValue), inOrder(by.order)) {
		s.sides = append(s.sides, newSide(value, by.label(value), byValue[value], shared))
	}
	return s
}

// drops sets each value against the setting's plain one, such as no hazard.
//
// Where there is none, as among libraries, it sets each against the mean of the others. To take
// the best as the reference would pick it for its luck as well, and so overstate every drop.
func (s split) drops() (all Comparisons) {
	if first := s.sides[0]; len(s.sides) == 2 || slices.Index(s.by.order, first.name) == 0 {
		for _, b := range s.sides[1:] {
			all = append(all, compare(first, b))
		}
		return all
	}
	for i, b := range s.sides {
		all = append(all, compare(pool(theOthers, slices.Concat(s.sides[:i], s.sides[i+1:])), b))
	}
	slices.SortStableFunc(all, func(a, b Comparison) int { return cmp.Compare(b.rank(), a.rank()) })
	return all
}

// rank is the difference, or less than any if there are no pairs.
func (c Comparison) rank() float64 {
	if c.Success == nil {
		return -2
	}
	return c.Success.Value
}

func (s split) eachTwo() Comparisons {
	all := Comparisons{}
	if len(s.sides) > mostValuesInTwos {
		return all
	}
	for i, a := range s.sides {
		for _, b := range s.sides[i+1:] {
			if c := compare(a, b); c.Pairs > 0 {
				all = append(all, c)
			}
		}
	}
	return all
}

// A Grid sets each value of a setting against each other one. A cell is its row less its column.
type Grid struct {
	Labels []string
	// Cells has nil where there are no pairs.
	Cells [][]*Comparison
}

// Grid goes with drops that are against the others, which cannot tell one poor value from several good ones. Other drops have none.
func (r *Run) Grid(drops Across) *Grid {
	twos := r.Libraries
	if drops.By != librarySetting.name {
		i := slices.IndexFunc(r.Across, func(a Across) bool { return a.By == drops.By })
		if i < 0 {
			return nil
		}
		twos = r.Across[i].Comparisons
	}
	if drops.Comparisons[0].A != theOthers || len(twos) == 0 {
		return nil
	}
	g, at := &Grid{}, map[string]int{}
	for i, c := range drops.Comparisons {
		at[c.B] = i
		g.Labels, g.Cells = append(g.Labels, c.LabelB), append(g.Cells, make([]*Comparison, len(drops.Comparisons)))
	}
	for _, c := range twos {
		g.Cells[at[c.B]][at[c.A]] = &c
		g.Cells[at[c.A]][at[c.B]] = &Comparison{Pairs: c.Pairs, Success: c.Success.Negated(), Conclusive: c.Conclusive}
	}
	return g
}
