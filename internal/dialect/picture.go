package dialect

import (
	"image"
	"math"
)

// A model that answers in pixels means those of the picture that reached it. A server that resizes a
// screenshot does not say so, and every click then lands in the wrong place. So the screenshot is
// resized here, to a size that the servers leave alone, and a Space maps the points back.

// Qwen2.5-VL and its descendants see a picture in whole patches. llama.cpp and Ollama shrink one of
// over 4096 patches, Ollama enlarges one of under 1024, and the model's own processor takes up to 16384.
const (
	qwen25Patch            = 28
	qwen25FewestPatches    = 1024
	qwen25MostPatches      = 4096
	qwen25ProcessorPatches = 16384
)

// qwen3Patch is the side of a patch from Qwen3-VL on.
const qwen3Patch = 32

// pictureLimits bound the picture that a dialect's servers take without resizing it. Zero is no bound.
type pictureLimits struct {
	// patch is the side of the squares that the model sees in. A part of one counts as a whole.
	patch       int
	mostPatches int
	longestSide int
}

var (
	// anthropicLimits are those of the Claude models with the lowest. They are within every other vendor's too.
	anthropicLimits = pictureLimits{patch: 28, mostPatches: 1568, longestSide: 1568}
	// openAILimits are those of an image whose detail is "original".
	openAILimits = pictureLimits{patch: 32, mostPatches: 10000, longestSide: 6000}
	// openAIUsualLimits are the lowest that an image with no detail may meet.
	openAIUsualLimits = pictureLimits{patch: 32, mostPatches: 1536, longestSide: 2048}
)

// NeedsOriginalDetail reports whether OpenAI may shrink a picture of that size unless it is asked not to.
func NeedsOriginalDetail(size image.Point) bool { return !openAIUsualLimits.allow(size) }

func (l pictureLimits) allow(size image.Point) bool {
	if l.patch == 0 {
		return true
	}
	across, down := (size.X+l.patch-1)/l.patch, (size.Y+l.patch-1)/l.patch
	return across*down <= l.mostPatches && max(size.X, size.Y) <= l.longestSide
}

// PictureSize gives the size at which a model of the dialect is shown the screen of s.
// Unless maxPixels is 0, it replaces the limits that the dialect's servers have by default.
func (d *Dialect) PictureSize(s Space, maxPixels int) image.Point {
	screen := image.Pt(s.Width, s.Height)
	switch {
	case d.Space(s).resized && maxPixels == 0:
		return smartResize(screen, qwen25Patch, qwen25FewestPatches, qwen25MostPatches)
	case d.Space(s).resized:
		return smartResize(screen, qwen25Patch, 0, min(float64(maxPixels)/(qwen25Patch*qwen25Patch), qwen25ProcessorPatches))
	case maxPixels == 0:
		return shrinkUntil(screen, d.limits.allow)
	case d.wholePatch > 0 && area(screen) > maxPixels:
		return smartResize(screen, d.wholePatch, 0, float64(maxPixels)/float64(d.wholePatch*d.wholePatch))
	}
	return shrinkUntil(screen, func(size image.Point) bool { return area(size) <= maxPixels })
}

func area(size image.Point) int { return size.X * size.Y }

// shrinkUntil gives the largest size of the same shape that fits.
func shrinkUntil(screen image.Point, fits func(image.Point) bool) image.Point {
	size := screen
	for size.X > 1 && !fits(size) {
		size.X--
		size.Y = max(1, (size.X*screen.Y+screen.X/2)/screen.X)
	}
	return size
}

// smartResize gives the size in whole patches that Qwen-VL's processor makes of a picture, given bounds on their number.
func smartResize(size image.Point, patch int, fewest, most float64) image.Point {
	width, height := float64(size.X)/float64(patch), float64(size.Y)/float64(patch)
	across, down := math.RoundToEven(width), math.RoundToEven(height)
	switch {
	case across*down > most:
		scale := math.Sqrt(width * height / most)
		across, down = math.Floor(width/scale), math.Floor(height/scale)
	case across*down < fewest:
		scale := math.Sqrt(fewest / (width * height))
		across, down = math.Ceil(width*scale), math.Ceil(height*scale)
	}
	return image.Pt(int(across), int(down)).Mul(patch)
}
