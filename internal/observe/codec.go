package observe

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// Decode reads a PNG screenshot, to be drawn on.
func Decode(screenshot []byte) (*image.RGBA, error) {
	if c, err := png.DecodeConfig(bytes.NewReader(screenshot)); err == nil {
		if picture := decodePlain(screenshot, image.Pt(c.Width, c.Height)); picture != nil {
			return picture, nil
		}
	}
	decoded, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		return nil, err
	}
	picture, ok := decoded.(*image.RGBA)
	if !ok {
		picture = image.NewRGBA(decoded.Bounds())
		draw.Draw(picture, picture.Bounds(), decoded, image.Point{}, draw.Src)
	}
	return picture, nil
}

// EncodeJPEG has the quality of the browser's own JPEG screenshots.
func EncodeJPEG(picture *image.RGBA) ([]byte, error) {
	var b bytes.Buffer
	err := jpeg.Encode(&b, picture, &jpeg.Options{Quality: browser.JPEGQuality})
	return b.Bytes(), err
}
