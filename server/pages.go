package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

// A pageRequest is what a page's address asks for.
type pageRequest struct {
	spec spec
	task *task.Task
	// engine is the one that the address or the server's defaults name, if any.
	engine string
	// benchmark asks for the scene alone, with no bar.
	benchmark bool
}

func (s *Server) readPageRequest(c *gin.Context) (pageRequest, error) {
	query, err := url.ParseQuery(c.Request.URL.RawQuery)
	if err != nil {
		return pageRequest{}, invalid("bad_request", "the query cannot be read: %v", err)
	}
	// A misspelt mode must not quietly give an agent another page than the one meant.
	mode := strings.ToLower(query.Get("mode"))
	if mode != "" && mode != "benchmark" && suggest.Nearest(mode, []string{"benchmark"}) != "" {
		return pageRequest{}, invalid("bad_request", `unknown mode %.80q; did you mean "benchmark"?`, mode)
	}
	benchmark := mode == "benchmark"
	if !benchmark {
		if err := s.admit(c.Request, forPeople); err != nil {
			return pageRequest{}, err
		}
	}
	var r EpisodeRequest
	if err := setting.ReadQuery(&r, query); err != nil {
		return pageRequest{}, badSetting(err)
	}
	r.Task = strings.Trim(c.Param("task"), "/")
	if r.Task != "" && r.Template != "" {
		return pageRequest{}, invalid("bad_request", "the page of a named task takes no template, since whether it fits would tell the task's kind")
	}
	sp, t, err := s.resolve(r)
	return pageRequest{spec: sp, task: t, engine: cmp.Or(r.Engine, s.defaults.Engine), benchmark: benchmark}, err
}

// taskPage starts an episode, and answers with its page.
func (s *Server) taskPage(c *gin.Context) error {
	r, err := s.readPageRequest(c)
	if err != nil {
		return err
	}
	if shown, err := s.showProgress(c, r, forStart); shown || err != nil {
		return err
	}
	page, err := s.page(c.Request.Context(), forStart, r.spec, r.task, nil)
	if err != nil {
		return err
	}
	if c.Request.Method == http.MethodHead { // nobody will play it
		c.Header("Content-Type", htmlType)
		return nil
	}
	opened := ticket{spec: r.spec, viewer: viewer{browser: s.browserOf(c.Request), hasBar: !r.benchmark}}
	s.benchmarks.add(opened.spec, opened.viewer)
	n, dropped, err := s.store.addTicket(opened)
	if err != nil {
		s.benchmarks.remove(opened.spec, opened.viewer)
		return err
	}
	s.evicted(dropped)
	s.metrics.started[r.spec.library()].Inc()
	id := s.ids.encode(n)
	o := plugins.DocumentOptions{Episode: new(s.link(r.task, EpisodeState{ID: id, Task: r.spec.base.ID}))}
	if !r.benchmark {
		o.Title = r.spec.base.ID + " · ctxserve"
		o.Header, err = s.site.Bar(s.startOf(c, r), id, s.feedbackURL(n))
		if err != nil {
			return err
		}
	}
	s.writePage(c, forStart, r.spec, page, o)
	return nil
}

// episodePage answers with the scene alone, as it now stands.
func (s *Server) episodePage(c *gin.Context) error {
	ep, page, link, err := s.pageOf(c.Request.Context(), c.Param("episode"))
	if err != nil {
		return err
	}
	if c.Request.Method == http.MethodGet {
		s.noteShown(ep, s.browserOf(c.Request))
	}
	s.writePage(c, forPlay, ep.spec, page, plugins.DocumentOptions{Episode: &link})
	return nil
}

// Prepare renders an episode's page ahead of the request for it.
func (s *Server) Prepare(ctx context.Context, id string) error {
	_, _, _, err := s.pageOf(ctx, id)
	return err
}

// Scene returns what a loaded page of the same library and engine needs to show this episode instead.
func (s *Server) Scene(ctx context.Context, id string) (data json.RawMessage, link plugins.Episode, err error) {
	ep, t, st, err := s.lookUp(id)
	if err != nil {
		return nil, link, err
	}
	if swapper, ok := plugins.As[plugins.Swapper](s.renderer(ep.spec)); ok {
		err := plugins.PrepareBrand(ctx, s.renderer(ep.spec), t.Scene)
		return swapper.Data(t.Scene, st.State), s.link(t, st), s.renderFailure(ep.spec, t, err)
	}
	page, err := s.renderer(ep.spec).Render(ctx, t.Scene, st.State)
	return page.Data, s.link(t, st), err
}

func (s *Server) pageOf(ctx context.Context, id string) (*episode, plugins.Page, plugins.Episode, error) {
	ep, t, st, err := s.lookUp(id)
	if err != nil {
		return nil, plugins.Page{}, plugins.Episode{}, err
	}
	page, err := s.page(ctx, forPlay, ep.spec, t, new(st.State.Committed()))
	if err != nil && refusalOf(err).status == http.StatusInternalServerError {
		s.recordFault(ep, err)
	}
	link := s.link(t, st)
	link.Done = s.signalsSuccess(ep, st.Verdict)
	return ep, page, link, err
}

// link connects a page to its episode.
func (s *Server) link(t *task.Task, st EpisodeState) plugins.Episode {
	link := plugins.Episode{
		ID: st.ID, Task: st.Task, Events: s.pageURL(st.ID) + "/events", Seq: st.Seq,
		Open: st.State.OpenTarget() != "", Done: st.Verdict.Success, Toasts: t.Rules.Finish == task.FinishAgent || t.Scene.Undo,
	}
	if link.Toasts {
		link.Last = lastChoice(t.Scene, st.Events)
	}
	return link
}
