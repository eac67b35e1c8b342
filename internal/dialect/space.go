package dialect

import (
	"cmp"
	"image"
	"math"
)

const gridSize = 1000

// A Space says what an agent's coordinates mean. With neither flag set, each dialect has its own.
type Space struct {
	// Width and Height are the screen's, in the pixels that the browser draws. An Op's points and distances are in those.
	Width, Height int
	// Picture is the size at which the agent is shown the screen. It is zero for the screen's own.
	Picture image.Point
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
		// This changes nothing of a picture that was sized for such a dialect, but a step may name another than its reset did.
		return smartResize(s.PictureSize(), qwen25Patch, 0, qwen25ProcessorPatches)
	}
	return s.PictureSize()
}

// PictureSize is the size of the screenshot that the agent is shown.
func (s Space) PictureSize() image.Point { return cmp.Or(s.Picture, image.Pt(s.Width, s.Height)) }

// IsResized reports whether the agent is shown the screen at another size than its own.
func (s Space) IsResized() bool { return s.PictureSize() != image.Pt(s.Width, s.Height) }

// InPicture gives the place in the agent's screenshot of a point of the screen.
func (s Space) InPicture(x, y float64) (float64, float64) {
	if !s.IsResized() {
		return x, y
	}
	return x * float64(s.Picture.X) / float64(s.Width), y * float64(s.Picture.Y) / float64(s.Height)
}

// BoxInPicture is InPicture for a rectangle, whose edges go to the nearest whole pixels.
func (s Space) BoxInPicture(box image.Rectangle) image.Rectangle {
	corner := func(p image.Point) image.Point {
		x, y := s.InPicture(float64(p.X), float64(p.Y))
		return image.Pt(int(math.Round(x)), int(math.Round(y)))
	}
	return image.Rectangle{Min: corner(box.Min), Max: corner(box.Max)}
}

func (s Space) scaled() bool { return s.Grid1000 || s.resized || s.IsResized() }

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
