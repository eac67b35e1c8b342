package domain

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxDecimals and maxDigits keep an amount exact, also where it is sorted as a float.
const maxDecimals, maxDigits = 4, 15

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
	// Accountants put a negative amount in brackets.
	isBracketed := strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")")
	if isBracketed {
		text = text[1 : len(text)-1]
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

// hasUnit reports whether a format shows a unit, and not as a part of another, as "kg" does "g".
func hasUnit(format, unit string) bool {
	pattern := regexp.QuoteMeta(bareUnit(unit))
	if strings.ContainsFunc(unit, unicode.IsLetter) {
		pattern = `(^|\PL)` + pattern + `($|\PL)`
	}
	return regexp.MustCompile(pattern).MatchString(bareUnit(format))
}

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
	m.Format = cmp.Or(m.Format, unit)
	if !hasUnit(m.Format, unit) {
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
