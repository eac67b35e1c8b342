package domain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/collate"
	"github.com/ctxserve/ctxserve/internal/suggest"
)

// A Row is one line of a user's own data. Tasks show it with these values, and never invent one for it.
type Row struct {
	Name string
	// Values and Amounts follow the order of the collection's Fields and Measures. Two rows may have the same amount.
	Values  []*Option
	Amounts []int
}

// leastRows fills a screen, with one to spare for a task that asks for a row which is not there.
const leastRows = 13

// headings lists the columns: the names, then the fields, then the measures.
func (c *Collection) headings() []string {
	headings := []string{c.Heading}
	for _, f := range c.Fields {
		headings = append(headings, f.Name)
	}
	for _, m := range c.Measures {
		headings = append(headings, m.Name)
	}
	return headings
}

// cellsOf lists what a row shows under the headings.
func (c *Collection) cellsOf(row *Row) []string {
	cells := append([]string{row.Name}, Options(row.Values).texts()...)
	for i, m := range c.Measures {
		cells = append(cells, m.Show(row.Amounts[i]))
	}
	return cells
}

// readRows returns a sheet's rows in the order of their names, so that sorting the file changes no task.
// It gives the fields and measures whatever the cells tell of them.
func (r *reader) readRows(c *Collection, s *sheet) []*Row {
	records := r.readRecords(s, c.headings())
	if len(r.List) > 0 {
		return nil
	}
	for i, f := range c.Fields {
		spellOut(f, records, 1+i)
	}
	records = r.keepFit(c, s, records)
	if len(r.List) > 0 {
		return nil
	}
	if len(records) < leastRows {
		r.reportAt(s, 0, "there are %d rows to use, and a screen of them needs at least %d", len(records), leastRows)
		return nil
	}
	rows := make([]*Row, len(records))
	for i, record := range records {
		rows[i] = &Row{Name: record.cells[0]}
	}
	for i, f := range c.Fields {
		r.readValues(s, f, records, 1+i, rows)
	}
	r.readAmounts(c, s, records, rows)
	slices.SortFunc(rows, func(a, b *Row) int { return cmp.Or(collate.Natural(a.Name, b.Name), strings.Compare(a.Name, b.Name)) })
	return rows
}

var yesOrNo = map[string]bool{"yes": true, "y": true, "true": true, "1": true, "x": true, "✓": true, "no": false, "n": false, "false": false, "0": false}

// spellOut fills a field's blank cells, and turns a column of yes and no into a flag, whose values can stand alone on a badge.
func spellOut(f *Field, records []record, column int) {
	isYesOrNo, hasYes, hasNo := true, false, false
	for _, record := range records {
		cell := &record.cells[column]
		*cell = cmp.Or(*cell, f.Blank)
		yes, known := yesOrNo[strings.ToLower(*cell)]
		isListed := slices.ContainsFunc(f.Options, func(o *Option) bool { return strings.EqualFold(o.Text, *cell) })
		if *cell != "" && (!known || isListed) {
			isYesOrNo = false
		}
		hasYes, hasNo = hasYes || yes, hasNo || known && !yes
	}
	if !isYesOrNo || !hasYes || f.Options != nil && (!f.Flag || len(f.Options) != 2) {
		return
	}
	f.Flag, f.Options = true, orList(f.Options, &Option{Text: "Not " + inSentence(f.Name)}, &Option{Text: f.Name})
	for _, record := range records {
		// An empty cell is a no only in a column of ticks. Beside a written no, it is a value that is missing.
		if cell := &record.cells[column]; yesOrNo[strings.ToLower(*cell)] {
			*cell = f.Options[1].Text
		} else if *cell != "" || !hasNo {
			*cell = f.Options[0].Text
		}
	}
}

// keepFit reports or leaves out the rows that a task could not show, or could not tell apart.
func (r *reader) keepFit(c *Collection, s *sheet, records []record) (kept []record) {
	names, lines := lookAlikes{}, map[string]int{}
	var skipped []string
	for _, record := range records {
		name, why := record.cells[0], c.whyUnfit(record)
		if why == "" {
			if other, repeated := names.add(name); !repeated {
				lines[name] = record.line
			} else {
				why = fmt.Sprintf("%q cannot be told from %q on line %d, so a goal could mean either; rename one", name, other, lines[other])
			}
		}
		switch {
		case why == "":
			kept = append(kept, record)
		case s.SkipUnfit:
			skipped = append(skipped, fmt.Sprintf("line %d: %s", record.line, why))
		default:
			r.reportAt(s, record.line, "%s, or leave out such rows with skip_unfit: true under rows", why)
		}
	}
	if skipped != nil {
		r.notes = append(r.notes, fmt.Sprintf("skip_unfit leaves out %d of the %d rows of %s; the first is %s", len(skipped), len(records), s.path, skipped[0]))
	}
	return kept
}

func (c *Collection) whyUnfit(row record) string {
	for i, heading := range c.headings() {
		cell, isField := row.cells[i], i > 0 && i <= len(c.Fields)
		limit := maxLabelWidth
		if i == 0 {
			limit = maxNameWidth
		}
		switch {
		case cell == "" && isField:
			return heading + " is empty; fill it in, or give the field a word for that (blank: None)"
		case cell == "":
			return heading + " is empty; fill it in"
		case i > len(c.Fields) && (cell[0] == '#' || !strings.ContainsFunc(cell, unicode.IsDigit)): // as n/a and #DIV/0! are
			return fmt.Sprintf("%s has %.60q, which is not a number or a date; fill it in", heading, cell)
		case strings.ContainsFunc(cell, unicode.IsControl) || strings.ContainsAny(cell, standIns+"\ufffd"):
			return fmt.Sprintf("%.60q has a character that cannot be shown; retype it", cell)
		case (i == 0 || isField) && tooLong(cell, limit) != "":
			return tooLong(cell, limit)
		}
	}
	return ""
}

// readValues gives each row its option. A field that lists none gets those of the cells.
func (r *reader) readValues(s *sheet, f *Field, records []record, column int, rows []*Row) {
	isListed := f.Options != nil
	seen, byText, lines := lookAlikes{}, map[string]*Option{}, map[string]int{}
	for _, o := range f.Options {
		seen.add(o.Text)
		byText[o.Text] = o
	}
	for i, record := range records {
		text := record.cells[column]
		if byText[text] == nil {
			other, isAlike := seen.add(text)
			switch {
			case isAlike && !isListed:
				r.reportAt(s, record.line, "%s has %q here and %q on line %d; spell them alike, or list the field's options as they should be shown", f.Name, text, other, lines[other])
			case !isAlike && isListed:
				r.reportAt(s, record.line, "%q is not among the options of %s%s", text, f.Name, suggest.Hint(text, f.Options.texts()))
			}
			byText[text], lines[text] = cmp.Or(byText[other], &Option{Text: text}), record.line
		}
		rows[i].Values = append(rows[i].Values, byText[text])
	}
	if !isListed {
		for _, text := range collate.Sorted(slices.Collect(maps.Keys(byText))) {
			f.Options = append(f.Options, byText[text])
		}
	}
}

// familiesOf groups rows, which are in the order of their names, by twos to fours. It parts them where neighbours have less in common.
func familiesOf(rows []*Row) (families [][]*Row) {
	const largest = 4
	shared := func(i int) (n int) {
		a, b := rows[i-1].Name, rows[i].Name
		for n < min(len(a), len(b)) && a[n] == b[n] {
			n++
		}
		return n
	}
	start := 0
	for i := 1; i <= len(rows); i++ {
		if size := i - start; i == len(rows) || size >= 2 && i < len(rows)-1 && (size == largest || shared(i) < shared(i-1)) {
			families, start = append(families, rows[start:i:i]), i
		}
	}
	return families
}
