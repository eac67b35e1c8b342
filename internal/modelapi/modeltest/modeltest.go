// Package modeltest holds stand-ins for model servers, for tests. Each refuses a request that its real API would.
package modeltest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// The token counts of every reply.
const (
	PromptTokens     = 100
	CompletionTokens = 7
)

type object = map[string]any

// A Request is what the model was shown.
type Request struct {
	*http.Request
	JSON []byte
	// System is the prompt, and Text and Images are all that came from the user.
	System, Text string
	Images       [][]byte
}

// serve answers on loopback until the test ends. A handler's error is a 400.
func serve(t testing.TB, path string, handle func(http.ResponseWriter, *Request) error) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		switch {
		case err != nil: // the client was stopped half-way
		case r.Method != http.MethodPost || r.URL.Path != path:
			Fail(w, http.StatusNotFound, "nothing is at "+r.URL.Path)
		default:
			if err := handle(w, &Request{Request: r, JSON: body}); err != nil {
				Fail(w, http.StatusBadRequest, err.Error())
			}
		}
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// Fail answers with an error.
func Fail(w http.ResponseWriter, status int, message string) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object{"error": object{"message": message}})
}

// decodeStrictly fails for a field that body lacks.
func decodeStrictly(data []byte, body any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(body)
}

func (r *Request) addDataURL(url string) error {
	encoded, isPNG := strings.CutPrefix(url, "data:image/png;base64,")
	image, err := base64.StdEncoding.DecodeString(encoded)
	r.Images = append(r.Images, image)
	if !isPNG || err != nil || len(image) == 0 {
		return errors.New("an image is not a data URL")
	}
	return nil
}

// Start serves chat completions, and returns the base URL. Like many chat templates, it needs the roles to take turns.
func Start(t testing.TB, answer func(http.ResponseWriter, Request)) string {
	return serve(t, "/v1/chat/completions", func(w http.ResponseWriter, r *Request) error {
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
	}) + "/v1"
}

// Say answers with a completion.
func Say(w http.ResponseWriter, content string) { Complete(w, object{"content": content}, "stop") }

// Complete answers with a completion that has any message, and any reason for its end.
func Complete(w http.ResponseWriter, message map[string]any, reason string) {
	_ = json.NewEncoder(w).Encode(object{
		"choices": []object{{"message": message, "finish_reason": reason}},
		"usage":   object{"prompt_tokens": PromptTokens, "completion_tokens": CompletionTokens},
	})
}

// A Turn is what a vendor's stand-in answers. It adds the ids, the thinking and the signatures.
type Turn struct {
	// Replies are as the vendor's dialect writes them. Several make a batch.
	Replies []string
	// Reason replaces the usual reason for the end of a reply.
	Reason string
	// SafetyCheck asks for a confirmation.
	SafetyCheck bool
}

// items joins the lists that the replies have in a field.
func (t Turn) items(field string) (all []object) {
	for _, reply := range t.Replies {
		var fields map[string]json.RawMessage
		var list []object
		if json.Unmarshal([]byte(reply), &fields) != nil || json.Unmarshal(fields[field], &list) != nil {
			panic("not a reply in this vendor's dialect: " + reply)
		}
		all = slices.Concat(all, list)
	}
	return all
}

// Vendors starts the stand-in for each vendor's agent, and returns its base URL.
var Vendors = map[string]func(testing.TB, func(Request) Turn) string{"anthropic": anthropic, "openai-cua": openAI, "gemini": gemini}
