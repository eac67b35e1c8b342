package browser

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/cdp/jsonv2"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A session is one tab's share of a conn, or the browser's own. It is a cdp.Session.
type session struct {
	conn *conn
	id   target.SessionID
	life context.Context // its cause says why the session ended
	end  context.CancelCauseFunc

	mu        sync.Mutex
	listeners []*listener
}

type listener struct {
	method string
	handle func(jsonv2.Value)
}

// A command is a request that has not been sent yet.
type command struct {
	method         string
	params, result any
}

// do prepares a command whose result is not needed.
func do[P, R any](c cdp.Command[P, R], params P) command {
	return command{method: c.Method, params: params}
}

// Call sends one command and waits for its result.
func (s *session) Call(ctx context.Context, method string, params, result any) error {
	return s.run(ctx, command{method, params, result})
}

// run sends the commands in order and only then waits for their replies, so
// that together they cost one round trip.
func (s *session) run(ctx context.Context, commands ...command) error {
	if err := s.interrupted(ctx); err != nil {
		return err
	}
	replies := make([]chan *cdproto.Message, len(commands))
	for i, c := range commands {
		msg := &cdproto.Message{SessionID: s.id, Method: cdproto.MethodType(c.method)}
		if c.params != nil {
			var err error
			msg.Params, err = jsonv2.Marshal(c.params, chromedp.DefaultMarshalOptions)
			if err != nil {
				return fmt.Errorf("%s: %w", c.method, err)
			}
		}
		msg.ID, replies[i] = s.conn.expect()
		defer s.conn.forget(msg.ID)
		select {
		case s.conn.outbox <- msg:
		case <-ctx.Done():
			return s.interrupted(ctx)
		case <-s.life.Done():
			return s.interrupted(ctx)
		}
	}
	for i, c := range commands {
		reply, err := receive(ctx, s, replies[i])
		switch {
		case err != nil:
		case reply.Error != nil:
			err = reply.Error
		case c.result != nil:
			err = decode(reply.Result, c.result)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", c.method, err)
		}
	}
	return nil
}

func receive[T any](ctx context.Context, s *session, from <-chan T) (value T, err error) {
	select {
	case value = <-from:
		return value, nil
	case <-ctx.Done():
	case <-s.life.Done():
	}
	return value, s.interrupted(ctx)
}

func (s *session) interrupted(ctx context.Context) error {
	if err := context.Cause(s.life); err != nil {
		return err
	}
	return ctx.Err()
}

// listen calls handle on the goroutine that reads from Chromium, so handle must not block.
func (s *session) listen(method string, handle func(jsonv2.Value)) (stop func()) {
	l := &listener{method, handle}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listeners = append(s.listeners, l)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.listeners = slices.DeleteFunc(s.listeners, func(other *listener) bool { return other == l })
	}
}

func on[E any](s *session, event cdp.Event[E], handle func(E)) (stop func()) {
	return s.listen(event.Method, func(params jsonv2.Value) {
		var e E
		if decode(params, &e) == nil {
			handle(e)
		}
	})
}

func (s *session) publish(method string, params jsonv2.Value) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.listeners {
		if l.method == method {
			l.handle(params)
		}
	}
}

// Subscribe buffers the events of one method until cancel is called or the
// session ends. A subscriber that falls 4,096 events behind loses the next ones.
func (s *session) Subscribe(method string) (events <-chan jsonv2.Value, cancel func()) {
	queue := make(chan jsonv2.Value, 4096)
	stop := s.listen(method, func(params jsonv2.Value) {
		select {
		case queue <- params:
		default:
		}
	})
	ctx, cancel := context.WithCancel(s.life)
	context.AfterFunc(ctx, func() {
		stop()
		close(queue)
	})
	return queue, cancel
}
