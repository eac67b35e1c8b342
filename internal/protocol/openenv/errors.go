package openenv

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/ctxserve/ctxserve/env"
)

// OpenEnv's error codes.
const (
	codeInvalidJSON = "INVALID_JSON"
	codeUnknownType = "UNKNOWN_TYPE"
	codeValidation  = "VALIDATION_ERROR"
	codeExecution   = "EXECUTION_ERROR"
	codeCapacity    = "CAPACITY_REACHED"
	codeSession     = "SESSION_ERROR"
)

// A protocolError is the data of an error frame, with its HTTP status. An agent's bad action is never one.
type protocolError struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
	// Fault says that the environment failed and the episode is void.
	Fault          bool     `json:"fault"`
	Errors         []detail `json:"errors,omitempty"`
	ActiveSessions int      `json:"active_sessions,omitempty"`
	MaxSessions    int      `json:"max_sessions,omitempty"`
}

// A detail has the shape of the validation errors that OpenEnv's own server gives.
type detail struct {
	Type     string   `json:"type"`
	Location []string `json:"loc"`
	Message  string   `json:"msg"`
}

func (p *protocolError) Error() string { return p.Message }

func invalidf(format string, args ...any) *protocolError {
	message := fmt.Sprintf(format, args...)
	return &protocolError{
		status: http.StatusUnprocessableEntity, Code: codeValidation, Message: message,
		Errors: []detail{{"value_error", []string{"body"}, message}},
	}
}

func toProtocolError(err error) *protocolError {
	if p, ok := errors.AsType[*protocolError](err); ok {
		return p
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		p := invalidf("a request may be at most %d bytes long", tooLarge.Limit)
		p.status = http.StatusRequestEntityTooLarge
		return p
	}
	if errors.Is(err, os.ErrDeadlineExceeded) && !errors.Is(err, env.ErrFault) {
		p := invalidf("the request's body did not arrive in time")
		p.status = http.StatusRequestTimeout
		return p
	}
	p := &protocolError{status: http.StatusInternalServerError, Code: codeExecution, Message: err.Error()}
	switch {
	case errors.Is(err, env.ErrFault):
		p.Fault = true
	case errors.Is(err, env.ErrInvalid):
		return invalidf("%v", err)
	case errors.Is(err, env.ErrNoEpisode):
		p.status = http.StatusConflict
	case errors.Is(err, env.ErrClosed):
		p.status, p.Code = http.StatusGone, codeSession
	case errors.Is(err, context.DeadlineExceeded):
		p.status, p.Fault = http.StatusGatewayTimeout, true
		p.Message = "environment fault: the step took longer than timeout_s; reset to start another episode"
	}
	return p
}

// writeError serves OpenEnv's clients, which read detail, and those of the rest of the API, which read error.
func writeError(w http.ResponseWriter, p *protocolError) {
	var detail any = p.Message
	if p.Errors != nil {
		detail = p.Errors
	}
	if p.status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, p.status, map[string]any{"detail": detail, "error": p})
}
