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
	"encoding/json"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// FormatVersion is stored in every manifest, row and trace. migrate.go reads version 1.
const FormatVersion = 2

// The values of Row.Termination.
const (
	EndSuccess    = "success"
	EndTerminated = "terminated" // the agent gave up or stopped, or a side effect spoilt the episode
	EndMaxSteps   = "max_steps"
	EndTimeout    = "task_timeout" // the time limit that the user set
	EndError      = "error"        // a fault of the environment or of the model server
)

// The values of Row.StepUnit.
const (
	StepAction = "action" // each action costs a step
	StepReply  = "reply"  // a reply cost one step, however many actions it held, as in format version 1
	StepEvent  = "event"  // a recording sees no actions, and counts the menus opened and the choices made
)

// The values of Row.SuccessRule.
const (
	SuccessClean       = "clean"        // the goal was reached with no side effect
	SuccessGoalReached = "goal_reached" // the goal was reached, whatever else was changed
)

// SuccessRuleOf returns what a success means under a scoring.
func SuccessRuleOf(scoring string) string {
	if check.NeedsClean(scoring) {
		return SuccessClean
	}
	return SuccessGoalReached
}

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

	Version   int             `json:"format_version"`
	Library   string          `json:"lib"`
	Engine    string          `json:"engine"`
	Opener    string          `json:"opener"`
	Seed      int64           `json:"seed"`
	Clean     bool            `json:"clean"`
	Diagnosis check.Diagnosis `json:"diagnosis"`
	// Mistake is the kind of choice that spoilt the episode, if one did.
	Mistake          check.Diagnosis `json:"mistake,omitempty"`
	Progress         float64         `json:"progress"`
	Template         string          `json:"template"`
	Layout           string          `json:"layout"`
	Look             scene.Look      `json:"factors"`
	PromptTokens     int             `json:"prompt_tokens"`
	CompletionTokens int             `json:"completion_tokens"`
	LastAction       string          `json:"last_action"`
	// Claim is how the agent ended the episode, as in a verdict.
	Claim string `json:"claim,omitempty"`
	// Hazard is the setting. Struck says that it came about, which takes the agent's getting that far.
	Hazard string `json:"hazard"`
	Struck bool   `json:"hazard_struck,omitempty"`
	// Brand is the one in force. BrandAsked says that the setting gave it, and not the task. BrandDigest is set for a user's own.
	Brand       string `json:"brand"`
	BrandAsked  bool   `json:"brand_asked,omitempty"`
	BrandDigest string `json:"brand_digest,omitempty"`
	// Infeasible says that the task cannot be done, so that giving up is right.
	Infeasible bool   `json:"infeasible,omitempty"`
	Suite      string `json:"suite,omitempty"`
	Split      string `json:"split,omitempty"`
	// DomainDigest is set if Domain is a user's own.
	Domain       string `json:"domain,omitempty"`
	DomainDigest string `json:"domain_digest,omitempty"`
	// These are the settings in force, which may be the task's own. A recording has only Scoring, Finish and any Viewport.
	Rules
	Viewport       [2]int  `json:"viewport,omitzero"`
	PixelRatio     float64 `json:"pixel_ratio,omitempty"`
	MaxPixels      int     `json:"max_pixels,omitempty"`
	ActionsPerStep int     `json:"actions_per_step,omitempty"`
	Coordinates    string  `json:"coordinates,omitempty"`
	// StepUnit is what Steps counts, and SuccessRule what Success means.
	StepUnit    string `json:"step_unit"`
	SuccessRule string `json:"success_rule"`
	// Dialect and Replies are a model's. Stop says why it went no further, if that ended the episode.
	Dialect string  `json:"dialect,omitempty"`
	Replies Replies `json:"replies,omitzero"`
	Stop    string  `json:"stop_reason,omitempty"`
	// Attempts counts the starts of this episode; all but the last met a fault.
	Attempts int    `json:"attempts"`
	Browser  string `json:"browser,omitempty"`
	// LibraryDigest identifies the bundle that drew the page, since a run may be resumed by another build.
	LibraryDigest string `json:"lib_digest,omitempty"`
	// Episode is the server's id. Only recordings have it, since they may repeat a task.
	Episode string `json:"episode_id,omitempty"`
}

// NewRow returns a row that describes an episode of t, with no rules and no outcome yet.
func NewRow(t *task.Task, key Key) Row {
	row := Row{
		TaskID: t.ID, CanonicalType: "context_menu", Source: cmp.Or(t.Library, key.Library),
		Bucket: t.Bucket, Tier: t.Tier, TaskName: t.Name, Family: cmp.Or(t.Family, t.ID),
		Library: key.Library, Engine: key.Engine, Opener: t.Opener(), Seed: key.Seed, Episode: key.Episode,
		Hazard: cmp.Or(key.Hazard, scene.HazardNone), Template: t.Template, Layout: t.Claims.Layout,
		Look: t.Scene.Look.Over(scene.Look{}), Attempts: 1, Suite: t.Suite, Split: t.InSplit(),
		Domain: t.InDomain(), DomainDigest: t.Domain.Digest,
		Infeasible: t.Predicate.Shape == task.ShapeInfeasible,
		Brand:      cmp.Or(key.Brand, t.Brand()), BrandAsked: key.Brand != "",
	}
	row.Look.Brand = ""
	if own := t.Scene.OwnBrand; own != nil {
		row.BrandDigest = own.Digest
	}
	return row
}

// SetVerdict copies a verdict's figures into the row.
func (r *Row) SetVerdict(v check.Verdict) {
	r.Success, r.Clean, r.Progress, r.Claim = v.Success, v.Clean, v.Progress, v.Claim
	r.Diagnosis, r.Mistake = v.Diagnosis, v.Mistake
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

// TimedOut reports whether the user's time limit ended the episode, which then has no verdict.
// Format version 1 judged such an episode a failure, and its rows keep that.
func (r *Row) TimedOut() bool { return r.Termination == EndTimeout && r.Version != 1 }

// CleanSuccess reports whether the episode succeeded with no side effect.
func (r *Row) CleanSuccess() bool { return r.Success && r.Clean }

// Key returns what identifies the row's episode.
func (r *Row) Key() Key {
	key := Key{Task: r.TaskID, Library: r.Library, Engine: r.Engine, Seed: r.Seed, Hazard: KeyHazard(r.Hazard), Episode: r.Episode}
	if r.BrandAsked {
		key.Brand = r.Brand
	}
	return key
}

// MarshalJSON writes null for the outcome of an episode that has no verdict, so that a mean over the file leaves it out.
func (r Row) MarshalJSON() ([]byte, error) {
	type plain Row
	if !r.IsError() && !r.TimedOut() {
		return json.Marshal(plain(r))
	}
	return json.Marshal(struct {
		plain
		Success  *bool    `json:"success"`
		Reward   *float64 `json:"reward"`
		Clean    *bool    `json:"clean"`
		Progress *float64 `json:"progress"`
	}{plain: plain(r)})
}
