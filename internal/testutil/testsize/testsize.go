// Package testsize lets a test do as much of its work as $TEST_SIZE asks: small, medium or full.
package testsize

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"os"
	"testing"
)

// The sizes. `make test` is small by default, and .ci/run is medium.
const (
	small  = "small"
	medium = "medium"
	full   = "full"
)

func size() string {
	name := cmp.Or(os.Getenv("TEST_SIZE"), small)
	if name != small && name != medium && name != full {
		panic(fmt.Sprintf("TEST_SIZE is %q; it must be %s, %s or %s", name, small, medium, full))
	}
	return name
}

// Pick returns few at the small size, and otherwise many.
func Pick[T any](few, many T) T {
	if size() == small {
		return few
	}
	return many
}

// Sample returns n of the cases, evenly spaced; twice as many at the medium size; and all of them at full size.
// The test's name decides which, so that tests of the same cases cover different ones.
func Sample[T any](t testing.TB, cases []T, n int) []T {
	if size() == medium {
		n *= 2
	}
	if size() == full || n >= len(cases) {
		return cases
	}
	offset := int(crc32.ChecksumIEEE([]byte(t.Name())) % uint32(len(cases)))
	sample := make([]T, n)
	for i := range sample {
		sample[i] = cases[(offset+i*len(cases))/n]
	}
	return sample
}
