package server

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/scene"
)

// maxWait caps one request's wait for an event.
const maxWait = time.Minute

// getState is the state endpoint, which the checker polls.
func (s *Server) getState(c *gin.Context) error {
	after, wait, err := parseWait(c.Query("after"), c.Query("wait"))
	if err != nil {
		return err
	}
	id := c.Param("episode")
	if wait > 0 {
		if err := s.awaitEvent(c.Request.Context(), id, after, wait); err != nil {
			return err
		}
	}
	ep, _, state, err := s.lookUp(id)
	if err != nil {
		return err
	}
	// The wait has a limit, since OnEnd itself may be the one who asks.
	ctx, cancel := context.WithTimeout(c.Request.Context(), 5*time.Second)
	defer cancel()
	_ = ep.awaitOnEnd(ctx)
	c.JSON(http.StatusOK, struct {
		EpisodeState
		Fault scene.Optional `json:"fault"`
	}{state, scene.Optional(state.Fault)})
	return nil
}

// parseWait gives an after of -1 if there is none.
func parseWait(afterText, waitText string) (after int, wait time.Duration, err error) {
	after = -1
	if afterText != "" {
		after, err = strconv.Atoi(afterText)
		if err != nil || after < 0 {
			return 0, 0, invalid("bad_request", "after must be a seq from 0 up, not %.80q", afterText)
		}
	}
	if waitText != "" {
		wait, err = time.ParseDuration(waitText)
		if err != nil || wait < 0 {
			return 0, 0, invalid("bad_request", "wait must be a duration such as 5s, not %.80q", waitText)
		}
	}
	return after, min(wait, maxWait), nil
}

// awaitEvent returns once the episode has an event later than after (if that is
// negative, any new event), or the time is up, or the server is stopping.
func (s *Server) awaitEvent(ctx context.Context, id string, after int, wait time.Duration) error {
	ep, err := s.episode(id)
	if err != nil {
		return err
	}
	changed := ep.changesAfter(&after)
	if changed == nil {
		return nil
	}
	waiters := s.waiters.Add(1)
	defer s.waiters.Add(-1)
	if waiters > int64(s.limits.Waiters) {
		return unavailable("too_many_waiters", "the server is at its limit of %d waiting requests; poll without wait", s.limits.Waiters)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for ; changed != nil; changed = ep.changesAfter(&after) {
		select {
		case <-changed:
		case <-draining(ctx):
			return nil
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// changesAfter returns a channel that the next change closes, or nil if there is
// nothing to wait for. It sets a negative seq to the present one.
func (ep *episode) changesAfter(seq *int) <-chan struct{} {
	ep.mu.Lock()
	defer ep.mu.Unlock()
	if *seq < 0 {
		*seq = len(ep.log)
	}
	if ep.gone || len(ep.log) > *seq {
		return nil
	}
	if ep.changed == nil {
		ep.changed = make(chan struct{})
	}
	return ep.changed
}
