package openenv

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
)

const (
	rpcCapacity = -32000
	// rpcSocketIdle drops a silent /mcp socket. It has no session, so nothing is lost.
	rpcSocketIdle = 10 * time.Minute
)

// OpenEnv's /mcp is JSON-RPC with MCP's two tool methods and no handshake, so
// the SDK's server cannot serve it. It keeps reset from the agent.
type rpcRequest struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Method  string          `json:"method"`
	Params  json.RawMessage `json:"params"`
}

type rpcParams struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	SessionID string          `json:"session_id"`
}

type rpcResponse struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  any             `json:"result,omitempty"`
	Error   *jsonrpc.Error  `json:"error,omitempty"`
}

func rpcErrorf(code int64, format string, args ...any) *jsonrpc.Error {
	return &jsonrpc.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (h *handlers) rpcPost(r *http.Request) (any, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	return h.rpc(context.WithoutCancel(r.Context()), nil, body), nil
}

func (h *handlers) rpcSocket(w http.ResponseWriter, r *http.Request) {
	if !h.admitSessionless(w) {
		return
	}
	defer h.sessionlessSockets.Add(-1)
	socket, err := accept(w, r)
	if err != nil {
		return
	}
	defer socket.end(websocket.StatusGoingAway, "the socket was idle for too long, or the server is shutting down")
	for {
		select {
		case <-socket.ctx.Done():
			return
		case <-time.After(rpcSocketIdle):
			return
		case request := <-socket.requests:
			if socket.send(h.rpc(context.WithoutCancel(socket.ctx), nil, request)) != nil {
				return
			}
		}
	}
}

// rpc answers one request. Tools act in own if it is set, and else in a named session.
func (h *handlers) rpc(ctx context.Context, own *session, data []byte) rpcResponse {
	var request rpcRequest
	var params rpcParams
	response := rpcResponse{Version: "2.0"}
	if !json.Valid(data) {
		response.Error = rpcErrorf(jsonrpc.CodeParseError, "the request is not valid JSON")
	} else if decode(data, &request) != nil || request.Version != "2.0" || request.Method == "" {
		response.Error = rpcErrorf(jsonrpc.CodeInvalidRequest, `a request needs "jsonrpc": "2.0" and a method`)
	} else if err := decode(request.Params, &params); err != nil {
		response.Error = rpcErrorf(jsonrpc.CodeInvalidParams, "%v", err)
	} else {
		response.Result, response.Error = h.call(ctx, own, request.Method, params)
	}
	response.ID = request.ID
	return response
}

func (h *handlers) call(ctx context.Context, own *session, method string, params rpcParams) (any, *jsonrpc.Error) {
	switch method {
	case "tools/list":
		return map[string]any{"tools": tools()}, nil
	case "tools/call":
		return h.callTool(ctx, own, params)
	case "openenv/session/create":
		id := rand.Text()
		if _, _, err := h.named.getOrOpen(ctx, id); err != nil {
			return nil, rpcErrorf(rpcCapacity, "%v", err)
		}
		return map[string]any{"session_id": id}, nil
	case "openenv/session/close":
		s, err := h.named.get(params.SessionID)
		if err != nil || params.SessionID == "" {
			return nil, rpcErrorf(jsonrpc.CodeInvalidParams, "unknown session_id %.80q", params.SessionID)
		}
		s.env.Close()
		return map[string]any{"session_id": params.SessionID, "closed": true}, nil
	}
	return nil, rpcErrorf(jsonrpc.CodeMethodNotFound, "unknown method %.80q", method)
}

func (h *handlers) callTool(ctx context.Context, s *session, params rpcParams) (any, *jsonrpc.Error) {
	var step envjson.Step
	err := cmp.Or(checkToolName(params.Name), decodeStrictly(params.Arguments, &step))
	if s == nil && err == nil {
		s, err = h.named.get(params.SessionID)
	}
	if err != nil {
		return nil, rpcErrorf(jsonrpc.CodeInvalidParams, "%v", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.useTool(ctx, params.Name, step), nil
}
