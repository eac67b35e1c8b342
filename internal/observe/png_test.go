package observe

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestPNGsAreReadAndWrittenAsTheStandardLibraryDoes(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, size := range []image.Point{{1, 1}, {7, 3}, {330, 200}} {
		picture := image.NewRGBA(image.Rectangle{Max: size})
		_, _ = random.Read(picture.Pix[size.Y*2/3*picture.Stride:])
		// The first third is plain, and each row of the second has one dot, at another place in its span.
		for y := size.Y / 3; y < size.Y*2/3; y++ {
			picture.Pix[picture.PixOffset(y*5%size.X, y)+y%3] = 200
		}
		for i := 3; i < len(picture.Pix); i += 4 {
			picture.Pix[i] = 255
		}
		ours := EncodePNG(picture)
		if read, err := png.Decode(bytes.NewReader(ours)); err != nil || !bytes.Equal(read.(*image.RGBA).Pix, picture.Pix) {
			t.Errorf("a picture of %v was written wrongly: %v", size, err)
		}
		var theirs bytes.Buffer
		if err := png.Encode(&theirs, picture); err != nil {
			t.Fatal(err)
		}
		for _, file := range [][]byte{ours, theirs.Bytes()} {
			if read, err := Decode(file); err != nil || read.Rect != picture.Rect || !bytes.Equal(read.Pix, picture.Pix) {
				t.Errorf("a picture of %v was read wrongly: %v", size, err)
			}
			if _, err := Decode(file[:len(file)/2]); err == nil {
				t.Errorf("half a picture of %v was read", size)
			}
		}
	}
}
