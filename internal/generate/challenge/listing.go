package challenge

import (
	"cmp"
	"slices"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// A listing is the rows of one task and what their menu offers, before they are laid out as a scene.
type listing struct {
	*domain.Collection
	suite Suite
	shell scene.Shell
	form  string
	size  size
	title string
	// treeIcon tells a row of a tree from a folder.
	treeIcon string
	rows     []*listedRow
	// fields and measures are those that the list shows. One of the fields may be the place: a board's columns, or a tree's folders.
	fields   []*domain.Field
	measures []*domain.Measure
	place    *domain.Field
	// hiddenField and hiddenMeasure show only in Properties, and settings only in each row's menu.
	hiddenField   *domain.Field
	hiddenMeasure *domain.Measure
	settings      []settingGroup
	// heedsUnless is false for the challenge suite's built-in domains, whose tasks were fixed before any option had one.
	heedsUnless bool
	// hasFormerWords is the Spec's.
	hasFormerWords bool
	// searched keeps each row's text for countFound, while the requests are drawn.
	searched []string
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
	// readOnly gives the reason why nothing can be pasted into a folder.
	readOnly map[*domain.Option]string
}

type listedRow struct {
	name rowName
	// ownID is set if another row has the same name.
	ownID   string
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

func (row *listedRow) id() string { return cmp.Or(row.ownID, row.name.text) }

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

// The forms in which rows are shown. Both suites have the first two.
const (
	Table = "table"
	Board = "board"
	Tree  = "tree" // in the workflow suite alone

	listForm, gridForm = "list", "grid" // in the challenge suite alone
)

// rowCounts gives the fewest and most rows of each form that show whole in the largest look.
var rowCounts = map[string][2]int{Table: {10, 11}, listForm: {8, 9}, gridForm: {9, 10}, Board: {10, 12}}

var longRowCounts = [2]int{34, 42}

// firstScreenful is more rows than a long list shows at first, in any look and library.
const firstScreenful = 15

// drawListing returns nil if the domain lacks what the recipe needs.
func drawListing(r *random.Rand, spec Spec, rec recipe) *listing {
	d := spec.domain()
	c := &d.Collection
	l := &listing{
		Collection: c, suite: spec.Suite, shell: d.SceneShell(), form: cmp.Or(spec.Form, c.Form), size: rec.size,
		title: random.Pick(r, c.Titles), treeIcon: cmp.Or(c.Icon, d.Vocabulary.Icon, "file"),
		fields: c.Fields, measures: c.Measures, offered: map[*domain.Field][]*domain.Option{}, refused: map[string]string{},
		heedsUnless: spec.Suite == Workflow || spec.Own != nil, hasFormerWords: spec.HasFormerWords,
	}
	if l.suite == Challenge {
		l.drawChallengeRows(r)
	} else if ok := l.drawWorkflowRows(r, rec); !ok {
		return nil
	}
	if len(l.measures) > 0 {
		measure := random.Pick(r, l.measures)
		if r.Below(3) == 0 {
			l.sortedBy = measure
			l.sort()
		}
	}
	return l
}

func (l *listing) drawChallengeRows(r *random.Rand) {
	count := r.Between(rowCounts[l.form][0], rowCounts[l.form][1])
	if l.size == long {
		count = r.Between(longRowCounts[0], longRowCounts[1])
		if l.form != listForm {
			l.form = Table
		}
	}
	if l.form == Board {
		l.place = l.Fields[0]
		l.offered[l.place] = l.place.Options
	}
	l.drawRows(r, count)
}

// drawRows draws count rows, or fewer if a user's domain has too few to leave one to spare.
func (l *listing) drawRows(r *random.Rand, count int) {
	var names []rowName
	if l.hasGivenRows() {
		names = drawGivenNames(r, l.Collection)
	} else {
		names = drawNames(r, l.Names)
		if l.size == huge {
			names = l.extendNames(r, names, count+1)
		}
	}
	count = min(count, len(names)-1)
	if l.hasGivenRows() && l.form == Board {
		names, count = l.dealIntoColumns(names, count)
	}
	l.spareNames = names[count:]
	for _, name := range random.Sample(r, names[:count], count) {
		row := newRow(name)
		l.become(row, name)
		l.rows = append(l.rows, row)
	}
	if l.hasGivenRows() {
		for _, field := range l.Fields {
			if field != l.place {
				l.offered[field] = field.Options
			}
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
	options := field.Options
	if field == l.place {
		options = l.offered[field]
	}
	inUse := random.Sample(r, options, 5)
	l.offered[field] = random.Filter(options, func(o *domain.Option) bool { return slices.Contains(inUse, o) })
	if l.size == short || l.size == crowded {
		inUse = inUse[:min(len(inUse), r.Between(3, 4))]
	}
	if l.size == crowded && field == l.place {
		inUse = append(inUse, inUse[:2]...) // two places are long enough to hold all of a request
	}
	for i, row := range random.Sample(r, l.rows, len(l.rows)) {
		row.values[field] = inUse[i%len(inUse)]
		if r.Below(4) == 0 && field != l.place {
			row.values[field] = random.Pick(r, inUse)
		}
	}
}

// drawAmounts gives each row a different amount of a measure, for as long as its range has one left.
func (l *listing) drawAmounts(r *random.Rand, measure *domain.Measure) {
	taken := map[int]bool{}
	for _, row := range l.rows {
		if lo, hi := amountRange(measure); len(taken) > hi-lo {
			clear(taken)
		}
		for row.amounts[measure] == 0 {
			amount := r.Between(amountRange(measure))
			if !taken[amount] {
				row.amounts[measure], taken[amount] = amount, true
			}
		}
	}
}

// menuOptions lists what the menu can do to a row that the list then shows.
func (l *listing) menuOptions() (all []*domain.Option) {
	for _, field := range l.fields {
		if l.canChange(field) {
			all = append(all, l.offered[field]...)
		}
	}
	return append(all, l.Removal())
}

// prerequisiteOf returns the rule that may disable an option on any row, or nil. It leaves out a rule that this menu has no item to meet.
func (l *listing) prerequisiteOf(option *domain.Option) *domain.Rule {
	rule := l.PrerequisiteOf(option)
	if rule == nil || l.suite == Challenge {
		return rule
	}
	if l.size == crowded {
		return nil // among so many rows, some would always have to wait
	}
	until := l.Option(rule.Until)
	if !l.canChange(until.Field) || !slices.Contains(l.offered[until.Field], until) || !option.IsRemoval() && !l.canChange(option.Field) {
		return nil
	}
	return rule
}

// withPrerequisites lists the changes that must come before one, in the order in which the page gives their reasons, and then that change.
func (l *listing) withPrerequisites(c change) (changes []change) {
	if rule := l.prerequisiteOf(c.option); rule != nil && !c.row.has(l.Option(rule.Until)) {
		changes = l.withPrerequisites(change{c.row, l.Option(rule.Until)})
	}
	if other, ok := c.row.dependencies[c.option]; ok {
		changes = append(changes, l.withPrerequisites(other.change)...)
	}
	return append(changes, c)
}
