package modeltest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

type part struct {
	Text, ThoughtSignature string
	Thought                bool
	InlineData             *struct {
		MimeType string
		Data     []byte
	}
	FunctionCall *struct {
		ID, Name string
		Args     object
	}
	FunctionResponse *struct {
		ID, Name string
		Response object
		Parts    []part
	}
}

type content struct {
	Role  string
	Parts []part
}

type contentRequest struct {
	SystemInstruction content
	Contents          []content
	Tools             []struct {
		ComputerUse struct {
			Environment                 string
			ExcludedPredefinedFunctions []string
		}
	}
	GenerationConfig struct {
		Temperature, TopP float64
		MaxOutputTokens   int
		ThinkingConfig    object
	}
}

// gemini serves only the model "m", which is part of its path.
func gemini(answer func(Request) Turn) http.Handler {
	return endpoint("/v1beta/models/m:generateContent", func(w http.ResponseWriter, r *Request) error {
		var body contentRequest
		if err := decodeStrictly(r.JSON, &body); err != nil {
			return err
		}
		if err := body.check(r); err != nil {
			return err
		}
		turn, signed := answer(*r), false
		parts := append([]object{{"text": "Hm.", "thought": true}}, turn.items("parts")...)
		for i, item := range parts {
			call, isCall := item["functionCall"].(object)
			if !isCall {
				continue
			}
			call["id"] = fmt.Sprint("call_", len(body.Contents), "_", i)
			if !signed { // only a turn's first call is signed
				item["thoughtSignature"], signed = sign(call["id"]), true
			}
			if turn.SafetyCheck {
				call["args"].(object)["safety_decision"] = object{"decision": "require_confirmation", "explanation": "Is this right?"}
			}
		}
		return json.NewEncoder(w).Encode(object{
			"candidates":    []object{{"content": object{"role": "model", "parts": parts}, "finishReason": cmp.Or(turn.Reason, "STOP")}},
			"usageMetadata": object{"promptTokenCount": PromptTokens, "candidatesTokenCount": 2, "thoughtsTokenCount": CompletionTokens - 2},
		})
	})
}

func (body *contentRequest) check(r *Request) error {
	if r.Header.Get("X-Goog-Api-Key") == "" || len(body.Tools) != 1 || body.Tools[0].ComputerUse.Environment != "ENVIRONMENT_BROWSER" {
		return errors.New("a key and the computer-use tool are required")
	}
	for _, p := range body.SystemInstruction.Parts {
		r.System += p.Text
	}
	var open []part
	for i, c := range body.Contents {
		followsUser := i > 0 && body.Contents[i-1].Role == "user"
		inTurn := c.Role == "user" || c.Role == "model" && followsUser && i < len(body.Contents)-1
		if !inTurn || len(c.Parts) == 0 {
			return fmt.Errorf("contents[%d] is empty or out of turn", i)
		}
		if c.Role == "model" {
			open = slices.DeleteFunc(slices.Clone(c.Parts), func(p part) bool { return p.FunctionCall == nil })
			if len(open) > 0 && open[0].ThoughtSignature != sign(open[0].FunctionCall.ID) {
				return fmt.Errorf("contents[%d]: a function call is missing its thought_signature", i)
			}
			continue
		}
		if len(open) > 0 && len(c.Parts) != len(open) {
			return fmt.Errorf("contents[%d] needs one function response for each call", i)
		}
		for j, p := range c.Parts {
			shown := []part{p}
			if len(open) > 0 {
				call, outcome := open[j].FunctionCall, p.FunctionResponse
				if outcome == nil || outcome.ID != call.ID || outcome.Name != call.Name || outcome.Response["url"] == nil {
					return fmt.Errorf("contents[%d]: a response needs its call's id and name, and the url", i)
				}
				if (call.Args["safety_decision"] != nil) != (outcome.Response["safety_acknowledgement"] == "true") {
					return fmt.Errorf("contents[%d]: a safety decision must be acknowledged, and nothing else", i)
				}
				failure, _ := outcome.Response["error"].(string)
				shown = append(outcome.Parts, part{Text: failure})
			}
			for _, s := range shown {
				r.Text += s.Text
				if s.InlineData != nil {
					r.Images = append(r.Images, s.InlineData.Data)
				}
			}
		}
		open = nil
	}
	return nil
}
