package env

import (
	"errors"

	"github.com/ctxserve/ctxserve/internal/browser"
)

// The errors of this package wrap one of these, or the error of the caller's
// context. An agent's bad action is never an error: see Observation.Error.
var (
	// ErrFault is for a failure of the environment, such as a crashed or hung
	// tab. The episode is void, and is not the agent's failure. Reset starts another.
	ErrFault = errors.New("environment fault")
	// ErrNoBrowser comes with ErrFault when there is no Chromium to start, so trying again will not help.
	ErrNoBrowser = browser.ErrNotFound
	// ErrInvalid is for bad options, and for a script that fails in Inspect. The episode in play, if any, goes on.
	ErrInvalid = errors.New("invalid options")
	// ErrNoEpisode is for a step before Reset, or after the episode has ended.
	ErrNoEpisode = errors.New("no episode is in play")
	// ErrCapacity is for an Open beyond Options.MaxSessions.
	ErrCapacity = errors.New("too many sessions")
	// ErrClosed is for a session that was closed or was idle for too long, and for a closed Pool.
	ErrClosed = errors.New("the session is closed")
)

// withKind makes err match kind, and leaves its text alone.
func withKind(kind, err error) error { return kindError{err, kind} }

type kindError struct {
	error
	kind error
}

func (e kindError) Unwrap() []error { return []error{e.error, e.kind} }
