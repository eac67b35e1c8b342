package pages

import (
	"math"
	"testing"

	"github.com/ctxserve/ctxserve/scene"
)

// Otherwise the line under them is now and then painted a pixel off.
func TestHeadingsAreAWholeNumberOfPixelsHigh(t *testing.T) {
	inEachLibrary(t, native, func(p *page) {
		for _, look := range []scene.Look{{}, {Scale: "small", Spacing: "compact"}} {
			p.start("manager", look)
			p.reload()
			height := eval[float64](p, `() => document.querySelector(".ctx-table thead").getBoundingClientRect().height`)
			p.check(height == math.Round(height), "in the look %+v they are %v px high", look, height)
		}
	})
}
