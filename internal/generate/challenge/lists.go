package challenge

import (
	"slices"

	"github.com/ctxserve/ctxserve/internal/generate/random"
)

func without[T comparable](list []T, unwanted T) []T {
	return random.Filter(list, func(v T) bool { return v != unwanted })
}

// sampleInOrder is random.Sample, but keeps the list's order.
func sampleInOrder[T comparable](r *random.Rand, list []T, n int) []T {
	kept := random.Sample(r, list, n)
	return random.Filter(list, func(v T) bool { return slices.Contains(kept, v) })
}

// with adds to a map, which may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
