package domain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/ctxserve/ctxserve/internal/collate"
)

// This file reads the numbers and dates of a sheet. A spreadsheet writes them all by one convention,
// so each convention is tried on every cell. If two fit and disagree, the user must choose.

var (
	decimalMarks = []string{"point", "comma"}
	dateOrders   = []string{"day_first", "month_first"}
)

// maxDecimals and maxDigits keep an amount exact, also where it is sorted as a float.
const maxDecimals, maxDigits = 4, 15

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
		if m.Date = m.Date || 2*likeDates > len(column); m.Date {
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
			if next.values = append(next.values, value); !ok {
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

// A date is an amount, and whether its cell left out the century.
type date struct {
	amount    int
	shortYear bool
}

func (r *reader) readDates(s *sheet, cells []cell) {
	read := settle(r, s, cells, convention[date]{
		key: "dates", given: s.Dates, choices: dateOrders, parse: parseDate, example: "a date with a day, a month and a year, such as 2026-03-31",
	})
	for i, date := range read {
		cells[i].row.Amounts[cells[i].index] = date.amount
	}
	if i := slices.IndexFunc(read, func(d date) bool { return d.shortYear }); i >= 0 {
		r.notes = append(r.notes, fmt.Sprintf("%s:%d: %q is read as %s; a year of two digits is taken to be last, and from 1969 to 2068",
			s.path, cells[i].line, cells[i].text, cells[i].measure.Show(read[i].amount)))
	}
}

var (
	// Rows show the day alone, so a time is dropped.
	timeOfDay      = regexp.MustCompile(`(?i)(T|,? )\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d:?\d\d)?$`)
	weekday        = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? `)
	ordinal        = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
	dateSeparators = strings.NewReplacer("/", " ", "-", " ", ".", " ", ",", " ", "Sept ", "Sep ")
)

func parseDate(text, order string) (date, bool) {
	text = ordinal.ReplaceAllString(weekday.ReplaceAllString(timeOfDay.ReplaceAllString(text, ""), ""), "$1")
	text = oneLine(dateSeparators.Replace(text))
	numeric := "2 1"
	if order == "month_first" {
		numeric = "1 2"
	}
	layouts := []string{"2006 1 2"}
	for _, start := range []string{numeric, "2 Jan", "Jan 2", "2 January", "January 2"} {
		layouts = append(layouts, start+" 2006", start+" 06")
	}
	for _, layout := range layouts {
		if day, err := time.Parse(layout, text); err == nil {
			const secondsInDay = 24 * 60 * 60
			return date{int((day.Unix() - Day(0).Unix()) / secondsInDay), strings.HasSuffix(layout, " 06")}, true
		}
	}
	return date{}, false
}

// A number is a cell taken apart. Its fraction has no zeros at the end.
type number struct {
	isNegative      bool
	whole, fraction string
	// unit is a format, such as "£%" or "% kg".
	unit string
}

var (
	numberParts = regexp.MustCompile(`^([-+−]?)([\pL\p{Sc}]*) ?([-−]?)([.,]?\d(?:[\d.,'’ ]*\d)?)(-?)( ?)([\pL\p{Sc}%°][\pL\p{Sc}%°²³/]*)?$`)
	scientific  = regexp.MustCompile(`^(-?\d(?:[.,]\d+)?)[eE]([-+]?\d\d?)$`)
	// digitGroups allows the groups of two that India has.
	digitGroups = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(_\d{3})+|[1-9]\d?(_\d\d)+_\d{3})$`)
)

func parseNumber(text, mark string) (number, bool) {
	inner, isBracketed := strings.CutPrefix(text, "(")
	if isBracketed {
		// Accountants put a negative amount in brackets.
		if text, isBracketed = strings.CutSuffix(inner, ")"); !isBracketed {
			return number{}, false
		}
	}
	power := 0
	if parts := scientific.FindStringSubmatch(text); parts != nil {
		text = parts[1]
		power, _ = strconv.Atoi(parts[2]) // the pattern has made sure
	}
	parts := numberParts.FindStringSubmatch(text)
	if parts == nil {
		return number{}, false
	}
	sign, before, digits, space, after := parts[1]+parts[3]+parts[5], parts[2], parts[4], parts[6], parts[7]
	decimal, group := ".", ","
	if mark == "comma" {
		decimal, group = group, decimal
	}
	whole, fraction, _ := strings.Cut(digits, decimal)
	whole = strings.NewReplacer(group, "_", " ", "_", "'", "_", "’", "_").Replace(whole)
	n := number{isNegative: isBracketed || sign != "" && sign != "+", unit: "%"}
	n.whole, n.fraction = shifted(strings.ReplaceAll(whole, "_", ""), fraction, power)
	switch letters := []rune(before); {
	case len(letters) == 1 && unicode.Is(unicode.Sc, letters[0]):
		n.unit = before + "%"
	case before != "":
		n.unit = "% " + before // where a table can sort by it
	case after != "":
		n.unit = "%" + space + Literal(after)
	}
	isPlain := len([]rune(sign)) <= 1 && (before == "" || after == "") && strings.Trim(fraction, "0123456789") == ""
	return n, isPlain && digitGroups.MatchString(whole)
}

// shifted multiplies a number by a power of ten, and drops the zeros that say nothing.
func shifted(whole, fraction string, power int) (string, string) {
	zeros := strings.Repeat("0", max(power, -power))
	digits, point := zeros+whole+fraction+zeros, len(zeros)+len(whole)+power
	return strings.TrimLeft(digits[:point], "0"), strings.TrimRight(digits[point:], "0")
}

// dayNumber matches what a spreadsheet saves for a date from 2009 to 2036, when its cell has lost its format.
var dayNumber = regexp.MustCompile(`^4\d{4}$`)

func isCurrency(unit string) bool {
	return strings.ContainsFunc(unit, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

// bareUnit is a unit without its place and spacing.
func bareUnit(format string) string { return strings.TrimSpace(Show(format, "")) }

// readNumbers takes the cells of one measure.
func (r *reader) readNumbers(s *sheet, cells []cell, read []number) {
	m, first, places := cells[0].measure, 0, 0
	for i, n := range read {
		if read[first].unit == "%" && n.unit != "%" {
			first = i
		}
		places = max(places, len(n.fraction))
	}
	if m.Format == "" && !slices.ContainsFunc(cells, func(c cell) bool { return !dayNumber.MatchString(c.text) }) {
		r.reportAt(s, cells[0].line, "%s has only numbers such as %s, which may be dates that have lost their format; save them as dates, or give the measure format: '%%'", m.Name, cells[0].text)
		return
	}
	unit := read[first].unit
	for i, n := range read {
		// A sum with no sign is in the column's currency. But "900" beside "1.2k", or "0.07" beside "5%", is not in that unit.
		if bareUnit(n.unit) != bareUnit(unit) && (n.unit != "%" || !isCurrency(unit)) {
			r.reportAt(s, cells[i].line, "%s has %q here and %q on line %d; write the whole column in one unit", m.Name, cells[i].text, cells[first].text, cells[first].line)
			return
		}
		if m.Decimals == nil && len(n.fraction) > maxDecimals {
			r.reportAt(s, cells[i].line, "%s has %q, with more than %d decimals; to round it, give the measure decimals: 2", m.Name, cells[i].text, maxDecimals)
			return
		}
	}
	if m.Format = cmp.Or(m.Format, unit); !strings.Contains(bareUnit(m.Format), bareUnit(unit)) {
		r.reportAt(s, cells[first].line, "%s has %q, and its format %q would show another unit; change the format, or leave it out", m.Name, cells[first].text, Plain(m.Format))
		return
	}
	if places == 1 && isCurrency(m.Format) {
		places = 2
	}
	m.Decimals = cmp.Or(m.Decimals, &places)
	for i, n := range read {
		if len(n.whole)+m.places() > maxDigits {
			r.reportAt(s, cells[i].line, "%s has %q, which is beyond the limit of %d digits", m.Name, cells[i].text, maxDigits)
			return
		}
		cells[i].row.Amounts[cells[i].index] = n.amount(m.places())
	}
}

// amount counts in the last of so many decimal places, and rounds a half away from zero, as a spreadsheet does.
func (n number) amount(places int) int {
	fraction := (n.fraction + strings.Repeat("0", places+1))[:places+1]
	tenths, _ := strconv.Atoi(n.whole + fraction) // its digits have been counted
	if n.isNegative {
		return -((tenths + 5) / 10)
	}
	return (tenths + 5) / 10
}

// checkOrder refuses a format that a table would sort as text, and so wrongly.
func (r *reader) checkOrder(c *Collection, rows []*Row) {
	for i, m := range c.Measures {
		amounts := []int{m.Range[0], (m.Range[0] + m.Range[1]) / 9}
		for _, row := range rows {
			amounts = append(amounts, row.Amounts[i])
		}
		slices.Sort(amounts)
		var shown []string
		for _, amount := range slices.Compact(amounts) {
			shown = append(shown, m.Show(amount))
		}
		if !slices.Equal(collate.Sorted(shown), shown) {
			r.Add(atCollection.To("measures", i, "format"), "a table cannot sort values such as %q; write a currency's sign before the %%, or one word after it", shown[len(shown)-1])
		}
	}
}
