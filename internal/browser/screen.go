package browser

import (
	"cmp"
	"context"
	"math"

	"github.com/chromedp/cdproto/emulation"
)

// A Screen is a viewport in CSS pixels, and the screenshot's pixels for each of them.
type Screen struct {
	Width, Height int
	Ratio         float64
}

// NewScreen takes the settings viewport and pixel_ratio, either of which may be zero.
func NewScreen(viewport [2]int, ratio float64) Screen {
	return Screen{cmp.Or(viewport[0], Width), cmp.Or(viewport[1], Height), cmp.Or(ratio, 1)}
}

// Pixels returns the size of a screenshot.
func (s Screen) Pixels() (width, height int) {
	return int(math.Round(float64(s.Width) * s.Ratio)), int(math.Round(float64(s.Height) * s.Ratio))
}

func (s Screen) command() command {
	return do(emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: int64(s.Width), Height: int64(s.Height), DeviceScaleFactor: s.Ratio})
}

// Screen returns the tab's. Its input is in CSS pixels whatever the ratio.
func (t *Tab) Screen() Screen { return t.screen }

// SetScreen is for a new tab, before it loads a page.
func (t *Tab) SetScreen(ctx context.Context, s Screen) error {
	if s == t.screen {
		return nil
	}
	t.screen = s
	return t.session.run(ctx, s.command())
}
