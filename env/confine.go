package env

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// confinementScript keeps a page from leaving, and its input from reaching what
// tabs share or what no screenshot shows: the clipboard, the browser's own menu
// and the system's drag and drop.
const confinementScript = `
	window.navigation?.addEventListener("navigate", e => { if (!e.destination.sameDocument) e.preventDefault() });
	for (const type of ["contextmenu", "dragstart", "copy", "cut", "paste"]) addEventListener(type, e => e.preventDefault());`

// thinkingTimeScript keeps the agent's thinking time from counting. The page skips its waits at each step,
// and a drag selects no text outside a field, since that would scroll the page for as long as the button is held.
const thinkingTimeScript = `{
	window.__ctxserveHurry = true;
	let single = false;
	addEventListener("mousedown", e => {
		single = e.button === 0 && e.detail < 2 && !e.target.matches?.("input:read-write");
		if (single) getSelection().removeAllRanges();
	}, true);
	addEventListener("mouseup", e => { single &&= e.button !== 0 }, true);
	addEventListener("selectstart", e => { if (single) e.preventDefault() }, true);
}`

// Chromium remembers whether the mouse gave the last focus, and if so draws no ring when a script next moves it, as a
// popup does. That must not pass from one episode to the next, and only a real Tab key makes it forget. So a reset
// presses one that no agent can, on the number pad. focusResetScript hides it from the page, and gives it a place to land.
const focusResetScript = `{
	const landing = Object.assign(document.createElement("div"), { tabIndex: 0 });
	for (const type of ["keydown", "keyup"]) addEventListener(type, e => {
		if (e.key !== "Tab" || e.location !== KeyboardEvent.DOM_KEY_LOCATION_NUMPAD) return;
		e.stopImmediatePropagation();
		if (type === "keydown") document.body.append(landing);
		else landing.remove();
	}, true);
}`

// forgetMouseFocus presses the key that focusResetScript waits for.
func forgetMouseFocus(ctx context.Context, t *browser.Tab) error {
	for _, kind := range []input.DispatchKeyEventType{kb.KeyRawDown, kb.KeyUp} {
		event := input.DispatchKeyEventParams{Type: kind, Key: "Tab", Code: "Tab", WindowsVirtualKeyCode: '\t', IsKeypad: new(true)}
		if _, err := cdp.Call(ctx, t.Session(), input.DispatchKeyEvent, event); err != nil {
			return err
		}
	}
	return nil
}

// confine gives a new tab its credential, and the scripts that run before each of its pages.
func confine(ctx context.Context, t *browser.Tab, c *credential) error {
	_, err := cdp.Call(ctx, t.Session(), emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: c.userAgent})
	if err == nil {
		_, err = cdp.Call(ctx, t.Session(), page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: confinementScript + thinkingTimeScript + focusResetScript})
	}
	return err
}
