package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

// pipes is a listener with no network, so that Serve can run on a fake clock.
type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return &net.UnixAddr{Name: "pipes"} }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) dial() net.Conn {
	client, server := net.Pipe()
	p <- server
	synctest.Wait()
	return client
}

func overPipes(t *testing.T, l Limits, test func(t *testing.T, s *Server, p pipes, episode string)) {
	onFakeClock(t, l, func(t *testing.T, s *Server, _ map[string]int) {
		s.Mount(http.MethodPost, "/step", "Step", echo)
		episode, err := s.Start(EpisodeRequest{Task: "pin"})
		if err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		p, served := make(pipes), make(chan error)
		go func() { served <- s.Serve(ctx, p) }()
		test(t, s, p, episode.ID)
		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
}

// ask sends a request whose body lacks its last few bytes, or none, and waits an hour for the answer.
func ask(t *testing.T, conn net.Conn, route, body string, withheld int) reply {
	t.Helper()
	_ = conn.SetDeadline(time.Now().Add(time.Hour))
	fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", route, len(body)+withheld, body)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Errorf("%s: %v", route, err)
		conn.Close()
		return reply{}
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(text)}
}

func isClosed(conn net.Conn) bool {
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, err := conn.Read(make([]byte, 1))
	return errors.Is(err, io.EOF)
}

func TestARequestThatNeverEndsIsCutOff(t *testing.T) {
	overPipes(t, Limits{}, func(t *testing.T, s *Server, p pipes, episode string) {
		for route, status := range map[string]int{
			"POST /e/" + episode + "/events": http.StatusRequestTimeout,
			"POST /api/v1/episodes":          http.StatusRequestTimeout,
			"POST /step":                     http.StatusRequestEntityTooLarge, // echo's answer to any broken body
			"POST /nowhere":                  http.StatusNotFound,
		} {
			conn, start := p.dial(), time.Now()
			ask(t, conn, route, "{", 1).want(t, status)
			if took := time.Since(start); took != readTimeout || !isClosed(conn) {
				t.Errorf("%s was answered after %v, or stays open", route, took)
			}
		}
		if st, _ := s.State(episode); st.Fault != "" {
			t.Errorf("the page would send again, but the episode has the fault %q", st.Fault)
		}

		start := time.Now()
		ask(t, p.dial(), "GET /api/v1/episodes/"+episode+"/state?wait=1h", "", 0).want(t, 200)
		if took := time.Since(start); took != maxWait {
			t.Errorf("a wait for an event ended after %v", took)
		}
	})
}

func TestASlowAnswerIsNotCutOff(t *testing.T) {
	overPipes(t, Limits{}, func(t *testing.T, s *Server, p pipes, _ string) {
		s.Mount(http.MethodPost, "/reset", "Reset", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			echo(w, r)
			select {
			case <-time.After(2 * readTimeout):
			case <-r.Context().Done():
				w.WriteHeader(http.StatusGatewayTimeout)
			}
		}))
		ask(t, p.dial(), "POST /reset", "{}", 0).want(t, 200)
	})
}

func TestConnectionLimit(t *testing.T) {
	overPipes(t, Limits{Connections: 1}, func(t *testing.T, _ *Server, p pipes, episode string) {
		first := p.dial()
		for _, c := range []struct {
			route, body string
			status      int
			text        string
		}{
			{"GET /api/v1/tasks", "", 503, code("too_many_connections")},
			{"POST /e/" + episode + "/events", `{"seq":1,"type":"close"}`, 200, `"seq":1`},
			{"GET /health", "", 200, "healthy"},
		} {
			surplus := p.dial()
			ask(t, surplus, c.route, c.body, 0).want(t, c.status, c.text)
			if !isClosed(surplus) {
				t.Errorf("%s kept its connection", c.route)
			}
			synctest.Wait()
		}

		silent := p.dial()
		if !isClosed(p.dial()) || isClosed(silent) {
			t.Error("only a connection beyond twice the limit should be closed at once")
		}
		ask(t, first, "GET /api/v1/tasks", "", 0).want(t, 200)
		first.Close()
		silent.Close()
		synctest.Wait()
		ask(t, p.dial(), "GET /api/v1/tasks", "", 0).want(t, 200)
	})
}
