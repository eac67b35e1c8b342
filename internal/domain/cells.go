package domain

import "slices"

// This file reads the numbers and dates of a sheet. A spreadsheet writes them all by one convention,
// so each convention is tried on every cell. If two fit and disagree, the user must choose.

var (
	decimalMarks = []string{"point", "comma"}
	dateOrders   = []string{"day_first", "month_first"}
)

// A cell is the text of one row under one measure.
type cell struct {
	text    string
	line    int
	measure *Measure
	row     *Row
	// index is that of the measure.
	index int
}

// readAmounts gives each row its amounts, and each measure its kind, unit and decimals.
func (r *reader) readAmounts(c *Collection, s *sheet, records []record, rows []*Row) {
	var numbers, dates []cell
	for _, row := range rows {
		row.Amounts = make([]int, len(c.Measures))
	}
	for i, m := range c.Measures {
		var column []cell
		likeDates := 0
		for j, record := range records {
			text := record.cells[1+len(c.Fields)+i]
			column = append(column, cell{text, record.line, m, rows[j], i})
			if slices.ContainsFunc(dateOrders, func(order string) bool { _, ok := parseDate(text, order); return ok }) {
				likeDates++
			}
		}
		m.Date = m.Date || 2*likeDates > len(column)
		if m.Date {
			r.checkMeasure(atCollection.To("measures", i), m, true)
			dates = append(dates, column...)
		} else {
			numbers = append(numbers, column...)
		}
	}
	r.readDates(s, dates)
	read := settle(r, s, numbers, convention[number]{
		key: "decimal", given: s.Decimal, choices: decimalMarks, parse: parseNumber, example: "a number, such as 1,234.50 or 1.234,50",
	})
	for start := 0; start < len(read); start += len(rows) {
		r.readNumbers(s, numbers[start:start+len(rows)], read[start:start+len(rows)])
	}
}

// A convention is a choice of ways to read cells, which a key under rows may settle.
type convention[T comparable] struct {
	key, given, example string
	choices             []string
	parse               func(text, choice string) (T, bool)
}

// settle reads all cells in the one way that fits them, and returns nil if there is no such way.
func settle[T comparable](r *reader, s *sheet, cells []cell, c convention[T]) []T {
	type reading struct {
		choice string
		values []T
		unread []cell
	}
	var readings []reading
	for _, choice := range c.choices {
		next := reading{choice: choice}
		for _, cell := range cells {
			value, ok := c.parse(cell.text, choice)
			next.values = append(next.values, value)
			if !ok {
				next.unread = append(next.unread, cell)
			}
		}
		readings = append(readings, next)
	}
	best, other := readings[0], readings[1]
	if c.given == other.choice || c.given == "" && len(other.unread) < len(best.unread) {
		best, other = other, best
	}
	for _, cell := range best.unread {
		if _, ok := c.parse(cell.text, other.choice); ok {
			r.reportAt(s, cell.line, "%s has %q, which does not fit %s: %s; write the whole file one way", cell.measure.Name, cell.text, c.key, best.choice)
		} else {
			r.reportAt(s, cell.line, "%s has %.60q, which is not %s", cell.measure.Name, cell.text, c.example)
		}
	}
	if best.unread != nil {
		return nil
	}
	for i, cell := range cells {
		if c.given == "" && other.unread == nil && best.values[i] != other.values[i] {
			r.reportAt(s, cell.line, "%s has %q, which can be read in two ways, and no other cell says which; under rows, write %s: %s or %s: %s",
				cell.measure.Name, cell.text, c.key, best.choice, c.key, other.choice)
			return nil
		}
	}
	return best.values
}
