package modeltest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"testing"
)

// Start serves Chat until the test ends, and returns the base URL.
func Start(t testing.TB, answer func(http.ResponseWriter, Request)) string {
	return serve(t, Chat(answer)) + "/v1"
}

// Chat is a stand-in for chat completions. Like many chat templates, it needs the roles to take turns.
func Chat(answer func(http.ResponseWriter, Request)) http.Handler {
	return endpoint("/v1/chat/completions", func(w http.ResponseWriter, r *Request) error {
		var body struct {
			Model    string
			Messages []struct {
				Role    string
				Content json.RawMessage
			}
		}
		if json.Unmarshal(r.JSON, &body) != nil || body.Model == "" || len(body.Messages) == 0 || len(body.Messages)%2 != 0 ||
			body.Messages[0].Role != "system" || json.Unmarshal(body.Messages[0].Content, &r.System) != nil {
			return errors.New("a request needs a model, a system message, and the user's last")
		}
		for i, m := range body.Messages[1:] {
			var said string
			var parts []struct {
				Type, Text string
				Image      struct{ URL string } `json:"image_url"`
			}
			switch {
			case i%2 == 1 && m.Role == "assistant" && json.Unmarshal(m.Content, &said) == nil && said != "":
			case i%2 == 1 || m.Role != "user" || decodeStrictly(m.Content, &parts) != nil || len(parts) == 0:
				return fmt.Errorf("message %d is empty or out of turn", i+1)
			}
			for _, part := range parts {
				r.Text += part.Text
				if part.Type != "text" && r.addDataURL(part.Image.URL) != nil {
					return fmt.Errorf("message %d has a bad part", i+1)
				}
			}
		}
		answer(w, *r)
		return nil
	})
}

// Say answers with a completion.
func Say(w http.ResponseWriter, content string) { Complete(w, object{"content": content}, "stop") }

// Complete answers with a completion that has any message, and any reason for its end.
func Complete(w http.ResponseWriter, message map[string]any, reason string) {
	message = maps.Clone(message)
	message["role"] = "assistant"
	_ = json.NewEncoder(w).Encode(object{
		"id": "chatcmpl_1", "object": "chat.completion", "created": 1, "model": "m",
		"choices": []object{{"index": 0, "message": message, "finish_reason": reason}},
		"usage":   object{"prompt_tokens": PromptTokens, "completion_tokens": CompletionTokens, "total_tokens": PromptTokens + CompletionTokens},
	})
}
