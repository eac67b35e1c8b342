package pilot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// Two pictures are the same if no channel of any pixel differs by more than
// maxShade of 255. Chromium rounds a shadow differently when it composites it.
const maxShade = 3

// Screenshot returns the viewport as a PNG.
func (p *Pilot) Screenshot() (picture []byte) {
	p.Do(func(ctx context.Context, tab *browser.Tab) (err error) {
		picture, err = tab.Screenshot(ctx)
		return err
	})
	return picture
}

// ScreenshotWithoutScripts visits an episode's page with scripts off, so that it shows the server's HTML alone.
func (p *Pilot) ScreenshotWithoutScripts(url string) []byte {
	scripts := func(off bool) error {
		// The typed parameters would omit a false value.
		return p.tab.Session().Call(p.ctx, emulation.CommandSetScriptExecutionDisabled, map[string]bool{"value": off}, &cdp.Empty{})
	}
	p.err = scripts(true)
	if p.err != nil {
		return nil
	}
	p.visit(url)
	p.Eval(`document.documentElement.offsetHeight, document.fonts.ready.then(() => {})`, nil)
	picture := p.Screenshot()
	if err := scripts(false); err != nil {
		p.Failf("%w", err)
	}
	return picture
}

// SamePicture returns an error that says where two PNGs differ, or nil.
func SamePicture(a, b []byte) error {
	if bytes.Equal(a, b) {
		return nil
	}
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	if err := errors.Join(errA, errB); err != nil {
		return err
	}
	size := first.Bounds()
	if size != second.Bounds() {
		return fmt.Errorf("one is %v and the other %v", size.Max, second.Bounds().Max)
	}
	var region image.Rectangle
	count := 0
	for y := range size.Max.Y {
		for x := range size.Max.X {
			r1, g1, b1, _ := first.At(x, y).RGBA()
			r2, g2, b2, _ := second.At(x, y).RGBA()
			if max(gap(r1, r2), gap(g1, g2), gap(b1, b2))>>8 > maxShade {
				count, region = count+1, region.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if count > 0 {
		return fmt.Errorf("%d pixels differ, within %v", count, region)
	}
	return nil
}

func gap(a, b uint32) uint32 { return max(a, b) - min(a, b) }
