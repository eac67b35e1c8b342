package env

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// confinementScript keeps a page from leaving, and its input from reaching what
// tabs share or what no screenshot shows: the clipboard, the browser's own menu
// and the system's drag and drop.
const confinementScript = `
	window.navigation?.addEventListener("navigate", e => { if (!e.destination.sameDocument) e.preventDefault() });
	for (const type of ["contextmenu", "dragstart", "copy", "cut", "paste"]) addEventListener(type, e => e.preventDefault());`

// thinkingTimeScript keeps the agent's thinking time from counting. The page skips its waits at each step,
// and a drag selects no text, since that would scroll the page for as long as the button is held.
const thinkingTimeScript = `{
	window.__ctxserveHurry = true;
	let single = false;
	addEventListener("mousedown", e => {
		single = e.button === 0 && e.detail < 2;
		if (single) getSelection().removeAllRanges();
	}, true);
	addEventListener("mouseup", e => { single &&= e.button !== 0 }, true);
	addEventListener("selectstart", e => { if (single) e.preventDefault() }, true);
}`

// confine gives a new tab its credential, and the scripts that run before each of its pages.
func confine(ctx context.Context, t *browser.Tab, c *credential) error {
	_, err := cdp.Call(ctx, t.Session(), emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: c.userAgent})
	if err == nil {
		_, err = cdp.Call(ctx, t.Session(), page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: confinementScript + thinkingTimeScript})
	}
	return err
}
