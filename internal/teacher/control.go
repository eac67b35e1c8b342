package teacher

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/ctxserve/ctxserve/internal/pagescript"
	"github.com/ctxserve/ctxserve/internal/pilot"
	"github.com/ctxserve/ctxserve/scene"
)

//go:embed control.ts
var controlSource string

var controlScript = pagescript.Module(controlSource)

func expression(function, control string) string {
	data, _ := json.Marshal(control) // a string cannot fail
	return fmt.Sprintf("%s.%s(%s)", controlScript(), function, data)
}

// putBack works a switch or a slider towards the value in a set event. It is false if there is no way to.
func (s situation) putBack(e scene.Event) (a Advice, ok bool, err error) {
	a.Thought = fmt.Sprintf("“%s” was changed by mistake, and I am putting it back.", e.Target)
	if len(s.state.Layers) > 0 {
		a.Gesture = pilot.Escape
		return a, true, nil
	}
	var at struct {
		Point   *pilot.Point
		Width   float64
		Focused bool
	}
	if err := s.page.Inspect(s.ctx, expression("control", e.Target), &at); err != nil {
		return a, false, err
	}
	a.Gesture, a.Point, a.Element = pilot.Click, at.Point, expression("handle", e.Target)
	if at.Point == nil {
		a.Turn, err = pilot.Reveal(s.ctx, s.page, a.Element)
		if a.Turn != nil {
			_, err = s.scroll(a.Turn, false)
		}
		return a, a.Turn != nil, err
	}
	text, isSlider := e.Value.(string)
	if !isSlider {
		return a, true, nil
	}
	// The reducer has checked both numbers. No key or drag gives a fraction back.
	want, _ := strconv.ParseFloat(text, 64)
	now, _ := strconv.ParseFloat(s.state.Controls[e.Target].(string), 64)
	forward, back := pilot.Arrows(s.Scene)
	across := (want - now) / 100 * at.Width
	if s.Scene.IsRightToLeft() {
		across = -across
	}
	switch {
	case !at.Focused || math.Abs(want-now) > 2:
		a.Gesture, a.To = pilot.Drag, pilot.Point{X: at.Point.X + across, Y: at.Point.Y}
	case want > now:
		a.Gesture = forward
	default:
		a.Gesture = back
	}
	return a, want == math.Trunc(want), nil
}
