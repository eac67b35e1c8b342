package challenge

import (
	"github.com/ctxserve/ctxserve/internal/domain"
)

// amountRange gives the least and greatest amount of a measure. The amount of a date is its day of the year.
func amountRange(m *domain.Measure) (lo, hi int) {
	if m.Date {
		return 5, 270
	}
	return m.Range[0], m.Range[1]
}

// isRound reports whether a person would set a limit at that amount.
func isRound(m *domain.Measure, amount int) bool {
	if m.Date {
		return domain.Day(amount).Day() == 1
	}
	step := 5
	for _, larger := range []int{10, 50, 100, 500} {
		if m.Range[1] >= 9*larger {
			step = larger
		}
	}
	return amount%step == 0
}
