package server

import (
	"context"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
)

// connections follows those of one Serve call, until they close or become WebSockets.
type connections struct {
	limit int64
	open  atomic.Int64
	// silent holds those that have sent nothing yet.
	silent sync.Map
}

type surplusKey struct{}

// admit marks a connection beyond the limit, so that it can be told why it is
// refused. That takes a connection too, so there is a limit on those as well.
func (cs *connections) admit(ctx context.Context, conn net.Conn) context.Context {
	surplus := cs.open.Add(1) - cs.limit
	if surplus > cs.limit {
		conn.Close()
	}
	if surplus > 0 {
		return context.WithValue(ctx, surplusKey{}, true)
	}
	return ctx
}

func (cs *connections) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		cs.silent.Store(conn, nil)
		return
	}
	cs.silent.Delete(conn)
	if state == http.StateClosed || state == http.StateHijacked {
		cs.open.Add(-1)
	}
}

func (cs *connections) closeSilent() {
	for conn := range cs.silent.Range {
		conn.(net.Conn).Close()
	}
}

// checkConnection gives a connection beyond the limit one answer, which is a refusal unless the route is vital.
func (s *Server) checkConnection(w http.ResponseWriter, r *http.Request, vital bool) error {
	if r.Context().Value(surplusKey{}) == nil {
		return nil
	}
	w.Header().Set("Connection", "close")
	if vital {
		return nil
	}
	return unavailable("too_many_connections", "the server is at its limit of %d open connections; reuse or close some", s.limits.Connections)
}
