package eval

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/modelapi"
	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type fixture struct {
	*Plan
	Options
	t *testing.T
}

// setUp plans the task "rename" in one library, at seed 0.
func setUp(t *testing.T, who agent.Agent, mode string) *fixture {
	set := must(task.Load("testdata/tasks.yaml"))
	srv := must(server.New(server.Options{Tasks: set, Renderers: testutil.Renderers()}))
	t.Cleanup(func() { srv.Close() })
	return &fixture{
		&Plan{
			Agent: who, Tasks: must(set.Select("rename")), Libraries: srv.Libraries(), Seeds: []int64{0}, Engines: []string{plugins.EngineShared},
			LibrariesOf: func(*task.Task) []string { return []string{"mantine"} },
			Rules:       env.ResetOptions{Mode: mode, MaxSteps: 20, Scoring: env.ScoringPublished, Coordinates: env.CoordinatesPixels},
		},
		Options{Dir: t.TempDir(), Shard: results.Whole, Server: srv, Parallel: 1, Retries: 1, Screenshots: KeepAll, Log: slog.New(slog.DiscardHandler)},
		t,
	}
}

func (f *fixture) run() []results.Row {
	f.t.Helper()
	if _, err := Run(f.t.Context(), f.Plan, f.Options); err != nil {
		f.t.Fatal(err)
	}
	return f.rows()
}

func (f *fixture) rows() (rows []results.Row) {
	for _, file := range must(results.Read(f.Dir)).Files {
		rows = append(rows, file.Rows...)
	}
	slices.SortFunc(rows, func(a, b results.Row) int { return a.Key().Compare(b.Key()) })
	return rows
}

func (f *fixture) file(row results.Row, name string) []byte {
	dir, _ := row.EpisodePath(f.Dir)
	return must(os.ReadFile(filepath.Join(dir, name)))
}

func (f *fixture) trace(row results.Row) (trace results.Trace) {
	must(0, json.Unmarshal(f.file(row, results.TraceFile), &trace))
	return trace
}

func model(t *testing.T, answer func(http.ResponseWriter, modeltest.Request)) agent.Agent {
	o := modelapi.Options{BaseURL: modeltest.Start(t, answer), Model: "stand-in", Retries: 1}
	return newModel("openai", agent.ModelOptions{Options: o})
}

func newModel(provider string, o agent.ModelOptions) agent.Agent {
	i := slices.IndexFunc(agent.Providers, func(p *agent.Provider) bool { return p.Name == provider })
	return must(agent.Providers[i].New(o, env.ResetOptions{}.AgentRules()))
}

func giveUp(w http.ResponseWriter) { modeltest.Say(w, "report_infeasible('no')") }

func fail(w http.ResponseWriter, status int, waitMilliseconds string) {
	w.Header().Set("Retry-After-Ms", waitMilliseconds)
	w.WriteHeader(status)
}

// `ctxserve run --agent oracle --lib all` plays every task. This takes the last of each kind.
func TestTheOracleSolvesEachKindOfTaskInEachMode(t *testing.T) {
	kinds := map[string]*task.Task{}
	for _, b := range must(task.Builtin()).All() {
		menu, _ := b.Scene.MenuOf(b.Predicate.Target)
		kinds[fmt.Sprint(b.Predicate.Shape, menu.MaxRows > 0, len(b.Predicate.Path) > 2)] = b
	}
	if len(kinds) < 8 {
		t.Fatalf("only %d kinds", len(kinds))
	}
	names, libraries := slices.Sorted(maps.Keys(kinds)), []string{"antd", "mui", "mantine", "mui"}
	for i, mode := range []string{env.ModePixel, env.ModePixelGrid, env.ModeAXTree, env.ModeSoM} {
		f := setUp(t, agent.Oracle{}, mode)
		f.Engines = []string{plugins.EngineNative}
		f.Tasks, f.Parallel, f.LibrariesOf = nil, 2, func(*task.Task) []string { return libraries[i : i+1] }
		for k, name := range names {
			// At the small size, the modes share the kinds out.
			if testsize.Pick(k%len(libraries) == i, true) {
				f.Tasks = append(f.Tasks, kinds[name])
			}
		}
		if mode == env.ModePixelGrid {
			f.Rules.Coordinates, f.Seeds = env.CoordinatesGrid1000, []int64{5}
		}
		rows := f.run()
		if len(rows) != len(f.Tasks) {
			t.Fatalf("%s: %d rows for %d kinds", mode, len(rows), len(f.Tasks))
		}
		for _, row := range rows {
			trace := f.trace(row)
			again := must(check.Fold(must(must(f.Server.Tasks().Get(row.TaskID)).Variant(row.Seed)), trace.Events))
			if !row.Success || !row.Clean || row.Reward != 1 || row.Termination != results.EndSuccess || !again.Success || len(trace.Steps) != row.Steps {
				t.Errorf("%s, %v: %+v", mode, row.Key(), trace)
			}
			if byID := strings.HasPrefix(row.LastAction, "click("); byID != (mode == env.ModeAXTree || mode == env.ModeSoM) {
				t.Errorf("%s: the oracle played %s", mode, row.LastAction)
			}
		}
	}
}

func TestShardsEqualTheWholeRun(t *testing.T) {
	f := setUp(t, agent.Random{}, env.ModeAXTree)
	f.Seeds, f.Rules.MaxSteps, f.Parallel, f.Screenshots = []int64{0, 1, 2, 3, 4}[:testsize.Pick(3, 5)], 8, 2, KeepNone
	outcome := func() (all []any, events int) {
		for _, row := range f.rows() {
			row.Start, row.End, row.Duration, row.ShardID, row.NumShards = time.Time{}, time.Time{}, 0, 0, 0
			all, events = append(all, row, f.trace(row)), events+len(f.trace(row).Events)
		}
		return all, events
	}
	f.run()
	whole, events := outcome()
	f.Dir, f.Parallel = t.TempDir(), 1
	for _, index := range []int{1, 0} {
		f.Shard = results.Shard{Index: index, Count: 2}
		f.run()
	}
	if sharded, _ := outcome(); len(whole) != 2*len(f.Seeds) || events == 0 || !reflect.DeepEqual(whole, sharded) {
		t.Errorf("%d events\nwhole   %+v\nsharded %+v", events, whole, sharded)
	}
}

func TestAModelPlaysFromWhatItIsShown(t *testing.T) {
	var calls atomic.Int64
	idOf := func(tree, name string) string {
		return regexp.MustCompile(`\[(\w+)\] \w+ '` + name).FindStringSubmatch(tree)[1]
	}
	f := setUp(t, model(t, func(w http.ResponseWriter, r modeltest.Request) {
		if size, err := png.DecodeConfig(bytes.NewReader(r.Images[0])); err != nil || size.Width != env.Width {
			t.Errorf("the screenshot is %+v, %v", size, err)
		}
		switch calls.Add(1) {
		case 1:
			fmt.Fprint(w, `{"choices":[{"message":{"content":null,"reasoning_content":"Let me see"}}]}`)
		case 2:
			fail(w, http.StatusTooManyRequests, "1")
		case 3, 6:
			modeltest.Say(w, "<think>Open it.</think>```\nclick('"+idOf(r.Text, "notes.txt")+"', button='right')\n```")
		case 4:
			modeltest.Say(w, "click('"+idOf(r.Text, "Delete")+"')")
		case 5:
			fmt.Fprint(w, `{"error":{"code":502,"message":"upstream"}}`)
		default:
			modeltest.Say(w, "click('"+idOf(r.Text, "Rename")+"')")
		}
	}), env.ModeAXTree)
	f.Screenshots = KeepFailures
	row := f.run()[0]
	if !row.Success || row.Clean || row.Steps != 5 || row.PromptTokens != 4*modeltest.PromptTokens || row.CompletionTokens != 4*modeltest.CompletionTokens || row.Model != "stand-in" {
		t.Fatalf("got %+v", row)
	}
	steps := f.trace(row).Steps
	if steps[0].Error == "" || steps[0].Reasoning != "Let me see" || !strings.HasPrefix(steps[1].Reply, "<think>") || steps[1].Points[0].Button != "right" {
		t.Errorf("got %+v", steps)
	}
	// Each step keeps what was seen before it.
	if bytes.Contains(f.file(row, steps[1].AXTreeFile), []byte("menuitem")) || !bytes.Contains(f.file(row, steps[2].AXTreeFile), []byte("menuitem")) ||
		bytes.Equal(f.file(row, steps[1].PNGFile), f.file(row, steps[2].PNGFile)) {
		t.Error("the menu should first show before the third step")
	}
}

func TestFaultsOfTheModelServerAreErrorsAndArePlayedAgain(t *testing.T) {
	var status atomic.Int64
	f := setUp(t, model(t, func(w http.ResponseWriter, _ modeltest.Request) {
		if code := int(status.Load()); code != http.StatusOK {
			fail(w, code, "1")
			return
		}
		giveUp(w)
	}), env.ModePixel)
	f.Seeds, f.Screenshots = []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, KeepNone
	for _, tc := range []struct{ status, errors int }{{http.StatusUnauthorized, 1}, {http.StatusBadGateway, maxErrorsInARow}} {
		status.Store(int64(tc.status))
		totals, err := Run(t.Context(), f.Plan, f.Options)
		if err == nil || totals != (Totals{Planned: 11, Errors: tc.errors}) || len(f.rows()) != tc.errors {
			t.Fatalf("status %d: %+v, %v", tc.status, totals, err)
		}
		for _, row := range f.rows() {
			if !row.IsError() || row.Diagnosis != "" || !strings.Contains(*row.Error, fmt.Sprint(tc.status)) {
				t.Errorf("status %d: %+v", tc.status, row)
			}
			if tc.errors > 1 && row.Seed == 0 {
				t.Error("an episode that erred before was not left until last")
			}
		}
	}
	status.Store(http.StatusOK)
	rows := f.run()
	if len(rows) != 11 || slices.ContainsFunc(rows, func(r results.Row) bool { return r.Termination != results.EndTerminated || r.Diagnosis != check.NoMenu }) {
		t.Errorf("got %+v", rows)
	}
}

// hooked is an agent with something done before each of its steps.
type hooked struct {
	agent.Agent
	before func(agent.Episode) (lost time.Duration)
}

func (h hooked) Start(e agent.Episode) agent.Player {
	player := h.Agent.Start(e)
	return func(ctx context.Context, o agent.Observation) (agent.Decision, error) {
		lost := h.before(e)
		decision, err := player(ctx, o)
		decision.Lost += lost
		return decision, err
	}
}

func TestFaultsOfTheEnvironmentAreRetriedAndThenErrors(t *testing.T) {
	var f *fixture
	faults := map[int64]int{0: 1, 1: 2}
	f = setUp(t, hooked{agent.Oracle{}, func(e agent.Episode) time.Duration {
		faults[e.Key.Seed]--
		if faults[e.Key.Seed] >= 0 {
			must(0, f.Server.Delete(e.Page.(*stopwatch).State().ID)) // the server forgets the episode under the page
		}
		return 0
	}}, env.ModePixel)
	f.Seeds = []int64{0, 1, 2}
	rows := f.run()
	if r := rows[0]; !r.Success || r.Attempts != 2 || r.Steps != 2 || r.Error != nil || len(f.trace(r).Faults) != 1 {
		t.Errorf("after one fault: %+v", r)
	}
	if r := rows[1]; !r.IsError() || r.Attempts != 2 || r.Diagnosis != "" || f.trace(r).Verdict != nil {
		t.Errorf("after two faults: %+v", r)
	}
	if r := rows[2]; !r.Success || r.Attempts != 1 {
		t.Errorf("in the same session afterwards: %+v", r)
	}
}

func TestAnErrorsRowHasTheSettingsOfTheOthers(t *testing.T) {
	var asked atomic.Int64
	f := setUp(t, model(t, func(w http.ResponseWriter, _ modeltest.Request) {
		if asked.Add(1) <= 2 {
			fail(w, http.StatusInternalServerError, "1")
			return
		}
		giveUp(w)
	}), env.ModePixel)
	f.Rules, f.Screenshots = env.ResetOptions{}, KeepNone
	f.LibrariesOf = func(*task.Task) []string { return []string{"mantine", "mui", "unknown"} } // the last cannot even begin
	rows := f.run()
	if len(rows) != 3 || !rows[0].IsError() || rows[1].IsError() || !rows[2].IsError() {
		t.Fatalf("got %+v", rows)
	}
	for _, row := range rows {
		if row.Dialect != "browsergym" || row.Rules != (results.Rules{Scoring: "strict", MaxSteps: 20, Finish: "auto"}) || row.Viewport != [2]int{1280, 720} {
			t.Errorf("got %+v", row)
		}
	}
}

// reachingTheGoalUncleanly is a model that sets a check which the task "pin" does not ask for, and then the right one, in one reply.
func reachingTheGoalUncleanly(t *testing.T) agent.Agent {
	url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) {
		open := "pyautogui.hotkey('shift', 'f10')\n"
		modeltest.Say(w, "```\npyautogui.press('tab')\n"+open+"pyautogui.press(['home', 'enter', 'esc'])\n"+open+"pyautogui.press(['end', 'enter'])\n```")
	})
	return newModel("openai", agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "m"}, Dialect: "pyautogui"})
}

func TestAResumedRunKeepsItsMeaningOfSuccess(t *testing.T) {
	f := setUp(t, reachingTheGoalUncleanly(t), env.ModePixel)
	f.Tasks, f.Screenshots = must(f.Server.Tasks().Select("pin")), KeepNone
	f.Rules = env.ResetOptions{Scoring: env.ScoringStrict, MaxSteps: 8, Dialect: "pyautogui"}
	if row := f.run()[0]; row.Success || row.Diagnosis != check.StandingSideEffect || row.Steps != 8 || row.Replies.Total != 1 || len(f.trace(row).Solution) == 0 {
		t.Errorf("in a new run: %+v", row)
	}

	begun := f.Manifest(1)
	begun.Settings.MigrateV1()
	f.Dir = t.TempDir()
	must(results.Claim(f.Dir, begun))
	if row := f.run()[0]; !row.Success || row.Clean || row.Reward != 0 || row.SuccessRule != results.SuccessGoalReached {
		t.Errorf("in a run of format version 1: %+v", row)
	}
}

func TestLimits(t *testing.T) {
	// No agent answers within a nanosecond, unless its time went to faults.
	f := setUp(t, hooked{agent.Oracle{}, func(e agent.Episode) time.Duration { return time.Duration(e.Key.Seed) * time.Hour }}, env.ModePixel)
	f.Seeds, f.Timeout, f.Rules.MaxSteps = []int64{0, 1}, time.Nanosecond, 1
	rows := f.run()
	if r := rows[0]; !r.TimedOut() || r.Steps != 0 || r.Diagnosis != check.NoMenu {
		t.Errorf("out of time: %+v", r)
	}
	if r := rows[1]; r.Termination != results.EndMaxSteps || r.Steps != 1 || r.Diagnosis != check.NoActivation {
		t.Errorf("out of steps: %+v", r)
	}
}

func TestAStalledPageCostsTheAgentNoTime(t *testing.T) {
	// The page stalls for longer than the limit: once as the oracle looks at it, and once in a step.
	const stall = `(() => {
		const now = () => new Event("").timeStamp, stall = () => { for (const until = now() + 1100; now() < until; ); };
		addEventListener("contextmenu", stall, {once: true, capture: true});
		stall();
	})()`
	var first sync.Once
	f := setUp(t, hooked{agent.Oracle{}, func(e agent.Episode) time.Duration {
		first.Do(func() { must(0, e.Page.Inspect(t.Context(), stall, nil)) })
		return 0
	}}, env.ModePixel)
	f.Timeout = time.Second
	if r := f.run()[0]; !r.Success || r.Duration < 2.2 {
		t.Errorf("got %+v", r)
	}
}

func TestTheBarShowsTheTimeLeft(t *testing.T) {
	var screen bytes.Buffer
	p := newProgress(Totals{Planned: 10, Judged: 6, Successes: 2}, Options{Terminal: &screen})
	p.meter.started = time.Now().Add(-time.Hour)
	p.add(&results.Row{Success: true, PromptTokens: 5000})
	if !regexp.MustCompile(`7/10.*3h0m\d+s left, 3 solved, 0 errors, 5k tokens`).Match(screen.Bytes()) {
		t.Errorf("got %q", &screen)
	}
}
