// Package random draws the random choices of generated tasks, the same in every release.
package random

import (
	"hash/fnv"
	"slices"
	"strconv"
)

// A Rand is a SplitMix64 stream. The standard library does not promise that
// its shuffles and ranges stay the same between releases, and seeds must.
type Rand struct{ state uint64 }

// New returns the stream for a seed and the names of what it is for.
func New(seed int64, names ...string) *Rand {
	h := fnv.New64a()
	h.Write(strconv.AppendInt(nil, seed, 10))
	for _, name := range names {
		h.Write(append([]byte{0}, name...))
	}
	return &Rand{h.Sum64()}
}

func (r *Rand) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number in [0, n). A nil Rand always gives 0, the plainest choice.
func (r *Rand) Below(n int) int {
	if r == nil {
		return 0
	}
	return int(r.next() % uint64(n))
}

// Between returns a number in [lo, hi].
func (r *Rand) Between(lo, hi int) int { return lo + r.Below(hi-lo+1) }

func (r *Rand) Coin() bool { return r.Below(2) == 1 }

func Pick[T any](r *Rand, from []T) T { return from[r.Below(len(from))] }

func OneOf[T any](r *Rand, from ...T) T { return Pick(r, from) }

// Shuffle reorders list in place. A nil Rand leaves it as it is.
func Shuffle[T any](r *Rand, list []T) {
	for i := range len(list) - 1 {
		j := r.Between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
}

// Sample returns n different elements in random order, or all if there are fewer.
func Sample[T any](r *Rand, from []T, n int) []T {
	list := slices.Clone(from)
	Shuffle(r, list)
	return list[:min(max(n, 0), len(list))]
}

// Filter returns the elements that pass, in a new slice.
func Filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return !keep(v) })
}
