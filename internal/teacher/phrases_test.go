package teacher

import (
	"testing"

	"github.com/ctxserve/ctxserve/internal/generate/ask"
)

func TestARankIsOfDatesOnlyIfItsValuesAre(t *testing.T) {
	for _, c := range []struct {
		value string
		most  bool
		count int
		want  string
	}{
		{"Issued: 16 Mar 2026", false, 1, "earliest date"},
		{"3 May 2026", true, 2, "latest dates"},
		{"Margin: 12", true, 1, "highest value"},
		{"40 Decibels", false, 2, "lowest values"},
	} {
		rank := &ask.Rank{Field: ask.Field{Values: map[string]string{"row": c.value}}, Most: c.most, Count: c.count}
		if got := superlative(rank); got != c.want {
			t.Errorf("%s: got %q", c.value, got)
		}
	}
}
