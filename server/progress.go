package server

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/site"
	"github.com/ctxserve/ctxserve/plugins"
)

// This file tells people and programs how far each library's preparation has come.

const (
	// patience is how long a library may take before a person is shown that they are waiting. A cached one takes less.
	patience = 2 * time.Second
	// failureShownFor is how long a failure is shown to waiting pages, rather than tried again. It outlasts their reloads.
	failureShownFor = 10 * time.Second
)

// showProgress answers a person's browser with a page that reloads itself, if the library is still being prepared.
// An agent is never sent one, since it would cost an observation.
func (s *Server) showProgress(c *gin.Context, r pageRequest, why purpose) (shown bool, err error) {
	lib := s.libraryOf(r.spec)
	if !s.waitingPage || r.benchmark || !strings.Contains(c.GetHeader("Accept"), "text/html") || lib.isPrepared() {
		return false, nil
	}
	p := lib.lastPreparation()
	if !p.hasFailed() || time.Since(p.ended) > failureShownFor {
		p = s.prepare(lib)
	}
	if lib.step() == "" {
		select {
		case <-p.done:
		case <-time.After(time.Until(p.started.Add(patience))):
		}
	}
	if p.isDone() {
		return false, s.renderFailure(r.spec, r.task, p.err)
	}
	page, err := s.site.WaitingPage(site.Wait{
		Library: cmp.Or(lib.Title, lib.Name), Step: lib.step(), Elapsed: time.Since(p.started), InPreview: why == forPreview,
	})
	if err != nil {
		return false, err
	}
	c.Header("Retry-After", "1")
	c.Data(http.StatusServiceUnavailable, htmlType, page)
	return true, nil
}

type libraryStatus struct {
	plugins.Info
	State string `json:"state"`
	Step  string `json:"step,omitempty"`
	Error string `json:"error,omitempty"`
}

func (s *Server) listLibraries(c *gin.Context) error {
	var all []libraryStatus
	for _, lib := range s.offered() {
		status := libraryStatus{Info: lib.Info}
		switch p := lib.lastPreparation(); {
		case p == nil:
			status.State = "unused"
		case !p.isDone():
			status.State, status.Step = "preparing", lib.step()
		case p.err != nil:
			status.State, status.Error = "failed", p.err.Error()
		default:
			status.State = "ready"
		}
		all = append(all, status)
	}
	c.JSON(http.StatusOK, gin.H{"libraries": all})
	return nil
}
