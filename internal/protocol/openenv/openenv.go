// Package openenv serves an env.Pool over OpenEnv's WebSocket protocol and HTTP routes.
package openenv

import (
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/server"
)

const (
	// maxFrameBytes leaves room for an action that is too long to be refused as a bad action.
	maxFrameBytes = 4 << 20
	// ioTimeout frees the session of a client that has stopped reading.
	ioTimeout = time.Minute
)

type handlers struct {
	pool  *env.Pool
	named *namedSessions
	// sessionlessSockets counts the sockets that hold no place in the pool.
	sessionlessSockets atomic.Int64
}

// Mount adds the routes to srv, behind its token, Host and Origin checks.
// Closing the pool ends every session and its socket.
func Mount(srv *server.Server, pool *env.Pool, version string) {
	h := &handlers{pool: pool, named: &namedSessions{pool: pool, byID: map[string]*session{}}}
	const get, post = http.MethodGet, http.MethodPost
	for _, r := range []struct {
		method, path, summary string
		handle                http.HandlerFunc
	}{
		{get, "/ws", "OpenEnv: a WebSocket that is one session, or joins the one named by session_id, with reset, step, state, mcp and close messages", h.sessionSocket},
		{post, "/reset", "OpenEnv: start an episode in the session named by session_id, or in the default one", replying(h.reset)},
		{post, "/step", "OpenEnv: take a step, given as {\"action\": {...}}; /schema describes the action and the observation", replying(h.step)},
		{get, "/state", "OpenEnv: describe a session's episode", replying(h.state)},
		{post, "/close", "OpenEnv: free a session that /reset opened", replying(h.close)},
		{get, "/metadata", "OpenEnv: the environment's name and description", replyingWith(metadata(version))},
		{get, "/schema", "OpenEnv: JSON Schemas of an action, an observation, a state and a reset", replyingWith(schemas())},
		{post, "/mcp", "OpenEnv: JSON-RPC calls of the tools act and observe", replying(h.rpcPost)},
		{get, "/mcp", "OpenEnv: the same JSON-RPC calls over a WebSocket", h.rpcSocket},
	} {
		srv.Mount(r.method, r.path, r.summary, r.handle)
	}
}

func metadata(version string) map[string]any {
	return map[string]any{
		"name":              "ctxserve",
		"description":       "Context-menu tasks for computer-use agents, in real component libraries.",
		"version":           version,
		"readme_content":    nil,
		"author":            nil,
		"documentation_url": nil,
	}
}

func schemas() map[string]any {
	reset := envjson.ResetSchema[resetRequest]()
	reset.AdditionalProperties = nil
	return map[string]any{
		"action":      envjson.Schema[stepRequest](),
		"observation": envjson.Schema[observation](),
		"state":       envjson.Schema[state](),
		"reset":       reset,
	}
}

// replying answers with a handler's value or its error, in JSON.
func replying(handle func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := handle(r)
		if err != nil {
			writeError(w, toProtocolError(err))
			return
		}
		writeJSON(w, http.StatusOK, body)
	}
}

func replyingWith(body any) http.HandlerFunc {
	return replying(func(*http.Request) (any, error) { return body, nil })
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only once the client has gone
}
