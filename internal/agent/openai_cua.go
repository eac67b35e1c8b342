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

const openAIPreview = "computer_use_preview"

var openAICUA = &Provider{
	Name: "openai-cua", BaseURL: "https://api.openai.com/v1", KeyVariable: "OPENAI_API_KEY",
	Dialect: dialect.OpenAI, Tools: []string{"computer", openAIPreview},
	connect: func(o *ModelOptions) (modelapi.API, error) {
		if o.Images > 0 {
			return modelapi.API{}, errors.New("the openai-cua agent takes no --images: its conversation is kept by the server, which drops old turns once it must")
		}
		if strings.HasPrefix(o.Model, "computer-use-preview") {
			o.Tool = cmp.Or(o.Tool, openAIPreview)
		}
		o.Tool, o.Request = cmp.Or(o.Tool, "computer"), maps.Clone(o.Request)
		moveField(o.Request, o.Request, "max_tokens", "max_output_tokens")
		return modelapi.API{Version: "/v1", Path: "/responses", Reserved: []string{"input", "instructions", "tools", "previous_response_id", "store", "background"}}, nil
	},
	open: func(o ModelOptions, prompt string, rules dialect.Rules, first Observation) conversation {
		size, tool, detail := rules.PictureSize(), object{"type": o.Tool}, "original"
		if o.Tool == openAIPreview {
			tool["display_width"], tool["display_height"], tool["environment"] = size.X, size.Y, "browser"
			detail = "auto"
		}
		r := &openAIConversation{needsDetail: o.Tool != openAIPreview && dialect.NeedsOriginalDetail(size)}
		r.fields = object{"model": o.Model, "instructions": prompt, "tools": []object{tool}, "truncation": "auto", "input": []object{{
			"role":    "user",
			"content": []object{{"type": "input_text", "text": first.Goal}, {"type": "input_image", "image_url": dialect.DataURL(first.PNG), "detail": detail}},
		}}}
		return r
	},
}

// openAIConversation uses OpenAI's Responses API. The server keeps it, reasoning included, so a request holds only what is new.
type openAIConversation struct {
	fields object
	// needsDetail says that a screenshot would be shrunk unless it has the field detail.
	// OpenAI's guide has that field and its package's types lack it, so it is sent only then.
	needsDetail bool
}

type safetyCheck struct {
	ID      string `json:"id"`
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
}

func (r *openAIConversation) request() object { return r.fields }

func (r *openAIConversation) probe() object {
	request := maps.Clone(r.fields)
	delete(request, "previous_response_id")
	request["input"] = []object{openAIUserMessage(modelapi.ProbeText)}
	return request
}

// remind goes on from the same response as the last request did, with the same input and more.
func (r *openAIConversation) remind(text string) {
	r.fields["input"] = append(r.fields["input"].([]object), openAIUserMessage(text))
}

func openAIUserMessage(text string) object {
	return object{"role": "user", "content": []object{{"type": "input_text", "text": text}}}
}

func (*openAIConversation) read(answer []byte) (turn, error) {
	var response struct {
		ID, Status string
		Incomplete struct{ Reason string } `json:"incomplete_details"`
		Output     []struct {
			Type             string
			CallID           string `json:"call_id"`
			Action           object
			Actions          []object
			Checks           []safetyCheck `json:"pending_safety_checks"`
			Content, Summary []struct{ Text, Refusal string }
		}
		Usage struct {
			Input  int `json:"input_tokens"`
			Output int `json:"output_tokens"`
		}
	}
	if json.Unmarshal(answer, &response) != nil || response.ID == "" || response.Status != "completed" && response.Status != "incomplete" {
		return turn{}, errors.New("the answer is not a finished response")
	}
	t := turn{id: response.ID, promptTokens: response.Usage.Input, completionTokens: response.Usage.Output}
	if response.Status == "incomplete" {
		t.problem = cmp.Or(dialect.ProblemOf(response.Incomplete.Reason), dialect.CutOff)
	}
	for _, item := range response.Output {
		switch item.Type {
		case "reasoning":
			for _, part := range item.Summary {
				t.reasoning = append(t.reasoning, part.Text)
			}
		case "message":
			for _, part := range item.Content {
				t.words = append(t.words, part.Text+part.Refusal)
				if part.Refusal != "" {
					t.problem = dialect.Refused
				}
			}
		case "computer_call":
			if len(item.Actions) == 0 {
				item.Actions = []object{item.Action}
			}
			for _, a := range item.Actions {
				t.calls = append(t.calls, toolCall{id: item.CallID, said: compact(a), pendingChecks: item.Checks})
			}
			for _, check := range item.Checks {
				t.safetyChecks = append(t.safetyChecks, check.Code+": "+check.Message)
			}
		}
	}
	return t, nil
}

func (r *openAIConversation) extend(t turn, _ Observation) {
	var input []object
	failure := ""
	for i, c := range t.calls {
		if c.after.Error != "" {
			failure = "The action " + c.said + " failed, and none after it was played: " + c.after.Error
		}
		if i+1 < len(t.calls) && t.calls[i+1].id == c.id {
			continue // one screenshot answers a whole batch
		}
		screenshot := object{"type": "computer_screenshot", "image_url": dialect.DataURL(c.after.PNG)}
		if r.needsDetail {
			screenshot["detail"] = "original"
		}
		output := object{"type": "computer_call_output", "call_id": c.id, "output": screenshot}
		if len(c.pendingChecks) > 0 {
			output["acknowledged_safety_checks"] = c.pendingChecks
		}
		input = append(input, output)
	}
	if failure != "" { // an output has no field for it
		input = append(input, openAIUserMessage(failure))
	}
	r.fields["previous_response_id"], r.fields["input"] = t.id, input
}
