package observe

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"sync"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// Decode reads a PNG screenshot, to be drawn on.
func Decode(screenshot []byte) (*image.RGBA, error) {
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

// EncodePNG favours speed over size.
func EncodePNG(picture *image.RGBA) ([]byte, error) {
	var b bytes.Buffer
	err := pngEncoder.Encode(&b, picture)
	return b.Bytes(), err
}

// EncodeJPEG has the quality of the browser's own JPEG screenshots.
func EncodeJPEG(picture *image.RGBA) ([]byte, error) {
	var b bytes.Buffer
	err := jpeg.Encode(&b, picture, &jpeg.Options{Quality: browser.JPEGQuality})
	return b.Bytes(), err
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &bufferPool{}}

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *bufferPool) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}
