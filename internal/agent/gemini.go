package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
)

var gemini = &Provider{
	Name: "gemini", BaseURL: "https://generativelanguage.googleapis.com/v1beta", KeyVariable: "GEMINI_API_KEY",
	Dialect: dialect.Gemini,
	connect: func(o *ModelOptions) (modelapi.API, error) {
		request, config := object{}, object{"thinkingConfig": object{"includeThoughts": true}}
		maps.Copy(request, o.Request)
		given, isObject := request["generationConfig"].(object)
		if request["generationConfig"] != nil && !isObject {
			return modelapi.API{}, errors.New("the request's generationConfig must be an object")
		}
		maps.Copy(config, given)
		moveField(request, config, "temperature", "temperature")
		moveField(request, config, "max_tokens", "maxOutputTokens")
		request["generationConfig"], o.Request = config, request
		path := "/models/" + strings.TrimPrefix(o.Model, "models/") + ":generateContent"
		return modelapi.API{Version: "/v1beta", Path: path, KeyHeader: "x-goog-api-key", Reserved: []string{"contents", "systemInstruction", "tools"}}, nil
	},
	open: func(o ModelOptions, prompt string, _ dialect.Rules, first Observation) conversation {
		parts := []object{{"text": first.Goal}, geminiImage(first.PNG)}
		opening := object{"role": "user", "parts": parts}
		return &geminiConversation{
			prompt: prompt, images: cmp.Or(o.Images, dialect.Gemini.Images()), history: []any{opening},
			dropImages: []func(){func() { opening["parts"] = parts[:1] }},
		}
	},
}

// geminiConversation uses Gemini's generateContent.
type geminiConversation struct {
	prompt  string
	images  int
	history []any
	// dropImages has, for each turn that still has its screenshots, a function that drops them.
	dropImages []func()
}

func geminiImage(png []byte) object {
	return object{"inlineData": object{"mimeType": "image/png", "data": png}}
}

func geminiUserMessage(text string) object {
	return object{"role": "user", "parts": []object{{"text": text}}}
}

func (c *geminiConversation) request() object { return c.requestWith(c.history) }

func (c *geminiConversation) probe() object {
	return c.requestWith([]any{geminiUserMessage(modelapi.ProbeText)})
}

// remind adds a message of its own, since one that answers calls may hold only their responses.
func (c *geminiConversation) remind(text string) {
	c.history = append(c.history, geminiUserMessage(text))
}

func (c *geminiConversation) requestWith(contents []any) object {
	tool := object{"environment": "ENVIRONMENT_BROWSER", "excludedPredefinedFunctions": []string{"navigate", "go_back", "go_forward"}}
	return object{"systemInstruction": object{"parts": []object{{"text": c.prompt}}}, "tools": []object{{"computerUse": tool}}, "contents": contents}
}

func (*geminiConversation) read(answer []byte) (turn, error) {
	var response struct {
		Candidates []struct {
			Content      json.RawMessage
			FinishReason string
		}
		PromptFeedback struct{ BlockReason string }
		UsageMetadata  struct{ PromptTokenCount, CandidatesTokenCount, ThoughtsTokenCount int }
	}
	if json.Unmarshal(answer, &response) != nil || len(response.Candidates) == 0 && response.PromptFeedback.BlockReason == "" {
		return turn{}, errors.New("the answer has no candidate")
	}
	usage := response.UsageMetadata
	t := turn{promptTokens: usage.PromptTokenCount, completionTokens: usage.CandidatesTokenCount + usage.ThoughtsTokenCount}
	if len(response.Candidates) == 0 {
		t.problem, t.words = dialect.Refused, []string{"The prompt was blocked: " + response.PromptFeedback.BlockReason}
		return t, nil
	}
	var content struct {
		Parts []struct {
			Text         string
			Thought      bool
			FunctionCall *struct {
				ID, Name string
				Args     object
			}
		}
	}
	reason := response.Candidates[0].FinishReason
	t.content = response.Candidates[0].Content
	if t.content != nil && json.Unmarshal(t.content, &content) != nil {
		return turn{}, errors.New("the candidate's content cannot be read")
	}
	if reason != "" && reason != "STOP" {
		t.problem = cmp.Or(dialect.ProblemOf(reason), dialect.Unread)
	}
	for _, part := range content.Parts {
		switch call := part.FunctionCall; {
		case call != nil:
			safety, _ := call.Args["safety_decision"].(object)
			explanation, _ := safety["explanation"].(string)
			decision, _ := safety["decision"].(string)
			checked := safety != nil && !slices.Contains([]string{"regular", "allowed"}, decision)
			if checked {
				t.safetyChecks = append(t.safetyChecks, decision+": "+explanation)
			}
			if checked && decision != "require_confirmation" { // which nobody can allow
				t.problem = dialect.Refused
			}
			said := `{"name":` + compact(call.Name) + `,"args":` + compact(call.Args) + "}"
			t.calls = append(t.calls, toolCall{id: call.ID, name: call.Name, said: said, needsAcknowledgement: checked})
		case part.Thought:
			t.reasoning = append(t.reasoning, part.Text)
		default:
			t.words = append(t.words, part.Text)
		}
	}
	return t, nil
}

func (c *geminiConversation) extend(t turn, _ Observation) {
	var parts, outcomes []object
	for _, call := range t.calls {
		response := object{"url": call.after.URL}
		if failure := call.failure(); failure != "" {
			response["error"] = failure
		}
		if call.needsAcknowledgement {
			response["safety_acknowledgement"] = "true"
		}
		outcome := object{"name": call.name, "response": response, "parts": []object{geminiImage(call.after.PNG)}}
		if call.id != "" {
			outcome["id"] = call.id
		}
		parts = append(parts, object{"functionResponse": outcome})
		outcomes = append(outcomes, outcome)
	}
	c.history = append(c.history, t.content, object{"role": "user", "parts": parts})
	c.dropImages = append(c.dropImages, func() {
		for _, outcome := range outcomes {
			delete(outcome, "parts")
		}
	})
	if len(c.dropImages) > c.images {
		c.dropImages[0]()
		c.dropImages = c.dropImages[1:]
	}
}
