package server

import (
	"container/list"
	"slices"
	"sync"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/suggest"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// An Episode is one attempt at a task.
type Episode struct {
	ID string `json:"id"`
	// URL is the path of the episode's page, which posts its events to URL + "/events".
	URL     string `json:"url"`
	Goal    string `json:"goal"`
	Task    string `json:"task"`
	Library string `json:"lib"`
	// Engine is plugins.EngineNative or plugins.EngineShared.
	Engine string `json:"engine"`
	// Opener is scene.OpenerRightClick or scene.OpenerButton.
	Opener string `json:"opener"`
	// Brand is the one in force, which is scene.StockBrand unless the task or the request has another.
	Brand string `json:"brand"`
	Seed  int64  `json:"seed"`
	// Finish and Scoring are the rules in force, and are never empty.
	Finish  string `json:"finish"`
	Scoring string `json:"scoring"`
	// Hazard is scene.HazardNone or one of scene.Hazards. Keep it from the agent.
	Hazard string `json:"hazard"`
	// These are the task's, and may be empty. Template can tell that the task cannot be done, so keep it from the agent.
	Suite    string `json:"suite,omitempty"`
	Split    string `json:"split,omitempty"`
	Tier     string `json:"tier,omitempty"`
	Template string `json:"template,omitempty"`
	Domain   string `json:"domain,omitempty"`
}

// An EpisodeState is a snapshot of an episode. Its JSON is the state endpoint's
// answer. Treat its maps and slices as read-only.
type EpisodeState struct {
	ID      string `json:"id"`
	Task    string `json:"task"`
	Library string `json:"lib"`
	// Engine is plugins.EngineNative or plugins.EngineShared.
	Engine string `json:"engine"`
	// Opener is scene.OpenerRightClick or scene.OpenerButton.
	Opener string `json:"opener"`
	// Brand is the one in force, which is scene.StockBrand unless the task or the request has another.
	Brand string `json:"brand"`
	Seed  int64  `json:"seed"`
	// Finish and Scoring are the rules in force, and are never empty.
	Finish  string `json:"finish"`
	Scoring string `json:"scoring"`
	// Hazard is scene.HazardNone or one of scene.Hazards. Keep it from the agent.
	Hazard string `json:"hazard"`
	// Seq is the number of events.
	Seq     int           `json:"seq"`
	State   scene.State   `json:"state"`
	Events  []scene.Event `json:"events"`
	Verdict check.Verdict `json:"verdict"`

	// Look holds the factors that were overridden, and the brand if that was.
	Look scene.Look `json:"-"`
	// Irreversible says that there was a side effect which no later event can undo.
	Irreversible bool `json:"-"`
	// Full says that the log is at Limits.Events, so the verdict is final.
	Full bool `json:"-"`
	// Fault is why the server refused an event, or failed to draw the page. The
	// log may then lack what the agent did, so a failure is not the agent's. A
	// lack of room is a fault only until the page has sent its events again.
	Fault string `json:"fault,omitempty"`
	// Updated is the time of the last event, or else Started. Ended is zero until
	// the verdict is final or the episode is dropped.
	Started, Updated, Ended time.Time `json:"-"`
}

type episode struct {
	serial  serial
	spec    spec
	started time.Time
	// barBrowser is the browser that opened it with a bar, if one did.
	barBrowser browserID

	// The store's lock guards these.
	used    time.Time
	list    *list.List
	element *list.Element

	mu       sync.Mutex
	log      []scene.Event
	logBytes int64
	fault    string
	updated  time.Time
	ended    time.Time
	// struck is the seq of the hazard's event, once there is one.
	struck int
	// awaited is the seq of the last event that was turned away for lack of room.
	awaited int
	// shown says that a page was served, and gone that the store has dropped it.
	shown, gone bool
	// viewers are the browsers that were shown it without a bar.
	viewers []viewer
	// changed is made by a waiter, and closed by the next event.
	changed chan struct{}
	// onEndDone is made for the call of OnEnd, and closed after it.
	onEndDone chan struct{}
}

// wake releases the waiters. The caller holds ep.mu.
func (ep *episode) wake() {
	if ep.changed != nil {
		close(ep.changed)
		ep.changed = nil
	}
}

// currentFault returns the episode's Fault. The caller holds ep.mu.
func (ep *episode) currentFault() string {
	if ep.fault == "" && len(ep.log) < ep.awaited {
		return "the server had no room for an event, and the page has not sent it again"
	}
	return ep.fault
}

// Start makes an episode. Nothing is rendered until its page is asked for.
func (s *Server) Start(r EpisodeRequest) (Episode, error) {
	sp, t, err := s.resolve(r)
	if err != nil {
		return Episode{}, err
	}
	return s.start(sp, t, r.Shown)
}

func (s *Server) start(sp spec, t *task.Task, shown bool) (Episode, error) {
	ep, dropped, err := s.store.add(sp)
	if err != nil {
		return Episode{}, err
	}
	ep.mu.Lock()
	ep.shown = shown
	ep.mu.Unlock()
	s.evicted(dropped)
	s.metrics.started[sp.library()].Inc()
	return s.describe(ep, t), nil
}

// State returns an episode's log, state and verdict.
func (s *Server) State(id string) (EpisodeState, error) {
	_, _, st, err := s.lookUp(id)
	return st, err
}

func (s *Server) lookUp(id string) (*episode, *task.Task, EpisodeState, error) {
	ep, t, err := s.episodeAndTask(id)
	if err != nil {
		return nil, nil, EpisodeState{}, err
	}
	ep.mu.Lock()
	defer ep.mu.Unlock()
	st, err := s.snapshot(ep, t)
	return ep, t, st, err
}

// Task returns an episode's own variant of its task, with its overrides.
func (s *Server) Task(id string) (*task.Task, error) {
	_, t, err := s.episodeAndTask(id)
	return t, err
}

// Finish ends an episode with the agent's claim, scene.ClaimDone or scene.ClaimInfeasible, and
// returns its final state. If the verdict is final already, it stands.
func (s *Server) Finish(id, claim string) (EpisodeState, error) {
	if claims := []string{scene.ClaimDone, scene.ClaimInfeasible}; !slices.Contains(claims, claim) {
		return EpisodeState{}, invalid("bad_request", "unknown claim %.80q%s", claim, suggest.Hint(claim, claims))
	}
	ep, err := s.episode(id)
	if err == nil {
		_, err = s.appendEvents(ep, []scene.Event{{Seq: nextSeq, Type: scene.EventFinish, Value: claim}})
	}
	if err != nil {
		return EpisodeState{}, err
	}
	return s.State(id)
}

// Fail records a fault that is not the agent's, such as a crashed browser, as the episode's Fault.
func (s *Server) Fail(id string, fault error) error {
	ep, err := s.episode(id)
	if err == nil {
		s.recordFault(ep, fault)
	}
	return err
}

// Delete ends an episode and frees it.
func (s *Server) Delete(id string) error {
	n, err := s.ids.decode(id)
	if err != nil {
		return err
	}
	ep, err := s.store.remove(n)
	if err != nil {
		return err
	}
	return s.discard(ep)
}

func (s *Server) episode(id string) (*episode, error) {
	n, err := s.ids.decode(id)
	if err != nil {
		return nil, err
	}
	ep, dropped, err := s.store.get(n)
	s.evicted(dropped)
	return ep, err
}

func (s *Server) episodeAndTask(id string) (*episode, *task.Task, error) {
	ep, err := s.episode(id)
	if err != nil {
		return nil, nil, err
	}
	t, err := s.variant(ep.spec)
	return ep, t, err
}

func (s *Server) pageURL(id string) string { return s.prefix + "/e/" + id }

func (s *Server) describe(ep *episode, t *task.Task) Episode {
	id := s.ids.encode(ep.serial)
	return Episode{
		ID: id, URL: s.pageURL(id), Goal: t.Goal, Task: ep.spec.base.ID, Library: ep.spec.library(), Engine: ep.spec.engine(), Seed: ep.spec.seed,
		Opener: t.Opener(), Brand: t.Brand(), Finish: finishOf(t), Scoring: check.ScoringOf(t), Hazard: hazardOf(t),
		Suite: t.Suite, Split: t.InSplit(), Domain: t.InDomain(), Tier: t.Tier, Template: t.Template,
	}
}

// judge returns a Judge that has seen all of ep's log. The caller holds ep.mu.
func (s *Server) judge(ep *episode) (*check.Judge, error) {
	if j, ok := s.judges.Get(ep.serial); ok {
		return j, nil
	}
	t, err := s.variant(ep.spec)
	if err != nil {
		return nil, err
	}
	j := check.NewJudge(t)
	for _, e := range ep.log {
		if err := j.Add(e); err != nil {
			return nil, err
		}
	}
	if !ep.gone {
		s.judges.Add(ep.serial, j)
	}
	return j, nil
}

// snapshot needs the caller to hold ep.mu.
func (s *Server) snapshot(ep *episode, t *task.Task) (EpisodeState, error) {
	j, err := s.judge(ep)
	if err != nil {
		return EpisodeState{}, err
	}
	st := EpisodeState{
		ID: s.ids.encode(ep.serial), Task: ep.spec.base.ID, Library: ep.spec.library(), Engine: ep.spec.engine(), Seed: ep.spec.seed,
		Opener: t.Opener(), Brand: t.Brand(), Finish: finishOf(t), Scoring: check.ScoringOf(t), Hazard: hazardOf(t),
		Seq: len(ep.log), State: j.State(), Events: slices.Clip(ep.log), Verdict: j.Verdict(),
		Look: ep.spec.settings.Value().Look, Irreversible: j.Irreversible(), Full: len(ep.log) >= s.limits.Events, Fault: ep.currentFault(),
		Started: ep.started, Updated: ep.updated, Ended: ep.ended,
	}
	if st.Seq == 0 {
		st.Events, st.Updated = []scene.Event{}, ep.started
	}
	return st, nil
}

// recordFault keeps an episode's first fault. One that comes after the end cannot have changed
// the verdict, and an agent that has lost must not be able to void its episode.
func (s *Server) recordFault(ep *episode, err error) {
	ep.mu.Lock()
	first := ep.fault == "" && ep.ended.IsZero()
	if first {
		ep.fault = err.Error()
	}
	ep.mu.Unlock()
	if first {
		s.metrics.faults.Inc()
		s.log.Warn("episode has a fault", "episode", s.ids.encode(ep.serial), "task", ep.spec.base.ID, "error", err)
	}
}
