package domain

import (
	"fmt"
	"strconv"
	"time"
)

// A Measure is a column of numbers in one unit, or of dates.
//
// Its amounts are whole numbers. That of a number counts its last decimal place, and that of a date the days since 2025 ended.
type Measure struct {
	// Format shows a number, and Line is how forms other than a table show the result.
	Name, Format, Line string
	// Range bounds the amounts of invented rows, no two of which have the same.
	Range    [2]int
	Decimals int
	Date     bool
	// Most and Least go before the noun, unless they start with "with". Over and Below are like OptionPhrases.Is.
	Most, Least, Over, Below Phrases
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
	digits := fmt.Sprintf("%0"+strconv.Itoa(m.Decimals+1)+"d", amount)
	point := len(digits) - m.Decimals
	if m.Decimals > 0 {
		digits = digits[:point] + "." + digits[point:]
	}
	for cut := point - 3; cut > 0; cut -= 3 {
		digits = digits[:cut] + "," + digits[cut:]
	}
	return Fill(m.Format, digits)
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
