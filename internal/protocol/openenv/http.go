package openenv

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/ctxserve/ctxserve/env"
)

// readRequest returns the body and the session's name, which is in the body or the query.
func readRequest(r *http.Request) (body []byte, id string, err error) {
	body, err = io.ReadAll(r.Body)
	if err != nil {
		return nil, "", err
	}
	var named struct {
		ID string `json:"session_id"`
	}
	if err := decode(body, &named); err != nil {
		return nil, "", err
	}
	id = cmp.Or(named.ID, r.URL.Query().Get("session_id"))
	if len(id) > maxIDBytes {
		return nil, "", invalidf("session_id may be at most %d bytes long", maxIDBytes)
	}
	return body, id, nil
}

func (h *handlers) reset(r *http.Request) (any, error) {
	body, id, err := readRequest(r)
	if err != nil {
		return nil, err
	}
	release, err := h.named.reserve(id)
	if err != nil {
		return nil, err
	}
	defer release()
	s, opened, err := h.named.getOrOpen(r.Context(), id)
	if err != nil {
		return nil, err
	}
	out, err := s.reset(r.Context(), body)
	if err != nil && opened {
		s.env.Close() // it has no episode to hold a place for
	}
	return out, err
}

func (h *handlers) step(r *http.Request) (any, error) {
	body, id, err := readRequest(r)
	if err != nil {
		return nil, err
	}
	var request struct {
		Action    json.RawMessage `json:"action"`
		Timeout   *float64        `json:"timeout_s"`
		RequestID string          `json:"request_id"`
	}
	if err := decode(body, &request); err != nil {
		return nil, err
	}
	switch {
	case request.Action == nil:
		return nil, invalidf(`the body needs an action, as in {"action": {"action_str": "noop()"}}`)
	case request.Timeout != nil && *request.Timeout <= 0:
		return nil, invalidf("timeout_s must be above 0")
	case len(request.RequestID) > maxIDBytes:
		return nil, invalidf("request_id may be at most %d bytes long", maxIDBytes)
	}
	step, err := readStep(request.Action)
	if err != nil {
		return nil, err
	}
	if step.Type == listTools { // it needs no session
		return toolList(), nil
	}
	release, err := h.named.reserve(id)
	if err != nil {
		return nil, err
	}
	defer release()
	s, err := h.named.get(id)
	if err != nil {
		return nil, err
	}
	// A step that is cut short voids the episode, so a dropped connection lets it finish.
	ctx := context.WithoutCancel(r.Context())
	if request.Timeout != nil && *request.Timeout < time.Hour.Seconds() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(*request.Timeout*float64(time.Second)))
		defer cancel()
	}
	return s.step(ctx, step)
}

func (h *handlers) state(r *http.Request) (any, error) {
	_, id, err := readRequest(r)
	if err != nil {
		return nil, err
	}
	if s, err := h.named.get(id); err == nil {
		return s.state(), nil
	}
	return stateOf(env.State{}, ""), nil
}

func (h *handlers) close(r *http.Request) (any, error) {
	_, id, err := readRequest(r)
	if err != nil {
		return nil, err
	}
	s, err := h.named.get(id)
	if err == nil {
		s.env.Close()
	}
	return map[string]any{"session_id": id, "closed": err == nil}, nil
}
