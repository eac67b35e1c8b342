package agent

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/results"
)

var pixelRules = dialect.Rules{Mode: "pixel", Space: dialect.Space{Width: 1280, Height: 720}, MaxSteps: 13}

func start(t *testing.T, p *Provider, url string, o ModelOptions, rules dialect.Rules) Player {
	t.Helper()
	o.BaseURL, o.Model, o.Key = url, "m", "made-up-key"
	model, err := p.New(o, rules)
	if err != nil {
		t.Fatal(err)
	}
	return model.Start(Episode{Rules: rules})
}

func TestWhatIsPlayedOfACompletion(t *testing.T) {
	rightClick := []object{{"function": object{"name": "mouse_click", "arguments": `{"x":1,"y":2,"button":"right"}`}}}
	for _, c := range []struct {
		message      object
		reason, want string
		problem      dialect.Problem
	}{
		{object{"reasoning": "So: click('1')"}, "stop", "click('1')", ""},
		{object{"reasoning": "Perhaps click('1'), but"}, "stop", "", dialect.Unread},
		{object{"content": "I cannot.", "reasoning": "click('1')"}, "stop", "", dialect.Unread},
		{object{"content": "I must not do report_infeasible('no menu') yet, since"}, "length", "", dialect.CutOff},
		{object{"reasoning": "Perhaps click('1'), but"}, "length", "", dialect.CutOff},
		{object{"content": "click('1')"}, "content_filter", "", dialect.Refused},
		{object{"reasoning": "Not noop().", "tool_calls": rightClick}, "tool_calls", "mouse_click(1, 2, 'right')", ""},
	} {
		url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) { modeltest.Complete(w, c.message, c.reason) })
		d, err := start(t, chatServer, url, ModelOptions{}, pixelRules)(t.Context(), Observation{})
		got, _ := dialect.BrowserGym.Read(d.Step().Reply, pixelRules.Space)
		want, _ := dialect.ParseCall(c.want, pixelRules.Space)
		if err != nil || compact(got.Ops) != compact(want.Ops) || d.Problem != c.problem || d.Stop != "" {
			t.Errorf("%v: got %+v, %v", c.message, d, err)
		}
	}
}

func TestTheModelSeesItsModeAndItsHistory(t *testing.T) {
	for mode, call := range map[string]string{"pixel": "mouse_click(x", "pixel_grid": "mouse_click(x", "ax_tree": "click(bid", "som": "click(bid"} {
		requests := make(chan modeltest.Request, 2)
		url := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request) {
			requests <- r
			modeltest.Say(w, "hover('9')")
		})
		player := start(t, chatServer, url, ModelOptions{}, dialect.Rules{Mode: mode, MaxSteps: 13})
		for _, mistake := range []string{"", "no such element"} {
			if _, err := player(t.Context(), Observation{Goal: "Pin it", PNG: []byte("picture"), AXTree: "[1] row 'Tree'", Error: mistake}); err != nil {
				t.Fatal(err)
			}
		}
		<-requests
		r := <-requests
		if !strings.Contains(r.System, "\n"+call) || !strings.Contains(r.System, "13 actions") || strings.Contains(r.System, "{{") {
			t.Errorf("%s: the prompt is %s", mode, r.System)
		}
		if !strings.Contains(r.Text, "Pin it") || !strings.Contains(r.Text, "1. hover('9') failed: no such element") ||
			strings.Contains(r.Text, "[1] row") != (mode == "ax_tree") || len(r.Images) != 1 || string(r.Images[0]) != "picture" {
			t.Errorf("%s: the model saw %q and %q", mode, r.Text, r.Images)
		}
	}
}

func TestAModelThatHasFinishedIsNotAskedAgain(t *testing.T) {
	for _, c := range []struct {
		dialect, reply string
		agentFinishes  bool
		stop           string
	}{
		{"uitars", "Action: finished()", false, results.StopFinished},
		{"uitars", "Action: finished()", true, ""}, // the environment ends it
		{"browsergym", "send_msg_to_user('Nearly there')", false, ""},
	} {
		url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) { modeltest.Say(w, c.reply) })
		rules := pixelRules
		rules.AgentFinishes = c.agentFinishes
		if d, err := start(t, chatServer, url, ModelOptions{Dialect: c.dialect}, rules)(t.Context(), Observation{PNG: []byte("1")}); err != nil || d.Stop != c.stop {
			t.Errorf("%+v: got %+v, %v", c, d, err)
		}
	}
}

func TestOptionsThatDoNotFitTheProvider(t *testing.T) {
	for _, c := range []struct {
		provider *Provider
		options  ModelOptions
		mode     string
		says     string
	}{
		{chatServer, ModelOptions{Dialect: "openai"}, "pixel", "--agent openai-cua"},
		{chatServer, ModelOptions{Dialect: "qwen3"}, "som", "cannot name elements"},
		{chatServer, ModelOptions{Tool: "computer"}, "pixel", "no choice of tool"},
		{anthropic, ModelOptions{Dialect: "qwen3"}, "pixel", "speaks only"},
		{anthropic, ModelOptions{Tool: "computer"}, "pixel", "computer_20251124"},
		{anthropic, ModelOptions{AcknowledgeSafetyChecks: true}, "pixel", "no safety checks"},
		{anthropic, ModelOptions{Options: modelapi.Options{Request: object{"tools": nil}}}, "pixel", "cannot be replaced"},
		{openAICUA, ModelOptions{Images: 2}, "pixel", "takes no --images"},
		{gemini, ModelOptions{Options: modelapi.Options{Request: object{"generationConfig": 1}}}, "pixel", "must be an object"},
	} {
		c.options.BaseURL, c.options.Model = "http://127.0.0.1/v1", "m"
		if _, err := c.provider.New(c.options, dialect.Rules{Mode: c.mode}); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s with %+v: got %v", c.provider.Name, c.options, err)
		}
	}
}
