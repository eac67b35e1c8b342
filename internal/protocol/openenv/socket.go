package openenv

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const (
	// maxQueued is how far a client may send ahead before its pings wait too.
	maxQueued = 4
	// refusalLinger is how long a refused client has to send its first request.
	refusalLinger = 5 * time.Second
)

type frame struct {
	Type string `json:"type"`
	Data any    `json:"data"`
}

// A socket is read all the time, so that pings are answered and a lost client
// is noticed during a long request.
type socket struct {
	conn     *websocket.Conn
	requests chan []byte
	// ctx ends with the connection.
	ctx context.Context
}

// accept has answered the request if it fails.
func accept(w http.ResponseWriter, r *http.Request) (*socket, error) {
	// The server has checked the Origin already, and knows the names of its proxies.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxFrameBytes)
	ctx, cancel := context.WithCancel(r.Context())
	s := &socket{conn: conn, requests: make(chan []byte, maxQueued), ctx: ctx}
	go func() {
		defer cancel()
		for {
			// A read's context would cut the connection without a closing frame; end does it politely.
			_, data, err := conn.Read(context.WithoutCancel(ctx))
			if err != nil {
				return
			}
			select {
			case s.requests <- data:
			case <-ctx.Done():
				return
			}
		}
	}()
	return s, nil
}

func (s *socket) send(v any) error {
	ctx, cancel := context.WithTimeout(s.ctx, ioTimeout)
	defer cancel()
	return wsjson.Write(ctx, s.conn, v)
}

func (s *socket) end(status websocket.StatusCode, reason string) {
	_ = s.conn.Close(status, reason) // the client may have gone first
}

// refuse waits for the first request before it closes: OpenEnv's client reads
// only after it has sent, and on a closed socket would never see the error.
func (s *socket) refuse(p *protocolError) {
	if s.send(frame{"error", p}) == nil {
		select {
		case <-s.requests:
		case <-s.ctx.Done():
		case <-time.After(refusalLinger):
		}
	}
	s.end(websocket.StatusTryAgainLater, p.Code)
}
