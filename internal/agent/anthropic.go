package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
)

const anthropicToolset = "computer_toolset_20260801"

// anthropicBetas has the header that each earlier tool needs.
var anthropicBetas = map[string]string{"computer_20251124": "computer-use-2025-11-24", "computer_20250124": "computer-use-2025-01-24"}

var anthropic = &Provider{
	Name: "anthropic", BaseURL: "https://api.anthropic.com", KeyVariable: "ANTHROPIC_API_KEY",
	Dialect: dialect.Anthropic, Tools: []string{anthropicToolset, "computer_20251124", "computer_20250124"},
	connect: func(o *ModelOptions) (modelapi.API, error) {
		o.Tool = cmp.Or(o.Tool, anthropicToolset)
		header, betas := map[string]string{"anthropic-version": "2023-06-01"}, strings.Fields(anthropicBetas[o.Tool])
		if o.Images > 0 {
			betas = append(betas, "context-management-2025-06-27")
		}
		if len(betas) > 0 {
			header["anthropic-beta"] = strings.Join(betas, ",")
		}
		return modelapi.API{Version: "/v1", Path: "/messages", KeyHeader: "x-api-key", Header: header, Reserved: []string{"messages", "system", "tools"}}, nil
	},
	open: func(o ModelOptions, prompt string, rules dialect.Rules, first Observation) conversation {
		tool := object{"type": o.Tool}
		if o.Tool != anthropicToolset {
			tool["name"], tool["display_width_px"], tool["display_height_px"] = "computer", rules.PictureSize().X, rules.PictureSize().Y
		}
		if o.Tool == "computer_20251124" {
			tool["enable_zoom"] = true // as the toolset has it
		}
		fields := object{"model": o.Model, "max_tokens": 8192, "system": prompt, "tools": []object{tool}, "cache_control": object{"type": "ephemeral"}}
		// A thinking block's signature covers all that came before it, so only the server may drop a screenshot.
		if o.Images > 0 {
			uses := object{"type": "tool_uses", "value": o.Images}
			fields["context_management"] = object{"edits": []object{{"type": "clear_tool_uses_20250919", "trigger": uses, "keep": uses}}}
		}
		opening := anthropicUserMessage(anthropicText(first.Goal), anthropicImage(first.PNG))
		return &anthropicConversation{fields: fields, history: []object{opening}}
	},
}

// anthropicConversation uses Anthropic's Messages API.
type anthropicConversation struct {
	fields  object
	history []object
}

func anthropicUserMessage(content ...object) object {
	return object{"role": "user", "content": content}
}

func anthropicText(text string) object { return object{"type": "text", "text": text} }

func anthropicImage(png []byte) object {
	return object{"type": "image", "source": object{"type": "base64", "media_type": "image/png", "data": png}}
}

func (m *anthropicConversation) request() object {
	return m.requestWith(m.history)
}

func (m *anthropicConversation) probe() object {
	return m.requestWith([]object{anthropicUserMessage(anthropicText(modelapi.ProbeText))})
}

func (m *anthropicConversation) requestWith(messages []object) object {
	request := maps.Clone(m.fields)
	request["messages"] = messages
	return request
}

// remind adds to the last message, which is always the user's.
func (m *anthropicConversation) remind(text string) {
	last := m.history[len(m.history)-1]
	last["content"] = append(last["content"].([]object), anthropicText(text))
}

func (*anthropicConversation) read(answer []byte) (turn, error) {
	var message struct {
		Content     json.RawMessage
		StopReason  string                       `json:"stop_reason"`
		StopDetails struct{ Explanation string } `json:"stop_details"`
		Usage       struct {
			Input        int `json:"input_tokens"`
			CacheWritten int `json:"cache_creation_input_tokens"`
			CacheRead    int `json:"cache_read_input_tokens"`
			Output       int `json:"output_tokens"`
		}
	}
	var blocks []struct {
		Type, Text, Thinking, ID, Name string
		Toolset                        string `json:"toolset_name"`
		Input                          object
	}
	if json.Unmarshal(answer, &message) != nil || json.Unmarshal(message.Content, &blocks) != nil {
		return turn{}, errors.New("the answer is not a message")
	}
	t := turn{
		content: message.Content, problem: dialect.ProblemOf(message.StopReason), overflow: message.StopReason == "model_context_window_exceeded",
		promptTokens: message.Usage.Input + message.Usage.CacheWritten + message.Usage.CacheRead, completionTokens: message.Usage.Output,
	}
	if message.StopDetails.Explanation != "" {
		t.words = append(t.words, message.StopDetails.Explanation)
	}
	for _, block := range blocks {
		switch block.Type {
		case "text":
			t.words = append(t.words, block.Text)
		case "thinking":
			t.reasoning = append(t.reasoning, block.Thinking)
		case "tool_use":
			name, _ := block.Input["action"].(string)
			said := `{"name":` + compact(block.Name) + `,"input":` + compact(block.Input) + "}"
			t.calls = append(t.calls, toolCall{id: block.ID, name: cmp.Or(name, block.Name), said: said, toolset: block.Toolset})
		}
	}
	return t, nil
}

func (m *anthropicConversation) extend(t turn, now Observation) {
	var content []object
	for i, c := range t.calls {
		result := object{"type": "tool_result", "tool_use_id": c.id}
		if c.toolset != "" {
			result["toolset_name"] = c.toolset
		}
		words := anthropicText(cmp.Or(c.failure(), c.after.Text, "OK"))
		switch {
		case c.failure() != "":
			result["is_error"], result["content"] = true, []object{words}
		case c.name == "screenshot" || c.name == "zoom":
			result["content"] = []object{anthropicImage(c.after.PNG)}
		case i == len(t.calls)-1: // the screenshot saves the model a turn of asking for one
			result["content"] = []object{words, anthropicImage(now.PNG)}
		default:
			result["content"] = []object{words}
		}
		content = append(content, result)
	}
	if t.calls[len(t.calls)-1].failure() != "" { // an error's result may hold only text
		content = append(content, anthropicImage(now.PNG))
	}
	m.history = append(m.history, object{"role": "assistant", "content": t.content}, anthropicUserMessage(content...))
}
