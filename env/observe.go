package env

import (
	"context"
	"image"

	"golang.org/x/sync/errgroup"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
)

// observe adds the settled page's screenshot to o, and whatever else the mode shows. It only reads the page.
func (e *Env) observe(ctx context.Context, o Observation, zoom *image.Rectangle) (Observation, error) {
	options := e.State().Options
	space := e.space()
	redrawn := zoom != nil || space.IsResized() || options.Mode == ModeSoM || options.Mode == ModePixelGrid
	var marks []observe.Mark
	ids := &e.episode.ids
	if !options.hasTree() {
		ids = &observe.IDs{} // the elements need a tree, but the agent gets no ids from it
	}
	err := e.promptly(ctx, func(ctx context.Context) error {
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() (err error) {
			if options.ImageFormat == FormatJPEG && !redrawn {
				o.Screenshot, err = e.tab.ScreenshotJPEG(ctx)
			} else {
				o.Screenshot, err = e.tab.Screenshot(ctx)
			}
			return err
		})
		if options.hasTree() || options.Elements {
			group.Go(func() error {
				tree, err := ids.Tree(ctx, e.tab.Tab)
				if options.hasTree() {
					o.AXTree = tree
				}
				if err == nil && (options.Mode == ModeSoM || options.Elements) {
					marks, err = ids.Marks(ctx, e.tab.Tab)
				}
				return err
			})
		}
		return group.Wait()
	})
	if err == nil && redrawn {
		o.Screenshot, err = redraw(o.Screenshot, options, space, marks, zoom)
	}
	if err != nil {
		return Observation{}, err
	}
	for _, mark := range marks {
		if options.Mode == ModeSoM {
			o.Marks = append(o.Marks, mark.ID)
		}
		if box := space.BoxInPicture(mark.Clear()); options.Elements && !box.Empty() {
			o.Elements = append(o.Elements, Element{mark.Role, mark.Name, [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}})
		}
	}
	if e.episode.teacher != nil && o.Verdict == nil {
		err = e.promptly(ctx, func(ctx context.Context) (err error) {
			o.TeacherThought, o.TeacherAction, err = e.advise(ctx, o)
			return err
		})
	}
	return o, err
}

// redraw makes the agent's picture of a screenshot. It resizes before it draws, so that labels stay
// legible, but after it zooms, so that a closer look has all the detail that the screen has.
func redraw(screenshot []byte, options ResetOptions, space dialect.Space, marks []observe.Mark, zoom *image.Rectangle) ([]byte, error) {
	picture, err := observe.Decode(screenshot)
	if err != nil {
		return nil, err
	}
	if zoom == nil {
		picture, marks = observe.Resize(picture, space.PictureSize()), observe.MoveMarks(marks, space.BoxInPicture)
	}
	switch options.Mode {
	case ModeSoM:
		observe.DrawMarks(picture, marks)
	case ModePixelGrid:
		observe.DrawGrid(picture, space.Units())
	}
	if zoom != nil {
		picture = observe.Zoom(picture, *zoom, space.PictureSize())
	}
	if options.ImageFormat == FormatJPEG {
		return observe.EncodeJPEG(picture)
	}
	return observe.EncodePNG(picture), nil
}
