package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	floodConnections = 32
	startsTarget     = 0.2
	rssTarget        = 500e6
)

func (s *serving) measureStarts(ctx context.Context, server *serverProcess) error {
	page := func(n int64) string { return taskPath(s.tasks[n%int64(len(s.tasks))], "") }
	withGoal := func(n int64) string { return "/task/" + s.tasks[n%int64(len(s.tasks))] }
	floods := []*flood{
		{name: "/health", url: server.url, path: func(int64) string { return "/health" }},
		{name: "/task/{id}, benchmark mode, gzip", url: server.url, path: page, gzip: true},
		{name: "/task/{id}, benchmark mode, uncompressed", url: server.url, path: page},
		{name: "/task/{id}, with its goal, uncompressed", url: server.url, path: withGoal},
	}
	if s.peer != "" {
		floods = append(floods, &flood{
			name: "peer, the task API that each episode needs", url: s.peer, gzip: true, redial: true,
			path: func(int64) string { return "/api/tasks/context_menu?bench=v2" },
		})
	}
	for range s.size(3, 1) { // in turns, so that a busy spell does not fall on one alone
		for _, f := range floods {
			if err := f.run(ctx, floodConnections, time.Duration(s.size(2000, 300))*time.Millisecond); err != nil {
				return err
			}
		}
	}
	rows := [][]string{{fmt.Sprintf("Episode starts, %d connections", floodConnections), "Answers a second", "Of /health (at least 0.2x)"}}
	for i, f := range floods {
		if f.refused.Load() > 0 {
			return fmt.Errorf("%s: %d requests got a 503", f.name, f.refused.Load())
		}
		ratio := ""
		if share := f.rate() / floods[0].rate(); i > 0 && f.url == server.url {
			ratio = judged(share, share >= startsTarget)
		}
		rows = append(rows, []string{f.name, fmt.Sprintf("%.1f", f.rate()), ratio})
	}
	s.table(rows...)
	return nil
}

// measureMemory first fills the caches with fresh seeds, which are slow to
// render, and then adds a flood of starts.
func (s *serving) measureMemory(ctx context.Context, server *serverProcess) error {
	page := func(n int64) string {
		return taskPath(s.tasks[n/int64(len(s.libraries))%int64(len(s.tasks))], s.libraries[n%int64(len(s.libraries))])
	}
	starts := &flood{url: server.url, path: page, gzip: true}
	seeds := &flood{url: server.url, path: func(n int64) string { return fmt.Sprintf("%s&seed=%d", page(n), n) }, gzip: true}
	span := time.Duration(s.size(30, 1)) * time.Second
	if err := seeds.run(ctx, 8, span); err != nil {
		return err
	}
	group, flooding := errgroup.WithContext(ctx)
	group.Go(func() error { return starts.run(flooding, floodConnections, span) })
	group.Go(func() error { return seeds.run(flooding, 8, span) })
	if err := group.Wait(); err != nil {
		return err
	}
	peak, verdict := "unknown on this system", ""
	if rss, ok := server.peakRSS(); ok {
		peak, verdict = megabytes(rss), atMost(rss/rssTarget, 1)
	}
	s.table(
		[]string{"Memory, after all of the above", "Starts", "Fresh seeds", "Refused", "Peak RSS", "Of 500 MB (at most 1x)"},
		[]string{
			strings.Join(s.libraries, ", "), fmt.Sprint(starts.answered.Load()), fmt.Sprint(seeds.answered.Load()),
			fmt.Sprint(starts.refused.Load() + seeds.refused.Load()), peak, verdict,
		},
	)
	return nil
}

// A flood sends requests back to back on kept-alive connections. It writes to
// sockets itself: an http.Client would take much of the processor, and so hide
// the difference between two routes.
type flood struct {
	name, url string
	// path gives the nth request's, from 1.
	path func(n int64) string
	gzip bool
	// redial forgives a server that drops a kept-alive connection, as Node does when it is busy for five seconds.
	redial bool

	sent, answered, refused atomic.Int64
	took                    time.Duration
}

func (f *flood) rate() float64 { return float64(f.answered.Load()) / f.took.Seconds() }

// run sends for that long, and then waits for the last answers.
func (f *flood) run(ctx context.Context, connections int, span time.Duration) error {
	base, err := url.Parse(f.url)
	if err != nil || base.Scheme != "http" || base.Port() == "" {
		return fmt.Errorf("%q is not a URL such as http://127.0.0.1:3002", f.url)
	}
	start := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for range connections {
		group.Go(func() error {
			for {
				if err := f.send(ctx, base, start.Add(span)); !errors.Is(err, errDropped) {
					return err
				}
			}
		})
	}
	err = group.Wait()
	f.took += time.Since(start)
	return err
}

var errDropped = errors.New("the server dropped a kept-alive connection")

func (f *flood) send(ctx context.Context, base *url.URL, until time.Time) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", base.Host)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if err := conn.SetDeadline(until.Add(5 * time.Minute)); err != nil {
		return err
	}
	headers := " HTTP/1.1\r\nHost: " + base.Host + "\r\n"
	if f.gzip {
		headers += "Accept-Encoding: gzip\r\n"
	}
	replies := bufio.NewReaderSize(conn, 128<<10)
	for reused := false; time.Now().Before(until); reused = true {
		path := base.Path + f.path(f.sent.Add(1))
		status := 0
		if _, err = io.WriteString(conn, "GET "+path+headers+"\r\n"); err == nil {
			status, err = drain(http.ReadResponse(replies, nil))
		}
		switch {
		case err != nil && reused && f.redial:
			return errDropped
		case err != nil:
			return fmt.Errorf("GET %s: %w", path, err)
		case status == http.StatusOK:
			f.answered.Add(1)
		case status == http.StatusServiceUnavailable:
			f.refused.Add(1)
		default:
			return fmt.Errorf("GET %s: status %d", path, status)
		}
	}
	return nil
}

func fetchOnce(ctx context.Context, url string) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return 0, err
	}
	request.Close = true
	return drain(http.DefaultClient.Do(request))
}

func drain(response *http.Response, err error) (status int, _ error) {
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}
