package modelapi

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/dialect"
)

const (
	testKey = "sk-made-up-for-this-test"
	fine    = `{"choices":[{"message":{"content":"ok"}}],"usage":{"prompt_tokens":7,"completion_tokens":2}}`
)

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// standIn returns a client whose server gives the answers in turn, the last for
// good, and the waits that the client makes in place of sleeping.
func standIn(t *testing.T, o Options, answers ...http.HandlerFunc) (*Client, *[]time.Duration) {
	t.Helper()
	var calls atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answers[min(int(calls.Add(1)), len(answers))-1](w, r)
	}))
	t.Cleanup(server.Close)
	o.BaseURL, o.Model, o.Key = server.URL+"/v1/", "m", testKey+"\n"
	c, err := New(o, Completions)
	if err != nil {
		t.Fatal(err)
	}
	var waits []time.Duration
	c.sleep = func(_ context.Context, d time.Duration) error {
		waits = append(waits, d)
		return nil
	}
	return c, &waits
}

func TestRequest(t *testing.T) {
	var got map[string]json.RawMessage
	c, _ := standIn(t, Options{Request: map[string]any{"temperature": 0}}, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer "+testKey {
			t.Errorf("request to %s with %v", r.URL, r.Header)
		}
		if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
			t.Error(err)
		}
		_, _ = io.WriteString(w, fine)
	})
	reply, err := c.Complete(t.Context(), []dialect.ChatMessage{{Role: "user", Parts: []dialect.Part{{Text: "hi"}, {PNG: []byte{1, 2, 3}}}}}, true)
	if err != nil || reply.Content != "ok" || reply.PromptTokens != 7 || reply.CompletionTokens != 2 {
		t.Fatalf("got %+v, %v", reply, err)
	}
	want := `[{"content":[{"text":"hi","type":"text"},{"image_url":{"url":"data:image/png;base64,AQID"},"type":"image_url"}],"role":"user"}]`
	if string(got["messages"]) != want || string(got["model"]) != `"m"` || string(got["temperature"]) != "0" {
		t.Errorf("sent %s", got)
	}
}

func TestShapesOfReply(t *testing.T) {
	for choice, want := range map[string]Reply{
		`{"message":{"content":null}}`: {},
		`{"message":{"content":null,"reasoning_content":"hm"},"finish_reason":"length"}`:           {Reasoning: "hm", Problem: dialect.CutOff},
		`{"message":{"content":"a","reasoning":"hm"},"finish_reason":null,"error":null}`:           {Content: "a", Reasoning: "hm"},
		`{"message":{"content":[{"type":"text","text":"a"},{"type":"text","text":"b"}]}}`:          {Content: "ab"},
		`{"message":{"content":null,"refusal":"no","reasoning":{"summary":[]},"tool_calls":null}}`: {Content: "no", Problem: dialect.Refused},
		`{"message":{"content":"noop()"},"finish_reason":"content_filter"}`:                        {Content: "noop()", Problem: dialect.Refused},

		`{"message":{"content":null,"tool_calls":[{"function":{"name":"f","arguments":"{\"x\":1}"}}]}}`: {Content: dialect.ToolCallText("f", `{"x":1}`)},
		`{"message":{"content":"a","tool_calls":[{"function":{"name":"f","arguments":{"x":1}}}]}}`:      {Content: "a\n" + dialect.ToolCallText("f", `{"x":1}`)},
	} {
		c, _ := standIn(t, Options{}, answer(200, `{"usage":null,"choices":[`+choice+`]}`))
		got, err := c.Complete(t.Context(), nil, false)
		got.Lost = 0
		if err != nil || got != want {
			t.Errorf("%s: got %+v, %v", choice, got, err)
		}
	}
}

func TestPassingFaultsAreRetried(t *testing.T) {
	const ms = time.Millisecond
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	for name, tc := range map[string]struct {
		fault       http.HandlerFunc
		least, most time.Duration
	}{
		"429 with seconds":        {answer(429, `{"error":{"message":"slow"}}`, "Retry-After", "2.5"), 2500 * ms, 2500 * ms},
		"429 with milliseconds":   {answer(429, ``, "Retry-After", "9", "Retry-After-Ms", "40"), 40 * ms, 40 * ms},
		"503 with a date":         {answer(503, ``, "Retry-After", time.Now().Add(100*time.Second).UTC().Format(http.TimeFormat)), 9000 * ms, 100_000 * ms},
		"429 with Google's delay": {answer(429, `{"error":{"code":429,"message":"quota","details":[{"@type":"x"},{"retryDelay":"30s"}]}}`), 30_000 * ms, 30_000 * ms},
		"429 with nonsense":       {answer(429, ``, "Retry-After", "NaN"), 375 * ms, 500 * ms},
		"502 as HTML":             {answer(502, `<html>Bad gateway</html>`), 375 * ms, 500 * ms},
		"error inside a 200":      {answer(200, `{"error":{"code":502,"message":"upstream"}}`), 375 * ms, 500 * ms},
		"error inside a choice":   {answer(200, `{"choices":[{"message":{"content":"cli"},"error":{"code":null,"message":"x"}}]}`), 375 * ms, 500 * ms},
		"aborted generation":      {answer(200, `{"choices":[{"message":{"content":""},"finish_reason":"abort"}]}`), 375 * ms, 500 * ms},
		"no choices":              {answer(200, `{"choices":[]}`), 375 * ms, 500 * ms},
		"half a body":             {answer(200, fine[:20]), 375 * ms, 500 * ms},
		"a dropped connection":    {hangUp, 375 * ms, 500 * ms},
		"402 with a time":         {answer(402, `{"error":{"code":402,"message":"in flight"}}`, "Retry-After", "3"), 3000 * ms, 3000 * ms},
		"400 that asks for it":    {answer(400, ``, "X-Should-Retry", "true"), 375 * ms, 500 * ms},
	} {
		c, waits := standIn(t, Options{Retries: 2}, tc.fault, answer(200, fine))
		reply, err := c.Complete(t.Context(), nil, false)
		if err != nil || reply.Content != "ok" || len(*waits) != 1 || (*waits)[0] < tc.least || (*waits)[0] > tc.most {
			t.Errorf("%s: got %+v, %v after waiting %v", name, reply, err, *waits)
		}
	}
}

func TestLastingFaults(t *testing.T) {
	for name, tc := range map[string]struct {
		fault http.HandlerFunc
		tries int
		fatal bool
		says  string
	}{
		"500":                  {answer(500, `{"error":"out of memory"}`), 4, false, "status 500: out of memory (tried 4 times)"},
		"500 that forbids it":  {answer(500, ``, "X-Should-Retry", "false"), 1, false, "Internal Server Error"},
		"429 for an hour":      {answer(429, ``, "Retry-After", "3600"), 1, false, "429"},
		"no credit":            {answer(429, `{"error":{"message":"pay","code":"insufficient_quota"}}`), 1, true, "pay"},
		"no credit as a 400":   {answer(400, `{"type":"error","error":{"message":"Your credit balance is too low."}}`), 1, true, "balance"},
		"402 for good":         {answer(402, `{"error":{"message":"pay"}}`), 1, true, "pay"},
		"a bad key as a 400":   {answer(400, `{"error":{"code":400,"message":"API key not valid."}}`), 1, true, "not valid"},
		"flat 400":             {answer(400, `{"object":"error","message":"too long","code":400}`), 1, true, "status 400: too long"},
		"401 inside a 200":     {answer(200, `{"error":{"code":401,"message":"who?"}}`), 1, true, "status 401: who?"},
		"unknown model":        {answer(404, `{"error":{"message":"no such model"}}`), 1, true, "no such model"},
		"redirect, not obeyed": {answer(307, ``, "Location", "/elsewhere"), 1, true, "307"},
	} {
		c, _ := standIn(t, Options{Retries: 3}, tc.fault)
		_, err := c.Complete(t.Context(), nil, false)
		var fault *Error
		if !errors.As(err, &fault) || fault.Tries != tc.tries || fault.Fatal() != tc.fatal || !strings.Contains(err.Error(), tc.says) {
			t.Errorf("%s: got %#v", name, err)
		}
	}
}

func TestTheTokenLimitIsRenamedOnlyForAServerThatAsks(t *testing.T) {
	var sent []string
	o := Options{Request: map[string]any{"max_tokens": 9}, Sent: func(_ string, body []byte) { sent = append(sent, string(body)) }}
	c, _ := standIn(t, o, answer(400, `{"error":{"message":"Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."}}`), answer(200, fine))
	for range 2 {
		if _, err := c.Complete(t.Context(), nil, false); err != nil {
			t.Fatal(err)
		}
	}
	const before, after = `{"max_tokens":9,"messages":null,"model":"m"}`, `{"max_completion_tokens":9,"messages":null,"model":"m"}`
	if !slices.Equal(sent, []string{before, after, after}) {
		t.Errorf("sent %q", sent)
	}
}

func TestSilenceTimesOutAndCancellingIsNoFault(t *testing.T) {
	silent := func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}
	c, _ := standIn(t, Options{Timeout: 20 * time.Millisecond, Retries: 1}, silent)
	if _, err := c.Complete(t.Context(), nil, false); err == nil || !strings.Contains(err.Error(), "no answer within 20ms (tried 2 times)") {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	c, _ = standIn(t, Options{Retries: 1}, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		silent(w, r)
	})
	if _, err := c.Complete(ctx, nil, false); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAnEchoedKeyIsBlanked(t *testing.T) {
	var log bytes.Buffer
	o := Options{Retries: 1, Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))}
	c, _ := standIn(t, o, answer(500, strings.Repeat("x", 385)+testKey), answer(401, `{"error":{"message":"bad key `+testKey+`"}}`),
		answer(200, `{"choices":[{"message":{"content":"`+testKey+`","reasoning":"\u0073`+testKey[1:]+`"}}]}`))
	_, err := c.Complete(t.Context(), nil, false)
	reply, _ := c.Complete(t.Context(), nil, false)
	for _, text := range []string{log.String(), err.Error(), reply.Content, reply.Reasoning} {
		if strings.Contains(text, testKey[:8]) || !strings.Contains(text, redacted) {
			t.Errorf("got %q", text)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for _, o := range []Options{
		{Model: "m"},
		{Model: "m", BaseURL: "127.0.0.1:8000"},
		{Model: "m", BaseURL: "http://me:" + testKey + "@127.0.0.1/v1"},
		{Model: "m", BaseURL: "http://127.0.0.1/v1?api_key=" + testKey},
		{Model: "m", BaseURL: "http://127.0.0.1/v1", Key: testKey + "\nmore"},
		{Model: "m", BaseURL: "http://127.0.0.1/v1", Request: map[string]any{"stream": true}},
		{BaseURL: "http://127.0.0.1/v1"},
	} {
		if _, err := New(o, Completions); err == nil || strings.Contains(err.Error(), testKey) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}
