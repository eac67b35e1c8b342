package openenv

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/ctxserve/ctxserve/internal/suggest"
)

const reconnectGrace = 512 * time.Millisecond

var messageTypes = []string{"reset", "step", "state", "close", "mcp"}

// admitSessionless counts a socket that holds no place in the pool, since nothing else bounds those, or else
// answers the request. A client that reconnects may briefly have two. The caller uncounts one that is admitted.
func (h *handlers) admitSessionless(w http.ResponseWriter) bool {
	_, sessions := h.pool.Sessions()
	limit := int64(2 * sessions)
	if h.sessionlessSockets.Add(1) <= limit {
		return true
	}
	h.sessionlessSockets.Add(-1)
	writeError(w, &protocolError{
		status: http.StatusServiceUnavailable, Code: codeCapacity,
		Message: fmt.Sprintf("the server is at its limit of %d sockets on /mcp and on named sessions; close some, or raise --max-sessions", limit),
	})
	return false
}

// joinedSocket serves a session that was opened over HTTP, as OpenEnv's MCP client does. The session outlives the socket.
func (h *handlers) joinedSocket(w http.ResponseWriter, r *http.Request, id string) {
	if !h.admitSessionless(w) {
		return
	}
	defer h.sessionlessSockets.Add(-1)
	socket, err := accept(w, r)
	if err != nil {
		return
	}
	session, err := h.named.get(id)
	if err != nil {
		socket.refuse(&protocolError{Code: codeSession, Message: fmt.Sprintf("the session %.80q was never opened, or was closed or idle for too long", id)})
		return
	}
	status, reason := websocket.StatusInternalError, "the server failed"
	defer func() { socket.end(status, reason) }() // after a panic too
	// A step that is cut short voids the episode, so a dropped connection lets it finish.
	status, reason = h.serveSession(context.WithoutCancel(socket.ctx), socket, session)
}

func (h *handlers) sessionSocket(w http.ResponseWriter, r *http.Request) {
	if id := r.URL.Query().Get("session_id"); id != "" {
		h.joinedSocket(w, r, id)
		return
	}
	// Opening first means that a client has its place once it has connected.
	session, refusal := h.openWithRetries(r.Context())
	socket, err := accept(w, r)
	if err != nil {
		if refusal == nil {
			session.env.Close()
		}
		return
	}
	if refusal != nil {
		socket.refuse(toProtocolError(refusal))
		return
	}
	status, reason := websocket.StatusInternalError, "the server failed"
	defer func() { // after a panic too, or the client would wait for ever
		session.env.Close() // before the socket, so that a client that sees it close finds the place free
		socket.end(status, reason)
	}()
	status, reason = h.serveSession(socket.ctx, socket, session)
}

// openWithRetries spares a client that reconnects to a full server: its old
// socket can close a moment before its old session does.
func (h *handlers) openWithRetries(ctx context.Context) (*session, error) {
	for pause := time.Millisecond; ; pause *= 2 {
		s, err := openSession(ctx, h.pool)
		if err == nil || pause > reconnectGrace/2 {
			return s, err
		}
		time.Sleep(pause)
	}
}

// serveSession gives one reply to each request, and no other data frame. Requests run under ctx. It returns why it stopped.
func (h *handlers) serveSession(ctx context.Context, socket *socket, session *session) (websocket.StatusCode, string) {
	for {
		select {
		case <-socket.ctx.Done():
			return websocket.StatusGoingAway, "the server is shutting down"
		case <-session.env.Done():
			return websocket.StatusGoingAway, "the session was idle for too long, or the server is shutting down"
		case request := <-socket.requests:
			reply, err := h.answer(ctx, session, request)
			if err != nil {
				reply = &frame{"error", toProtocolError(err)}
			}
			if reply == nil {
				return websocket.StatusNormalClosure, ""
			}
			if socket.send(reply) != nil {
				return websocket.StatusGoingAway, "the reply could not be sent"
			}
		}
	}
}

// answer gives no frame and no error for a close.
func (h *handlers) answer(ctx context.Context, s *session, request []byte) (*frame, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(request, &fields); err != nil {
		return nil, &protocolError{Code: codeInvalidJSON, Message: explain(err).Error()}
	}
	var kind string
	_ = json.Unmarshal(fields["type"], &kind) // what is not a string is an unknown type
	if !slices.Contains(messageTypes, kind) {
		return nil, &protocolError{Code: codeUnknownType, Message: fmt.Sprintf("unknown message type %.80q%s", kind, suggest.Hint(kind, messageTypes))}
	}
	for key := range fields {
		if key != "type" && key != "data" {
			return nil, invalidf("unknown field %.80q; a message has only type and data", key)
		}
	}
	switch data := fields["data"]; kind {
	case "reset":
		out, err := s.reset(ctx, data)
		return &frame{"observation", out}, err
	case "step":
		step, err := readStep(data)
		if err != nil {
			return nil, err
		}
		out, err := s.step(ctx, step)
		return &frame{"observation", out}, err
	case "state":
		return &frame{"state", s.state()}, nil
	case "mcp":
		return &frame{"mcp", h.rpc(ctx, s, data)}, nil
	}
	return nil, nil
}
