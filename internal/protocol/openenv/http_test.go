package openenv

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/server"
)

func TestWhatOpenEnvsValidatorChecks(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{})
	api := f.get("/openapi.json")
	f.want(api, "info.version", "1.0.0")
	for _, operation := range []string{"/reset.post", "/step.post", "/state.get", "/ws.get", "/mcp.post", "/schema.get", "/metadata.get"} {
		if at(api, "paths."+operation) == nil {
			t.Errorf("/openapi.json lacks %s", operation)
		}
	}
	f.want(f.get("/health"), "status", "healthy")
	f.want(f.get("/metadata"), "name", "ctxserve", "version", "test")
	f.want(f.get("/schema"), "action.properties.action_str.type", []string{"null", "string"},
		"observation.properties.screenshot_base64.type", "string", "state.properties.step_count.type", "integer")
	f.want(f.post("/mcp", "{}"), "status_code", 200, "jsonrpc", "2.0", "error.code", -32600)
}

func TestBadRequests(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{})
	const noop = `"action":{"action_str":"noop()"}`
	for _, bad := range []struct {
		path, body string
		status     int
	}{
		{"/reset", `{`, 422},
		{"/reset", `{"scorng":"dense"}`, 422},
		{"/reset", `{"task":"nothing"}`, 422},
		{"/reset", `{"episode_id":"` + strings.Repeat("e", 256) + `"}`, 422},
		{"/reset", strings.Repeat(" ", 1<<20), 413},
		{"/step", `{"action_str":"noop()"}`, 422},
		{"/step", `{"action":{"code":"x"}}`, 422},
		{"/step", `{` + noop + `,"timeout_s":0}`, 422},
		{"/step", `{` + noop + `}`, 409},
	} {
		reply := f.post(bad.path, bad.body)
		f.want(reply, "status_code", bad.status)
		if _, isList := reply["detail"].([]any); isList != (bad.status != 409) || at(reply, "error.message") == nil {
			t.Errorf("%.80s got %v", bad.body, reply)
		}
	}
	f.want(f.get("/state"), "status_code", 200, "episode_id", nil, "step_count", 0)
	if open, _ := f.pool.Sessions(); open != 0 {
		t.Errorf("bad requests left %d sessions open", open)
	}
}

func TestABodyThatTimesOutIsNoFault(t *testing.T) {
	w := httptest.NewRecorder()
	replying(new(handlers).step)(w, httptest.NewRequest(http.MethodPost, "/step", iotest.ErrReader(os.ErrDeadlineExceeded)))
	if w.Code != http.StatusRequestTimeout || !strings.Contains(w.Body.String(), `"fault":false`) {
		t.Errorf("got %d %s", w.Code, w.Body)
	}
}

func rpcCall(method string, params object) string {
	return encode(object{"jsonrpc": "2.0", "id": 7, "method": method, "params": params})
}

func TestRPC(t *testing.T) {
	f := serve(t, server.Options{}, env.Options{MaxSessions: 1})
	for name, ask := range map[string]func(string) object{
		"POST":   func(body string) object { return f.post("/mcp", body) },
		"socket": f.dial("/mcp").exchange,
	} {
		f.want(ask(`{`), "id", nil, "error.code", -32700)
		f.want(ask(rpcCall("initialize", nil)), "id", 7, "error.code", -32601)
		f.want(ask(rpcCall("tools/call", object{"name": "reset"})), "error.code", -32602)
		f.want(ask(rpcCall("tools/call", object{"name": "observe", "session_id": "unknown"})), "error.code", -32602)
		if tools := fmt.Sprint(at(ask(rpcCall("tools/list", nil)), "result.tools")); !strings.Contains(tools, "name:act") {
			t.Errorf("%s: the tools are %s", name, tools)
		}
		id := at(ask(rpcCall("openenv/session/create", nil)), "result.session_id")
		f.want(ask(rpcCall("openenv/session/create", nil)), "error.code", -32000)
		f.want(ask(rpcCall("tools/call", object{"name": "observe", "session_id": id})), "result.isError", true)
		f.want(ask(rpcCall("openenv/session/close", object{"session_id": id})), "result.closed", true)
		f.want(ask(rpcCall("openenv/session/close", object{"session_id": id})), "error.code", -32602)
	}
}
