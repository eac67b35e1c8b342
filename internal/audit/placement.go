package audit

import (
	"math"
	"strings"

	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

// The page owns its layout. These figures are the specification that docs/audit.md
// gives for it, stated apart from the page's code so that a change there is caught.
const (
	// offAcross and offDown are how far off_center is from the centre, as shares of the viewport.
	offAcross, offDown = 0.18, -0.10
	// edge is the least gap between a card or modal and the viewport's edges.
	edge = 12
	// ceiling leaves room for the top bar above any frame that is not in a top corner.
	ceiling = 60
)

func near(a, b float64) bool { return math.Abs(a-b) <= slack }

func (t *trial) checkPlacement(page *pageMeasure) {
	frame, got := t.task.Scene.Frame, page.Frame
	placement := t.task.Scene.Look.Over(scene.Look{}).Placement
	view := pilot.Rect{Width: page.ViewWidth, Height: t.Screen.Viewport.Height}
	var nudge pilot.Point
	if len(frame.Nudge) == 2 {
		nudge = pilot.Point{X: float64(frame.Nudge[0]), Y: float64(frame.Nudge[1])}
	}
	want := placeCard(placement, nudge, got, view)
	if frame.Kind == scene.FrameDrawer {
		want = pilot.Rect{Width: got.Width, Height: view.Height}
		if frame.Side != "left" {
			want.X = view.Width - got.Width
		}
		if spare := page.Spare; spare != nil {
			above := spaceAboveDrawerBody(placement, nudge.Y, spare.Above+spare.Below)
			t.require(near(spare.Above, above), CheckPlacement, "for %s the drawer's body should start %.0f px down, not %.0f", placement, above, spare.Above)
		}
	}
	want = t.mirrored(want, view.Width)
	t.require(near(got.X, want.X) && near(got.Y, want.Y) && near(got.Height, want.Height), CheckPlacement,
		"for %s the frame should be %s, but is %s", placement, want, got)
	t.require(view.Grown(slack).Holds(got), CheckPlacement, "the frame leaves the viewport: %s", got)
}

// placeCard says where a card or modal of that size belongs.
func placeCard(placement string, nudge pilot.Point, size, view pilot.Rect) pilot.Rect {
	right, bottom := view.Width-size.Width-edge, view.Height-size.Height-edge
	x, y, top := (edge+right)/2, (edge+bottom)/2, float64(ceiling)
	switch placement {
	case "off_center":
		x, y = x+offAcross*view.Width, y+offDown*view.Height
	case "top_left":
		x, y, top = edge, edge, edge
	case "top_right":
		x, y, top = right, edge, edge
	case "bottom_left":
		x, y = edge, bottom
	case "bottom_right":
		x, y = right, bottom
	}
	size.X, size.Y = max(min(x+nudge.X, right), edge), max(min(y+nudge.Y, bottom), top)
	return size
}

func spaceAboveDrawerBody(placement string, nudge, spare float64) float64 {
	above := 0.0
	if placement == "center" {
		above = spare / 2
	} else if strings.HasPrefix(placement, "bottom") {
		above = spare
	}
	return min(max(above+nudge, 0), spare)
}
