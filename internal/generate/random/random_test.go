package random

import (
	"slices"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	r := Rand{state: 1234567}
	got := []uint64{r.next(), r.next(), r.next()}
	if want := []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
