package modelapi

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

// longConversation has two large pictures.
var longConversation = []dialect.ChatMessage{{Role: "user", Parts: slices.Repeat([]dialect.Part{{PNG: make([]byte, 5000)}}, 2)}}

// refusing answers with the refusal to each request that passes a test, and properly to the rest.
func refusing(refusal http.HandlerFunc, test func(body []byte) bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); test(body) {
			refusal(w, r)
			return
		}
		answer(200, fine)(w, r)
	}
}

func isLarge(body []byte) bool { return len(body) > 5000 }

func complete(t *testing.T, first bool, answers ...http.HandlerFunc) *Error {
	t.Helper()
	c, _ := standIn(t, Options{Retries: 1, Request: map[string]any{"max_tokens": 9}}, answers...)
	_, err := c.Complete(t.Context(), longConversation, first)
	fault, isFault := errors.AsType[*Error](err)
	if err != nil && !isFault {
		t.Fatal(err)
	}
	return fault
}

func TestAnOverflowIsKnownInAnyWords(t *testing.T) {
	for name, refusal := range map[string]http.HandlerFunc{
		"TGI":                 answer(422, "{\"error\":\"`inputs` tokens + `max_new_tokens` must be <= 8192\"}"),
		"SGLang":              answer(400, `{"object":"error","message":"Input length (9000 tokens) exceeds the maximum allowed length","code":400}`),
		"vLLM":                answer(400, `{"error":{"message":"'max_tokens' or 'max_completion_tokens' is too large, counting image tokens"}}`),
		"a proxy":             answer(413, `<html>413 Request Entity Too Large</html>`),
		"a code inside a 200": answer(200, `{"error":{"code":400,"message":"Zu lang."}}`),
		"no code in a 200":    answer(200, `{"error":"Too long."}`),
		"no words":            answer(400, ``),
	} {
		if fault := complete(t, false, refusing(refusal, isLarge)); fault == nil || !fault.Overflow() || fault.Fatal() {
			t.Errorf("%s: got %#v", name, fault)
		}
		if fault := complete(t, true, refusing(refusal, isLarge)); fault == nil || fault.Overflow() || !fault.Fatal() || !strings.Contains(fault.Error(), "first request") {
			t.Errorf("%s, as an episode's first request: got %#v", name, fault)
		}
	}
}

func TestOtherRefusalsAreNoOverflow(t *testing.T) {
	tooLong := answer(400, `{"error":{"message":"The maximum context length is 8192 tokens."}}`)
	hasTwoPictures := func(body []byte) bool { return bytes.Count(body, []byte("base64")) > 1 }
	for name, tc := range map[string]struct {
		answers []http.HandlerFunc
		// setUpAdvice is empty unless the run should stop.
		setUpAdvice string
	}{
		"every request is refused":     {[]http.HandlerFunc{tooLong}, "--max-tokens"},
		"a limit on pictures":          {[]http.HandlerFunc{refusing(answer(400, `{"error":"Only one Image, please."}`), hasTwoPictures)}, "--images"},
		"the server then goes down":    {[]http.HandlerFunc{tooLong, answer(503, ``)}, ""},
		"it goes down after the probe": {[]http.HandlerFunc{tooLong, answer(200, fine), answer(503, ``)}, ""},
		"large requests crash it":      {[]http.HandlerFunc{refusing(answer(500, `{"error":"context length"}`), isLarge)}, ""},
		"a crash inside a 200":         {[]http.HandlerFunc{refusing(answer(200, `{"error":{"code":"server_error","message":"x"}}`), isLarge)}, ""},
		"a filter":                     {[]http.HandlerFunc{refusing(answer(400, `{"error":{"code":"content_filter","message":"x"}}`), isLarge)}, ""},
	} {
		fault := complete(t, false, tc.answers...)
		if fault == nil || fault.Overflow() || fault.Fatal() != (tc.setUpAdvice != "") || !strings.Contains(fault.Error(), tc.setUpAdvice) {
			t.Errorf("%s: got %#v", name, fault)
		}
	}
	for _, first := range []bool{false, true} {
		if fault := complete(t, first, tooLong, answer(200, fine)); fault != nil {
			t.Errorf("a refusal that passes: got %v", fault)
		}
	}
}

func TestAShortKeyIsBlankedOnlyAsAWord(t *testing.T) {
	if got := redactMessage("context exceeded for key x.", "x"); got != "context exceeded for key "+redacted+"." {
		t.Errorf("got %q", got)
	}
}
