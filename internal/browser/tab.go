package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
)

const closeTimeout = 10 * time.Second

// A Tab is a page that always behaves as visible and focused. One goroutine at
// a time may send it input; its other methods are safe for concurrent use.
// Calls wait for as long as their context allows.
type Tab struct {
	session *session
	target  target.ID
	console console
	screen  Screen
	pointer pointer
	held    []key // in the order in which they were pressed
}

// NewTab opens a blank tab.
func (b *Browser) NewTab(ctx context.Context) (*Tab, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	root := b.conn.root
	// Giving up on this reply would leave a tab that nobody can close.
	creating, cancel := context.WithTimeout(context.WithoutCancel(ctx), startTimeout)
	defer cancel()
	// Only a window's front tab draws at full speed, so each has a window to itself.
	created, err := cdp.Call(creating, root, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", NewWindow: new(true)})
	if err != nil {
		return nil, err
	}
	attached, err := cdp.Call(ctx, root, target.AttachToTarget, target.AttachToTargetParams{TargetID: created.TargetID, Flatten: new(true)})
	if err != nil {
		b.conn.closeTarget(created.TargetID)
		return nil, err
	}
	t := &Tab{session: b.conn.newSession(root.life, attached.SessionID), target: created.TargetID, screen: Screen{Width, Height, 1}}
	t.console.watch(t.session)
	err = t.session.run(ctx,
		do(inspector.Enable, cdp.Empty{}),
		do(page.Enable, page.EnableParams{}),
		do(runtime.Enable, cdp.Empty{}),
		do(log.Enable, cdp.Empty{}),
		t.screen.command(),
		do(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}),
	)
	if err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close closes the tab, even a hung or crashed one.
func (t *Tab) Close() {
	t.session.end(ErrClosed)
	t.session.conn.closeTarget(t.target)
}

func (c *conn) closeTarget(id target.ID) {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	_ = c.root.run(ctx, do(target.CloseTarget, target.CloseTargetParams{TargetID: id})) // it fails if the tab is gone already
}

// Err is nil until the tab crashes or is closed.
func (t *Tab) Err() error { return context.Cause(t.session.life) }

// Session takes raw commands and gives raw events, as in
// cdp.Call(ctx, tab.Session(), ...) and cdp.Events(ctx, tab.Session(), ...).
func (t *Tab) Session() cdp.Session { return t.session }

// Navigate loads url and waits for its load event.
func (t *Tab) Navigate(ctx context.Context, url string) error {
	loaded := make(chan struct{}, 1)
	defer t.session.listen(page.LoadEventFired.Method, func(jsonv2.Value) {
		select {
		case loaded <- struct{}{}:
		default:
		}
	})()
	started, err := cdp.Call(ctx, t.session, page.Navigate, page.NavigateParams{URL: url})
	switch {
	case err != nil:
		return err
	case started.ErrorText != "":
		return fmt.Errorf("loading %s: %s", url, started.ErrorText)
	case started.LoaderID == "":
		return nil // only the fragment changed
	}
	// The event may be an earlier page's, so the document's own state decides.
	for complete := false; !complete; {
		if _, err := receive(ctx, t.session, loaded); err != nil {
			return fmt.Errorf("loading %s: %w", url, err)
		}
		if err := t.Eval(ctx, `document.readyState === "complete"`, &complete); err != nil {
			return fmt.Errorf("loading %s: %w", url, err)
		}
	}
	return nil
}

// A ScriptError is an exception thrown by a script that Eval ran.
type ScriptError struct{ Text string }

func (e *ScriptError) Error() string { return "script failed: " + e.Text }

// Eval evaluates a JavaScript expression, awaits it if it is a promise, and
// decodes its value into out as JSON. out may be nil.
func (t *Tab) Eval(ctx context.Context, expression string, out any) error {
	res, err := cdp.Call(ctx, t.session, runtime.Evaluate, runtime.EvaluateParams{
		Expression: expression, AwaitPromise: new(true), ReturnByValue: new(true),
	})
	switch {
	case err != nil:
		return err
	case res.ExceptionDetails != nil:
		return &ScriptError{describeException(res.ExceptionDetails)}
	case out == nil || len(res.Result.Value) == 0:
		return nil
	}
	return json.Unmarshal(res.Result.Value, out)
}

// EvalFunc calls a JavaScript function, given as source, with args as JSON. Otherwise it is like Eval.
func (t *Tab) EvalFunc(ctx context.Context, function string, out any, args ...any) error {
	encoded, err := json.Marshal(append([]any{}, args...))
	if err != nil {
		return err
	}
	return t.Eval(ctx, "("+function+")(..."+string(encoded)+")", out)
}

// WaitFor waits until a JavaScript expression is truthy. It is tried at once and then at every frame.
func (t *Tab) WaitFor(ctx context.Context, condition string) error {
	err := t.Eval(ctx, `(async () => { while (!(`+condition+`)) await new Promise(requestAnimationFrame) })()`, nil)
	if err != nil {
		return fmt.Errorf("waiting for %s: %w", condition, err)
	}
	return nil
}
