package dialect

import (
	"image"
	"math"
)

const gridSize = 1000

// A Space says what an agent's coordinates mean. With neither flag set, each dialect has its own.
type Space struct {
	// Width and Height are the screenshot's.
	Width, Height int
	// Grid1000 reads every dialect's points as 0-1000 on both axes.
	Grid1000 bool
	// Pixels reads every dialect's points as pixels of the screenshot.
	Pixels bool
	// SpacesChoose says that a typed space may choose even after a letter, as it does anywhere but in the shared engine's list.
	SpacesChoose bool
	// resized is for pixels of the picture as a Qwen2.5-VL server resizes it.
	resized bool
}

// Units is the size of the screenshot in the agent's coordinates.
func (s Space) Units() image.Point {
	switch {
	case s.Grid1000:
		return image.Pt(gridSize, gridSize)
	case s.resized:
		return smartResize(float64(s.Width), float64(s.Height))
	}
	return image.Pt(s.Width, s.Height)
}

// smartResize gives the size at which Qwen2.5-VL sees a screen, with its default limit on pixels.
func smartResize(width, height float64) image.Point {
	const patch, mostPatches = 28, 16384
	across, down := math.RoundToEven(width/patch), math.RoundToEven(height/patch)
	if across*down > mostPatches {
		shrink := math.Sqrt(width * height / (mostPatches * patch * patch))
		across, down = math.Floor(width/shrink/patch), math.Floor(height/shrink/patch)
	}
	return image.Pt(int(across), int(down)).Mul(patch)
}

func (s Space) scaled() bool { return s.Grid1000 || s.resized }

// point refuses a place outside the viewport, where input would silently hit nothing.
func (s Space) point(x, y float64) (*Point, error) {
	units := s.Units()
	right, bottom := float64(units.X), float64(units.Y)
	switch outside := x < 0 || y < 0 || x > right || y > bottom; {
	case outside && s.Grid1000:
		return nil, valueError("(%g, %g) is outside the 0-%d grid.", x, y, gridSize)
	case outside || !s.scaled() && (x == right || y == bottom):
		return nil, valueError("(%g, %g) is outside the %dx%d viewport.", x, y, units.X, units.Y)
	}
	x, y = s.toPixels(x, y)
	if s.scaled() {
		x, y = min(x, float64(s.Width-1)), min(y, float64(s.Height-1))
	}
	return &Point{x, y}, nil
}

// toPixels divides first and truncates, as the models' own harnesses do.
func (s Space) toPixels(x, y float64) (float64, float64) {
	if !s.scaled() {
		return x, y
	}
	units := s.Units()
	return math.Trunc(x / float64(units.X) * float64(s.Width)), math.Trunc(y / float64(units.Y) * float64(s.Height))
}

// Coordinates gives the whole coordinates that are read as p's pixel, or else as the nearest pixel that any are.
func (s Space) Coordinates(p Point) (x, y int) {
	nearest := func(pixel float64, size, units int, read func(float64) float64) int {
		pixel = math.Floor(pixel)
		first := int(pixel) * units / max(size, 1)
		best := first
		for v := first + 1; v <= min(first+2, units); v++ {
			miss := func(v int) float64 { return math.Abs(min(read(float64(v)), float64(size-1)) - pixel) }
			if miss(v) < miss(best) {
				best = v
			}
		}
		return best
	}
	across := func(v float64) float64 { v, _ = s.toPixels(v, 0); return v }
	down := func(v float64) float64 { _, v = s.toPixels(0, v); return v }
	return nearest(p.X, s.Width, s.Units().X, across), nearest(p.Y, s.Height, s.Units().Y, down)
}
