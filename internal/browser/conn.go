package browser

import (
	"context"
	"fmt"
	"sync"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A conn routes the DevTools protocol's messages. It stands in for chromedp's
// contexts, which wait for each reply before the next command and mirror the
// DOM, CSS and network of every tab; a step can afford neither.
type conn struct {
	transport chromedp.Transport
	outbox    chan *cdproto.Message
	root      *session

	mu       sync.Mutex
	lastID   int64
	waiting  map[int64]chan *cdproto.Message
	sessions map[target.SessionID]*session
}

func newConn(transport chromedp.Transport) *conn {
	c := &conn{
		transport: transport,
		outbox:    make(chan *cdproto.Message, 256),
		waiting:   map[int64]chan *cdproto.Message{},
		sessions:  map[target.SessionID]*session{},
	}
	c.root = c.newSession(context.Background(), "")
	go c.read()
	go c.write()
	return c
}

func (c *conn) newSession(parent context.Context, id target.SessionID) *session {
	s := &session{conn: c, id: id}
	s.life, s.end = context.WithCancelCause(parent)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions[id] = s
	context.AfterFunc(s.life, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.sessions, id)
	})
	return s
}

func (c *conn) session(id target.SessionID) *session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sessions[id]
}

// write has a goroutine to itself so that a stuck Chromium blocks no caller beyond its deadline.
func (c *conn) write() {
	for {
		select {
		case <-c.root.life.Done():
			return
		case msg := <-c.outbox:
			if err := c.transport.Write(c.root.life, msg); err != nil {
				c.root.end(fmt.Errorf("%w: %w", ErrCrashed, err))
			}
		}
	}
}

func (c *conn) read() {
	for {
		msg := new(cdproto.Message)
		if err := c.transport.Read(c.root.life, msg); err != nil {
			c.root.end(fmt.Errorf("%w: its process ended (%w)", ErrCrashed, err))
			return
		}
		if msg.ID == 0 {
			c.dispatch(msg)
		} else if reply := c.forget(msg.ID); reply != nil {
			reply <- msg
		}
	}
}

func (c *conn) dispatch(event *cdproto.Message) {
	s := c.session(event.SessionID)
	if s == nil {
		return
	}
	switch string(event.Method) {
	case inspector.TargetCrashed.Method:
		s.end(fmt.Errorf("%w: the tab's process ended", ErrCrashed))
	case target.DetachedFromTarget.Method:
		var detached target.EventDetachedFromTarget
		if decode(event.Params, &detached) == nil && detached.SessionID != "" {
			if gone := c.session(detached.SessionID); gone != nil {
				gone.end(fmt.Errorf("%w: the tab went away", ErrCrashed))
			}
		}
	}
	s.publish(string(event.Method), event.Params)
}

// expect numbers a command, and returns where its reply will arrive.
func (c *conn) expect() (int64, chan *cdproto.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	c.waiting[c.lastID] = make(chan *cdproto.Message, 1)
	return c.lastID, c.waiting[c.lastID]
}

func (c *conn) forget(id int64) chan *cdproto.Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	reply := c.waiting[id]
	delete(c.waiting, id)
	return reply
}

func decode(data jsonv2.Value, into any) error {
	return jsonv2.Unmarshal(data, into, chromedp.DefaultUnmarshalOptions)
}
