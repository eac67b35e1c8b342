package challenge

import (
	"strconv"
	"time"

	"github.com/ctxserve/ctxserve/internal/domain"
)

// amountRange gives the least and greatest amount of a measure. The amount of a date is its day of the year.
func amountRange(m *domain.Measure) (lo, hi int) {
	if m.Date {
		return 5, 270
	}
	return m.Range[0], m.Range[1]
}

func dayOfYear(n int) time.Time { return time.Date(2026, time.January, n, 0, 0, 0, 0, time.UTC) }

func formatAmount(m *domain.Measure, amount int) string {
	if m.Date {
		return dayOfYear(amount).Format("2 Jan 2006")
	}
	digits := strconv.Itoa(amount)
	if cut := len(digits) - 3; cut > 0 {
		digits = digits[:cut] + "," + digits[cut:]
	}
	return domain.Fill(m.Format, digits)
}

// isRound reports whether a person would set a limit at that amount.
func isRound(m *domain.Measure, amount int) bool {
	if m.Date {
		return dayOfYear(amount).Day() == 1
	}
	step := 5
	for _, larger := range []int{10, 50, 100, 500} {
		if m.Range[1] >= 9*larger {
			step = larger
		}
	}
	return amount%step == 0
}
