package openenv

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
	"github.com/ctxserve/ctxserve/internal/protocol/mcpserver"
)

// OpenEnv's MCP client reaches the tools through steps of these types, unless it is told to use /mcp.
const (
	listTools = "list_tools"
	callTool  = "call_tool"
)

func tools() []*mcp.Tool { return []*mcp.Tool{mcpserver.ActTool(), mcpserver.ObserveTool()} }

func checkToolName(name string) error {
	if name != "act" && name != "observe" {
		return fmt.Errorf("unknown tool %.80q; choose from act, observe", name)
	}
	return nil
}

// useTool is called with the session locked.
func (s *session) useTool(ctx context.Context, name string, step envjson.Step) *mcp.CallToolResult {
	switch {
	case name == "observe":
		return mcpserver.Observe(ctx, s.env)
	case s.chat != nil:
		var refusal mcp.CallToolResult
		refusal.SetError(errors.New("messages would lack this action; with chat, send it as a step"))
		return &refusal
	}
	return mcpserver.Act(ctx, s.env, step)
}

func (r stepRequest) checkTool() error {
	switch {
	case r.Type != listTools && r.Type != callTool:
		return invalidf("a step's type is %s or %s, not %.80q", listTools, callTool, r.Type)
	case r.Call != nil || r.Reply != nil || r.JSON != nil || r.Dialect != "":
		return invalidf("a step with a type takes no action; give that to the tool act, in arguments")
	case (r.Type == callTool) != (r.Tool != ""):
		return invalidf("%s needs a tool_name, and %s takes none", callTool, listTools)
	}
	return nil
}

type toolStepReply struct {
	Observation map[string]any `json:"observation"`
	Reward      *float64       `json:"reward"`
	Done        bool           `json:"done"`
}

func toolList() toolStepReply {
	var list []map[string]any
	for _, t := range tools() {
		list = append(list, map[string]any{"name": t.Name, "description": t.Description, "input_schema": t.InputSchema})
	}
	return toolStepReply{Observation: map[string]any{"tools": list}}
}

// toolStep tells of a failed call in the observation's error, on which OpenEnv's client raises.
func (s *session) toolStep(ctx context.Context, r stepRequest) toolStepReply {
	if r.Type == listTools {
		return toolList()
	}
	out := toolStepReply{Observation: map[string]any{"tool_name": r.Tool, "result": nil, "error": nil}}
	failed := func(kind string, err error) toolStepReply {
		out.Observation["error"] = map[string]string{"error_type": kind, "message": err.Error()}
		return out
	}
	if err := checkToolName(r.Tool); err != nil {
		return failed("tool_not_found", err)
	}
	var step envjson.Step
	arguments, _ := json.Marshal(r.Arguments) // they came as JSON
	err := decodeStrictly(arguments, &step)
	if err == nil && r.Tool == "act" {
		_, err = step.Action()
	}
	if err != nil {
		return failed("invalid_args", err)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.env.State().Return
	result := s.useTool(ctx, r.Tool, step)
	if result.IsError {
		return failed("execution_error", result.GetError())
	}
	st := s.env.State()
	out.Observation["result"], out.Reward, out.Done = result, new(st.Return-before), st.Terminated || st.Truncated
	return out
}
