package browser

import (
	"cmp"
	"context"

	"github.com/ctxserve/ctxserve/internal/pagescript"
)

// barScript gives the offsets of the box whose scroll bar is at a point, or "".
var barScript = pagescript.Module(`import { barAt } from "./dom";
	export const at = (x, y) => { const box = barAt({ x, y }); return box ? box.scrollLeft + " " + box.scrollTop : "" }`)

func (t *Tab) barUnderPointer(ctx context.Context) (offsets string, err error) {
	err = t.EvalFunc(ctx, barScript()+".at", &offsets, t.pointer.x, t.pointer.y)
	return offsets, err
}

// clickOnTrack clicks if the pointer is on a scroll bar, and reports whether that scrolled. On the thumb it does not.
func (t *Tab) clickOnTrack(ctx context.Context) (scrolled bool, err error) {
	before, err := t.barUnderPointer(ctx)
	if before == "" || err != nil {
		return false, err
	}
	if err := cmp.Or(t.session.run(ctx, t.press(Left, 1), t.release(Left, 1)), t.Eval(ctx, scrollRestScript, nil)); err != nil {
		return false, err
	}
	after, err := t.barUnderPointer(ctx)
	return after != before, err
}
