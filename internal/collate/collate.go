// Package collate puts a column's texts in the order that a person expects: as amounts, as dates, or else by name.
package collate

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Sorted returns texts in ascending order. Blanks and dashes come first. If all the
// others are amounts, or all are dates, they go by value; otherwise by Natural.
func Sorted(texts []string) []string {
	values := valuesOf(texts, parseDate)
	if values == nil {
		values = valuesOf(texts, parseAmount)
	}
	return slices.SortedFunc(slices.Values(texts), func(a, b string) int {
		if isBlank(a) != isBlank(b) {
			if isBlank(a) {
				return -1
			}
			return 1
		}
		return cmp.Or(cmp.Compare(values[a], values[b]), Natural(a, b), strings.Compare(a, b))
	})
}

func isBlank(text string) bool { return strings.Trim(text, "-–— ") == "" }

// valuesOf returns the value of each text that is not blank, or nil if one has none.
func valuesOf(texts []string, parse func(string) (float64, bool)) map[string]float64 {
	values := map[string]float64{}
	for _, text := range texts {
		value, ok := parse(text)
		if !ok && !isBlank(text) {
			return nil
		}
		values[text] = value
	}
	return values
}

var dateLayouts = []string{"Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006", "Jan 2", "2 Jan", "Jan 2006", "2.1.2006"}

func parseDate(text string) (float64, bool) {
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			return float64(date.Unix()), true
		}
	}
	return 0, false
}

// amountPattern matches a sign, a currency, a number with commas between thousands, and a unit.
var amountPattern = regexp.MustCompile(`^([-+−]?)(\p{Sc}?) ?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?([\pL\p{Sc}%°²³/]*)(?: ago)?$`)

// units gives the size of those that may be mixed in one column. Any other counts as 1.
var units = map[string]float64{
	"k": 1e3, "K": 1e3, "M": 1e6, "kB": 1e3, "KB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12,
	"KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30, "TiB": 1 << 40, "bn": 1e9,
	"ms": 1e-3, "m": 60, "min": 60, "minute": 60, "h": 3600, "hr": 3600, "hour": 3600, "d": day, "day": day,
	"w": 7 * day, "wk": 7 * day, "week": 7 * day, "mo": 30 * day, "month": 30 * day, "y": 365 * day, "yr": 365 * day, "year": 365 * day,
}

const day = 24 * 3600

func parseAmount(text string) (float64, bool) {
	match := amountPattern.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	sign, currency, number, unit := match[1], match[2], match[3], match[4]
	if unit == "B" && currency != "" { // and not bytes
		unit = "bn"
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(number, ",", ""), 64)
	if sign == "-" || sign == "−" {
		value = -value
	}
	return value * cmp.Or(units[unit], units[strings.TrimSuffix(unit, "s")], 1), err == nil
}

// Natural compares two names in any letter case, with each run of digits read as a number, so that "File 9" comes before "file 10".
// The page has its own copy, for labels that are typed there.
func Natural(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" {
		digitsA, digitsB := leadingDigits(a), leadingDigits(b)
		if digitsA == "" || digitsB == "" {
			// UTF-8's bytes are in the order of their code points.
			if a[0] != b[0] {
				return cmp.Compare(a[0], b[0])
			}
			a, b = a[1:], b[1:]
			continue
		}
		numberA, numberB := strings.TrimLeft(digitsA, "0"), strings.TrimLeft(digitsB, "0")
		if order := cmp.Or(cmp.Compare(len(numberA), len(numberB)), strings.Compare(numberA, numberB)); order != 0 {
			return order
		}
		a, b = a[len(digitsA):], b[len(digitsB):]
	}
	return cmp.Compare(len(a), len(b))
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}
