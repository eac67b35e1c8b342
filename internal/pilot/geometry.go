package pilot

import "fmt"

// A Point is a position in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// A Rect is a box in the viewport, in CSS pixels.
type Rect struct{ X, Y, Width, Height float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.Width }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.Height }

// Centre returns the middle of the box.
func (r Rect) Centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Grown returns r with each edge moved outwards by that much.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.X - by, r.Y - by, r.Width + 2*by, r.Height + 2*by}
}

// Holds reports whether all of o lies in r.
func (r Rect) Holds(o Rect) bool {
	return o.X >= r.X && o.Y >= r.Y && o.Right() <= r.Right() && o.Bottom() <= r.Bottom()
}

// Overlaps reports whether r and o share any area.
func (r Rect) Overlaps(o Rect) bool {
	return o.X < r.Right() && r.X < o.Right() && o.Y < r.Bottom() && r.Y < o.Bottom()
}

func (r Rect) String() string {
	return fmt.Sprintf("%.0fx%.0f at (%.0f, %.0f)", r.Width, r.Height, r.X, r.Y)
}
