package openenv

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

func TestBadMessagesLeaveTheSocketOpen(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{})
	c := f.dial("/ws")
	for _, bad := range []struct{ message, code, says string }{
		{`{"type":`, codeInvalidJSON, "unexpected end"},
		{`[1]`, codeInvalidJSON, "expected a JSON object"},
		{`{}`, codeUnknownType, "choose from reset"},
		{`{"type":"rest"}`, codeUnknownType, `did you mean "reset"`},
		{`{"type":"state","id":1}`, codeValidation, `unknown field "id"`},
		{`{"type":"step"}`, codeValidation, "needs action_str"},
		{`{"type":"step","data":{"action_string":"noop()"}}`, codeValidation, `unknown field "action_string"`},
		{`{"type":"step","data":{"action_str":7}}`, codeValidation, "action_str must be a string, not number"},
		{`{"type":"step","data":{"action":{}}}`, codeValidation, "needs a dialect"},
		{`{"type":"step","data":{"action":{},"dialect":"gemeni"}}`, codeValidation, `did you mean "gemini"`},
		{`{"type":"step","data":{"action":{},"dialect":"gemini","action_str":"noop()"}}`, codeValidation, "not both"},
		{`{"type":"step","data":{"action_str":"noop()","metadata":{}}}`, codeExecution, "reset first"},
		{`{"type":"reset","data":{"seed":-1}}`, codeValidation, "seed must be 0 or more"},
		{`{"type":"reset","data":{"seed":"7"}}`, codeValidation, "seed must be a whole number"},
		{`{"type":"reset","data":{"task_id":"context_menu-mui-v2-T99"}}`, codeValidation, "did you mean"},
		{`{"type":"reset","data":{"mode":"axtree"}}`, codeValidation, `did you mean "ax_tree"`},
		{`{"type":"reset","data":{"theme":"drak"}}`, codeValidation, `did you mean "dark"`},
		{`{"type":"reset","data":{"scorng":"dense"}}`, codeValidation, `did you mean "scoring"`},
	} {
		reply := c.exchange(bad.message)
		f.want(reply, "type", "error", "data.code", bad.code, "data.fault", false)
		if message, _ := at(reply, "data.message").(string); !strings.Contains(message, bad.says) {
			t.Errorf("%s: the message %q lacks %q", bad.message, message, bad.says)
		}
		if hasErrors := at(reply, "data.errors") != nil; hasErrors != (bad.code == codeValidation) {
			t.Errorf("%s: errors is %v", bad.message, at(reply, "data.errors"))
		}
	}
	f.want(c.exchange(`{"type":"state"}`), "type", "state", "data.episode_id", nil, "data.step_count", 0)
	c.send(`{"type":"close"}`)
	c.wantClosed(websocket.StatusNormalClosure)
}

func TestCapacity(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{MaxSessions: 1})
	first, second := f.dial("/ws"), f.dial("/ws")
	f.want(second.call("reset", nil), "data.code", codeCapacity, "data.active_sessions", 1, "data.max_sessions", 1)
	second.wantClosed(websocket.StatusTryAgainLater)
	f.want(f.post("/reset", ""), "status_code", 503, "error.code", codeCapacity)

	first.send(`{"type":"close"}`)
	first.wantClosed(websocket.StatusNormalClosure)
	f.want(f.dial("/ws").call("state", nil), "type", "state")
}

func TestASocketJoinsANamedSessionAndLeavesItOpen(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{MaxSessions: 1})
	id, _ := at(f.post("/mcp", rpcCall("openenv/session/create", nil)), "result.session_id").(string)
	c := f.dial("/ws?session_id=" + id)
	f.want(c.call("state", nil), "type", "state") // with no second place in the pool
	c.send(`{"type":"close"}`)
	c.wantClosed(websocket.StatusNormalClosure)

	c = f.dial("/ws?session_id=" + id)
	f.want(c.call("state", nil), "type", "state")
	f.want(f.post("/mcp", rpcCall("openenv/session/close", object{"session_id": id})), "result.closed", true)
	c.wantClosed(websocket.StatusGoingAway)
	f.want(f.dial("/ws?session_id="+id).call("reset", nil), "data.code", codeSession)
}

func TestASilentClientsPlaceIsReclaimed(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{MaxSessions: 1, IdleTimeout: 50 * time.Millisecond})
	for range 2 {
		f.dial("/ws").wantClosed(websocket.StatusGoingAway)
	}
}

func TestAnOversizedFrameClosesTheSocket(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{})
	c := f.dial("/ws")
	f.want(c.exchange(strings.Repeat(" ", maxFrameBytes-2)+"{}"), "data.code", codeUnknownType)
	c.send(strings.Repeat(" ", maxFrameBytes+1))
	c.wantClosed(websocket.StatusMessageTooBig)
}

func TestClosingThePoolClosesTheSockets(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{})
	c := f.dial("/ws")
	f.pool.Close()
	c.wantClosed(websocket.StatusGoingAway)
	f.want(f.dial("/ws").call("reset", nil), "data.code", codeSession)
}

// A stalled renderer holds a reset for as long as a test needs, and then fails it.
type stalled struct {
	plugins.Renderer
	entered, release chan struct{}
}

func stall() stalled {
	return stalled{testutil.Fake("antd"), make(chan struct{}, 1), make(chan struct{})}
}

func (s stalled) Render(ctx context.Context, _ *scene.Scene, _ scene.State) (plugins.Page, error) {
	s.entered <- struct{}{}
	select {
	case <-s.release:
	case <-ctx.Done():
	}
	return plugins.Page{}, errors.New("the library broke")
}

func TestPingsAreAnsweredConcurrentlyWithALongRequest(t *testing.T) {
	library := stall()
	f := serve(t, server.Options{Renderers: []plugins.Renderer{library}}, env.Options{})
	c := f.dial("/ws")
	c.send(`{"type":"reset"}`)
	replies := make(chan object, 1)
	go func() {
		var reply object
		_ = wsjson.Read(f.ctx, c.conn, &reply) // a failure leaves it empty
		replies <- reply
	}()
	<-library.entered
	if err := c.conn.Ping(f.ctx); err != nil {
		t.Fatal(err)
	}
	close(library.release)
	f.want(<-replies, "data.code", codeExecution, "data.fault", true)
}

func TestParallelClientsCannotShareTheDefaultSession(t *testing.T) {
	library := stall()
	f := serve(t, server.Options{Renderers: []plugins.Renderer{library}}, env.Options{})
	first := make(chan object)
	go func() { first <- f.post("/reset", "") }()
	<-library.entered
	f.want(f.post("/reset", ""), "status_code", 409)
	f.want(f.post("/step", `{"action": {"action_str": "noop()"}}`), "status_code", 409)
	close(library.release)
	f.want(<-first, "error.fault", true)
}

func TestALostClientsPlaceIsFreedDuringARequest(t *testing.T) {
	library := stall()
	f := serve(t, server.Options{Renderers: []plugins.Renderer{library}}, env.Options{MaxSessions: 1})
	c := f.dial("/ws")
	c.send(`{"type":"reset"}`)
	<-library.entered
	if err := c.conn.CloseNow(); err != nil {
		t.Fatal(err)
	}
	for f.dial("/ws").call("state", nil)["type"] != "state" { // each refusal takes reconnectGrace
		t.Log("still full")
	}
}

func TestRPCSocketsAreLimited(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{MaxSessions: 1})
	first := f.dial("/mcp")
	f.dial("/mcp")
	if _, status := f.tryDial("/mcp", nil); status != http.StatusServiceUnavailable {
		t.Fatalf("a third socket got %d", status)
	}
	if err := first.conn.CloseNow(); err != nil {
		t.Fatal(err)
	}
	for status := 0; status != http.StatusSwitchingProtocols; { // until the server notices
		_, status = f.tryDial("/mcp", nil)
	}
}

func TestOnlyAResetNeedsABrowser(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{Chromium: filepath.Join(t.TempDir(), "absent")})
	c := f.dial("/ws")
	f.want(c.call("state", nil), "type", "state")
	f.want(c.call("reset", nil), "data.code", codeExecution, "data.fault", true)
	f.want(f.post("/reset", ""), "status_code", 500, "error.fault", true)
}

type brokenLog struct{}

func (brokenLog) Write([]byte) (int, error) { panic("broken") }

func TestAPanicClosesTheSocketAndFreesItsSession(t *testing.T) {
	log := slog.New(slog.NewTextHandler(brokenLog{}, nil)) // the fault of a missing browser is logged
	f := serve(t, server.Options{}, env.Options{Chromium: filepath.Join(t.TempDir(), "absent"), Log: log, MaxSessions: 1})
	c := f.dial("/ws")
	c.send(`{"type": "reset"}`)
	c.wantClosed(websocket.StatusInternalError)
	f.want(f.dial("/ws").call("state", nil), "type", "state")
}

func TestRoutesAreGuarded(t *testing.T) {
	f := serve(t, server.Options{Token: "secret"}, env.Options{})
	for _, path := range []string{"/reset", "/step", "/close", "/mcp"} {
		f.want(f.post(path, "{}"), "status_code", 401)
	}
	for _, path := range []string{"/state", "/metadata", "/schema"} {
		f.want(f.get(path), "status_code", 401)
	}
	token := http.Header{"Authorization": {"Bearer secret"}}
	for _, path := range []string{"/ws", "/mcp"} {
		for _, attempt := range []struct {
			options websocket.DialOptions
			status  int
		}{
			{websocket.DialOptions{}, 401},
			{websocket.DialOptions{Host: "rebound.example"}, 403},
			{websocket.DialOptions{HTTPHeader: http.Header{"Authorization": token["Authorization"], "Origin": {"https://other.example"}}}, 403},
			{websocket.DialOptions{HTTPHeader: token}, 101},
		} {
			if _, status := f.tryDial(path, &attempt.options); status != attempt.status {
				t.Errorf("%s with %+v got %d, want %d", path, attempt.options, status, attempt.status)
			}
		}
	}
}
