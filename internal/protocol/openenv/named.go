package openenv

import (
	"context"
	"fmt"
	"net/http"
	"sync"

	"github.com/ctxserve/ctxserve/env"
)

// namedSessions keeps sessions between HTTP requests, under names that clients
// choose. The default session's name is empty. The pool bounds their number.
type namedSessions struct {
	pool *env.Pool
	mu   sync.Mutex
	byID map[string]*session
	// defaultInUse is held while the default session resets or steps.
	defaultInUse sync.Mutex
}

// reserve refuses a request to the default session while another is under way. The two would be
// parallel clients that forgot their session_id, and each would be scored on the other's episode.
func (n *namedSessions) reserve(id string) (release func(), err error) {
	switch {
	case id != "":
		return func() {}, nil
	case n.defaultInUse.TryLock():
		return n.defaultInUse.Unlock, nil
	}
	return nil, &protocolError{
		status: http.StatusConflict, Code: codeExecution,
		Message: "the default session is busy with another request; give each parallel client a session_id of its own",
	}
}

func (n *namedSessions) get(id string) (*session, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if s := n.byID[id]; s != nil && !s.closed() {
		return s, nil
	}
	return nil, fmt.Errorf("%w: the session %.80q was never opened, or was closed or idle for too long; reset first", env.ErrNoEpisode, id)
}

func (n *namedSessions) getOrOpen(ctx context.Context, id string) (s *session, opened bool, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if s := n.byID[id]; s != nil && !s.closed() {
		return s, false, nil
	}
	s, err = openSession(ctx, n.pool)
	if err != nil {
		return nil, false, err
	}
	n.byID[id] = s
	go func() {
		<-s.env.Done()
		n.mu.Lock()
		defer n.mu.Unlock()
		if n.byID[id] == s {
			delete(n.byID, id)
		}
	}()
	return s, true, nil
}
