package env

import (
	"context"
	"image"

	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/task"
)

// An extra is one thing that an observation may have besides the plain screenshot. Either function may be nil.
type extra struct {
	needs captureLevel
	// draw paints on the screenshot.
	draw func(*image.RGBA, capture)
	// add fills in fields of the observation. It sees those of the extras before it.
	add func(context.Context, capture, *Observation) error
}

// A captureLevel says how much of the page must be read. Each includes those before it.
type captureLevel int

const (
	needsScreenshot captureLevel = iota
	needsTree
	needsMarks
)

// extrasFor lists the extras that a reset's options ask for.
func (e *Env) extrasFor(o ResetOptions, t *task.Task) (extras []extra) {
	switch o.Mode {
	case ModePixelGrid:
		extras = []extra{gridExtra}
	case ModeAXTree:
		extras = []extra{treeExtra}
	case ModeSoM:
		extras = []extra{treeExtra, marksExtra}
	}
	if o.Elements {
		extras = append(extras, elementsExtra)
	}
	if o.Teacher {
		extras = append(extras, e.teacherExtra(o, t))
	}
	return extras
}

var gridExtra = extra{
	draw: func(picture *image.RGBA, c capture) { observe.DrawGrid(picture, c.space.Units()) },
}

var treeExtra = extra{
	needs: needsTree,
	add: func(_ context.Context, c capture, o *Observation) error {
		o.AXTree = c.tree
		return nil
	},
}

var marksExtra = extra{
	needs: needsMarks,
	draw:  func(picture *image.RGBA, c capture) { observe.DrawMarks(picture, c.marks) },
	add: func(_ context.Context, c capture, o *Observation) error {
		for _, mark := range c.marks {
			o.Marks = append(o.Marks, mark.ID)
		}
		return nil
	},
}

var elementsExtra = extra{
	needs: needsMarks,
	add: func(_ context.Context, c capture, o *Observation) error {
		for _, mark := range c.marks {
			if box := c.space.BoxInPicture(mark.Uncovered()); !box.Empty() {
				o.Elements = append(o.Elements, Element{mark.Role, mark.Name, [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}})
			}
		}
		return nil
	},
}
