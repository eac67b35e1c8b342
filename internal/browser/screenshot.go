package browser

import (
	"context"
	"errors"
	"strings"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

// JPEGQuality keeps small text legible.
const JPEGQuality = 85

const captureAttempts = 20

// Screenshot returns the viewport as a PNG, drawn after the call began. It does not disturb the page.
func (t *Tab) Screenshot(ctx context.Context) ([]byte, error) {
	return t.capture(ctx, page.CaptureScreenshotParams{Format: "png", OptimizeForSpeed: new(true)})
}

// ScreenshotJPEG is Screenshot as a JPEG.
func (t *Tab) ScreenshotJPEG(ctx context.Context) ([]byte, error) {
	return t.capture(ctx, page.CaptureScreenshotParams{Format: "jpeg", Quality: new(int64(JPEGQuality)), OptimizeForSpeed: new(true)})
}

func (t *Tab) capture(ctx context.Context, params page.CaptureScreenshotParams) ([]byte, error) {
	if t.screen.Ratio != 1 {
		// With no clip, Chromium scales the whole page for the capture, and meanwhile takes the pointer
		// for being that much nearer to the corner, which moves the hover. A clip scales only the picture.
		var scrolled struct{ X, Y float64 }
		if err := t.Eval(ctx, `({x: scrollX, y: scrollY})`, &scrolled); err != nil {
			return nil, err
		}
		params.Clip = &page.Viewport{X: scrolled.X, Y: scrolled.Y, Width: float64(t.screen.Width), Height: float64(t.screen.Height), Scale: 1}
	}
	for attempt := 1; ; attempt++ {
		shot, err := cdp.Call(ctx, t.session, page.CaptureScreenshot, params)
		if attempt == captureAttempts || !noFrameYet(err) {
			return shot.Data, err
		}
		if err := t.Eval(ctx, `new Promise(requestAnimationFrame)`, nil); err != nil {
			return nil, err
		}
	}
}

// noFrameYet knows Chromium's answers just after a navigation, before the new page has drawn.
func noFrameYet(err error) bool {
	refusal, ok := errors.AsType[*cdproto.Error](err)
	return ok && (strings.Contains(refusal.Message, "Unable to capture screenshot") ||
		strings.Contains(refusal.Message, "Not attached to an active page"))
}
