package pilot

import (
	"context"
	"fmt"
)

// Span measures, across or down, the innermost thing at a point that scrolls.
func Span(ctx context.Context, page Page, at Point, across bool) (span float64, err error) {
	err = page.Inspect(ctx, fmt.Sprintf("%s.span({x: %g, y: %g}, %t)", screenScript(), at.X, at.Y, across), &span)
	return span, err
}

// Reveal returns the turn of the wheel that brings into sight the element that an expression gives, or nil if none would.
func Reveal(ctx context.Context, page Page, element string) (turn *Turn, err error) {
	err = page.Inspect(ctx, fmt.Sprintf("%s.turnTo(%s)", screenScript(), element), &turn)
	return turn, err
}
