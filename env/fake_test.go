package env

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/observe"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A fakeTab stands in for a browser and its page, before a real server. Its tree always lists every target
// and item. A click on one of those, or Escape, posts the event that a page would; other input is only noted.
type fakeTab struct {
	server  *server.Server
	started server.Episode
	scene   *scene.Scene
	// names holds the name of each id, from 1.
	names []string
	x, y  float64
	// sent lists the episode's inputs.
	sent []dialect.Op

	// failure is what send returns, until the tab is discarded.
	failure   error
	showTakes time.Duration
}

func fakeServer(t *testing.T, o server.Options) *server.Server {
	o.Renderers = []plugins.Renderer{testutil.Fake("fake")}
	return ownServer(t, o)
}

// fakePool starts no browser. Without tasks or a server of its own, it has the tasks of the shared pool.
func fakePool(t *testing.T, tasks *task.Set, o Options) *Pool {
	if o.Server == nil {
		o.Server = fakeServer(t, server.Options{Tasks: tasks})
	}
	p := ownPool(t, o)
	p.newTab = func() tab { return &fakeTab{server: o.Server} }
	return p
}

func playOnFake(t *testing.T, o ResetOptions) *player {
	t.Helper()
	p := join(t, fakePool(t, nil, Options{}))
	p.reset(o)
	return p
}

func (p *player) fake() *fakeTab { return p.tab.(*fakeTab) }

func (f *fakeTab) show(ctx context.Context, started server.Episode, _ browser.Screen) (string, error) {
	select {
	case <-time.After(f.showTakes):
	case <-ctx.Done():
		return "", ctx.Err()
	}
	t, err := f.server.Task(started.ID)
	if err != nil {
		return "", err
	}
	f.started, f.scene, f.names, f.sent = started, t.Scene, []string{"Confirm"}, nil
	for _, s := range t.Scene.Surfaces() {
		f.names = append(f.names, s.ID)
		menu, _ := t.Scene.MenuOf(s.ID)
		for _, item := range menu.All() {
			f.names = append(f.names, item.Label)
		}
	}
	return started.URL, nil
}

func (f *fakeTab) send(_ context.Context, op dialect.Op) error {
	if f.failure != nil {
		return f.failure
	}
	f.sent = append(f.sent, op)
	if op.Point != nil {
		f.x, f.y = op.Point.X, op.Point.Y
	}
	st, err := f.server.State(f.started.ID)
	if err != nil {
		return err
	}
	event := scene.Event{Type: scene.EventClose}
	switch {
	case op.Kind == dialect.Click && op.Element != "":
		id, err := strconv.Atoi(op.Element)
		if err != nil || id < 1 || id > len(f.names) {
			return dialect.NoElement(op.Element)
		}
		event = f.eventOfClick(st, f.names[id-1], op.Button)
	case op.Key != "Escape":
		return nil
	}
	event.Seq = st.Seq + 1
	return f.post(event)
}

func (f *fakeTab) eventOfClick(st server.EpisodeState, name string, button dialect.Button) scene.Event {
	if button == dialect.Right {
		return scene.Event{Type: scene.EventOpen, Target: name}
	}
	event := scene.Event{Type: scene.EventConfirm, Target: st.State.OpenTarget()}
	menu, _ := f.scene.MenuOf(event.Target)
	for path, item := range menu.All() {
		if item.Label != name {
			continue
		}
		event.Path = slices.Clone(path)
		switch item.Type() {
		case scene.MenuSubmenu:
			event.Type = scene.EventExpand
		case scene.MenuConfirm:
			event.Type = scene.EventRequest
		case scene.MenuCheck:
			event.Type, event.Value = scene.EventCheck, item.Checked == toggledOddly(st.Events, event)
		default:
			event.Type = scene.EventActivate
		}
	}
	return event
}

// toggledOddly reports whether the log has toggled a check an odd number of times.
func toggledOddly(log []scene.Event, check scene.Event) (odd bool) {
	for _, e := range log {
		if e.Type == scene.EventCheck && e.Target == check.Target && slices.Equal(e.Path, check.Path) {
			odd = !odd
		}
	}
	return odd
}

func (f *fakeTab) post(event scene.Event) error {
	body, err := json.Marshal(event)
	if err != nil {
		return err
	}
	reply := httptest.NewRecorder()
	f.server.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "http://127.0.0.1"+f.started.URL+"/events", bytes.NewReader(body)))
	if reply.Code != http.StatusOK {
		return &browser.PageError{Text: reply.Body.String()}
	}
	return nil
}

var blankScreenshot = sync.OnceValue(func() []byte { return observe.EncodePNG(image.NewRGBA(image.Rect(0, 0, Width, Height))) })

func (f *fakeTab) screenshot(context.Context, string) ([]byte, error) { return blankScreenshot(), nil }

func (f *fakeTab) tree(context.Context) (string, error) {
	var tree strings.Builder
	for i, name := range f.names {
		fmt.Fprintf(&tree, "[%d] generic '%s'\n", i+1, name)
	}
	return tree.String(), nil
}

var errNoScripts = errors.New("a fake tab runs no scripts")

func (f *fakeTab) Inspect(context.Context, string, any) error             { return errNoScripts }
func (f *fakeTab) elementID(context.Context, string) (string, error)      { return "", errNoScripts }
func (f *fakeTab) marks(context.Context) ([]observe.Mark, error)          { return nil, nil }
func (f *fakeTab) pointer() (x, y float64)                                { return f.x, f.y }
func (f *fakeTab) heldKeys() []string                                     { return nil }
func (f *fakeTab) reachesField(context.Context, dialect.Op) (bool, error) { return false, nil }
func (f *fakeTab) disconnect()                                            {}
func (f *fakeTab) discard(error)                                          { f.failure = nil }
func (f *fakeTab) release()                                               {}
