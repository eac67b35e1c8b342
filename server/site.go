package server

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/site"
	"github.com/ctxserve/ctxserve/plugins"
)

func (s *Server) gallery(c *gin.Context) error {
	page, err := s.site.Gallery(s.Tasks(), c.Request.URL.Query())
	if err != nil {
		return err
	}
	c.Data(http.StatusOK, htmlType, page)
	return nil
}

// preview serves a task's page with no scripts and no episode, for the gallery.
func (s *Server) preview(c *gin.Context) error {
	r, err := s.readPageRequest(c)
	if err != nil {
		return err
	}
	if shown, err := s.showProgress(c, r, forPreview); shown || err != nil {
		return err
	}
	page, err := s.page(c.Request.Context(), forPreview, r.spec, r.task, nil)
	if err != nil {
		return err
	}
	page.Scripts, page.Data = nil, nil
	s.writePage(c, forPreview, r.spec, page, plugins.DocumentOptions{})
	return nil
}

func (s *Server) errorPage(c *gin.Context, r *refusal) {
	page, err := s.site.ErrorPage(c.Request.URL, r.status, r.Code, r.Message)
	if err != nil || strings.HasPrefix(c.GetHeader("Accept"), "application/json") {
		c.JSON(r.status, gin.H{"error": r})
		return
	}
	c.Data(r.status, htmlType, page)
}

// startOf describes a page as the site links to it.
func (s *Server) startOf(c *gin.Context, r pageRequest) site.Start {
	others := r.spec.settings.Value()
	others.Library, others.Engine = "", ""
	others.Hazard = c.Query(setting.Hazard.Name) // a page tells of none that its own address does not
	from, _ := url.ParseQuery(c.Query("from"))   // what cannot be read filters nothing
	return site.Start{
		Task: r.task, Library: r.spec.library(), Engine: strings.ToLower(r.engine), Seed: r.spec.seed,
		Others: setting.Query(&others), From: site.From(from),
	}
}

func (s *Server) nextTask(c *gin.Context) error {
	r, err := s.readPageRequest(c)
	if err != nil {
		return err
	}
	c.Redirect(http.StatusSeeOther, s.site.Next(s.Tasks(), s.startOf(c, r)))
	return nil
}

// barBit makes of an episode's serial the key to its feedback. Only a page with a bar is given
// that key, so an agent that knows its episode's id cannot ask how it is doing.
const barBit serial = 1 << 62

func (s *Server) feedbackURL(n serial) string { return s.prefix + "/bar/" + s.ids.encode(n|barBit) }

// feedback answers with what a person's bar shows.
func (s *Server) feedback(c *gin.Context) error {
	n, err := s.ids.decode(c.Param("key"))
	if err != nil || n&barBit == 0 {
		return errUnknownEpisode
	}
	ep, t, st, err := s.lookUp(s.ids.encode(n &^ barBit))
	if err != nil {
		return err
	}
	if s.withholdsFeedback(ep) {
		c.JSON(http.StatusOK, site.Withheld(st.Seq))
		return nil
	}
	if err := ep.awaitOnEnd(c.Request.Context()); err != nil {
		return err
	}
	feedback, err := site.Explain(t, st.Events)
	if err != nil {
		return err
	}
	c.JSON(http.StatusOK, feedback)
	return nil
}
