package observe

import (
	"image"
	"testing"
)

func drawnIn(picture *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.RGBAAt(x, y).A != 0 {
				return true
			}
		}
	}
	return false
}

func TestAMarkIsNotDrawnOverTheMenuThatCoversIt(t *testing.T) {
	picture, menu := image.NewRGBA(image.Rect(0, 0, 400, 200)), image.Rect(20, 20, 200, 180)
	DrawMarks(picture, []Mark{{ID: "12", Box: image.Rect(50, 50, 300, 90), Covers: []image.Rectangle{menu}}})
	if drawnIn(picture, menu) {
		t.Error("the menu was drawn on")
	}
	if !drawnIn(picture, image.Rect(250, 50, 251, 51)) || !drawnIn(picture, image.Rect(305, 50, 306, 65)) {
		t.Error("the outline or the tag is missing from the part in sight")
	}
}

func TestGridLinesFollowTheCoordinates(t *testing.T) {
	for units, want := range map[image.Point]image.Point{{1280, 720}: {500, 500}, {1000, 1000}: {640, 360}} {
		picture := image.NewRGBA(image.Rect(0, 0, 1280, 720))
		DrawGrid(picture, units)
		at := func(dx, dy int) bool { return picture.RGBAAt(want.X+dx, want.Y+dy).A != 0 }
		if !at(0, 5) || !at(5, 0) || at(1, 1) || at(-1, -1) {
			t.Errorf("with the units %v the lines for 500 do not cross at %v", units, want)
		}
	}
}
