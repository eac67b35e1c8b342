package env

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"
)

func TestAResizedScreenshotHasItsOwnPointsAndBoxes(t *testing.T) {
	for _, c := range []struct {
		options ResetOptions
		want    image.Point
		reply   string
	}{
		{ResetOptions{MaxPixels: 640 * 360, Mode: ModeSoM}, image.Pt(640, 360), "mouse_click(%d, %d, 'right')"},
		{ResetOptions{Dialect: "uitars", MaxPixels: 200704, ImageFormat: FormatJPEG}, image.Pt(588, 336), "Action: right_single(start_box='(%d,%d)')"},
		{ResetOptions{Dialect: "anthropic", Viewport: [2]int{1920, 1080}}, image.Pt(1456, 819), `{"action": "right_click", "coordinate": [%d, %d]}`},
	} {
		c.options.Task, c.options.Elements = "export", true
		p := join(t, shared)
		first := p.reset(c.options)
		picture, _, err := image.DecodeConfig(bytes.NewReader(first.Screenshot))
		must(t, err)
		if got := image.Pt(picture.Width, picture.Height); got != c.want || image.Pt(c.options.ScreenshotSize()) != c.want {
			t.Fatalf("%+v: the screenshot is %v, want %v", c.options, got, c.want)
		}
		played, err := shared.options.Server.Task(p.State().ID)
		must(t, err)
		i := slices.IndexFunc(first.Elements, func(e Element) bool { return e.Name == played.Predicate.Target })
		if i < 0 {
			t.Fatalf("no element is the target: %v", first.Elements)
		}
		box := first.Elements[i].Box
		x, y := box[0]+box[2]/2, box[1]+box[3]/2
		o := p.try(Action{Reply: fmt.Sprintf(c.reply, x, y)}).Observation
		if o.Error != "" || int(o.Points[0].X+0.9) != x || int(o.Points[0].Y+0.9) != y {
			t.Errorf("%+v: a click at (%d, %d) gave %v, %s", c.options, x, y, o.Points, o.Error)
		}
		if !slices.ContainsFunc(o.Elements, func(e Element) bool { return e.Role == "menuitem" }) {
			t.Errorf("%+v: a click in the target's box opened no menu", c.options)
		}
	}
}
