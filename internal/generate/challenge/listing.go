package challenge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A listing is the rows of one task and what their menu offers, before they are laid out as a scene.
type listing struct {
	*domain.Collection
	shell scene.Shell
	form  string
	long  bool
	title string
	rows  []*listedRow
	// spareNames holds the names that no row has.
	spareNames []rowName
	// offered lists each field's options in the menu. The rows have some of them.
	offered map[*domain.Field][]*domain.Option
	// sortedBy is the measure that orders the rows, if any. No goal mentions it, or the goal would tell where its row is.
	sortedBy *domain.Measure
	// absent lists the options that the menu leaves out after all.
	absent []*domain.Option
	// refused gives the reason why an item, by its label, can be chosen on no row.
	refused map[string]string
}

type listedRow struct {
	name    rowName
	values  map[*domain.Field]*domain.Option
	amounts map[*domain.Measure]int
	// dependencies and refused disable options on this row alone: until another row changes, and for good.
	dependencies map[*domain.Option]dependency
	refused      map[*domain.Option]string
}

func newRow(name rowName) *listedRow {
	return &listedRow{
		name: name, values: map[*domain.Field]*domain.Option{}, amounts: map[*domain.Measure]int{},
		dependencies: map[*domain.Option]dependency{}, refused: map[*domain.Option]string{},
	}
}

func (row *listedRow) has(option *domain.Option) bool { return row.values[option.Field] == option }

// A change gives one row an option.
type change struct {
	row    *listedRow
	option *domain.Option
}

// A dependency waits for a change to another row.
type dependency struct {
	change
	reason string
}

// rowCounts gives the fewest and most rows of each form that show whole in the largest look.
var rowCounts = map[string][2]int{"table": {10, 11}, "list": {8, 9}, "grid": {9, 10}, "board": {10, 12}}

// firstScreenful is more rows than a long list shows at first, in any look and library.
const firstScreenful = 15

func drawListing(r *random.Rand, d *domain.Domain, long bool) *listing {
	c := &d.Collection
	l := &listing{
		Collection: c, shell: d.SceneShell(), form: c.Form, long: long, title: random.Pick(r, c.Titles),
		offered: map[*domain.Field][]*domain.Option{}, refused: map[string]string{},
	}
	count := r.Between(rowCounts[l.form][0], rowCounts[l.form][1])
	if long {
		count = r.Between(34, 42)
		if l.form != "list" {
			l.form = "table"
		}
	}
	l.drawRows(r, count)
	measure := random.Pick(r, c.Measures)
	if r.Below(3) == 0 {
		l.sortedBy = measure
		l.sort()
	}
	return l
}

// drawRows draws count rows, or fewer if a user's domain has too few to leave one to spare.
func (l *listing) drawRows(r *random.Rand, count int) {
	var names []rowName
	if l.hasGivenRows() {
		names = drawGivenNames(r, l.Collection)
	} else {
		names = drawNames(r, l.Names)
	}
	count = min(count, len(names)-1)
	if l.hasGivenRows() && l.form == "board" {
		names, count = dealIntoColumns(names, len(l.Fields[0].Options), count)
	}
	l.spareNames = names[count:]
	for _, name := range random.Sample(r, names[:count], count) {
		row := newRow(name)
		l.become(row, name)
		l.rows = append(l.rows, row)
	}
	if l.hasGivenRows() {
		for _, field := range l.Fields {
			l.offered[field] = field.Options
		}
		return
	}
	for _, field := range l.Fields {
		l.drawValues(r, field)
	}
	for _, measure := range l.Measures {
		l.drawAmounts(r, measure)
	}
}

// sort puts the rows in the order of sortedBy, if there is one.
func (l *listing) sort() {
	if m := l.sortedBy; m != nil {
		slices.SortStableFunc(l.rows, func(a, b *listedRow) int { return cmp.Compare(b.amounts[m], a.amounts[m]) })
	}
}

// drawValues gives each row one of a field's options. Those in use come up about equally often, so that no value marks out one row.
func (l *listing) drawValues(r *random.Rand, field *domain.Field) {
	inUse := random.Sample(r, field.Options, 5)
	l.offered[field] = random.Filter(field.Options, func(o *domain.Option) bool { return slices.Contains(inUse, o) })
	if !l.long {
		inUse = inUse[:min(len(inUse), r.Between(3, 4))]
	}
	for i, row := range random.Sample(r, l.rows, len(l.rows)) {
		row.values[field] = inUse[i%len(inUse)]
		if r.Below(4) == 0 && !l.isBoardColumns(field) {
			row.values[field] = random.Pick(r, inUse)
		}
	}
}

// drawAmounts gives each row a different amount of a measure.
func (l *listing) drawAmounts(r *random.Rand, measure *domain.Measure) {
	taken := map[int]bool{}
	for _, row := range l.rows {
		for row.amounts[measure] == 0 {
			amount := r.Between(amountRange(measure))
			if !taken[amount] {
				row.amounts[measure], taken[amount] = amount, true
			}
		}
	}
}

// isBoardColumns reports whether a field is shown by the column of a board that a row is in.
func (l *listing) isBoardColumns(field *domain.Field) bool {
	return l.form == "board" && field == l.Fields[0]
}

// menuOptions lists what the menu can do to a row.
func (l *listing) menuOptions() (all []*domain.Option) {
	for _, field := range l.Fields {
		if field.Submenu != "" {
			all = append(all, l.offered[field]...)
		}
	}
	return append(all, l.Removal())
}

// withPrerequisites lists the changes that must come before one, in the order in which the page gives their reasons, and then that change.
func (l *listing) withPrerequisites(c change) (changes []change) {
	if rule := l.PrerequisiteOf(c.option); rule != nil && !c.row.has(l.Option(rule.Until)) {
		changes = l.withPrerequisites(change{c.row, l.Option(rule.Until)})
	}
	if other, ok := c.row.dependencies[c.option]; ok {
		changes = append(changes, l.withPrerequisites(other.change)...)
	}
	return append(changes, c)
}

// rowsAfter returns the rows as a change leaves them, and alters none of those given.
func rowsAfter(rows []*listedRow, c change) (next []*listedRow) {
	for _, row := range rows {
		switch {
		case row.name != c.row.name:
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

// facts says how the scene shows that a row has an option.
func (l *listing) facts(option *domain.Option) scene.Facts {
	field := option.Field
	switch {
	case option.IsRemoval():
		return scene.Facts{Removed: true}
	case l.isBoardColumns(field):
		return scene.Facts{List: option.Text}
	case l.form == "table":
		return scene.Facts{Cells: map[string]string{field.Name: option.Text}}
	}
	badges := map[string]bool{}
	for _, other := range l.offered[field] {
		badges[other.Text] = other == option
	}
	if field.Flag {
		delete(badges, field.Options[0].Text)
	}
	return scene.Facts{Badges: badges}
}
