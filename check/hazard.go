package check

import (
	"github.com/ctxserve/ctxserve/internal/hazard"
	"github.com/ctxserve/ctxserve/scene"
)

// A pendingHazard follows a log for the task's hazard, whose plan has no Kind once it has struck. No verdict depends on it.
type pendingHazard struct {
	plan       hazard.Plan
	dismissals int
}

func (h *pendingHazard) note(e scene.Event) {
	switch e.Type {
	case scene.EventHazard:
		h.plan.Kind = ""
	case scene.EventClose, scene.EventCancel:
		h.dismissals++
	default:
	}
}

// Play is Add for an episode that is under way. It numbers e, and puts the task's hazard before it
// if that strikes now. It returns the one or two events that it has added. On an error nothing changes.
func (j *Judge) Play(e scene.Event) ([]scene.Event, error) {
	played := []scene.Event{e}
	if h := j.hazardAt(e); h != nil {
		played = []scene.Event{{Type: scene.EventHazard, Hazard: h}, e}
	}
	for i := range played {
		played[i].Seq = j.seq + 1
		if err := j.Add(played[i]); err != nil {
			return nil, err
		}
	}
	return played, nil
}

func (j *Judge) hazardAt(e scene.Event) *scene.Hazard {
	if j.hazard.plan.Kind == "" || j.final != nil {
		return nil
	}
	after, err := j.goal.Index.Apply(j.state, e)
	if err != nil {
		return nil
	}
	return j.hazard.plan.At(hazard.Moment{Event: e, Before: j.state, After: after, Dismissals: j.hazard.dismissals})
}
