package server

import (
	"errors"
	"fmt"
	"net/http"
)

// The errors of a Server's methods wrap one of these.
var (
	// ErrInvalid is for a request with an unknown task, library or factor.
	ErrInvalid = errors.New("invalid request")
	// ErrNotFound is for an episode that never existed, was deleted or has expired.
	ErrNotFound = errors.New("no such episode")
	// ErrUnavailable is for a server that is at one of its Limits, or closed.
	ErrUnavailable = errors.New("server unavailable")
)

// A refusal is an error with its HTTP answer.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
	kind    error
}

func (r *refusal) Error() string { return r.Message }
func (r *refusal) Unwrap() error { return r.kind }

func refuse(status int, code, format string, args ...any) *refusal {
	return &refusal{status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func (r *refusal) as(kind error) *refusal {
	r.kind = kind
	return r
}

func invalid(code, format string, args ...any) *refusal {
	return refuse(http.StatusBadRequest, code, format, args...).as(ErrInvalid)
}

func unavailable(code, format string, args ...any) *refusal {
	return refuse(http.StatusServiceUnavailable, code, format, args...).as(ErrUnavailable)
}

var (
	errUnknownEpisode = refuse(http.StatusNotFound, "unknown_episode",
		"this server has no such episode; episodes do not survive a restart").as(ErrNotFound)
	errEpisodeGone = refuse(http.StatusNotFound, "episode_expired",
		"this episode has expired or was deleted; start a new one").as(ErrNotFound)
	errClosed = unavailable("closed", "the server is shutting down")
	// errClientLeft has the status that nginx made customary. Only logs and metrics see it.
	errClientLeft = refuse(499, "client_left", "the client left before its answer was ready")
)

// refusalOf treats an error that has no answer of its own as the server's fault.
func refusalOf(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	return refuse(http.StatusInternalServerError, "internal", "%v", err)
}
