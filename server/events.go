package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
)

// maxEventBytes is far above any event that names real labels.
const maxEventBytes = 16 << 10

// codeTooManyEvents is the one refusal of an event that is no fault. If it were,
// an agent could void an episode that it is losing by making events.
const codeTooManyEvents = "too_many_events"

// nextSeq stands for the seq that the log has come to. No page can send it.
const nextSeq = -1

// An ack is all that a page is told about its episode.
type ack struct {
	Seq  int  `json:"seq"`
	Done bool `json:"done"`
	// Strike is set if a hazard has struck one of the request's events. Those after it were not taken.
	Strike *strike `json:"strike,omitempty"`
}

func (s *Server) postEvents(c *gin.Context) error {
	id := c.Param("episode")
	ep, err := s.episode(id)
	if errors.Is(err, ErrUnavailable) {
		n, _ := s.ids.decode(id) // episode has checked it
		s.store.turnAway(n)
	}
	if err != nil {
		return err
	}
	reply, err := s.receive(c, ep)
	if err != nil {
		// A page sends again after a 5xx or a broken upload, and gives up after anything else.
		if r := refusalOf(err); r.status < http.StatusInternalServerError && r != errBrokenBody && r.Code != codeTooManyEvents {
			s.recordFault(ep, err)
		}
		return err
	}
	c.JSON(http.StatusOK, reply)
	return nil
}

func (s *Server) receive(c *gin.Context, ep *episode) (ack, error) {
	body, err := s.readBody(c)
	if err != nil {
		return ack{}, err
	}
	events, err := decodeEvents(body)
	if err != nil {
		return ack{}, err
	}
	reply, err := s.appendEvents(ep, events)
	return reply, cmp.Or(ep.awaitOnEnd(c.Request.Context()), err)
}

// decodeEvents reads {"events":[...]}, or one bare event. The events that it
// returns are of bounded size, and their values can be compared with ==.
func decodeEvents(body []byte) ([]scene.Event, error) {
	var batch struct {
		Events []scene.Event `json:"events"`
		scene.Event
	}
	if err := json.Unmarshal(body, &batch); err != nil {
		return nil, badJSON(err)
	}
	bare := batch.Seq != 0 || batch.Type != ""
	if bare == (batch.Events != nil) {
		return nil, invalid("bad_event", `the body must be either {"events":[...]} or one event`)
	}
	if bare {
		batch.Events = []scene.Event{batch.Event}
	}
	for _, e := range batch.Events {
		switch e.Value.(type) {
		case nil, bool, string:
		default:
			return nil, invalid("bad_event", "seq %d: a value is a boolean or a string", e.Seq)
		}
		if e.Seq < 1 || e.Type == "" {
			return nil, invalid("bad_event", "an event needs a type, and a seq from 1 up")
		}
		if e.Type == scene.EventHazard || e.Hazard != nil {
			return nil, invalid("bad_event", "seq %d: only the server may author a hazard", e.Seq)
		}
		if eventBytes(e) > maxEventBytes {
			return nil, refuse(http.StatusRequestEntityTooLarge, "too_large", "seq %d: an event may take at most %d bytes", e.Seq, maxEventBytes)
		}
	}
	return batch.Events, nil
}

// eventBytes estimates the memory that an event takes.
func eventBytes(e scene.Event) int64 {
	const event, text = 96, 16
	value, _ := e.Value.(string)
	n := event + len(e.Type) + len(e.Target) + len(value)
	for _, step := range e.Path {
		n += text + len(step)
	}
	if h := e.Hazard; h != nil {
		n += event + len(h.Error) + len(h.Comment.Text) + 3*text*len(h.Order) // the ids are the scene's own
	}
	return int64(n)
}

// appendEvents takes events in order, up to the first that it must refuse.
func (s *Server) appendEvents(ep *episode, events []scene.Event) (ack, error) {
	ep.mu.Lock()
	before := len(ep.log)
	verdict, err := s.fold(ep, events)
	if errors.Is(err, ErrUnavailable) {
		ep.awaited = max(ep.awaited, min(events[len(events)-1].Seq, s.limits.Events))
	}
	reply := ack{Seq: len(ep.log), Done: s.signalsSuccess(ep, verdict)}
	if reply.Seq > before {
		ep.updated = time.Now()
		ep.wake()
		s.metrics.events.Add(float64(reply.Seq - before))
	}
	if err == nil && ep.predatesStrike(events) {
		reply.Seq = ep.struck + 1
		reply.Strike, err = s.strikeOf(ep)
	} else if verdict.Claim != "" && len(events) > 0 {
		reply.Seq = events[len(events)-1].Seq // the page may not know of the claim, and has nothing left to catch up with
	}
	if !verdict.Final() || !ep.ended.IsZero() {
		ep.mu.Unlock()
		return reply, err
	}
	callOnEnd, endErr := s.end(ep)
	ep.mu.Unlock()
	s.store.markEnded(ep)
	if verdict.Success {
		s.metrics.solved[ep.spec.library()].Inc()
	}
	callOnEnd()
	return reply, cmp.Or(err, endErr)
}

// fold needs the caller to hold ep.mu. The verdict is right even if there is an error.
// A claim closes the log: it may have taken the seq that the page will use next.
func (s *Server) fold(ep *episode, events []scene.Event) (check.Verdict, error) {
	if ep.gone {
		return check.Verdict{}, errEpisodeGone
	}
	j, err := s.judge(ep)
	if err != nil {
		return check.Verdict{}, err
	}
	for _, e := range events {
		if len(ep.log) > 0 && ep.log[len(ep.log)-1].Type == scene.EventFinish && j.Verdict().Claim != "" {
			break
		}
		if e.Seq == nextSeq {
			if j.Verdict().Final() {
				break
			}
			e.Seq = len(ep.log) + 1
		}
		err = s.addEvent(ep, j, e)
		if err != nil || e.Seq == ep.struck {
			break
		}
	}
	return j.Verdict(), err
}

func (s *Server) addEvent(ep *episode, j *check.Judge, e scene.Event) error {
	next, size := len(ep.log)+1, eventBytes(e)
	switch {
	case e.Seq < next && sameEvent(e, ep.log[e.Seq-1]), e.Seq == ep.struck && sameEvent(e, ep.log[e.Seq]):
		return nil
	case e.Seq < next:
		return refuse(http.StatusConflict, "event_conflict", "seq %d is already another event; is this episode open in two pages?", e.Seq)
	case next > s.limits.Events:
		return refuse(http.StatusConflict, codeTooManyEvents, "this episode is at its limit of %d events", s.limits.Events)
	case e.Seq > next:
		return refuse(http.StatusConflict, "event_gap", "expected seq %d, got %d", next, e.Seq)
	case s.logBytes.Load()+size > s.limits.LogBytes:
		return unavailable("logs_full", "the server's event logs are at their limit of %d bytes; delete finished episodes", s.limits.LogBytes)
	}
	played, err := j.Play(e)
	if err != nil {
		return refuse(http.StatusConflict, "event_rejected", "%v", err)
	}
	if played[0].Type == scene.EventHazard {
		ep.struck, size = e.Seq, size+eventBytes(played[0])
	}
	ep.log = append(ep.log, played...)
	ep.logBytes += size
	s.logBytes.Add(size)
	return nil
}

func sameEvent(a, b scene.Event) bool {
	return a.Type == b.Type && a.Target == b.Target && a.Value == b.Value && slices.Equal(a.Path, b.Path)
}
