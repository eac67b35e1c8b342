package server

import (
	"net/http"

	"github.com/ctxserve/ctxserve/task"
)

// pick finds the task that a request names, or else the one that its seed picks.
func (s *Server) pick(r EpisodeRequest) (*task.Task, error) {
	filter := task.Filter{Suite: r.Suite, Split: r.Split, Tier: r.Tier, Template: r.Template, Domain: r.Domain}
	narrows := filter.Narrows()
	switch {
	case r.Task != "":
		t, err := s.Tasks().Get(r.Task)
		if err != nil {
			return nil, refuse(http.StatusNotFound, "unknown_task", "%v", err).as(ErrInvalid)
		}
		if narrows {
			if _, err := s.Tasks().Pick(filter, t.ID); err != nil {
				return nil, invalid("bad_request", "%v", err)
			}
		}
		return t, nil
	case narrows:
		t, err := s.Tasks().Fresh(filter)
		if err != nil {
			return nil, invalid("bad_request", "%v", err)
		}
		return t, nil
	case r.Suite != "":
		tasks, err := s.Tasks().Pick(filter)
		if err != nil {
			return nil, invalid("bad_request", "%v", err)
		}
		return task.DrawFor(tasks, r.Seed, r.Opener, r.Hazard), nil
	default:
		return nil, invalid("bad_request", "no task was named")
	}
}
