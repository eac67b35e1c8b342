package observe

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const (
	tagHeight  = 15
	dashLength = 4
	gridStep   = 100
)

var gridColor = image.NewUniform(color.NRGBA{R: 255, G: 40, B: 40, A: 110})

// DrawMarks outlines each mark and tags it with its id, in black and white so that it shows in any theme.
func DrawMarks(picture *image.RGBA, marks []Mark) {
	for _, m := range marks {
		outline(picture, m)
	}
	// Menus come last in a page, and have the first choice of places.
	var taken []image.Rectangle
	for _, m := range slices.Backward(marks) {
		place := placeTag(m, picture.Bounds(), slices.Concat(taken, m.Covers))
		tag(picture, place.Min, m.ID)
		taken = append(taken, place)
	}
}

// placeTag picks the first corner of a mark that is clear. The tag hangs outside it, to hide the least of a label.
func placeTag(m Mark, bounds image.Rectangle, obstacles []image.Rectangle) image.Rectangle {
	const overlap = 6
	size := tagSize(bounds, m.ID)
	left, right, bottom := m.Box.Min.X-size.X+overlap, m.Box.Max.X-overlap, m.Box.Max.Y-size.Y
	for _, corner := range []image.Point{{left, m.Box.Min.Y}, {left, bottom}, {right, m.Box.Min.Y}, {right, bottom}} {
		if box := tagBox(bounds, corner, m.ID); !slices.ContainsFunc(obstacles, box.Overlaps) {
			return box
		}
	}
	return tagBox(bounds, m.Box.Min, m.ID)
}

func outline(picture *image.RGBA, m Mark) {
	box := m.Box
	dot := func(x, y int) {
		if slices.ContainsFunc(m.Covers, image.Pt(x, y).In) {
			return
		}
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

// tagSize doubles on a large picture, which a model is likely to be shown scaled down.
func tagSize(picture image.Rectangle, text string) image.Point {
	return image.Pt(len(text)*basicfont.Face7x13.Advance+5, tagHeight).Mul(1 + picture.Dx()/2048)
}

// tagBox has its top left at the given point, or as near as bounds allow.
func tagBox(bounds image.Rectangle, at image.Point, text string) image.Rectangle {
	size := tagSize(bounds, text)
	at = image.Pt(max(0, min(at.X, bounds.Max.X-size.X)), max(0, min(at.Y, bounds.Max.Y-size.Y)))
	return image.Rectangle{at, at.Add(size)}
}

func tag(picture *image.RGBA, at image.Point, text string) {
	small := image.NewRGBA(image.Rectangle{Max: tagSize(image.Rectangle{}, text)})
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(small, small.Rect.Inset(1), image.Black, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: small, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(3, 12)}
	pen.DrawString(text)
	draw.NearestNeighbor.Scale(picture, tagBox(picture.Bounds(), at, text), small, small.Rect, draw.Src, nil)
}

// DrawGrid rules a line at every 100 of the units that the picture spans, and labels it at the top or left edge.
func DrawGrid(picture *image.RGBA, units image.Point) {
	size := picture.Bounds().Size()
	for u := gridStep; u < units.X; u += gridStep {
		x, label := u*size.X/units.X, strconv.Itoa(u)
		draw.Draw(picture, image.Rect(x, 0, x+1, size.Y), gridColor, image.Point{}, draw.Over)
		tag(picture, image.Pt(x-tagSize(picture.Bounds(), label).X/2, 0), label)
	}
	for u := gridStep; u < units.Y; u += gridStep {
		y := u * size.Y / units.Y
		draw.Draw(picture, image.Rect(0, y, size.X, y+1), gridColor, image.Point{}, draw.Over)
		tag(picture, image.Pt(0, y-tagSize(picture.Bounds(), "").Y/2), strconv.Itoa(u))
	}
}

// Zoom enlarges a region, which must lie in the picture and not be empty, until it is as wide or as high as whole.
func Zoom(picture *image.RGBA, region image.Rectangle, whole image.Point) *image.RGBA {
	part := region.Size()
	size := image.Pt(min(whole.X, part.X*whole.Y/part.Y), min(whole.Y, part.Y*whole.X/part.X))
	return scale(picture, region, image.Pt(max(size.X, 1), max(size.Y, 1)))
}

// Resize returns the picture itself if it has that size already.
func Resize(picture *image.RGBA, size image.Point) *image.RGBA {
	if picture.Bounds().Size() == size {
		return picture
	}
	return scale(picture, picture.Bounds(), size)
}

// scale is bicubic, as the models' own image processors are.
func scale(picture *image.RGBA, region image.Rectangle, size image.Point) *image.RGBA {
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(scaled, scaled.Bounds(), picture, region, draw.Src, nil)
	return scaled
}

// MoveMarks gives copies of marks for a resized picture, in which move finds each box.
func MoveMarks(marks []Mark, move func(image.Rectangle) image.Rectangle) []Mark {
	moved := slices.Clone(marks)
	for i, m := range marks {
		moved[i].Box, moved[i].Covers = move(m.Box), nil
		for _, cover := range m.Covers {
			moved[i].Covers = append(moved[i].Covers, move(cover))
		}
	}
	return moved
}
