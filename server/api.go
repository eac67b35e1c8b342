package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// maxWait caps one request's wait for an event.
const maxWait = time.Minute

func (s *Server) health(c *gin.Context) error {
	select {
	case <-s.preloaded:
		if s.preloadErr == nil && s.ctx.Err() == nil {
			c.Data(http.StatusOK, jsonType, []byte(`{"status":"healthy"}`))
			return nil
		}
	default:
	}
	c.Data(http.StatusServiceUnavailable, jsonType, []byte(`{"status":"unhealthy"}`))
	return nil
}

type taskSummary struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Goal     string `json:"goal"`
	Library  string `json:"lib"`
	Template string `json:"template"`
	Layout   string `json:"layout"`
	Bucket   string `json:"difficulty"`
	Tier     string `json:"tier"`
	Derived  bool   `json:"derived"`
	Suite    string `json:"suite,omitempty"`
	Split    string `json:"split,omitempty"`
	scene.Look
}

func (s *Server) listTasks(c *gin.Context) error {
	var filter task.Filter
	if err := setting.ReadQuery(setting.ForFilter(&filter), c.Request.URL.Query()); err != nil {
		return badSetting(err)
	}
	picked, _ := s.Tasks().Pick(filter) // that none fits is an empty list
	tasks := []taskSummary{}
	for _, t := range picked {
		tasks = append(tasks, taskSummary{
			ID: t.ID, Name: t.Name, Goal: t.Goal, Library: s.libraries[s.defaultLibrary(t)].Name, Template: t.Template,
			Layout: t.Claims.Layout, Bucket: t.Bucket, Tier: t.Tier, Derived: t.Derived, Look: t.Scene.Look.Over(scene.Look{}),
			Suite: t.Suite, Split: t.InSplit(),
		})
	}
	c.JSON(http.StatusOK, gin.H{"tasks": tasks})
	return nil
}

func (s *Server) createEpisode(c *gin.Context) error {
	body, err := s.readBody(c)
	if err != nil {
		return err
	}
	request, err := decodeEpisodeRequest(body)
	if err != nil {
		return err
	}
	episode, err := s.Start(request)
	if err != nil {
		return err
	}
	c.Header("Location", s.prefix+"/api/v1/episodes/"+episode.ID)
	c.JSON(http.StatusCreated, episode)
	return nil
}

// decodeEpisodeRequest refuses unknown keys, since a misspelt seed or factor
// would otherwise measure the wrong thing without a word.
func decodeEpisodeRequest(body []byte) (EpisodeRequest, error) {
	var r EpisodeRequest
	var given map[string]json.RawMessage
	if err := json.Unmarshal(body, &given); err != nil {
		return r, badJSON(err)
	}
	unknown, err := setting.ReadJSON(&r, given)
	if len(unknown) > 0 {
		return r, invalid("bad_request", "unknown key %.80q%s", unknown[0], suggest.Hint(unknown[0], setting.Names(&r)))
	} else if err != nil {
		return r, badSetting(err)
	}
	return r, nil
}

func (s *Server) getEpisode(c *gin.Context) error {
	ep, t, err := s.episodeAndTask(c.Param("episode"))
	if err != nil {
		return err
	}
	ep.mu.Lock()
	fault := ep.standingFault()
	ep.mu.Unlock()
	c.JSON(http.StatusOK, struct {
		Episode
		scene.Look
		Started time.Time      `json:"started"`
		Fault   scene.Optional `json:"fault"`
	}{s.describe(ep, t), t.Scene.Look.Over(scene.Look{}), ep.started.UTC(), scene.Optional(fault)})
	return nil
}

func (s *Server) getEpisodeTask(c *gin.Context) error {
	t, err := s.Task(c.Param("episode"))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := task.Write(&file, []*task.Task{t}); err != nil {
		return err
	}
	c.Data(http.StatusOK, "application/yaml; charset=utf-8", file.Bytes())
	return nil
}

func (s *Server) deleteEpisode(c *gin.Context) error {
	if err := s.Delete(c.Param("episode")); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return nil
}

func (s *Server) finishEpisode(c *gin.Context) error {
	body, err := s.readBody(c)
	if err != nil {
		return err
	}
	var request struct {
		Claim string `json:"claim"`
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return badJSON(err)
	}
	state, err := s.Finish(c.Param("episode"), request.Claim)
	if err == nil {
		c.JSON(http.StatusOK, state)
	}
	return err
}

func (s *Server) getState(c *gin.Context) error {
	after, wait, err := parseWait(c.Query("after"), c.Query("wait"))
	if err != nil {
		return err
	}
	id := c.Param("episode")
	if wait > 0 {
		if err := s.awaitEvent(c.Request.Context(), id, after, wait); err != nil {
			return err
		}
	}
	ep, _, state, err := s.standing(id)
	if err != nil {
		return err
	}
	// The wait has a limit, since OnEnd itself may be the one who asks.
	ctx, cancel := context.WithTimeout(c.Request.Context(), 5*time.Second)
	defer cancel()
	_ = ep.awaitReport(ctx)
	c.JSON(http.StatusOK, struct {
		EpisodeState
		Fault scene.Optional `json:"fault"`
	}{state, scene.Optional(state.Fault)})
	return nil
}

// parseWait gives an after of -1 if there is none.
func parseWait(afterText, waitText string) (after int, wait time.Duration, err error) {
	after = -1
	if afterText != "" {
		if after, err = strconv.Atoi(afterText); err != nil || after < 0 {
			return 0, 0, invalid("bad_request", "after must be a seq from 0 up, not %.80q", afterText)
		}
	}
	if waitText != "" {
		if wait, err = time.ParseDuration(waitText); err != nil || wait < 0 {
			return 0, 0, invalid("bad_request", "wait must be a duration such as 5s, not %.80q", waitText)
		}
	}
	return after, min(wait, maxWait), nil
}

// awaitEvent returns once the episode has an event later than after (if that is
// negative, any new event), or the time is up, or the server is stopping.
func (s *Server) awaitEvent(ctx context.Context, id string, after int, wait time.Duration) error {
	ep, err := s.episode(id)
	if err != nil {
		return err
	}
	changed := ep.changesAfter(&after)
	if changed == nil {
		return nil
	}
	defer s.waiters.Add(-1)
	if s.waiters.Add(1) > int64(s.limits.Waiters) {
		return unavailable("too_many_waiters", "the server is at its limit of %d waiting requests; poll without wait", s.limits.Waiters)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for ; changed != nil; changed = ep.changesAfter(&after) {
		select {
		case <-changed:
		case <-draining(ctx):
			return nil
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// changesAfter returns a channel that the next change closes, or nil if there is
// nothing to wait for. It sets a negative seq to the present one.
func (ep *episode) changesAfter(seq *int) <-chan struct{} {
	ep.mu.Lock()
	defer ep.mu.Unlock()
	if *seq < 0 {
		*seq = len(ep.log)
	}
	if ep.gone || len(ep.log) > *seq {
		return nil
	}
	if ep.changed == nil {
		ep.changed = make(chan struct{})
	}
	return ep.changed
}

var errBrokenBody = refuse(http.StatusRequestTimeout, "broken_body", "the request's body did not arrive whole")

func (s *Server) readBody(c *gin.Context) ([]byte, error) {
	limit := s.limits.BodyBytes
	var body []byte
	if c.Request.ContentLength <= limit {
		var err error
		if body, err = io.ReadAll(io.LimitReader(c.Request.Body, limit+1)); err != nil {
			return nil, errBrokenBody
		}
	}
	if max(c.Request.ContentLength, int64(len(body))) > limit {
		c.Header("Connection", "close")
		return nil, refuse(http.StatusRequestEntityTooLarge, "too_large", "a request's body may take at most %d bytes", limit)
	}
	return body, nil
}

// badJSON words a decoding error without the names of Go's types.
func badJSON(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return invalid("bad_json", "the body is not JSON: %v", err)
	case mismatch.Field == "":
		return invalid("bad_json", "the body must be a JSON object")
	default:
		return invalid("bad_json", "%s cannot be a JSON %.80s", strings.TrimPrefix(mismatch.Field, "Event."), mismatch.Value)
	}
}
