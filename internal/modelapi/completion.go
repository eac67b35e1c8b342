package modelapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// Completions is the API of OpenAI-compatible chat servers.
var Completions = API{Path: "/chat/completions", Reserved: []string{"messages"}}

// A Reply is what the model said.
type Reply struct {
	// Content may be empty. It ends with any tool calls, as the text that the model wrote for them.
	Content, Reasoning string
	// Problem is set if the reply was cut off or refused.
	Problem                        dialect.Problem
	PromptTokens, CompletionTokens int
	// Lost is the time spent on failed tries and between them.
	Lost time.Duration
}

// Complete returns the model's reply. first says that the episode has had none yet. It fails as Post does.
func (c *Client) Complete(ctx context.Context, messages []dialect.ChatMessage, first bool) (Reply, error) {
	request := Request{Body: c.completionBody(messages), First: first, Probe: c.completionProbe}
	for _, message := range messages {
		for _, part := range message.Parts {
			if part.PNG != nil {
				request.Pictures++
			}
		}
	}
	var reply Reply
	lost, err := c.Post(ctx, request, reply.decode)
	reply.Lost = lost
	return reply, err
}

func (c *Client) completionBody(messages []dialect.ChatMessage) map[string]any {
	return map[string]any{"model": c.options.Model, "messages": dialect.WireMessages(messages)}
}

func (c *Client) completionProbe(pictures [][]byte) map[string]any {
	question := []dialect.Part{{Text: ProbeText}}
	for _, picture := range pictures {
		question = append(question, dialect.Part{PNG: picture})
	}
	return c.completionBody([]dialect.ChatMessage{{Role: "system", Parts: []dialect.Part{{Text: "Be brief."}}}, {Role: "user", Parts: question}})
}

type completion struct {
	Choices []struct {
		Message *struct {
			Content          text `json:"content"`
			Refusal          text `json:"refusal"`
			ReasoningContent text `json:"reasoning_content"`
			Reasoning        text `json:"reasoning"`
			ToolCalls        []struct {
				Function struct {
					Name      string
					Arguments json.RawMessage
				}
			} `json:"tool_calls"`
		} `json:"message"`
		FinishReason string     `json:"finish_reason"`
		Error        *errorBody `json:"error"`
	} `json:"choices"`
	Usage struct {
		PromptTokens     int `json:"prompt_tokens"`
		CompletionTokens int `json:"completion_tokens"`
	} `json:"usage"`
}

// text is a string, null, or a list of parts. Any other shape holds no text.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	var parts []struct{ Type, Text string }
	if json.Unmarshal(data, (*string)(t)) != nil && json.Unmarshal(data, &parts) == nil {
		for _, part := range parts {
			*t += text(part.Text)
		}
	}
	return nil
}

func (r *Reply) decode(data []byte) error {
	var c completion
	err := json.Unmarshal(data, &c)
	if len(c.Choices) > 0 && c.Choices[0].Error != nil {
		return c.Choices[0].Error.asError(http.StatusOK)
	}
	if err != nil || len(c.Choices) == 0 || c.Choices[0].Message == nil {
		return errors.New("the answer is not a chat completion")
	}
	m, reason := c.Choices[0].Message, c.Choices[0].FinishReason
	if reason == "error" || reason == "abort" {
		return &Error{Status: http.StatusOK, Message: "generation stopped with finish_reason " + reason}
	}
	*r = Reply{
		Content: string(cmp.Or(m.Content, m.Refusal)), Reasoning: string(cmp.Or(m.ReasoningContent, m.Reasoning)),
		Problem: dialect.ProblemOf(reason), PromptTokens: c.Usage.PromptTokens, CompletionTokens: c.Usage.CompletionTokens,
	}
	if m.Content == "" && m.Refusal != "" {
		r.Problem = dialect.Refused
	}
	for _, call := range m.ToolCalls {
		arguments := string(call.Function.Arguments)
		_ = json.Unmarshal(call.Function.Arguments, &arguments) // most servers put the object in a string
		r.Content = strings.TrimSpace(r.Content + "\n" + dialect.ToolCallText(call.Function.Name, cmp.Or(arguments, "{}")))
	}
	return nil
}
