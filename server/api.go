package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

func (s *Server) health(c *gin.Context) error {
	unprepared := func(name string) bool { return !s.offered().named(name).isPrepared() }
	if s.ctx.Err() == nil && !slices.ContainsFunc(s.preloaded, unprepared) {
		c.Data(http.StatusOK, jsonType, []byte(`{"status":"healthy"}`))
		return nil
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
			ID: t.ID, Name: t.Name, Goal: t.Goal, Library: s.defaultLibrary(t), Template: t.Template,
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
	episode, err := s.StartWhenReady(c.Request.Context(), request)
	if err != nil {
		return err
	}
	c.Header("Location", s.prefix+"/api/v1/episodes/"+episode.ID)
	episode.Template = request.Template // see getEpisode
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
	}
	if err != nil {
		return r, badSetting(err)
	}
	return r, nil
}

// getEpisode leaves the template out until the episode has ended, since it can tell that the task cannot be done.
func (s *Server) getEpisode(c *gin.Context) error {
	ep, t, err := s.episodeAndTask(c.Param("episode"))
	if err != nil {
		return err
	}
	ep.mu.Lock()
	fault, ended := ep.currentFault(), !ep.ended.IsZero()
	ep.mu.Unlock()
	described := s.describe(ep, t)
	if !ended {
		described.Template = ""
	}
	type factors struct{ scene.Look } // a level down, so that the episode's brand hides the look's
	c.JSON(http.StatusOK, struct {
		Episode
		factors
		Started time.Time      `json:"started"`
		Fault   scene.Optional `json:"fault"`
	}{described, factors{t.Scene.Look.Over(scene.Look{})}, ep.started.UTC(), scene.Optional(fault)})
	return nil
}

func (s *Server) getEpisodeTask(c *gin.Context) error {
	t, err := s.Task(c.Param("episode"))
	if err != nil {
		return err
	}
	// The file spells out the scoring, so that it judges a stored log alike whatever the default is by then.
	played := *t
	played.Rules.Scoring = check.ScoringOf(t)
	var file bytes.Buffer
	if err := task.Write(&file, []*task.Task{&played}); err != nil {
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
	if err != nil {
		return err
	}
	c.JSON(http.StatusOK, state)
	return nil
}
