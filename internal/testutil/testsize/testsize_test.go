package testsize

import (
	"slices"
	"testing"
)

func TestSamplesAreDistinctAndCoverEveryCase(t *testing.T) {
	cases, seen := []int{0, 1, 2, 3, 4, 5, 6}, map[int]bool{}
	t.Setenv("TEST_SIZE", "")
	for range 30 {
		t.Run("", func(t *testing.T) {
			sample := Sample(t, cases, 3)
			if len(sample) != 3 || sample[0] >= sample[1] || sample[1] >= sample[2] {
				t.Errorf("the sample is %v", sample)
			}
			for _, c := range sample {
				seen[c] = true
			}
		})
	}
	if len(seen) != len(cases) {
		t.Errorf("only %v were drawn", seen)
	}
	t.Setenv("TEST_SIZE", "medium")
	if got := Sample(t, cases, 3); len(slices.Compact(got)) != 6 {
		t.Errorf("at the medium size the sample is %v", got)
	}
	t.Setenv("TEST_SIZE", "full")
	if got := Sample(t, cases, 3); !slices.Equal(got, cases) {
		t.Errorf("at full size the sample is %v", got)
	}
}
