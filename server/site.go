package server

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/site"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/task"
)

func (s *Server) gallery(c *gin.Context) error {
	page, err := s.site.Gallery(s.Tasks(), c.Request.URL.Query())
	if err == nil {
		c.Data(http.StatusOK, htmlType, page)
	}
	return err
}

// preview serves a task's page with no scripts and no episode, for the gallery.
func (s *Server) preview(c *gin.Context) error {
	sp, t, _, err := s.askedFor(c)
	if err != nil {
		return err
	}
	page, err := s.page(c.Request.Context(), forPreview, sp, t, nil)
	if err == nil {
		writePage(c, page, nil)
	}
	return err
}

func (s *Server) errorPage(c *gin.Context, r *refusal) {
	page, err := s.site.ErrorPage(c.Request.URL, r.status, r.Code, r.Message)
	if err != nil || strings.HasPrefix(c.GetHeader("Accept"), "application/json") {
		c.JSON(r.status, gin.H{"error": r})
		return
	}
	c.Data(r.status, htmlType, page)
}

// startOf describes sp as the site links to it.
func (s *Server) startOf(c *gin.Context, sp spec, t *task.Task) site.Start {
	others := s.request(sp)
	engine := others.Engine
	if engine == "" && s.defaults.Engine != "" {
		engine = plugins.EngineShared
	}
	others.Task, others.Library, others.Engine, others.Seed = "", "", "", 0
	from, _ := url.ParseQuery(c.Query("from")) // what cannot be read filters nothing
	return site.Start{Task: t, Library: s.libraries[sp.lib].Name, Engine: engine, Seed: sp.seed, Others: setting.Query(&others), From: site.From(from)}
}

func (s *Server) nextTask(c *gin.Context) error {
	sp, t, _, err := s.askedFor(c)
	if err == nil {
		c.Redirect(http.StatusSeeOther, s.site.Next(s.Tasks(), s.startOf(c, sp, t)))
	}
	return err
}

// barBit makes of an episode's serial the key to its account. Only a person's page is given
// that key, so an agent that knows its episode's id cannot ask how it is doing.
const barBit serial = 1 << 62

func (s *Server) accountURL(n serial) string { return s.prefix + "/bar/" + s.ids.encode(n|barBit) }

func (s *Server) account(c *gin.Context) error {
	n, err := s.ids.decode(c.Param("key"))
	if err != nil || n&barBit == 0 {
		return errUnknownEpisode
	}
	ep, t, st, err := s.standing(s.ids.encode(n &^ barBit))
	if err == nil {
		err = ep.awaitReport(c.Request.Context())
	}
	if err != nil {
		return err
	}
	account, err := site.Explain(t, st.Events)
	if err == nil {
		c.JSON(http.StatusOK, account)
	}
	return err
}
