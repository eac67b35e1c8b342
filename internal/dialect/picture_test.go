package dialect

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

func TestEachDialectHasItsPictureSize(t *testing.T) {
	for _, c := range []struct {
		dialect   *Dialect
		screen    image.Point
		maxPixels int
		want      image.Point
	}{
		{uiTARS, image.Pt(1280, 720), 0, image.Pt(1288, 728)},
		{qwen25, image.Pt(2560, 1440), 0, image.Pt(2380, 1344)},
		{openCUA, image.Pt(1024, 640), 0, image.Pt(1148, 728)},
		{qwen25, image.Pt(2560, 1440), 12845056, image.Pt(2548, 1428)},
		{qwen25, image.Pt(1024, 640), 12845056, image.Pt(1036, 644)},
		{qwen25, image.Pt(1280, 720), 1280 * 720, image.Pt(1260, 700)},
		{qwen3, image.Pt(2560, 1440), 0, image.Pt(2560, 1440)},
		{qwen3, image.Pt(1280, 720), 200704, image.Pt(576, 320)},
		{Anthropic, image.Pt(1280, 720), 0, image.Pt(1280, 720)},
		{Anthropic, image.Pt(2560, 1440), 0, image.Pt(1456, 819)},
		{Anthropic, image.Pt(2560, 640), 0, image.Pt(1568, 392)},
		{Anthropic, image.Pt(1920, 1080), 3000000, image.Pt(1920, 1080)},
		{pyAutoGUI, image.Pt(1920, 1080), 0, image.Pt(1456, 819)},
		{OpenAI, image.Pt(2560, 1440), 0, image.Pt(2560, 1440)},
		{Gemini, image.Pt(5120, 2880), 0, image.Pt(5120, 2880)},
		{BrowserGym, image.Pt(5120, 2880), 0, image.Pt(5120, 2880)},
		{BrowserGym, image.Pt(1280, 720), 640 * 360, image.Pt(640, 360)},
	} {
		if got := c.dialect.PictureSize(Space{Width: c.screen.X, Height: c.screen.Y}, c.maxPixels); got != c.want {
			t.Errorf("%s at %v within %d: got %v, want %v", c.dialect.Name, c.screen, c.maxPixels, got, c.want)
		}
	}
}

func randomScreen(r *rand.Rand) Space {
	ratio := 1 + r.IntN(2)
	return Space{Width: (1024 + r.IntN(1537)) * ratio, Height: (640 + r.IntN(801)) * ratio}
}

func TestNoKnownServerResizesADefaultPicture(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		screen := randomScreen(r)
		size := qwen25.PictureSize(screen, 0)
		if patches := size.X * size.Y / (28 * 28); size.X%28 != 0 || size.Y%28 != 0 || patches < 1024 || patches > 4096 {
			t.Fatalf("llama.cpp or Ollama would resize %v", size)
		}
		size = Anthropic.PictureSize(screen, 0)
		if size.X > 1568 || size.Y > 1568 || math.Ceil(float64(size.X)/28)*math.Ceil(float64(size.Y)/28) > 1568 {
			t.Fatalf("Anthropic would resize %v", size)
		}
	}
}

func TestAPointInAShrunkPictureIsMappedBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		for _, d := range Dialects {
			space, maxPixels := randomScreen(r), 10000+r.IntN(600000)
			space.Picture = d.PictureSize(space, maxPixels)
			if units := d.Space(space).Units(); area(space.Picture) > maxPixels || units != space.Picture && !d.coordinates.Grid1000 {
				t.Fatalf("%s within %d: the picture is %v, and the coordinates span %v", d.Name, maxPixels, space.Picture, units)
			}
			want := Point{float64(r.IntN(space.Width)), float64(r.IntN(space.Height))}
			reply, err := d.Write("", Op{Kind: Move, Point: &want}, space)
			if err != nil {
				t.Fatal(err)
			}
			read, _ := d.Read(reply, space)
			got := read.Ops[0].Point
			if dx, dy := space.InPicture(math.Abs(got.X-want.X), math.Abs(got.Y-want.Y)); dx > 1 || dy > 1 {
				t.Fatalf("%s in %+v: %v was read back as %v", d.Name, space, want, got)
			}
		}
	}
}
