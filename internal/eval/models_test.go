package eval

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/report"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/task"
)

// relayed is the sample that the oracle plays through every format.
var relayed = []string{
	"context_menu-mantine-v2-T02", // a menu that scrolls
	"context_menu-challenge-T004", // submenus, and a claim of success
	"context_menu-challenge-T046", // giving up
}

var relayedFlag = flag.String("relay", "", "ids or globs of the tasks to play through every format, in place of the sample")

// A format is one way in which a model can be asked, and can answer.
type format struct {
	provider string
	agent.ModelOptions
	// reshape gives a chat server's message another form than plain content.
	reshape func(reply string) map[string]any
}

func formats() (all []format) {
	for _, name := range dialect.Names((*dialect.Dialect).IsChat) {
		all = append(all, format{"openai", agent.ModelOptions{Dialect: name}, nil})
	}
	for _, p := range agent.Providers[1:] {
		all = append(all, format{p.Name, agent.ModelOptions{Dialect: p.Dialect.Name}, nil})
		if len(p.Tools) > 1 {
			all = append(all, format{p.Name, agent.ModelOptions{Dialect: p.Dialect.Name, Tool: p.Tools[1]}, nil})
		}
	}
	return append(all, format{"openai", agent.ModelOptions{Dialect: "qwen3"}, asToolCall}, format{"openai", agent.ModelOptions{Dialect: "qwen3"}, asXML})
}

var qwenArguments = regexp.MustCompile(`"arguments": (.*)\}\n`)

func asToolCall(reply string) map[string]any {
	function := map[string]any{"name": "computer_use", "arguments": qwenArguments.FindStringSubmatch(reply)[1]}
	return map[string]any{"content": nil, "tool_calls": []any{map[string]any{"id": "call_1", "type": "function", "function": function}}}
}

func asXML(reply string) map[string]any {
	var arguments map[string]json.RawMessage
	must(0, json.Unmarshal([]byte(qwenArguments.FindStringSubmatch(reply)[1]), &arguments))
	text := "<tool_call>\n<function=computer_use>\n"
	for name, value := range arguments {
		text += fmt.Sprintf("<parameter=%s>\n%s\n</parameter>\n", name, bytes.Trim(value, `"`))
	}
	return map[string]any{"content": text + "</function>\n</tool_call>"}
}

// A relay is a model whose stand-in answers with the oracle's action. An episode's seed picks the format, so that one run covers all.
type relay struct {
	agent.Oracle
	t       *testing.T
	formats []format
}

func (r relay) Start(e agent.Episode) agent.Player {
	f := r.formats[e.Key.Seed]
	spoken, replies := must(dialect.Lookup(f.Dialect)), make(chan string, 1)
	f.Model, f.Key = "m", "made-up-key"
	if spoken.IsVendor() {
		f.BaseURL = modeltest.StartVendor(r.t, f.provider, func(modeltest.Request) modeltest.Turn { return modeltest.Turn{Replies: []string{<-replies}} })
	} else {
		f.BaseURL = modeltest.Start(r.t, func(w http.ResponseWriter, _ modeltest.Request) {
			if f.reshape == nil {
				modeltest.Say(w, <-replies)
			} else {
				modeltest.Complete(w, f.reshape(<-replies), "stop")
			}
		})
	}
	oracle, model := r.Oracle.Start(e), newModel(f.provider, f.ModelOptions).Start(e)
	return func(ctx context.Context, o agent.Observation) (agent.Decision, error) {
		d, err := oracle(ctx, o)
		if err != nil {
			return d, err
		}
		replies <- must(spoken.Write("I follow the oracle.", must(dialect.ParseCall(d.Action, e.Space)).Ops[0], e.Space))
		return model(ctx, o)
	}
}

func TestTheOracleWinsThroughEveryDialectAndVendor(t *testing.T) {
	all := formats()
	f := setUp(t, relay{t: t, formats: all}, env.ModePixel)
	f.Tasks = must(f.Server.Tasks().Select(relayed...))
	if *relayedFlag != "" {
		f.Tasks, f.LibrariesOf = must(f.Server.Tasks().Select(strings.Fields(*relayedFlag)...)), func(t *task.Task) []string { return []string{cmp.Or(t.Library, "mantine")} }
	}
	f.Rules, f.Parallel, f.Screenshots, f.Seeds = env.ResetOptions{ActionsPerStep: 1}, 2, KeepNone, nil
	for seed := range all {
		f.Seeds = append(f.Seeds, int64(seed))
	}
	rows, covered := f.run(), map[string]bool{}
	for _, row := range rows {
		trace, spoken := f.trace(row), all[row.Seed].Dialect
		if !row.Success || !row.Clean || row.Reward != 1 || row.Replies != (results.Replies{Total: row.Steps}) {
			t.Errorf("%s, %v: %+v\n%+v", spoken, row.Key(), row, trace)
		}
		if slices.ContainsFunc(trace.Steps, func(s results.Step) bool { return strings.Contains(s.Action, "scroll") }) {
			covered[spoken+" scroll"] = true
		}
		if row.Claim != "" {
			covered[spoken+" "+row.Claim] = true
		}
	}
	t.Logf("%d episodes in %d formats", len(rows), len(all))
	if len(rows) != len(all)*len(f.Tasks) || *relayedFlag == "" && len(covered) != 3*len(dialect.Dialects) {
		t.Errorf("%d rows; each dialect should scroll, finish and give up, but there is only %v", len(rows), covered)
	}
}

func TestARunThatReadsNoReplyStopsAndNamesTheDialect(t *testing.T) {
	const reply = `<tool_call>{"name": "computer_use", "arguments": {"action": "right_click", "coordinate": [321, 324]}}</tool_call>`
	var asked atomic.Int64
	f := setUp(t, model(t, func(w http.ResponseWriter, _ modeltest.Request) {
		if asked.Add(1) == 1 {
			modeltest.Say(w, "Let me see.")
			return
		}
		modeltest.Say(w, reply)
	}), env.ModePixel)
	f.Seeds, f.Screenshots = []int64{0, 1}, KeepNone
	totals, err := Run(t.Context(), f.Plan, f.Options)
	if !errors.Is(err, ErrNoAction) || !strings.Contains(err.Error(), reply) || !strings.Contains(err.Error(), "--dialect qwen25 or qwen3") ||
		asked.Load() != maxRepliesWithoutAction || totals.Judged != 0 {
		t.Errorf("after %d replies: %+v, %v", asked.Load(), totals, err)
	}
}

func TestRepliesThatGiveNoActionAreCountedApart(t *testing.T) {
	const giveUp = "Action: call_user()"
	var asked atomic.Int64
	url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) {
		switch asked.Add(1) {
		case 1:
			modeltest.Complete(w, map[string]any{"content": giveUp}, "length")
		case 2:
			modeltest.Complete(w, map[string]any{"content": giveUp}, "content_filter")
		case 3:
			modeltest.Say(w, "I see a file.")
		case 4:
			modeltest.Say(w, "Action: click(start_box='(5000,1)')")
		case 5, 7: // the request between them is the tiny one
			modeltest.Fail(w, http.StatusBadRequest, "This model's maximum context length is 4096 tokens.")
		default:
			modeltest.Say(w, "Action: finished()")
		}
	})
	f := setUp(t, newModel("openai", agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "m"}, Dialect: "uitars"}), env.ModePixel)
	f.Seeds = []int64{0, 1}
	rows := f.run()
	steps := f.trace(rows[0]).Steps
	if r := rows[0]; r.IsError() || r.Stop != results.StopOverflow || r.Replies != (results.Replies{Total: 4, Unread: 1, CutOff: 1, Refused: 1, BadActions: 1}) ||
		steps[0].Problem != "cut_off" || !strings.Contains(steps[0].Error, "cut off") || steps[0].Reply != giveUp || steps[0].Action != "" {
		t.Errorf("got %+v\n%+v", r, steps)
	}
	if r := rows[1]; r.Termination != results.EndTerminated || r.Stop != results.StopFinished || r.Steps != 1 {
		t.Errorf("a model that has finished: %+v", r)
	}
	f.run()
	if asked.Load() != 8 {
		t.Errorf("%d requests; resuming should play neither episode again", asked.Load())
	}
	var text strings.Builder
	must(0, must(report.Build(report.Options{Dirs: []string{f.Dir}})).WriteHeadline(&text))
	for _, want := range []string{"0 of 2", "3 of 5 replies gave no action: 1 unread, 1 cut off, 1 refused", "1 bad action", "1 episode failed because the conversation overflowed"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &text)
		}
	}
}

func TestATasksOwnRulesReachThePromptTheRowAndTheReport(t *testing.T) {
	prompts := make(chan string, 2)
	url := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request) {
		prompts <- r.System
		modeltest.Say(w, "DONE")
	})
	f := setUp(t, nil, env.ModePixel)
	own := *must(testutil.Outcomes(t).Get("tidy"))
	own.Rules.MaxSteps, own.Rules.ActionsPerStep = 7, 1
	f.Tasks, f.Rules = append(f.Tasks, &own), env.ResetOptions{Dialect: "pyautogui"}
	f.Server.SetTasks(task.NewSet(f.Tasks...))
	f.Agent = must(agent.Providers[0].New(agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "m"}, Dialect: "pyautogui"}, f.AgentRules()))
	rows := f.run()
	if usual, strict := <-prompts, <-prompts; !strings.Contains(usual, "by itself") || !strings.Contains(usual, "20 actions") ||
		!strings.Contains(strict, "answer DONE") || !strings.Contains(strict, "7 actions") || !strings.Contains(strict, " is 1, ") {
		t.Errorf("the prompts were\n%s\n\n%s", usual, strict)
	}
	if r := rows[0]; r.Finish != task.FinishAuto || r.MaxSteps != 20 || r.Claim != "" || r.Stop != results.StopFinished {
		t.Errorf("under the usual rules: %+v", r)
	}
	if r := rows[1]; r.Finish != task.FinishAgent || r.MaxSteps != 7 || r.ActionsPerStep != 1 || r.Scoring != env.ScoringStrict || r.Claim != "done" || r.Success || r.Stop != "" {
		t.Errorf("under its own rules: %+v", r)
	}
	run := must(report.Build(report.Options{Dirs: []string{f.Dir}})).Runs[0]
	if p := run.Protocol; run.FalseClaims != 1 || p.MaxSteps != 0 || p.Scoring != env.ScoringStrict || !strings.Contains(p.Agent.Prompt, "{{rules}}") {
		t.Errorf("%d false claims under %+v", run.FalseClaims, p)
	}
}
