package env

import (
	"encoding/json"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/server"
)

// The size of the default viewport in CSS pixels, and of its screenshots.
const (
	Width  = scene.ViewportWidth
	Height = scene.ViewportHeight
)

// An Action is what an agent says: one of Call, JSON and Reply.
type Action struct {
	// Call is in BrowserGym's syntax, such as "mouse_click(410, 233, 'right')".
	Call string
	// Dialect is that of JSON or Reply, and defaults to ResetOptions.Dialect.
	Dialect string
	// JSON is a computer-use action in the dialect "openai", "anthropic" or "gemini".
	JSON json.RawMessage
	// Reply is all that a model answered, in any dialect. It is read as `ctxserve run` reads it.
	Reply string
}

// An Observation is what an agent is shown.
type Observation struct {
	Goal string
	URL  string
	// Steps is how many of the episode's steps are used.
	Steps int
	// Screenshot is in ResetOptions.ImageFormat. After a zoom action it shows that region, enlarged.
	Screenshot []byte
	// AXTree is the accessibility tree in BrowserGym's format, in ModeAXTree and ModeSoM.
	AXTree string
	// Marks lists the ids that are drawn on the screenshot, in ModeSoM.
	Marks []string
	// Text answers an action that asks a question: "X=410,Y=233" for cursor_position.
	Text string
	// Error says what was wrong with the last action, such as
	// `ValueError: Could not find element with bid "99"`.
	Error string
	// Points are where the last action used the mouse, in order.
	Points []Point
	// Elements lists the controls in sight, if the reset asked for them. It does not tell targets from decoys.
	Elements []Element
	// TeacherAction is a BrowserGym call for the best next step, if the reset asked for it and the episode goes on.
	TeacherAction string
	// TeacherThought is a sentence on why, which rests only on what the screen has shown.
	TeacherThought string
	// TeacherReply is the step and its thought as a reply in the episode's dialect, if that can say it.
	TeacherReply string
	// Warnings, after a reset, say what was ignored or could not be done, such as varying the task.
	// Where State holds the task's id back, they come with the last observation instead.
	Warnings []string
	// Verdict is set once the episode has ended.
	Verdict *check.Verdict
}

// An Element is a control that the mouse can reach.
type Element struct {
	Role string `json:"role"`
	Name string `json:"name"`
	// Box is the x, y, width and height of the part that is in sight, in pixels of the screenshot.
	Box [4]int `json:"box"`
}

// A Point is a place where an action used the mouse, in pixels of the screenshot.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Kind is "click", "move", "down", "up" or "wheel".
	Kind string `json:"kind"`
	// Button is "left", "middle" or "right", and empty for a move or a wheel.
	Button string `json:"button,omitempty"`
}

// A Result is the outcome of a call of Step.
type Result struct {
	Observation Observation
	Reward      float64
	// Cost is the steps that the call used: one for each action that it reached, and at least one.
	Cost int
	// Terminated says that the task was solved, that the agent ended it, or that strict or shaped scoring saw a lasting side effect.
	Terminated bool
	// Truncated says that the steps, or the room in the event log, ran out first. It is never set together with Terminated.
	Truncated bool
}

// State describes a session's latest episode. It is zero before the first Reset.
type State struct {
	// Episode's ID gives the event log through Server.State, until the next
	// Reset or Close. Its URL is the one in observations.
	//
	// Where the seed could have drawn a task that cannot be done, Template is empty until the
	// episode has ended. So is Task, unless the task is a freshly generated one.
	server.Episode
	// Options are those of the Reset, with their defaults.
	Options ResetOptions
	// Steps is how many of Options.MaxSteps are used.
	Steps int
	// Return is the sum of the rewards so far.
	Return                float64
	Terminated, Truncated bool

	// interactive says that the scene has a selection, a text field or Undo.
	interactive bool
}
