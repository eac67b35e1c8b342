package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/klauspost/compress/gzhttp"

	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// page returns t's scene with that committed state, or if it is nil the initial one.
func (s *Server) page(ctx context.Context, why purpose, sp spec, t *task.Task, committed *scene.State) (plugins.Page, error) {
	lib := s.libraryOf(sp)
	key := pageKey{spec: sp, digest: lib.Digest}
	if committed != nil && !reflect.DeepEqual(*committed, t.Scene.Initial()) {
		data, err := json.Marshal(committed)
		if err != nil {
			return plugins.Page{}, err
		}
		key.state = sha256.Sum256(data)
	}
	page, hit, err := s.pages.get(ctx, renderJob{
		key: key, purpose: why,
		prepare: func() error {
			return s.renderFailure(sp, t, s.prepareToDraw(lib, t.Scene))
		},
		render: func() (plugins.Page, error) {
			if committed == nil {
				return s.render(lib, sp, t, t.Scene.Initial())
			}
			return s.render(lib, sp, t, *committed)
		},
	})
	if hit {
		s.metrics.cacheHits.Inc()
	}
	return page, err
}

func (s *Server) render(lib *library, sp spec, t *task.Task, st scene.State) (plugins.Page, error) {
	start := time.Now()
	page, err := plugins.InEngine(lib.renderer, sp.engine()).Render(s.ctx, t.Scene, st)
	s.metrics.renders[sp.library()].Observe(time.Since(start).Seconds())
	return page, s.renderFailure(sp, t, err)
}

// renderFailure logs and words a renderer's error, if there is one.
func (s *Server) renderFailure(sp spec, t *task.Task, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, context.Canceled) && s.ctx.Err() != nil {
		return errClosed
	}
	s.metrics.renderFailures.Inc()
	s.log.Error("could not render a page", "task", t.ID, "lib", sp.library(), "seed", t.Seed, "error", err)
	return refuse(http.StatusInternalServerError, "render_failed", "%s could not render %s: %v", sp.library(), t.ID, err)
}

// writePage answers with a page's document, compressed if the client accepts that.
//
// Compressing is most of the cost of a cached page. So pages that anyone may flood take turns on half of
// the processors, which leaves the rest to episodes in play. They are compressed into a buffer, so that a
// client that reads slowly holds no turn.
func (s *Server) writePage(c *gin.Context, why purpose, sp spec, page plugins.Page, o plugins.DocumentOptions) {
	o.AssetURL = s.prefix + "/assets/" + url.PathEscape(sp.library()) + "/"
	document := gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", htmlType)
		_, _ = w.Write(page.Document(o)) // a buffer takes every write
	}))
	buffer := &bufferedResponse{ResponseWriter: c.Writer}
	func() {
		if why != forPlay {
			s.compressing <- struct{}{}
			defer func() { <-s.compressing }()
		}
		document.ServeHTTP(buffer, c.Request)
	}()
	c.Header("Content-Length", strconv.Itoa(buffer.body.Len()))
	c.Data(http.StatusOK, htmlType, buffer.body.Bytes())
}

// A bufferedResponse passes headers on, and holds the body back.
type bufferedResponse struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (r *bufferedResponse) Write(data []byte) (int, error) { return r.body.Write(data) }
