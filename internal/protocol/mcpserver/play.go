package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/protocol/envjson"
)

// ActTool describes Act.
func ActTool() *mcp.Tool {
	return &mcp.Tool{
		Name: "act",
		Description: "Act on the page with the mouse or the keyboard, and get a new screenshot. Each action costs a step, and so does each key pressed in turn. " +
			"Put one of these calls in action_str.\n\n" +
			dialect.DescribeCoordinateCalls(dialect.Space{Width: env.Width, Height: env.Height}) +
			"\nsend_msg_to_user(text): where finish is agent, say that the goal is reached, which ends the episode" +
			"\nA reset with viewport or pixel_ratio changes the size; points are always in pixels of the screenshot." +
			"\n\nIn the modes ax_tree and som:\n" + dialect.IDCalls,
		InputSchema: simplifySchema(envjson.Schema[envjson.Step]()),
		Annotations: &mcp.ToolAnnotations{DestructiveHint: new(false), OpenWorldHint: new(false)},
	}
}

// ObserveTool describes Observe.
func ObserveTool() *mcp.Tool {
	return &mcp.Tool{
		Name:        "observe",
		Description: "Look at the page again. It changes nothing and costs no step.",
		InputSchema: simplifySchema(envjson.Schema[struct{}]()),
		Annotations: readOnly(),
	}
}

func readOnly() *mcp.ToolAnnotations {
	return &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}
}

// Act takes a step in a session, and answers as a tool does.
func Act(ctx context.Context, session *env.Env, step envjson.Step) *mcp.CallToolResult {
	a, err := step.Action()
	if err != nil {
		return failure(err)
	}
	result, err := session.Step(ctx, a)
	return present(session, result.Observation, err)
}

// Observe looks at a session's page, and answers as a tool does.
func Observe(ctx context.Context, session *env.Env) *mcp.CallToolResult {
	o, err := session.Observe(ctx)
	return present(session, o, err)
}

// A status is what the agent is told beside the picture. Rewards wait for the end, because a dense
// one would tell it whether it is on the right path, and so does the template, which may be "infeasible".
type status struct {
	Task           string `json:"task,omitempty"`
	Template       string `json:"template,omitempty"`
	Goal           string `json:"goal"`
	Steps          int    `json:"steps"`
	MaxSteps       int    `json:"max_steps"`
	Finish         string `json:"finish"`
	ActionsPerStep int    `json:"actions_per_step,omitempty"`
	Opener         string `json:"opener"`
	// Rules puts the rules in words, with any further calls that the scene takes, at the start of an episode in which they are not the usual.
	Rules      string         `json:"rules,omitempty"`
	Elements   []env.Element  `json:"elements,omitempty"`
	Teacher    string         `json:"teacher_action,omitempty"`
	Warnings   []string       `json:"warnings,omitempty"`
	Text       string         `json:"text,omitempty"`
	Error      string         `json:"error,omitempty"`
	Done       bool           `json:"done"`
	Terminated bool           `json:"terminated"`
	Truncated  bool           `json:"truncated"`
	Reward     *float64       `json:"reward,omitempty"`
	Verdict    *check.Verdict `json:"verdict,omitempty"`
}

// present gives no structured content: some clients would show that alone, and drop the picture.
func present(session *env.Env, o env.Observation, err error) *mcp.CallToolResult {
	if err != nil {
		return failure(err)
	}
	st := session.State()
	s := status{
		Task: st.Task, Goal: o.Goal, Steps: st.Steps, MaxSteps: st.Options.MaxSteps, Text: o.Text, Error: o.Error,
		Done: o.Verdict != nil, Terminated: st.Terminated, Truncated: st.Truncated,
		Finish: st.Options.Finish, ActionsPerStep: st.Options.ActionsPerStep, Opener: st.Opener,
		Elements: o.Elements, Teacher: o.TeacherAction, Warnings: o.Warnings,
	}
	rules := st.AgentRules()
	if s.Steps == 0 && (rules.AgentFinishes || rules.ActionsPerStep > 0 || rules.Interactive) {
		s.Rules = dialect.BrowserGym.Prompt("{{rules}}", rules)
	}
	if s.Done {
		s.Reward, s.Verdict, s.Template = &st.Return, o.Verdict, st.Template
	}
	content := []mcp.Content{jsonText(s)}
	if o.AXTree != "" {
		content = append(content, &mcp.TextContent{Text: o.AXTree})
	}
	return &mcp.CallToolResult{Content: append(content, &mcp.ImageContent{Data: o.Screenshot, MIMEType: "image/" + st.Options.ImageFormat})}
}

func jsonText(v any) *mcp.TextContent {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return &mcp.TextContent{Text: err.Error()}
	}
	return &mcp.TextContent{Text: strings.TrimSpace(text.String())}
}

func failure(err error) *mcp.CallToolResult {
	if errors.Is(err, env.ErrFault) && !errors.Is(err, env.ErrNoBrowser) {
		err = fmt.Errorf("%w. The episode is void through no mistake of yours; reset to start another", err)
	}
	var result mcp.CallToolResult
	result.SetError(err)
	return &result
}
