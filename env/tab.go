package env

import (
	"context"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/server"
)

// A tab is all that a session needs of a browser. The rules of steps, rewards and faults
// are written against it, so that tests can play them on a fake. The real one is chromiumTab.
//
// Points and boxes are in the screen's own pixels. Every call ends within Options.PageTimeout.
// Only screenshot and tree may run at the same time.
type tab interface {
	// show puts an episode's page on a screen, with no input held, and returns the page's address.
	show(ctx context.Context, started server.Episode, screen browser.Screen) (url string, err error)

	// send gives the page one input of the mouse or the keyboard. It returns once the page is at rest
	// and the server has acknowledged its events. A *dialect.Error is the agent's mistake.
	send(ctx context.Context, op dialect.Op) error
	// pointer is where the mouse was last used.
	pointer() (x, y float64)
	// heldKeys names the keys that earlier inputs have left down.
	heldKeys() []string
	// reachesField reports whether an input would go to a text field: a click by its point, and a key by the focus.
	reachesField(ctx context.Context, op dialect.Op) (bool, error)

	// screenshot takes FormatPNG or FormatJPEG.
	screenshot(ctx context.Context, format string) ([]byte, error)
	// tree returns the accessibility tree, which gives the elements their ids.
	tree(ctx context.Context) (string, error)
	// marks returns the controls of the last tree that the mouse can reach.
	marks(ctx context.Context) ([]observe.Mark, error)

	// Inspect evaluates a JavaScript expression. It is exported so that a tab is a pilot.Page.
	Inspect(ctx context.Context, expression string, out any) error
	// elementID returns the id of the element that an expression gives, or "" if no tree has shown it.
	elementID(ctx context.Context, expression string) (string, error)

	// disconnect cuts the page off from its episode.
	disconnect()
	// discard drops the page after a failure. The next show starts afresh.
	discard(cause error)
	// release gives the page up for other sessions to use.
	release()
}
