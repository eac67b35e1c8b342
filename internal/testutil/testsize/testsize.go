// Package testsize lets a test do a sample of its work in `make test`, and all of it in CI.
package testsize

import (
	"hash/crc32"
	"os"
	"testing"
)

// Pick returns full if FULL_TESTS is set, as it is by .ci/run, and otherwise small.
func Pick[T any](small, full T) T {
	if os.Getenv("FULL_TESTS") != "" {
		return full
	}
	return small
}

// Sample returns n of the cases, evenly spaced, or all of them if FULL_TESTS is set.
// The test's name decides which, so that tests of the same cases cover different ones.
func Sample[T any](t testing.TB, cases []T, n int) []T {
	n = Pick(n, len(cases))
	if n >= len(cases) {
		return cases
	}
	offset := int(crc32.ChecksumIEEE([]byte(t.Name())) % uint32(len(cases)))
	sample := make([]T, n)
	for i := range sample {
		sample[i] = cases[(offset+i*len(cases))/n]
	}
	return sample
}
