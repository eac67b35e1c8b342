package server

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
)

const (
	jsonType = "application/json; charset=utf-8"
	htmlType = "text/html; charset=utf-8"
)

type route struct {
	method, path string
	audience     audience
	// A page tells of an error in HTML, and any other route in JSON.
	page   bool
	handle func(*gin.Context) error
	// A vital route is served even beyond the limit on connections.
	vital bool
	// A mounted route has a summary. openapi.yaml describes the others.
	mounted bool
	summary string
}

func (s *Server) buildRouter() {
	quietly(func() { s.router = gin.New() })
	s.router.RedirectTrailingSlash = false
	s.router.HandleMethodNotAllowed = true
	s.router.NoRoute(s.handler(route{path: "unknown", audience: forAnyone, handle: s.noRoute}))
	s.router.NoMethod(s.handler(route{path: "unknown", audience: forAnyone, handle: noMethod}))
	const get, post = http.MethodGet, http.MethodPost
	for _, r := range []route{
		{method: get, path: "/", audience: forPeople, page: true, handle: s.gallery},
		{method: get, path: "/task/*task", audience: forAnyone, page: true, handle: s.taskPage}, // with a bar, it is for people
		{method: get, path: "/preview/*task", audience: forPeople, page: true, handle: s.preview},
		{method: get, path: "/next/*task", audience: forPeople, page: true, handle: s.nextTask},
		{method: get, path: "/bar/:key", audience: forAnyone, handle: s.feedback},
		{method: get, path: "/e/:episode", audience: forAnyone, page: true, handle: s.episodePage},
		{method: post, path: "/e/:episode/events", audience: forAnyone, vital: true, handle: s.postEvents},
		{method: get, path: "/assets/:lib/*file", audience: forAnyone, handle: s.asset},
		{method: get, path: "/health", audience: forAnyone, vital: true, handle: s.health},
		{method: get, path: "/api/v1/libraries", handle: s.listLibraries},
		{method: get, path: "/api/v1/tasks", handle: s.listTasks},
		{method: post, path: "/api/v1/episodes", handle: s.createEpisode},
		{method: get, path: "/api/v1/episodes/:episode", handle: s.getEpisode},
		{method: http.MethodDelete, path: "/api/v1/episodes/:episode", handle: s.deleteEpisode},
		{method: post, path: "/api/v1/episodes/:episode/finish", handle: s.finishEpisode},
		{method: get, path: "/api/v1/episodes/:episode/state", handle: s.getState},
		{method: get, path: "/api/v1/episodes/:episode/task", handle: s.getEpisodeTask},
		{method: get, path: "/metrics", handle: handleWith(s.metrics.handler())},
		{method: get, path: "/openapi.json", audience: forClients, handle: s.openAPI},
	} {
		s.add(r)
	}
}

// Mount adds a route, such as POST /step, under the server's prefix. It sits
// behind the API's checks of the token, Host, Origin and browsers, its body is
// capped, and /openapi.json lists it with that summary. Call Mount before serving;
// it panics if the route is taken.
func (s *Server) Mount(method, path, summary string, h http.Handler) {
	s.add(route{method: method, path: path, mounted: true, summary: summary, handle: handleWith(http.MaxBytesHandler(h, s.limits.BodyBytes))})
}

func handleWith(h http.Handler) func(*gin.Context) error {
	return func(c *gin.Context) error {
		h.ServeHTTP(c.Writer, c.Request)
		return nil
	}
}

func (s *Server) add(r route) {
	quietly(func() {
		s.router.Handle(r.method, s.prefix+r.path, s.handler(r))
		if r.method == http.MethodGet && !r.mounted {
			s.router.HEAD(s.prefix+r.path, s.handler(r))
		}
	})
	s.routes = append(s.routes, r)
}

var ginMode sync.Mutex

// quietly runs f outside gin's debug mode, which would print on stdout. The mode
// is global, so it is put back for the sake of a program that uses gin itself.
func quietly(f func()) {
	ginMode.Lock()
	defer ginMode.Unlock()
	if gin.IsDebugging() {
		gin.SetMode(gin.ReleaseMode)
		defer gin.SetMode(gin.DebugMode)
	}
	f()
}

// handler gives a route the checks, error replies, metrics and logging that all share.
func (s *Server) handler(r route) gin.HandlerFunc {
	name := openAPIPath(r.path)
	return func(c *gin.Context) {
		start := time.Now()
		c.Header("X-Content-Type-Options", "nosniff")
		c.Header("Cache-Control", "no-store")
		err := s.checkConnection(c.Writer, c.Request, r.vital)
		if err == nil {
			err = s.admit(c.Request, r.audience)
		}
		if err == nil {
			err = s.recovering(c, r.handle)
		}
		if err != nil && !c.Writer.Written() {
			s.reject(c, r.page, refusalOf(err))
		}
		status, took := c.Writer.Status(), time.Since(start)
		s.metrics.observe(name, status, took)
		if s.log.Enabled(context.Background(), slog.LevelDebug) {
			s.log.Debug("request", "method", c.Request.Method, "path", c.Request.URL.Path, "status", status, "took", took)
		}
	}
}

func (s *Server) recovering(c *gin.Context, handle func(*gin.Context) error) (err error) {
	defer func() {
		cause := recover()
		if cause == http.ErrAbortHandler { //nolint:errorlint // net/http compares it this way
			panic(cause)
		}
		if cause != nil {
			s.log.Error("panic in a handler", "path", c.Request.URL.Path, "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("the server failed: %v", cause)
		}
	}()
	return handle(c)
}

func (s *Server) reject(c *gin.Context, asPage bool, r *refusal) {
	switch {
	case r.status == http.StatusServiceUnavailable:
		c.Header("Retry-After", "1")
	case r == errSignIn:
		c.Header("WWW-Authenticate", `Basic realm="ctxserve", charset="UTF-8"`) // a browser then asks for the password
	case r.status == http.StatusUnauthorized:
		c.Header("WWW-Authenticate", "Bearer")
	}
	if asPage {
		s.errorPage(c, r)
		return
	}
	c.JSON(r.status, gin.H{"error": r})
}

func (s *Server) noRoute(c *gin.Context) error {
	if s.prefix != "" && c.Request.URL.Path == s.prefix {
		c.Redirect(http.StatusTemporaryRedirect, s.prefix+"/")
		return nil
	}
	err := refuse(http.StatusNotFound, "not_found", "nothing is served at %.200q", c.Request.URL.Path)
	if c.GetHeader("Sec-Fetch-Mode") == "navigate" {
		s.errorPage(c, err)
		return nil
	}
	return err
}

func noMethod(c *gin.Context) error {
	return refuse(http.StatusMethodNotAllowed, "method_not_allowed", "this route takes %s", c.Writer.Header().Get("Allow"))
}
