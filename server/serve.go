package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	drainTimeout = 10 * time.Second
	// readTimeout stops a client that never finishes its request from holding a
	// connection. It ends with the body, so it cuts neither a wait nor a socket.
	readTimeout = 30 * time.Second
)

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
	conns := &connections{limit: int64(s.limits.Connections)}
	web := &http.Server{
		Handler:        s,
		BaseContext:    func(net.Listener) context.Context { return requests },
		ReadTimeout:    readTimeout,
		IdleTimeout:    5 * time.Minute,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ConnContext:    conns.admit,
		ConnState:      conns.track,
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
		conns.closeSilent()
	})
	deadline, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	if err := web.Shutdown(deadline); err != nil {
		s.log.Warn("cut off requests that did not finish", "after", drainTimeout)
		return web.Close()
	}
	return nil
}
