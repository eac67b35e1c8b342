// Package modeltest holds stand-ins for model servers, for tests. Each refuses a request that its real API would.
package modeltest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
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

// serve answers on loopback until the test ends, and returns the address.
func serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// endpoint answers at one path. An error from handle is a 400.
func endpoint(path string, handle func(http.ResponseWriter, *Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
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
	})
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

// Vendor returns the stand-in for the agent of that name, or nil if it is no vendor's.
func Vendor(agent string, answer func(Request) Turn) http.Handler {
	switch agent {
	case "anthropic":
		return anthropic(answer)
	case "openai-cua":
		return openAI(answer)
	case "gemini":
		return gemini(answer)
	}
	return nil
}

// StartVendor serves a vendor's stand-in until the test ends, and returns the base URL.
func StartVendor(t testing.TB, agent string, answer func(Request) Turn) string {
	return serve(t, Vendor(agent, answer))
}
