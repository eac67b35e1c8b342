// Package agent holds the agents that a run can evaluate. Each only chooses
// actions; the environment carries them out and judges.
package agent

import (
	"context"
	"time"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/scene"
	"github.com/ctxserve/ctxserve/task"
)

// An Agent plays episodes, any number at once.
type Agent interface {
	// Describe gives all that the agent's behaviour depends on, for a manifest.
	Describe() results.Agent
	// Start returns the player of one episode.
	Start(Episode) Player
}

// A Player chooses the next action. Its error is a fault, never a poor choice.
type Player func(context.Context, Observation) (Decision, error)

// An Episode is what an agent may know at the start.
type Episode struct {
	Key results.Key
	dialect.Rules
	// Dialect is that of the episode.
	Dialect *dialect.Dialect
	// Task, Page and State are for the oracle and the teacher. A baseline takes only the suite and the page's direction.
	Task  *task.Task
	Page  Page
	State func() (scene.State, error)
}

// A Page can be read by scripts. An *env.Env is one.
type Page interface {
	Inspect(ctx context.Context, expression string, out any) error
	// ElementID returns the id that observations give an element, or "".
	ElementID(ctx context.Context, expression string) (string, error)
	// HeldKeys names the keys that earlier actions have left down.
	HeldKeys(ctx context.Context) ([]string, error)
}

// An Observation is what the environment shows before a step.
type Observation struct {
	Goal, URL string
	PNG       []byte
	AXTree    string
	// Marks lists the ids that are drawn on the screenshot.
	Marks []string
	// Error is why the last action failed, if it did, and Text is its answer if it asked a question.
	Error, Text string
}

// A Decision is an action and how it came about.
type Decision struct {
	// Action is a BrowserGym call or, from a model, the part of its reply that was taken for the action.
	Action string
	// Said is the text that the environment is to read in Dialect. A script's decision has a Dialect only if no one call would do.
	Dialect, Said string
	// Replied is false for the later calls of a batch, which come with no new reply.
	Replied          bool
	Reply, Reasoning string
	Problem          dialect.Problem
	// SafetyChecks describes those that the vendor raised for the reply.
	SafetyChecks []string
	// Stop, a value of results.Row.Stop, says that the agent will not go on after this step.
	Stop                           string
	PromptTokens, CompletionTokens int
	// Lost is the time that went to faults, which the time limit leaves out.
	Lost time.Duration
}

// Step gives the decision as the environment takes it.
func (d Decision) Step() env.Action {
	if d.Dialect == "" {
		return env.Action{Call: d.Action}
	}
	return env.Action{Dialect: d.Dialect, Reply: d.Said}
}

// coordinates writes a point of the screen in the run's units.
func (e Episode) coordinates(x, y float64) (int, int) {
	if e.Grid1000 {
		return int((x + 1) * 1000 / float64(e.Width)), int((y + 1) * 1000 / float64(e.Height))
	}
	x, y = e.InPicture(x, y)
	return int(x), int(y)
}
