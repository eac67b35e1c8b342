package modeltest

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

type block struct {
	Type, Text, Thinking, Signature, ID, Name string
	Toolset                                   string `json:"toolset_name"`
	Answers                                   string `json:"tool_use_id"`
	IsError                                   bool   `json:"is_error"`
	Input, Caller                             object
	Content                                   []block
	Source                                    struct {
		Type      string
		MediaType string `json:"media_type"`
		Data      []byte
	}
}

type message struct {
	Role    string
	Content []block
}

type messagesRequest struct {
	Model, System     string
	MaxTokens         int `json:"max_tokens"`
	Temperature       float64
	Thinking          object
	CacheControl      object `json:"cache_control"`
	ContextManagement object `json:"context_management"`
	Tools             []object
	Messages          []message
}

func sign(values ...any) string {
	data, _ := json.Marshal(values) // plain data
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// signature binds a thinking block to all that came before its message.
func (m *messagesRequest) signature(message int, thinking string) string {
	return sign(m.System, m.Tools, m.Messages[:message], thinking)
}

func anthropic(answer func(Request) Turn) http.Handler {
	return endpoint("/v1/messages", func(w http.ResponseWriter, r *Request) error {
		var body messagesRequest
		if err := decodeStrictly(r.JSON, &body); err != nil {
			return err
		}
		if err := cmp.Or(body.checkOptions(r.Header), body.checkMessages(r)); err != nil {
			return err
		}
		turn, n, reason := answer(*r), len(body.Messages), "end_turn"
		content := append([]object{{"type": "thinking", "thinking": "Hm.", "signature": body.signature(n, "Hm.")}}, turn.items("content")...)
		for i, item := range content {
			if item["type"] != "tool_use" {
				continue
			}
			item["id"], reason = fmt.Sprintf("toolu_%d_%d", n, i), "tool_use"
			item["caller"] = object{"type": "direct"}
			if body.Tools[0]["name"] != nil {
				item["input"].(object)["action"], item["name"] = item["name"], "computer"
				delete(item, "toolset_name")
			}
		}
		return json.NewEncoder(w).Encode(object{
			"id": fmt.Sprint("msg_", n), "model": body.Model, "type": "message", "role": "assistant", "content": content, "stop_reason": cmp.Or(turn.Reason, reason),
			"usage": object{"input_tokens": 10, "cache_read_input_tokens": PromptTokens - 10, "output_tokens": CompletionTokens},
		})
	})
}

var betaOfTool = map[any]string{"computer_20251124": "computer-use-2025-11-24", "computer_20250124": "computer-use-2025-01-24"}

func (m *messagesRequest) checkOptions(header http.Header) error {
	if header.Get("X-Api-Key") == "" || header.Get("Anthropic-Version") != "2023-06-01" || m.Model == "" || m.MaxTokens < 1 || len(m.Tools) != 1 {
		return errors.New("x-api-key, anthropic-version, model, max_tokens and a tool are required")
	}
	tool, betas := m.Tools[0], strings.Split(header.Get("Anthropic-Beta"), ",")
	beta := betaOfTool[tool["type"]]
	switch {
	case m.ContextManagement != nil && !slices.Contains(betas, "context-management-2025-06-27"):
		return errors.New("context_management: extra inputs are not permitted")
	case tool["type"] == "computer_toolset_20260801" && len(tool) == 1:
	case beta == "" || !slices.Contains(betas, beta):
		return fmt.Errorf("the tool %v is unknown, or lacks its beta header", tool)
	case tool["name"] != "computer" || tool["display_width_px"] == nil || tool["display_height_px"] == nil:
		return errors.New("the tool needs its name and the display's size")
	}
	return nil
}

func (m *messagesRequest) checkMessages(r *Request) error {
	r.System = m.System
	var open []block
	for i, msg := range m.Messages {
		role := "user"
		if i%2 == 1 {
			role = "assistant"
		}
		if msg.Role != role || len(msg.Content) == 0 || len(m.Messages)%2 == 0 {
			return fmt.Errorf("messages.%d is empty or out of turn", i)
		}
		if first := msg.Content[0]; msg.Role == "assistant" {
			if first.Type != "thinking" || first.Signature != m.signature(i, first.Thinking) {
				return fmt.Errorf("messages.%d: invalid signature in thinking block", i)
			}
			open = slices.DeleteFunc(slices.Clone(msg.Content), func(b block) bool { return b.Type != "tool_use" })
			continue
		}
		for _, b := range msg.Content {
			switch {
			case len(open) == 0 && b.Type != "tool_result":
			case len(open) == 0 || b.Answers != open[0].ID || b.Toolset != open[0].Toolset:
				return fmt.Errorf("messages.%d: each tool_use needs its tool_result first, with the same id and toolset_name", i)
			case b.IsError && (len(b.Content) != 1 || b.Content[0].Text == ""):
				return fmt.Errorf("messages.%d: an error's result must be text", i)
			default:
				open = open[1:]
			}
			for _, part := range append(b.Content, b) {
				r.Text += part.Text
				if part.Type == "image" {
					r.Images = append(r.Images, part.Source.Data)
				}
			}
		}
		if len(open) > 0 {
			return fmt.Errorf("messages.%d: %s has no tool_result", i, open[0].ID)
		}
	}
	return nil
}
