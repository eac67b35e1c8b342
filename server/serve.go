package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

const drainTimeout = 10 * time.Second

type drainKey struct{}

// draining returns a channel that closes when the Serve call behind a request begins to stop.
func draining(ctx context.Context) <-chan struct{} {
	done, _ := ctx.Value(drainKey{}).(<-chan struct{})
	return done
}

// Serve answers requests on l until ctx is done, and closes l. It then answers
// the requests that wait for an event, and gives the others ten seconds to
// finish. Episodes live on until Close. Without a token, it refuses a listener
// that other machines could reach.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	if addr, ok := l.Addr().(*net.TCPAddr); ok && !addr.IP.IsLoopback() && s.guard.token == nil {
		l.Close()
		return fmt.Errorf("%w: other machines can reach %v, so the server needs a token", ErrInvalid, addr)
	}
	requests, stopRequests := context.WithCancel(context.WithValue(context.Background(), drainKey{}, ctx.Done()))
	defer stopRequests() // ends the sockets, which Shutdown does not track
	var silent sync.Map
	web := &http.Server{
		Handler:           s,
		BaseContext:       func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 30 * time.Second,
		IdleTimeout:       5 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateNew {
				silent.Store(conn, nil)
			} else {
				silent.Delete(conn)
			}
		},
	}
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(l) }()
	select {
	case err := <-stopped:
		web.Close()
		return err
	case <-ctx.Done():
	}
	// Browsers open connections ahead of need, and Shutdown would wait five seconds for each.
	web.RegisterOnShutdown(func() {
		<-stopped //nolint:errcheck // always ErrServerClosed; after it no connection can arrive
		for conn := range silent.Range {
			conn.(net.Conn).Close()
		}
	})
	deadline, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	if err := web.Shutdown(deadline); err != nil {
		s.log.Warn("cut off requests that did not finish", "after", drainTimeout)
		return web.Close()
	}
	return nil
}
