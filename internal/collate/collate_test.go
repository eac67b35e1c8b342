package collate_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ctxserve/ctxserve/internal/collate"
)

func TestSortedGoesByValue(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for name, want := range map[string][]string{
		"money":              {"", "—", "-$1,000", "−$5", "$0.99", "$80", "$1,050.50", "$2400"},
		"large amounts":      {"$950", "$12k", "$900M", "$1.2B"},
		"a currency behind":  {"9.5 €", "1,200 €"},
		"shares":             {"-3%", "2.25%", "2.5%", "+10%"},
		"sizes":              {"900 B", "12 kB", "800 KB", "1.5 MB", "2 GB"},
		"binary sizes":       {"900 B", "800 KiB", "1.5 MiB", "1 GiB"},
		"durations":          {"250 ms", "3 s", "2 mins", "1.5 hrs", "2 h", "1 day"},
		"ages":               {"45 minutes ago", "2 hours ago", "8 days ago", "2 weeks ago", "1 month ago", "1 year ago"},
		"short ages":         {"30s ago", "5m ago", "2h ago", "3d ago", "2w ago", "1mo ago", "1y ago"},
		"dates":              {"-", "Dec 30, 2025", "2 Jan 2026", "February 1, 2026", "1.3.2026"},
		"dates with no year": {"Jan 9", "Jan 10", "Feb 29", "Apr 1"},
		"ISO dates":          {"2025-12-30", "2026-01-02"},
		"one word among":     {"$1,200", "$80", "Free"},
		"names":              {"", "alpha", "Beta", "beta", "File 9", "file 10"},
	} {
		for range 5 {
			texts := slices.Clone(want)
			r.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
			if got := collate.Sorted(texts); !slices.Equal(got, want) {
				t.Errorf("%s: got %q, want %q", name, got, want)
				break
			}
		}
	}
}

func TestNaturalIsAnOrder(t *testing.T) {
	// The names of one group tie.
	groups := [][]string{
		{""}, {"#1"}, {"0", "00"}, {"7", "007"}, {"7a"}, {"10"}, {"99999999999999999999"}, {"100000000000000000000"},
		{"a", "A"}, {"a 2"}, {"a2", "A02"}, {"a2b"}, {"a10"}, {"ab"}, {"z"}, {"é", "É"}, {"\uffee"}, {"😀"},
	}
	for i, first := range groups {
		for j, second := range groups {
			a, b := first[0], second[len(second)-1]
			if got := collate.Natural(a, b); got != cmp.Compare(i, j) {
				t.Errorf("Natural(%q, %q) is %d", a, b, got)
			}
		}
	}
}
