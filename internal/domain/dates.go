package domain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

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
