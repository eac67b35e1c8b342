package env

import (
	"context"
	"errors"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
)

// reach scrolls an element into view, and returns a point at which the mouse hits it.
func (e *Env) reach(ctx context.Context, id string) (x, y float64, err error) {
	x, y, err = e.episode.ids.Reach(ctx, e.tab.Tab, id)
	return x, y, elementMistake(id, err)
}

func (e *Env) focus(ctx context.Context, id string) error {
	return elementMistake(id, e.episode.ids.Focus(ctx, e.tab.Tab, id))
}

// elementMistake uses the names of the exceptions that BrowserGym raises.
func elementMistake(id string, err error) error {
	switch {
	case errors.Is(err, observe.ErrNoElement):
		return dialect.NoElement(id)
	case errors.Is(err, observe.ErrOutOfReach):
		return mistakef("TimeoutError", "Element %q is hidden, or another element intercepts pointer events.", id)
	case errors.Is(err, observe.ErrNotFocusable):
		return mistakef("Error", "Element %q cannot take the focus.", id)
	}
	return err
}

// refuseFormAction answers fill, select_option and upload_file. A scene has nothing that they apply to.
func (e *Env) refuseFormAction(op dialect.Op) error {
	if op.Element != "" && !e.episode.ids.Has(op.Element) {
		return dialect.NoElement(op.Element)
	}
	wanted := map[dialect.Kind]string{dialect.Fill: "an editable text field", dialect.Select: "a <select> element", dialect.Upload: "a file input"}
	return mistakef("Error", "Element is not %s.", wanted[op.Kind])
}
