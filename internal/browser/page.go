package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ctxserve/ctxserve/plugins"
)

// ErrNoSwap is returned by Swap on a page that cannot change its scene in place.
var ErrNoSwap = errors.New("the page cannot swap its scene")

// A PageError is a fault that a scene's page reports of itself, such as events that its server refused.
type PageError struct{ Text string }

func (e *PageError) Error() string { return "the page reports a fault: " + e.Text }

// settleScript also serves a page that is not built on package runtime, and so cannot say when it is at rest.
const settleScript = `async () => {
	const frame = () => new Promise(requestAnimationFrame);
	const fault = window.__ctxserve?.settled ? await window.__ctxserve.settled() : await frame().then(frame).then(() => "");
	document.documentElement.offsetHeight; // layout starts the loading of fonts
	if (document.fonts.status !== "loaded") await document.fonts.ready;
	return fault;
}`

// Load navigates to a scene's page, and waits until it is interactive and settled.
func (t *Tab) Load(ctx context.Context, url string) error {
	if err := t.Navigate(ctx, url); err != nil {
		return err
	}
	return t.WaitReady(ctx)
}

// WaitReady waits until a scene's page is interactive and settled.
func (t *Tab) WaitReady(ctx context.Context) error {
	if err := t.WaitFor(ctx, `document.documentElement?.dataset.ready === "true"`); err != nil {
		return err
	}
	return t.Settle(ctx)
}

// Settle waits until the page has drawn the outcome of all input so far, and
// its server has acknowledged every event. The page's own fault is a *PageError.
func (t *Tab) Settle(ctx context.Context) error {
	return t.settleAfter(ctx, `() => true`)
}

// Swap turns a scene's page into another episode of the same library without
// navigating, and settles. data is plugins.Page.Data, and url the page's new
// address, or "" to keep the old one. It lets go of all input first.
func (t *Tab) Swap(ctx context.Context, data json.RawMessage, episode plugins.Episode, url string) error {
	if err := t.ResetInput(ctx); err != nil {
		return err
	}
	return t.settleAfter(ctx, `(...args) => !!window.__ctxserve?.swap && (window.__ctxserve.swap(...args), true)`, data, episode, url)
}

// settleAfter runs first and settles, in one round trip. first returns false if the page has no swap.
func (t *Tab) settleAfter(ctx context.Context, first string, args ...any) error {
	var fault *string
	err := t.EvalFunc(ctx, `(...args) => (`+first+`)(...args) ? (`+settleScript+`)() : null`, &fault, args...)
	switch {
	case err != nil:
		return fmt.Errorf("waiting for the page to settle: %w", err)
	case fault == nil:
		return ErrNoSwap
	case *fault != "":
		return &PageError{*fault}
	}
	return nil
}
