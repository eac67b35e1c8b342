package domain

import (
	"fmt"
	"time"
)

// A Measure is a column of numbers in one unit, or of dates.
//
// Its amounts are whole numbers. That of a number counts its last decimal place, and that of a date the days since 2025 ended.
type Measure struct {
	Name string `yaml:"name"`
	// Format shows a number, and Line is how forms other than a table show the result.
	Format string `yaml:"format,omitempty"`
	Line   string `yaml:"line,omitempty"`
	// Range bounds the amounts of invented rows, no two of which have the same.
	Range    [2]int `yaml:"range,omitempty"`
	Decimals *int   `yaml:"decimals,omitempty"`
	// Ungrouped leaves out the commas between thousands, as in a year.
	Ungrouped bool `yaml:"ungrouped,omitempty"`
	Date      bool `yaml:"date,omitempty"`
	// Most and Least go before the noun, unless they start with "with". Over and Below are like OptionPhrases.Is.
	Most  Phrases `yaml:"most,omitempty"`
	Least Phrases `yaml:"least,omitempty"`
	Over  Phrases `yaml:"over,omitempty"`
	Below Phrases `yaml:"below,omitempty"`
}

func (m *Measure) places() int {
	if m.Decimals == nil {
		return 0
	}
	return *m.Decimals
}

// Day returns the date that an amount stands for.
func Day(amount int) time.Time { return time.Date(2026, time.January, amount, 0, 0, 0, 0, time.UTC) }

// Show writes an amount as a row and a goal do.
func (m *Measure) Show(amount int) string {
	if m.Date {
		return Day(amount).Format("2 Jan 2006")
	}
	if amount < 0 {
		return "-" + m.Show(-amount)
	}
	digits := fmt.Sprintf("%0*d", m.places()+1, amount)
	point := len(digits) - m.places()
	if m.places() > 0 {
		digits = digits[:point] + "." + digits[point:]
	}
	for cut := point - 3; cut > 0 && !m.Ungrouped; cut -= 3 {
		digits = digits[:cut] + "," + digits[cut:]
	}
	return Show(m.Format, digits)
}

// RoundestBetween returns the amount that a person would name to part two others, or lo if none lies between them.
func (m *Measure) RoundestBetween(lo, hi int) int {
	if m.Date {
		if first := hi - Day(hi-1).Day(); first > lo {
			return first // of the month
		}
		return lo + (hi-lo)/2
	}
	for power := 1_000_000_000_000_000; power > 0; power /= 10 {
		for _, step := range []int{5 * power, power} {
			// The remainder is made positive, so that negative amounts are rounded down too.
			if round := hi - 1 - ((hi-1)%step+step)%step; round > lo {
				return round
			}
		}
	}
	return lo
}
