package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"html"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// The holes in a page's stencil. One render serves every episode and both modes.
const (
	holeEpisode = iota
	holeID
	holeTitle
	holeHeader
	holes
)

// standIn is the episode in a stencil. It and the other markers are random, so
// that no task's text can hold one.
var (
	standIn = plugins.Episode{ID: rand.Text()}
	markers = [holes]string{holeEpisode: string(episodeJSON(standIn)), holeID: standIn.ID, holeTitle: rand.Text(), holeHeader: rand.Text()}
)

// episodeJSON is safe inside a script element, since Marshal escapes "<".
func episodeJSON(e plugins.Episode) []byte {
	data, _ := json.Marshal(e) // strings, a number and booleans cannot fail
	return data
}

// askedFor reads the task and the settings in a page's address.
func (s *Server) askedFor(c *gin.Context) (sp spec, t *task.Task, benchmark bool, err error) {
	request, benchmark, err := parsePageQuery(c.Request.URL.RawQuery)
	if err == nil {
		request.Task = strings.Trim(c.Param("task"), "/")
		sp, t, err = s.resolve(request)
	}
	return sp, t, benchmark, err
}

func (s *Server) taskPage(c *gin.Context) error {
	sp, t, benchmark, err := s.askedFor(c)
	if err != nil {
		return err
	}
	page, err := s.page(c.Request.Context(), forStart, sp, t, nil)
	if err != nil {
		return err
	}
	if c.Request.Method == http.MethodHead { // nobody will play it
		c.Header("Content-Type", htmlType)
		return nil
	}
	n, dropped, err := s.store.addTicket(sp)
	if err != nil {
		return err
	}
	s.evicted(dropped)
	s.metrics.started[sp.lib].Inc()
	id := s.ids.encode(n)
	fills := s.fills(s.link(t, EpisodeState{ID: id, Task: sp.base.ID}))
	if !benchmark {
		fills[holeTitle] = []byte(html.EscapeString(sp.base.ID) + " · ctxserve")
		fills[holeHeader] = s.site.Bar(s.startOf(c, sp, t), id, s.accountURL(n))
	}
	writePage(c, page, fills)
	return nil
}

func parsePageQuery(raw string) (r EpisodeRequest, benchmark bool, err error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return r, false, invalid("bad_request", "the query cannot be read: %v", err)
	}
	if err := setting.ReadQuery(&r, query); err != nil {
		return r, false, badSetting(err)
	}
	// A misspelt mode must not quietly give an agent another page than the one meant.
	mode := strings.ToLower(query.Get("mode"))
	if mode != "" && mode != "benchmark" && suggest.Nearest(mode, []string{"benchmark"}) != "" {
		return r, false, invalid("bad_request", `unknown mode %.80q; did you mean "benchmark"?`, mode)
	}
	return r, mode == "benchmark", nil
}

func (s *Server) episodePage(c *gin.Context) error {
	ep, page, link, err := s.pageOf(c.Request.Context(), c.Param("episode"))
	if err != nil {
		return err
	}
	ep.mu.Lock()
	ep.shown = ep.shown || c.Request.Method == http.MethodGet
	ep.mu.Unlock()
	writePage(c, page, s.fills(link))
	return nil
}

// Prepare renders an episode's page ahead of the request for it.
func (s *Server) Prepare(ctx context.Context, id string) error {
	_, _, _, err := s.pageOf(ctx, id)
	return err
}

// Scene returns what a loaded page of the same library and engine needs to show this episode instead.
func (s *Server) Scene(ctx context.Context, id string) (data json.RawMessage, link plugins.Episode, err error) {
	ep, t, st, err := s.standing(id)
	if err != nil {
		return nil, link, err
	}
	if swapper, ok := s.renderer(ep.spec).(plugins.Swapper); ok {
		return swapper.Data(t.Scene, st.State), s.link(t, st), nil
	}
	page, err := s.renderer(ep.spec).Render(ctx, t.Scene, st.State)
	return page.Data, s.link(t, st), err
}

func (s *Server) pageOf(ctx context.Context, id string) (*episode, *stencil, plugins.Episode, error) {
	ep, t, st, err := s.standing(id)
	if err != nil {
		return nil, nil, plugins.Episode{}, err
	}
	page, err := s.page(ctx, forPlay, ep.spec, t, new(st.State.Committed()))
	if err != nil && refusalOf(err).status == http.StatusInternalServerError {
		s.recordFault(ep, err)
	}
	return ep, page, s.link(t, st), err
}

// link connects a page to its episode.
func (s *Server) link(t *task.Task, st EpisodeState) plugins.Episode {
	link := plugins.Episode{
		ID: st.ID, Task: st.Task, Events: s.pageURL(st.ID) + "/events", Seq: st.Seq, Open: st.State.OpenTarget() != "", Done: st.Verdict.Success,
		Toasts: t.Rules.Finish == task.FinishAgent,
	}
	choices := []scene.EventType{scene.EventActivate, scene.EventCheck, scene.EventRadio, scene.EventConfirm, scene.EventCancel}
	for i := len(st.Events) - 1; i >= 0 && link.Toasts && link.Last == nil; i-- {
		if slices.Contains(choices, st.Events[i].Type) {
			link.Last = &st.Events[i]
		}
	}
	return link
}

// fills returns what goes in the holes of a page that shows the scene alone.
func (s *Server) fills(e plugins.Episode) [][]byte {

	return [][]byte{holeEpisode: episodeJSON(e), holeID: []byte(e.ID), holeTitle: []byte("ctxserve"), holeHeader: nil}
}

// page returns t's scene with that committed state, or if it is nil the initial one.
func (s *Server) page(ctx context.Context, why purpose, sp spec, t *task.Task, committed *scene.State) (*stencil, error) {
	key := pageKey{spec: sp, preview: why == forPreview}
	if committed != nil && !reflect.DeepEqual(*committed, t.Scene.Initial()) {
		data, err := json.Marshal(committed)
		if err != nil {
			return nil, err
		}
		key.state = sha256.Sum256(data)
	}
	page, hit, err := s.pages.get(ctx, flight{
		key: key, purpose: why,
		prepare: func() error { return s.renderFailure(sp.lib, t, s.renderer(sp).Prepare(s.ctx)) },
		render: func() (*stencil, error) {
			if committed == nil {
				return s.render(key, t, t.Scene.Initial())
			}
			return s.render(key, t, *committed)
		},
	})
	if hit {
		s.metrics.cacheHits.Inc()
	}
	return page, err
}

func (s *Server) render(key pageKey, t *task.Task, st scene.State) (*stencil, error) {
	start := time.Now()
	page, err := s.renderer(key.spec).Render(s.ctx, t.Scene, st)
	s.metrics.renders[key.lib].Observe(time.Since(start).Seconds())
	if err != nil {
		return nil, s.renderFailure(key.lib, t, err)
	}
	o := plugins.DocumentOptions{AssetURL: s.prefix + "/assets/" + url.PathEscape(s.libraries[key.lib].Name) + "/"}
	if key.preview {
		page.Scripts, page.Data = nil, nil
	} else {
		o.Episode, o.Title, o.Header = &standIn, markers[holeTitle], markers[holeHeader]
	}
	return newStencil(page.Document(o), markers[:]), nil
}

// renderFailure logs and words a renderer's error, if there is one.
func (s *Server) renderFailure(lib uint8, t *task.Task, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, context.Canceled) && s.ctx.Err() != nil {
		return errClosed
	}
	name := s.libraries[lib].Name
	s.metrics.renderFailures.Inc()
	s.log.Error("could not render a page", "task", t.ID, "lib", name, "seed", t.Seed, "error", err)
	return refuse(http.StatusInternalServerError, "render_failed", "%s could not render %s: %v", name, t.ID, err)
}

var pageBuffers = sync.Pool{New: func() any { return new([]byte) }}

func writePage(c *gin.Context, page *stencil, fills [][]byte) {
	buffer := pageBuffers.Get().(*[]byte)
	defer pageBuffers.Put(buffer)
	c.Header("Vary", "Accept-Encoding")
	if accepts(c.Request, "gzip") {
		c.Header("Content-Encoding", "gzip")
		*buffer = page.appendGzip((*buffer)[:0], fills)
	} else {
		*buffer = page.appendPlain((*buffer)[:0], fills)
	}
	c.Header("Content-Length", strconv.Itoa(len(*buffer)))
	c.Data(http.StatusOK, htmlType, *buffer)
}
