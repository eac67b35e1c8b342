package agent

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/results"
)

var (
	pressEnter = dialect.Op{Kind: dialect.Press, Key: "Enter"}
	pressTab   = dialect.Op{Kind: dialect.Press, Key: "Tab"}
	look       = dialect.Op{Kind: dialect.Wait}
)

// A session is a vendor's loop against its stand-in. The screenshot before step N is the text N.
type session struct {
	*testing.T
	provider *Provider
	player   Player
	steps    int
	turns    []modeltest.Turn
	requests []modeltest.Request
}

// eachVendor runs a test with every version of every vendor's tool.
func eachVendor(t *testing.T, test func(s *session, open func(ModelOptions))) {
	for _, p := range Providers[1:] {
		for _, tool := range append([]string{""}, p.Tools[min(1, len(p.Tools)):]...) {
			t.Run(p.Name+" "+tool, func(t *testing.T) {
				s := &session{T: t, provider: p}
				test(s, func(o ModelOptions) {
					o.Tool, s.steps, s.requests = tool, 0, nil
					s.player = start(t, p, s.standIn(), o, pixelRules)
				})
			})
		}
	}
}

func (s *session) standIn() string {
	return modeltest.StartVendor(s, s.provider.Name, func(r modeltest.Request) (turn modeltest.Turn) {
		s.requests, turn, s.turns = append(s.requests, r), s.turns[0], s.turns[1:]
		return turn
	})
}

// will adds a turn to those that the stand-in gives.
func (s *session) will(turn modeltest.Turn, ops ...dialect.Op) {
	for _, op := range ops {
		reply, err := s.provider.Dialect.Write("Next.", op, pixelRules.Space)
		if err != nil {
			s.Fatal(err)
		}
		turn.Replies = append(turn.Replies, reply)
	}
	s.turns = append(s.turns, turn)
}

// step returns the next decision, which must play want, or nothing if that is zero.
func (s *session) step(lastError string, want dialect.Op) Decision {
	s.Helper()
	s.steps++
	d, err := s.player(s.Context(), Observation{Goal: "Pin it", URL: "http://page/", PNG: fmt.Append(nil, s.steps), Error: lastError})
	read, _ := s.provider.Dialect.Read(d.Step().Reply, pixelRules.Space)
	if got := append(read.Ops, dialect.Op{})[0]; err != nil || got.Kind != want.Kind || got.Key != want.Key || read.Actions > 1 {
		s.Fatalf("step %d: got %+v, %v; want %+v", s.steps, d, err, want)
	}
	return d
}

func (s *session) last() modeltest.Request { return s.requests[len(s.requests)-1] }

func (s *session) screenshots() string { return string(bytes.Join(s.last().Images, nil)) }

func TestEachCallOfABatchIsAStepAndALookIsFree(t *testing.T) {
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		open(ModelOptions{Options: modelapi.Options{Request: object{"temperature": 0.5, "max_tokens": 99}}})
		s.will(modeltest.Turn{}, look, pressTab, pressEnter, look)
		s.will(modeltest.Turn{}, look, look)
		s.will(modeltest.Turn{}, dialect.Op{Kind: dialect.Message})
		first, second := s.step("", pressTab), s.step("", pressEnter)
		if !first.Replied || first.Reasoning != "Hm." || first.PromptTokens != modeltest.PromptTokens || first.CompletionTokens != modeltest.CompletionTokens ||
			second.Replied || second.PromptTokens != 0 || len(s.requests) != 1 {
			s.Errorf("got %+v and %+v", first, second)
		}
		if r := s.last(); r.Text != "Pin it" || s.screenshots() != "1" || !strings.Contains(r.System, "INFEASIBLE") || !regexp.MustCompile(`okens":99\b`).Match(r.JSON) {
			s.Errorf("the first request is %s", r.JSON)
		}
		s.step("", look)
		if !strings.HasSuffix(s.screenshots(), "3") {
			s.Errorf("after the batch the model saw %s", s.screenshots())
		}
		if d := s.step("", dialect.Op{Kind: dialect.Message}); d.Stop != results.StopFinished {
			s.Errorf("got %+v", d)
		}
	})
}

func TestAFailedCallHaltsItsBatch(t *testing.T) {
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		open(ModelOptions{})
		s.will(modeltest.Turn{}, pressTab, pressEnter, look)
		s.will(modeltest.Turn{}, dialect.Op{Kind: dialect.Infeasible})
		s.step("", pressTab)
		s.step("Missed", dialect.Op{Kind: dialect.Infeasible})
		told := regexp.MustCompile(`Missed(Not executed: an earlier computer action in this turn failed\.){2}$|none after it was played: Missed$`)
		if !told.MatchString(s.last().Text) || !strings.HasSuffix(s.screenshots(), "2") {
			s.Errorf("the model saw %q and %s", s.last().Text, s.screenshots())
		}
	})
}

func TestACutOffOrRefusedTurnPlaysNothing(t *testing.T) {
	reasons := map[*Provider][3]string{
		anthropic: {"max_tokens", "schema_enforcement_failed", "refusal"},
		openAICUA: {"max_output_tokens", "", "content_filter"},
		gemini:    {"MAX_TOKENS", "MALFORMED_FUNCTION_CALL", "SAFETY"},
	}
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		open(ModelOptions{})
		s.will(modeltest.Turn{}, pressTab)
		s.will(modeltest.Turn{Reason: reasons[s.provider][0]}, pressEnter)
		s.will(modeltest.Turn{Reason: reasons[s.provider][1]})
		s.will(modeltest.Turn{Reason: reasons[s.provider][2]}, pressEnter)
		s.step("", pressTab)
		for i, want := range []Decision{{Problem: dialect.CutOff}, {Problem: dialect.Unread}, {Problem: dialect.Refused, Stop: results.StopRefused}} {
			d := s.step(strings.Repeat("Empty", min(i, 1)), dialect.Op{})
			if d.Problem != want.Problem || d.Stop != want.Stop || strings.Count(s.last().Text, "Make your next call") != i || bytes.Contains(s.last().JSON, []byte("Return")) {
				s.Errorf("got %+v, want %+v, after\n%s", d, want, s.last().JSON)
			}
		}
	})
}

func TestAnEmptyTurnGetsAFewReminders(t *testing.T) {
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		open(ModelOptions{})
		emptyTurns := func() {
			for range mostReminders {
				s.will(modeltest.Turn{})
				if d := s.step("", dialect.Op{}); d.Stop != "" || d.Problem != dialect.Unread {
					s.Fatalf("got %+v", d)
				}
			}
		}
		emptyTurns()
		s.will(modeltest.Turn{}, pressTab)
		s.step("", pressTab)
		if strings.Count(s.last().Text, "was empty") != mostReminders {
			s.Errorf("the model was told %q", s.last().Text)
		}
		emptyTurns() // an action starts the count again
		s.will(modeltest.Turn{})
		if d := s.step("", dialect.Op{}); d.Stop != results.StopNoAction {
			s.Errorf("got %+v", d)
		}
	})
}

func TestASafetyCheckNeedsTheFlag(t *testing.T) {
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		if s.provider == anthropic {
			return // which has none
		}
		open(ModelOptions{})
		s.will(modeltest.Turn{SafetyCheck: true}, pressEnter)
		if d := s.step("", dialect.Op{}); d.Stop != results.StopSafetyCheck || len(d.SafetyChecks) != 1 || !strings.Contains(d.SafetyChecks[0], "Is this right?") {
			s.Errorf("without the flag: %+v", d)
		}
		open(ModelOptions{AcknowledgeSafetyChecks: true})
		s.will(modeltest.Turn{SafetyCheck: true}, pressEnter)
		s.will(modeltest.Turn{}, pressTab)
		if d := s.step("", pressEnter); d.Stop != "" || len(d.SafetyChecks) != 1 {
			s.Errorf("with the flag: %+v", d)
		}
		s.step("", pressTab) // the stand-in refuses this request without the acknowledgement
	})
}

func TestOldScreenshots(t *testing.T) {
	sent := map[*Provider]string{anthropic: "1234", openAICUA: "4", gemini: "34"}
	eachVendor(t, func(s *session, open func(ModelOptions)) {
		o := ModelOptions{Images: 2}
		if s.provider == openAICUA {
			o.Images = 0
		}
		open(o)
		for range 4 {
			s.will(modeltest.Turn{}, pressTab)
			s.step("", pressTab)
		}
		// Anthropic's server and OpenAI's drop them, and Gemini's client does.
		asked := bytes.Contains(s.last().JSON, []byte(`"keep":{"type":"tool_uses","value":2}`))
		if want := sent[s.provider]; s.screenshots() != want || asked != (s.provider == anthropic) {
			s.Errorf("the model was sent %s, want %s", s.screenshots(), want)
		}
	})
}

func TestALargeScreenshotAsksOpenAIToKeepItsSize(t *testing.T) {
	for width, want := range map[int]bool{1280: false, 2560: true} {
		s, rules := &session{T: t, provider: openAICUA}, pixelRules
		rules.Width = width
		s.player = start(t, openAICUA, s.standIn(), ModelOptions{}, rules)
		for range 2 {
			s.will(modeltest.Turn{}, pressTab)
			s.step("", pressTab)
		}
		if bytes.Contains(s.last().JSON, []byte(`"detail":"original"`)) != want {
			t.Errorf("at a width of %d, sent %s", width, s.last().JSON)
		}
	}
}

func TestAnthropicsQuestionsAreAnswered(t *testing.T) {
	s := &session{T: t, provider: anthropic}
	s.player = start(t, anthropic, s.standIn(), ModelOptions{}, pixelRules)
	call := func(name, input string) string {
		return `{"content":[{"type":"tool_use","toolset_name":"computer","name":"` + name + `","input":` + input + `}]}`
	}
	s.turns = []modeltest.Turn{{Replies: []string{call("zoom", `{"region":[0,0,9,9]}`), call("screenshot", "{}"), call("cursor_position", "{}")}}}
	s.will(modeltest.Turn{Reason: "model_context_window_exceeded"})
	s.step("", dialect.Op{Kind: dialect.Zoom})
	s.step("", look) // the zoomed picture cannot answer it
	s.step("", dialect.Op{Kind: dialect.Cursor})
	d, err := s.player(t.Context(), Observation{PNG: []byte("4"), Text: "X=1,Y=2"})
	if err != nil || d.Stop != results.StopOverflow || s.screenshots() != "1234" || !strings.HasSuffix(s.last().Text, "X=1,Y=2") {
		t.Errorf("got %+v, %v after %s", d, err, s.last().JSON)
	}
}

// behindProxy puts a handler in front of the session's stand-in. It may change a request's body, or answer by itself and return nil.
func (s *session) behindProxy(handle func(w http.ResponseWriter, body []byte) []byte) string {
	target, _ := url.Parse(s.standIn())
	forward := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent, _ := io.ReadAll(r.Body)
		if body := handle(w, sent); body != nil {
			r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
			forward.ServeHTTP(w, r)
		}
	}))
	s.Cleanup(proxy.Close)
	return proxy.URL
}

func TestAVendorsRefusalIsAnOverflowOnlyIfItShowsASize(t *testing.T) {
	for _, p := range Providers[1:] {
		for message, overflow := range map[string]bool{
			"Zu lang: 210,000 > 200,000.":                       true,
			"messages.3: no such id, under beta use-2025-11-24": false,
		} {
			s := &session{T: t, provider: p}
			s.player = start(t, p, s.behindProxy(func(w http.ResponseWriter, body []byte) []byte {
				if s.steps > 1 && !bytes.Contains(body, []byte(modelapi.ProbeText)) {
					modeltest.Fail(w, http.StatusBadRequest, message)
					return nil
				}
				return body
			}), ModelOptions{}, pixelRules)
			s.will(modeltest.Turn{}, pressTab)
			s.will(modeltest.Turn{}) // for the probe
			s.step("", pressTab)
			s.steps++
			_, err := s.player(t.Context(), Observation{PNG: []byte("2")})
			if fault, ok := errors.AsType[*modelapi.Error](err); !ok || fault.Overflow() != overflow || fault.Fatal() || s.last().Text != modelapi.ProbeText {
				t.Errorf("%s, %q: got %v", p.Name, message, err)
			}
		}
	}
}

// The other tests rest on the stand-ins' refusals, so here a proxy breaks each second request.
func TestTheStandInsRefuseABrokenConversation(t *testing.T) {
	for p, breaks := range map[*Provider][][2]string{
		anthropic: {
			{`"signature":"\w+"`, `"signature":""`}, {`"tool_use_id":"`, `$0x`}, {`"toolset_name":"computer","type":"tool_result"`, `"type":"tool_result"`},
			{`\{"content":\[\{"text":"OK","type":"text"\}\].*?"tool_result"\},`, ``}, {`"data":"MQ=="(.*toolu)`, `"data":"Mg=="$1`},
		},
		openAICUA: {{`"call_id":"`, `$0x`}, {`"previous_response_id":"`, `$0x`}, {`"type":"computer_call_output"`, `"type":"message"`}},
		gemini:    {{`"thoughtSignature":"\w+"`, `"text":""`}, {`"functionResponse":\{"id":"`, `$0x`}, {`\{"functionResponse".*?"url":"[^"]*"\}\}\},`, ``}},
	} {
		for _, edit := range breaks {
			s := &session{T: t, provider: p}
			s.player = start(t, p, s.behindProxy(func(_ http.ResponseWriter, body []byte) []byte {
				return regexp.MustCompile(edit[0]).ReplaceAll(body, []byte(edit[1]))
			}), ModelOptions{}, pixelRules)
			s.will(modeltest.Turn{}, pressTab, pressEnter)
			s.will(modeltest.Turn{}) // for the probe
			s.step("", pressTab)
			s.step("", pressEnter)
			_, err := s.player(t.Context(), Observation{PNG: []byte("3")})
			if fault, ok := errors.AsType[*modelapi.Error](err); !ok || fault.Status != http.StatusBadRequest || fault.Overflow() {
				t.Errorf("%s with %s replaced: got %v", p.Name, edit[0], err)
			}
		}
	}
}
