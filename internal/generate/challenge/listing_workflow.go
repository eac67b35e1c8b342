package challenge

import (
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/domain"
	"github.com/ctxserve/ctxserve/internal/generate/random"
)

// workflowRowCounts gives the fewest and most rows of each form. A short table or tree shows whole in the largest look.
var workflowRowCounts = map[size]map[string][2]int{
	short:   {Table: {9, 10}, Board: {9, 9}, Tree: {10, 11}},
	crowded: {Table: {22, 30}, Board: {36, 43}, Tree: {28, 40}},
}

// drawWorkflowRows decides what shows where, and draws the rows. It reports whether the domain has what the recipe needs.
func (l *listing) drawWorkflowRows(r *random.Rand, rec recipe) bool {
	if l.form == Board && !l.drawColumns(r) || !l.hideInProperties(r, rec) {
		return false
	}
	isAboutFolders := rec.asks(func(s requestSpec) bool { return s.action == move })
	isNested := isAboutFolders && r.Below(3) > 0
	if l.form == Tree {
		l.drawFolders(r, isNested)
	}
	counts := workflowRowCounts[l.size][l.form]
	switch {
	case l.size == huge:
		counts = countsToForceSearch(l.form, rec)
	case isNested:
		counts = [2]int{8, 8} // the folders take six lines
	case l.size == short && l.form == Board && len(l.offered[l.place]) == 2:
		counts = [2]int{8, 8}
	}
	l.drawRows(r, r.Between(counts[0], counts[1]))
	if len(l.rows) < min(counts[0], fewestHuge) {
		return false
	}
	if l.form == Tree {
		l.drawValues(r, l.place)
	}
	switch {
	case rec.asks(func(s requestSpec) bool { return s.action == configure }):
		l.drawSettings(r, true)
	case rec.asks(func(s requestSpec) bool { return s.inside == inMenu }):
		l.drawSettings(r, false)
	}
	if isAboutFolders {
		l.addNamesakes(r)
	}
	return true
}

// drawColumns makes a board of up to three of a field's options, and reports whether there is a field.
func (l *listing) drawColumns(r *random.Rand) bool {
	fields := random.Filter(l.Fields, func(f *domain.Field) bool { return len(f.Options) > 2 })
	switch {
	case l.Form == Board:
		fields = l.Fields[:1]
	case len(fields) == 0 || r.Below(8) == 0:
		fields = l.Fields
	}
	if len(fields) == 0 {
		return false
	}
	l.place = random.Pick(r, fields)
	columns := random.Sample(r, l.place.Options, 3)
	l.offered[l.place] = random.Filter(l.place.Options, func(o *domain.Option) bool { return slices.Contains(columns, o) })
	return len(columns) > 1
}

// hideInProperties takes off the list the field or measure that a request needs to find there, and reports whether it could.
func (l *listing) hideInProperties(r *random.Rand, rec recipe) bool {
	i := slices.IndexFunc(rec.requests, func(s requestSpec) bool { return s.inside == inProperties })
	if i < 0 {
		return true
	}
	if rec.requests[i].rows.isRanked() {
		l.hiddenMeasure = random.Pick(r, l.Measures)
		l.measures = without(l.measures, l.hiddenMeasure)
		return true
	}
	fields := without(l.Fields, l.place)
	if len(fields) == 0 {
		return false
	}
	l.hiddenField = random.Pick(r, fields)
	l.fields = without(l.fields, l.hiddenField)
	return true
}

var (
	defaultFolders = []string{"North team", "South team", "Head office", "Partners"}
	// Each parent has the same two subfolders, so that the name alone does not say which is meant.
	subfolders = [][]string{{"Current", "Older"}, {"Phase 1", "Phase 2"}, {"Batch A", "Batch B"}, {"Main", "Extra"}}
)

// drawFolders makes the field whose options are the folders that hold rows: three, or two in each of two parents.
// The text of a subfolder's option, which is also its id, starts with its parent's name.
func (l *listing) drawFolders(r *random.Rand, isNested bool) {
	names := random.Filter(l.Folders, l.isFreeLabel)
	if len(names) < 3 {
		names = defaultFolders
	}
	names = random.Sample(r, names, 3)
	slices.Sort(names)
	l.place = &domain.Field{Name: "Folder", Same: domain.Phrases{"move @ to the folder that holds %"}}
	add := func(text, words string) {
		l.place.Options = append(l.place.Options, &domain.Option{Text: text, Field: l.place, OptionPhrases: domain.OptionPhrases{
			Is: domain.Phrases{"in " + words},
			Do: domain.Phrases{"move @ to " + words, "move @ into " + words, "put @ in " + words, "use Cut and Paste to move @ to " + words},
		}})
	}
	children := random.Pick(r, subfolders)
	for i, name := range names {
		if !isNested {
			add(name, "the "+quote(name)+" folder")
		} else if i < 2 {
			for _, child := range children {
				add(name+domain.FolderSeparator+child, "the "+quote(child)+" folder under "+quote(name))
			}
		}
	}
	l.offered[l.place] = l.place.Options
	// A line of a tree has room for only so much.
	l.fields = append([]*domain.Field{l.place}, sampleInOrder(r, l.fields, 2)...)
	l.measures = sampleInOrder(r, l.measures, 1)
}

// addNamesakes gives two or three rows the name of one in another folder.
func (l *listing) addNamesakes(r *random.Rand) {
	rows := random.Sample(r, l.rows, len(l.rows))
	for _, original := range rows[:r.Between(2, 3)] {
		i := slices.IndexFunc(rows[3:], func(row *listedRow) bool { return row.ownID == "" && !row.has(original.values[l.place]) })
		if i < 0 {
			continue
		}
		twin := rows[3+i]
		l.become(twin, original.name)
		for _, row := range []*listedRow{original, twin} {
			row.ownID = row.name.text + " in " + row.values[l.place].Text
		}
	}
}

// isFreeLabel reports whether a text is none of the domain's names for a field, a value or an item.
func (l *listing) isFreeLabel(text string) bool {
	taken := slices.Concat(slices.Concat(l.Menu...), l.Buttons, l.Titles, []string{l.Remove.Item})
	for _, field := range l.Fields {
		taken = append(append(taken, field.Name), strings.Split(field.Submenu, " > ")...)
		for _, option := range field.Options {
			taken = append(taken, option.Text, option.Item)
		}
	}
	return !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, text) })
}
