package env

import (
	"context"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
)

func (c *chromiumTab) reachesField(ctx context.Context, op dialect.Op) (reaches bool, err error) {
	err = c.withTimeout(ctx, func(ctx context.Context) error {
		if op.Kind != dialect.Click {
			reaches, err = observe.FieldHasFocus(ctx, c.current.Tab)
			return err
		}
		x, y, err := c.aim(ctx, op)
		if err == nil {
			reaches, err = observe.FieldIsAt(ctx, c.current.Tab, x, y)
		}
		return err
	})
	return reaches, err
}

// oneLine makes a text fit a field, as pasting it would. A line break must not stand for Enter.
var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

// fill replaces a field's text as Playwright does: it selects all of it, and inserts the new text in one piece.
func (c *chromiumTab) fill(ctx context.Context, op dialect.Op) error {
	t := c.current.Tab
	if err := c.ids.FocusField(ctx, t, op.Element); err != nil {
		return err
	}
	// A menu that closes as it loses the focus may hand it on, and what follows must reach nothing else.
	if err := c.current.Settle(ctx); err != nil {
		return err
	}
	selected, err := observe.SelectFieldText(ctx, t)
	switch {
	case err != nil:
		return err
	case !selected:
		return observe.ErrNotFocusable
	}
	return t.InsertText(ctx, oneLine.Replace(op.Text))
}

// clearField does nothing outside a text field, where the keys that clear one would select every entry.
func (c *chromiumTab) clearField(ctx context.Context) error {
	selected, err := observe.SelectFieldText(ctx, c.current.Tab)
	if err != nil || !selected {
		return err
	}
	return c.current.InsertText(ctx, "")
}
