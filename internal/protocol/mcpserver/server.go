// Package mcpserver offers the environment to a coding assistant as MCP tools.
// The assistant is the agent, so it gets a goal and observations, and never a
// scene, a predicate or a verdict on an episode in play.
package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/internal/setting"
	"github.com/ctxserve/ctxserve/task"
)

const (
	instructions = "ctxserve poses tasks that are solved through context menus in a web page. " +
		"Choose one with list_tasks, start it with reset, then call act until the reply says done. " +
		"Where the reply's finish is agent, nothing tells you of success: look for yourself, then end the episode with send_msg_to_user, " +
		"or with report_infeasible if the task cannot be done. Where it has actions_per_step, no act may hold more. " +
		"A right-click opens a menu, or a More actions button where the reply's opener is button. " +
		"To point by element id instead of by pixel, reset with mode ax_tree or som."

	pageSize = 100
)

// New returns a server whose client plays tasks in session.
func New(tasks *task.Set, session *env.Env, version string) *mcp.Server {
	s := mcp.NewServer(&mcp.Implementation{Name: "ctxserve", Version: version}, &mcp.ServerOptions{Instructions: instructions})
	addTool(s, &mcp.Tool{
		Name:        "list_tasks",
		Description: "List the tasks, with the goal of each at seed 0.",
		InputSchema: simplifySchema(envjson.Schema[listRequest]()),
		Annotations: readOnly(),
	}, func(_ context.Context, r listRequest) *mcp.CallToolResult { return listTasks(tasks, r) })
	addTool(s, &mcp.Tool{
		Name:        "reset",
		Description: "Start an episode, in place of the one in play, and get its goal and first screenshot.",
		InputSchema: simplifySchema(envjson.ResetSchema[struct{}]()),
		Annotations: &mcp.ToolAnnotations{DestructiveHint: new(false), OpenWorldHint: new(false)},
	}, func(ctx context.Context, keys map[string]json.RawMessage) *mcp.CallToolResult {
		var options env.ResetOptions
		if _, err := setting.ReadJSON(&options, keys); err != nil { // addTool has refused unknown keys
			return failure(err)
		}
		if options.Task != "" && options.Template != "" {
			// Whether the two fit would tell the assistant if that task can be done.
			return failure(errors.New("a reset takes a task or a template, not both"))
		}
		o, err := session.Reset(ctx, options)
		return present(session, o, err)
	})
	addTool(s, ActTool(), func(ctx context.Context, step envjson.Step) *mcp.CallToolResult { return Act(ctx, session, step) })
	addTool(s, ObserveTool(), func(ctx context.Context, _ struct{}) *mcp.CallToolResult { return Observe(ctx, session) })
	s.AddReceivingMiddleware(oneCallAtATime())
	return s
}

// oneCallAtATime keeps a reply's picture and step count together when a client calls tools in parallel.
func oneCallAtATime() mcp.Middleware {
	var turn sync.Mutex
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, r mcp.Request) (mcp.Result, error) {
			if method == "tools/call" {
				turn.Lock()
				defer turn.Unlock()
			}
			return next(ctx, method, r)
		}
	}
}

type listRequest struct {
	Pattern string `json:"pattern,omitempty" jsonschema:"An id or a glob, such as *mui-v2*; all tasks by default"`
	Suite   string `json:"suite,omitempty" jsonschema:"componentbench, challenge or workflow; the server's own by default"`
	Offset  int    `json:"offset,omitempty" jsonschema:"The next_offset of the previous reply, for a long list"`
}

type listing struct {
	Tasks      []listedTask `json:"tasks"`
	Total      int          `json:"total"`
	NextOffset int          `json:"next_offset,omitempty"`
}

// A listedTask has no template, which would tell the assistant that a task is infeasible.
type listedTask struct {
	ID      string `json:"id"`
	Library string `json:"lib,omitempty"`
	Tier    string `json:"tier,omitempty"`
	Split   string `json:"split,omitempty"`
	Goal    string `json:"goal"`
}

func listTasks(set *task.Set, r listRequest) *mcp.CallToolResult {
	var patterns []string
	if r.Pattern != "" {
		patterns = append(patterns, r.Pattern)
	}
	tasks, err := set.Pick(task.Filter{Suite: r.Suite}, patterns...)
	if err != nil {
		return failure(err)
	}
	if r.Offset < 0 || r.Offset > len(tasks) {
		return failure(errors.New("the offset is outside the list"))
	}
	end := min(r.Offset+pageSize, len(tasks))
	list := listing{Tasks: []listedTask{}, Total: len(tasks)}
	if end < len(tasks) {
		list.NextOffset = end
	}
	for _, t := range tasks[r.Offset:end] {
		list.Tasks = append(list.Tasks, listedTask{t.ID, t.Library, t.Tier, t.InSplit(), t.Goal})
	}
	return &mcp.CallToolResult{Content: []mcp.Content{jsonText(list)}}
}
