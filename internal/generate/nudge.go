package generate

import (
	"cmp"
	"strings"

	"github.com/ctxserve/ctxserve/internal/generate/random"
	"github.com/ctxserve/ctxserve/scene"
)

// This file is frozen, as estimate.go is.

// maxNudge is how far a nudge goes: enough to miss a row, and not enough to pass for another placement.
const maxNudge = 32

// nudgeLimits returns the least and greatest nudge along each axis that keeps the frame on screen.
func nudgeLimits(s *scene.Scene) (lo, hi [2]int) {
	slack := [2]int{max(roomAcross-cmp.Or(s.Frame.Width, scene.DefaultFrameWidth), 0), max(roomDown-estimateLayout(s).height, 0)}
	if s.Frame.Kind == scene.FrameDrawer {
		slack[0] = 0
	}
	at := [2]int{slack[0] / 2, slack[1] / 2}
	if s.Look.Placement == "off_center" {
		at = [2]int{min(at[0]+scene.ViewportWidth*18/100, slack[0]), max(at[1]-scene.ViewportHeight/10, 0)}
	} else if vertical, horizontal, corner := strings.Cut(s.Look.Placement, "_"); corner {
		at = [2]int{}
		if horizontal == "right" {
			at[0] = slack[0]
		}
		if vertical == "bottom" {
			at[1] = slack[1]
		}
	}
	for axis := range at {
		lo[axis], hi[axis] = -min(at[axis], maxNudge), min(slack[axis]-at[axis], maxNudge)
	}
	return lo, hi
}

// nudge moves the frame to a random position within its placement.
func nudge(r *random.Rand, s *scene.Scene) {
	lo, hi := nudgeLimits(s)
	s.Frame.Nudge = []int{r.Between(lo[0], hi[0]), r.Between(lo[1], hi[1])}
}

// refitNudge makes a nudge suit a new placement or size, turning it inward if need be.
func refitNudge(s *scene.Scene) {
	lo, hi := nudgeLimits(s)
	for axis, by := range s.Frame.Nudge {
		if by < 0 && lo[axis] == 0 || by > 0 && hi[axis] == 0 {
			by = -by
		}
		s.Frame.Nudge[axis] = min(max(by, lo[axis]), hi[axis])
	}
}
