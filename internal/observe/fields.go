package observe

import (
	"context"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// ErrNotField is the error for filling an element that holds no text.
var ErrNotField = errors.New("the element is not a text field")

// FocusField is Focus for an element that must be a text field.
func (ids *IDs) FocusField(ctx context.Context, tab *browser.Tab, id string) error {
	var isField bool
	if err := ids.call(ctx, tab, id, "isField", &isField); err != nil {
		return err
	}
	if !isField {
		return ErrNotField
	}
	return ids.Focus(ctx, tab, id)
}

// FieldHasFocus reports whether keys would go to a text field.
func FieldHasFocus(ctx context.Context, tab *browser.Tab) (bool, error) {
	return askHelper(ctx, tab, "isField(document.activeElement)")
}

// FieldIsAt reports whether a click at a point, in CSS pixels, would hit a text field.
func FieldIsAt(ctx context.Context, tab *browser.Tab, x, y float64) (bool, error) {
	return askHelper(ctx, tab, fmt.Sprintf("isField(document.elementFromPoint(%g, %g))", x, y))
}

// SelectFieldText selects all the text of the field that has the focus, and reports whether one has.
func SelectFieldText(ctx context.Context, tab *browser.Tab) (bool, error) {
	return askHelper(ctx, tab, "selectFieldText()")
}

func askHelper(ctx context.Context, tab *browser.Tab, call string) (answer bool, err error) {
	err = tab.Eval(ctx, "("+helpers()+")."+call, &answer)
	return answer, err
}
