package server

import (
	"context"
	"errors"
	"time"
)

// evicted ends the episodes that the store has dropped to make room.
func (s *Server) evicted(dropped []*episode) {
	if len(dropped) > 0 {
		s.metrics.evicted.Add(float64(len(dropped)))
		_ = s.discard(dropped...) // discard has logged it, and it is not this request's failure
	}
}

// discard ends and frees episodes that the store has dropped.
func (s *Server) discard(dropped ...*episode) error {
	var errs error
	for _, ep := range dropped {
		ep.mu.Lock()
		ep.gone = true
		ep.wake()
		callOnEnd, err := s.end(ep)
		s.logBytes.Add(-ep.logBytes)
		s.judges.Remove(ep.serial)
		ep.mu.Unlock()
		if err != nil {
			s.log.Error("could not judge an ended episode", "task", ep.spec.base.ID, "error", err)
		}
		callOnEnd()
		s.store.unfinished.Done()
		errs = errors.Join(errs, err)
	}
	return errs
}

// end marks ep as ended, unless it is already. The caller holds ep.mu,
// and calls callOnEnd, which is never nil, after releasing it.
func (s *Server) end(ep *episode) (callOnEnd func(), err error) {
	nothing := func() {}
	if !ep.ended.IsZero() {
		return nothing, nil
	}
	ep.ended = time.Now()
	for _, v := range ep.viewers {
		s.benchmarks.remove(ep.spec, v)
	}
	if s.onEnd == nil || !ep.shown && len(ep.log) == 0 {
		return nothing, nil
	}
	t, err := s.variant(ep.spec)
	if err != nil {
		return nothing, err
	}
	st, err := s.snapshot(ep, t)
	if err != nil {
		return nothing, err
	}
	s.store.unfinished.Add(1)
	done := make(chan struct{})
	ep.onEndDone = done
	return func() {
		defer s.store.unfinished.Done()
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				s.log.Error("panic in OnEnd", "episode", st.ID, "cause", cause)
			}
		}()
		s.onEnd(st, t)
	}, nil
}

// awaitOnEnd waits for a call of OnEnd that is under way, so that no client hears of a success before it is stored.
func (ep *episode) awaitOnEnd(ctx context.Context) error {
	ep.mu.Lock()
	done := ep.onEndDone
	ep.mu.Unlock()
	if done == nil {
		return nil
	}
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return errClientLeft
	}
}
