package env

import (
	"context"
	"image"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
)

// A capture is what was read from the page for one observation.
type capture struct {
	screenshot []byte
	// tree and marks are empty unless an extra needs them.
	tree  string
	marks []observe.Mark
	// space gives the agent's coordinates, and the size of its picture.
	space dialect.Space
}

// observe adds the settled page's screenshot and the episode's extras to o. It only reads the page.
func (e *Env) observe(ctx context.Context, o Observation, zoom *image.Rectangle) (Observation, error) {
	extras, format := e.episode.extras, e.State().Options.ImageFormat
	redrawn := zoom != nil || e.space().IsResized() || slices.ContainsFunc(extras, func(x extra) bool { return x.draw != nil })
	captureAs := format
	if redrawn {
		captureAs = FormatPNG
	}
	c, err := e.capture(ctx, captureAs)
	if err != nil {
		return Observation{}, err
	}
	o.Screenshot = c.screenshot
	if redrawn {
		o.Screenshot, err = redraw(c, extras, zoom, format)
		if err != nil {
			return Observation{}, err
		}
	}
	for _, x := range extras {
		if x.add == nil {
			continue
		}
		if err := x.add(ctx, c, &o); err != nil {
			return Observation{}, err
		}
	}
	return o, nil
}

// capture takes the screenshot while it reads the tree, since different processes do the two.
func (e *Env) capture(ctx context.Context, format string) (capture, error) {
	c, needs := capture{space: e.space()}, needsScreenshot
	for _, x := range e.episode.extras {
		needs = max(needs, x.needs)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		c.screenshot, err = e.tab.screenshot(ctx, format)
		return err
	})
	group.Go(func() (err error) {
		if needs >= needsTree {
			c.tree, err = e.tab.tree(ctx)
		}
		if needs >= needsMarks && err == nil {
			c.marks, err = e.tab.marks(ctx)
		}
		return err
	})
	err := group.Wait()
	return c, err
}

// redraw makes the agent's picture of a PNG screenshot. It resizes before it draws, so that labels
// stay legible, but after it zooms, so that a closer look has all the detail that the screen has.
func redraw(c capture, extras []extra, zoom *image.Rectangle, format string) ([]byte, error) {
	picture, err := observe.Decode(c.screenshot)
	if err != nil {
		return nil, err
	}
	if zoom == nil {
		picture = observe.Resize(picture, c.space.PictureSize())
		c.marks = observe.MoveMarks(c.marks, c.space.BoxInPicture)
	}
	for _, x := range extras {
		if x.draw != nil {
			x.draw(picture, c)
		}
	}
	if zoom != nil {
		picture = observe.Zoom(picture, *zoom, c.space.PictureSize())
	}
	if format == FormatJPEG {
		return observe.EncodeJPEG(picture)
	}
	return observe.EncodePNG(picture), nil
}
