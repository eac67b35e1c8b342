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
	// LettersChoose says that an earlier action has left Control or Meta down, so that each typed letter is a shortcut.
	LettersChoose bool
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

// toPixels gives a point or a distance in pixels of the screen.
func (s Space) toPixels(x, y float64) (float64, float64) {
	if !s.scaled() {
		return x, y
	}
	units := s.Units()
	return unitsToPixels(x, units.X, s.Width), unitsToPixels(y, units.Y, s.Height)
}

// unitsToPixels divides first and truncates, as the models' own harnesses do.
func unitsToPixels(value float64, units, pixels int) float64 {
	if units == pixels { // dividing could leave a whole number just short
		return math.Trunc(value)
	}
	return math.Trunc(value / float64(units) * float64(pixels))
}

// Coordinates gives the whole coordinates that are read back as p's pixel or, if none are, as the nearest one.
func (s Space) Coordinates(p Point) (x, y int) {
	units := s.Units()
	return nearestCoordinate(p.X, s.Width, units.X), nearestCoordinate(p.Y, s.Height, units.Y)
}

// nearestCoordinate is Coordinates for one axis, on which the screen spans so many pixels and so many units.
func nearestCoordinate(pixel float64, pixels, units int) int {
	if pixels == units {
		return int(pixel)
	}
	pixel = math.Floor(pixel)
	distance := func(coordinate int) float64 {
		readBack := min(unitsToPixels(float64(coordinate), units, pixels), float64(pixels-1))
		return math.Abs(readBack - pixel)
	}
	first := int(pixel) * units / max(pixels, 1)
	best := first
	for candidate := first + 1; candidate <= min(first+2, units); candidate++ {
		if distance(candidate) < distance(best) {
			best = candidate
		}
	}
	return best
}
