// Package results reads and writes a run's folder:
//
//	manifest.json          the settings, written once
//	results.jsonl          a Row per episode; a shard writes results-I-of-N.jsonl
//	episodes/TASK/NAME/    episode.json (a Trace) and its observations
//	locks/                 who is writing each results file
//
// Every file has one writer, because appends from two hosts are not safe on NFS.
package results

import (
	"cmp"
	"fmt"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// FormatVersion is stored in every manifest, row and trace.
const FormatVersion = 1

// The values of Row.Termination.
const (
	EndSuccess    = "success"
	EndTerminated = "terminated" // the agent gave up or stopped, or strict scoring ended the episode
	EndMaxSteps   = "max_steps"
	EndTimeout    = "task_timeout"
	EndError      = "error" // a fault of the environment or of the model server
)

// A Row is one line of a results file. The first block holds ComponentBench's fields.
type Row struct {
	TaskID          string    `json:"task_id"`
	CanonicalType   string    `json:"canonical_type"`
	Source          string    `json:"implementation_source"`
	Mode            string    `json:"mode"`
	Success         bool      `json:"success"`
	Reward          float64   `json:"reward"`
	Steps           int       `json:"steps"`
	Termination     string    `json:"termination_reason"`
	Start           time.Time `json:"start_ts"`
	End             time.Time `json:"end_ts"`
	Duration        float64   `json:"duration_seconds"`
	Hostname        string    `json:"hostname"`
	SlurmJobID      *string   `json:"slurm_job_id"`
	ShardID         int       `json:"shard_id"`
	NumShards       int       `json:"num_shards"`
	Model           string    `json:"model_name"`
	Commit          string    `json:"git_commit"`
	RunID           string    `json:"run_id"`
	PipelineVersion string    `json:"pipeline_version"`
	Error           *string   `json:"error_message"`
	// Dir is the episode's folder, relative to the run's and with forward slashes.
	Dir      *string `json:"exp_dir"`
	Bucket   string  `json:"difficulty_level"`
	Tier     string  `json:"difficulty_tier"`
	TaskName string  `json:"task_name"`
	// Family is shared by near-twin tasks, and is the unit that intervals are clustered by.
	Family string `json:"family_id"`

	Version          int             `json:"format_version"`
	Library          string          `json:"lib"`
	Engine           string          `json:"engine"`
	Seed             int64           `json:"seed"`
	Clean            bool            `json:"clean"`
	Diagnosis        check.Diagnosis `json:"diagnosis"`
	Progress         float64         `json:"progress"`
	Template         string          `json:"template"`
	Layout           string          `json:"layout"`
	Look             scene.Look      `json:"factors"`
	PromptTokens     int             `json:"prompt_tokens"`
	CompletionTokens int             `json:"completion_tokens"`
	LastAction       string          `json:"last_action"`
	// Claim is how the agent ended the episode, as in a verdict.
	Claim string `json:"claim,omitempty"`
	// Infeasible says that the task cannot be done, so that giving up is right.
	Infeasible bool   `json:"infeasible,omitempty"`
	Suite      string `json:"suite,omitempty"`
	Split      string `json:"split,omitempty"`
	// These are the rules in force, which may be the task's own. A recording has only Finish.
	Finish         string  `json:"finish,omitempty"`
	Viewport       [2]int  `json:"viewport,omitzero"`
	PixelRatio     float64 `json:"pixel_ratio,omitempty"`
	Scoring        string  `json:"scoring,omitempty"`
	ActionsPerStep int     `json:"actions_per_step,omitempty"`
	MaxSteps       int     `json:"max_steps,omitempty"`
	// Dialect and Replies are a model's. Stop says why it went no further, if that ended the episode.
	Dialect string  `json:"dialect,omitempty"`
	Replies Replies `json:"replies,omitzero"`
	Stop    string  `json:"stop_reason,omitempty"`
	// Attempts counts the starts of this episode; all but the last met a fault.
	Attempts int    `json:"attempts"`
	Browser  string `json:"browser,omitempty"`
	// Episode is the server's id. Only recordings have it, since they may repeat a task.
	Episode string `json:"episode_id,omitempty"`
}

// NewRow returns a row that describes t as drawn by a library, with no outcome yet.
func NewRow(t *task.Task, library string, seed int64) Row {
	return Row{
		TaskID: t.ID, CanonicalType: "context_menu", Source: cmp.Or(t.Library, library),
		Bucket: t.Bucket, Tier: t.Tier, TaskName: t.Name, Family: cmp.Or(t.Family, t.ID),
		Library: library, Engine: plugins.EngineShared, Seed: seed, Template: t.Template, Layout: t.Claims.Layout,
		Look: t.Scene.Look.Over(scene.Look{}), Attempts: 1, Suite: t.Suite, Split: t.InSplit(), Finish: t.Rules.Finish,
		Infeasible: t.Predicate.Shape == task.ShapeInfeasible,
	}
}

// SetVerdict copies a verdict's figures into the row.
func (r *Row) SetVerdict(v check.Verdict) {
	r.Success, r.Clean, r.Progress, r.Diagnosis, r.Claim = v.Success, v.Clean, v.Progress, v.Diagnosis, v.Claim
}

// SetError marks the row as a fault, which says nothing about the agent.
func (r *Row) SetError(err error) {
	message := err.Error()
	r.SetVerdict(check.Verdict{})
	r.Reward, r.Termination, r.Error = 0, EndError, &message
}

// SetTimes records when the episode started and ended.
func (r *Row) SetTimes(start, end time.Time) {
	r.Start, r.End = start.UTC().Truncate(time.Millisecond), end.UTC().Truncate(time.Millisecond)
	r.Duration = float64(end.Sub(start).Milliseconds()) / 1000
}

// IsError reports whether a fault kept the episode from being judged.
func (r *Row) IsError() bool { return r.Termination == EndError }

// Key returns what identifies the row's episode.
func (r *Row) Key() Key {
	return Key{Task: r.TaskID, Library: r.Library, Native: r.Engine == plugins.EngineNative, Seed: r.Seed, Episode: r.Episode}
}

// A Key identifies an episode within a run.
type Key struct {
	Task, Library string
	// Native says that it is played in the native engine.
	Native bool
	Seed   int64
	// Episode is empty except in recordings.
	Episode string
}

// Engine returns the episode's engine.
func (k Key) Engine() string {
	if k.Native {
		return plugins.EngineNative
	}
	return plugins.EngineShared
}

// page names the library, and the engine unless it is the shared one, which the first runs had no word for.
func (k Key) page() string {
	if k.Native {
		return k.Library + "-" + plugins.EngineNative
	}
	return k.Library
}

func (k Key) String() string { return fmt.Sprintf("%s in %s, seed %d", k.Task, k.page(), k.Seed) }

// Compare orders keys by task, library, engine, seed and episode.
func (k Key) Compare(other Key) int {
	return cmp.Or(
		cmp.Compare(k.Task, other.Task), cmp.Compare(k.page(), other.page()),
		cmp.Compare(k.Seed, other.Seed), cmp.Compare(k.Episode, other.Episode),
	)
}
