package openenv

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/jpeg" // the formats of screenshots
	_ "image/png"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/env"
)

// A stepReply answers a reset, with no reward, or a step.
type stepReply struct {
	Observation observation `json:"observation"`
	Reward      *float64    `json:"reward"`
	Done        bool        `json:"done"`
}

// An observation shares its field names with OpenEnv's browsergym_env, whose typed client can so read it.
type observation struct {
	Goal            string           `json:"goal"`
	URL             string           `json:"url"`
	Screenshot      []byte           `json:"screenshot_base64" jsonschema:"A PNG, unless the reset asked for a JPEG"`
	Pixels          [][][3]uint8     `json:"screenshot,omitempty" jsonschema:"Rows of RGB pixels, if the reset asked for screenshot_array"`
	AXTree          string           `json:"axtree_txt" jsonschema:"The accessibility tree, in the modes ax_tree and som"`
	Text            string           `json:"text" jsonschema:"The answer to cursor_position, or else the tree"`
	Marks           []string         `json:"marks,omitempty" jsonschema:"The ids drawn on the screenshot, in the mode som"`
	Error           string           `json:"error" jsonschema:"What was wrong with the last action"`
	LastActionError bool             `json:"last_action_error"`
	Terminated      bool             `json:"terminated" jsonschema:"The episode was decided, or the agent ended it"`
	Truncated       bool             `json:"truncated" jsonschema:"The steps ran out first"`
	StepCount       int              `json:"step_count" jsonschema:"The steps used so far. Each action costs one, so one request may use several"`
	Elements        []env.Element    `json:"elements,omitempty" jsonschema:"The controls in sight, if the reset asked for elements"`
	TeacherAction   string           `json:"teacher_action,omitempty" jsonschema:"The best next action, if the reset asked for the teacher"`
	TeacherThought  string           `json:"teacher_thought,omitempty" jsonschema:"A sentence on why"`
	TeacherReply    string           `json:"teacher_reply,omitempty" jsonschema:"Both as a reply in the episode's dialect, if that can say the action"`
	Messages        []map[string]any `json:"messages,omitempty" jsonschema:"What ctxserve run would send a chat server next, if the reset asked for chat"`
	Warnings        []string         `json:"warnings,omitempty" jsonschema:"After a reset: each key that was ignored, and anything else that could not be done as asked"`
	Verdict         *check.Verdict   `json:"verdict,omitempty" jsonschema:"Present once the episode is done"`
	TaskID          string           `json:"task_id,omitempty" jsonschema:"Present once the episode is done"`
	Template        string           `json:"template,omitempty" jsonschema:"The kind of task, once the episode is done"`
}

func stepReplyOf(r env.Result, withPixels bool) (out stepReply, err error) {
	o := r.Observation
	out.Done = r.Terminated || r.Truncated
	out.Observation = observation{
		Goal: o.Goal, URL: o.URL, Screenshot: o.Screenshot, AXTree: o.AXTree, Text: cmp.Or(o.Text, o.AXTree), Marks: o.Marks,
		Error: o.Error, LastActionError: o.Error != "", Terminated: r.Terminated, Truncated: r.Truncated, Verdict: o.Verdict, StepCount: o.Steps,
		Elements: o.Elements, TeacherAction: o.TeacherAction, TeacherThought: o.TeacherThought, TeacherReply: o.TeacherReply, Warnings: o.Warnings,
	}
	if withPixels {
		out.Observation.Pixels, err = pixelsOf(o.Screenshot)
	}
	return out, err
}

func pixelsOf(screenshot []byte) ([][][3]uint8, error) {
	picture, _, err := image.Decode(bytes.NewReader(screenshot))
	if err != nil {
		return nil, fmt.Errorf("%w: reading the screenshot: %w", env.ErrFault, err)
	}
	rows := make([][][3]uint8, picture.Bounds().Dy())
	for y := range rows {
		rows[y] = make([][3]uint8, picture.Bounds().Dx())
		for x := range rows[y] {
			r, g, b, _ := picture.At(x, y).RGBA()
			rows[y][x] = [3]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
		}
	}
	return rows, nil
}

// A state also has the field names of browsergym_env.
type state struct {
	EpisodeID  *string `json:"episode_id" jsonschema:"The id given to reset, or else the server's; null before a reset"`
	ServerID   string  `json:"server_episode_id" jsonschema:"The episode's id under /api/v1/episodes, until the next reset"`
	StepCount  int     `json:"step_count" jsonschema:"The steps used so far, one for each action"`
	Benchmark  string  `json:"benchmark"`
	TaskID     string  `json:"task_id" jsonschema:"Empty until the episode is done, if the seed drew it from a list that has infeasible tasks"`
	TaskName   string  `json:"task_name" jsonschema:"The same as task_id"`
	Library    string  `json:"lib"`
	Engine     string  `json:"engine"`
	Opener     string  `json:"opener"`
	Brand      string  `json:"brand"`
	Seed       int64   `json:"seed"`
	Suite      string  `json:"suite"`
	Split      string  `json:"split"`
	Domain     string  `json:"domain"`
	Tier       string  `json:"tier"`
	Template   string  `json:"template" jsonschema:"Empty until the episode is done, if the seed could have drawn an infeasible task"`
	Mode       string  `json:"mode"`
	Scoring    string  `json:"scoring"`
	Finish     string  `json:"finish"`
	Hazard     string  `json:"hazard"`
	PerStep    int     `json:"actions_per_step" jsonschema:"0 for no limit"`
	Goal       string  `json:"goal"`
	URL        string  `json:"current_url"`
	MaxSteps   int     `json:"max_steps"`
	Return     float64 `json:"cum_reward"`
	Terminated bool    `json:"terminated"`
	Truncated  bool    `json:"truncated"`
}

func stateOf(st env.State, episodeID string) state {
	s := state{
		ServerID: st.ID, StepCount: st.Steps, Benchmark: "ctxserve", TaskID: st.Task, TaskName: st.Task,
		Library: st.Library, Engine: st.Options.Engine, Opener: st.Opener, Brand: st.Brand, Seed: st.Seed, Mode: st.Options.Mode, Scoring: st.Options.Scoring, Goal: st.Goal, URL: st.URL,
		Suite: st.Suite, Split: st.Split, Domain: st.Domain, Tier: st.Tier, Template: st.Template,
		Finish: st.Options.Finish, Hazard: st.Hazard, PerStep: st.Options.ActionsPerStep, MaxSteps: st.Options.MaxSteps, Return: st.Return, Terminated: st.Terminated, Truncated: st.Truncated,
	}
	if st.ID != "" {
		s.EpisodeID = new(cmp.Or(episodeID, st.ID))
	}
	return s
}
