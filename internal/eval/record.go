package eval

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// A Recorder stores the episodes that a person or an outside harness plays, in a run's format.
type Recorder struct {
	out *results.Writer
	log *slog.Logger

	mu sync.Mutex
	// lost is the first failure to store an episode.
	lost error
}

// NewRecorder opens dir, and adds to whatever was recorded there before.
func NewRecorder(ctx context.Context, dir, version string, renderers []plugins.Renderer, log *slog.Logger) (*Recorder, error) {
	m := newManifest(version, results.Agent{Name: results.RecordedAgent}, results.Protocol{})
	for _, r := range renderers {
		m.Settings.Libraries = append(m.Settings.Libraries, r.Info())
	}
	out, err := results.Open(ctx, dir, m, results.Whole)
	if err != nil {
		return nil, err
	}
	for _, damage := range out.Damage {
		log.Warn("dropped a damaged line of the recording", "at", damage)
	}
	return &Recorder{out: out, log: log}, nil
}

// OnEnd is for server.Options.OnEnd. It returns once the episode is on the disk, and only then is a success acknowledged.
func (r *Recorder) OnEnd(st server.EpisodeState, t *task.Task) {
	row := results.NewRow(t, results.Key{Task: t.ID, Library: st.Library, Engine: st.Engine, Seed: st.Seed, Hazard: t.Hazard, Brand: st.Look.Brand, Episode: st.ID})
	row.Scoring, row.Finish, row.Viewport = st.Scoring, st.Finish, t.Scene.Viewport
	row.StepUnit, row.SuccessRule, row.Termination = results.StepEvent, results.SuccessRuleOf(row.Scoring), results.EndTerminated
	row.SetTimes(st.Started, st.Updated)
	row.SetVerdict(st.Verdict)
	row.Steps, row.Struck = countSteps(st.Events), scene.HazardIn(st.Events) != nil
	trace := results.Trace{Goal: t.Goal, Events: st.Events}
	trace.SetVerdict(st.Verdict, t)
	switch {
	case st.Verdict.Success:
		row.Termination, row.Reward = results.EndSuccess, 1
	case st.Fault != "":
		row.SetError(errors.New(st.Fault))
		trace.Verdict = nil
	}
	if err := r.out.Add(row, trace); err != nil {
		r.log.Error("could not record an episode", "episode", row.Episode, "task", row.TaskID, "error", err)
		r.mu.Lock()
		r.lost = cmp.Or(r.lost, err)
		r.mu.Unlock()
	}
}

// countSteps counts each menu opened, each choice made and each text typed, since the server sees no actions.
func countSteps(log []scene.Event) (steps int) {
	for i, e := range log {
		isKeystroke := e.Type == scene.EventInput || e.Type == scene.EventFilter
		switch {
		case e.Type == scene.EventExpand || e.Type == scene.EventClose || e.Type == scene.EventSet || e.Type == scene.EventHazard:
		case isKeystroke && i > 0 && log[i-1].Type == e.Type:
		default:
			steps++
		}
	}
	return steps
}

// Close follows the server's Close, which ends the episodes still in play. It fails if any was lost.
func (r *Recorder) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return errors.Join(r.lost, r.out.Close())
}
