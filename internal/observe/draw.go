package observe

import (
	"image"
	"image/color"
	"strconv"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const (
	tagHeight  = 13
	dashLength = 4
	gridStep   = 100
)

var gridColor = image.NewUniform(color.NRGBA{R: 255, G: 40, B: 40, A: 110})

// DrawMarks outlines each mark and tags it with its id, in black and white so that it shows in any theme.
func DrawMarks(picture *image.RGBA, marks []Mark) {
	for _, m := range marks {
		outline(picture, m.Box)
	}
	for _, m := range marks {
		// Left of the box's corner, the tag hides the least of a label.
		at := m.Box.Min.Add(image.Pt(-tagWidth(m.ID)+6, 0))
		tag(picture, at, m.ID)
	}
}

func outline(picture *image.RGBA, box image.Rectangle) {
	dot := func(x, y int) {
		shade := uint8((x + y) / dashLength % 2 * 255)
		picture.SetRGBA(x, y, color.RGBA{shade, shade, shade, 255})
	}
	for x := box.Min.X; x < box.Max.X; x++ {
		dot(x, box.Min.Y)
		dot(x, box.Max.Y-1)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dot(box.Min.X, y)
		dot(box.Max.X-1, y)
	}
}

func tagWidth(text string) int { return len(text)*basicfont.Face7x13.Advance + 5 }

// tag writes text in a box whose top left is at, or as near as the picture allows.
func tag(picture *image.RGBA, at image.Point, text string) {
	size, bounds := image.Pt(tagWidth(text), tagHeight+2), picture.Bounds()
	at = image.Pt(max(0, min(at.X, bounds.Max.X-size.X)), max(0, min(at.Y, bounds.Max.Y-size.Y)))
	box := image.Rectangle{at, at.Add(size)}
	draw.Draw(picture, box, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, box.Inset(1), image.Black, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: picture, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(at.X+3, at.Y+12)}
	pen.DrawString(text)
}

// DrawGrid rules a line at every 100 pixels, or every 100 of 1000, and labels it at the top or left edge.
func DrawGrid(picture *image.RGBA, grid1000 bool) {
	size := picture.Bounds().Size()
	units := size
	if grid1000 {
		units = image.Pt(1000, 1000)
	}
	for u := gridStep; u < units.X; u += gridStep {
		x, label := u*size.X/units.X, strconv.Itoa(u)
		draw.Draw(picture, image.Rect(x, 0, x+1, size.Y), gridColor, image.Point{}, draw.Over)
		tag(picture, image.Pt(x-tagWidth(label)/2, 0), label)
	}
	for u := gridStep; u < units.Y; u += gridStep {
		y := u * size.Y / units.Y
		draw.Draw(picture, image.Rect(0, y, size.X, y+1), gridColor, image.Point{}, draw.Over)
		tag(picture, image.Pt(0, y-tagHeight/2), strconv.Itoa(u))
	}
}

// Zoom enlarges a region, which must lie in the picture and not be empty, until it is as wide or as high as the picture.
func Zoom(picture *image.RGBA, region image.Rectangle) *image.RGBA {
	whole, part := picture.Bounds().Size(), region.Size()
	size := image.Pt(min(whole.X, part.X*whole.Y/part.Y), min(whole.Y, part.Y*whole.X/part.X))
	enlarged := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(enlarged, enlarged.Bounds(), picture, region, draw.Src, nil)
	return enlarged
}
