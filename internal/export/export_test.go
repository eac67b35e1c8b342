package export

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ctxserve/ctxserve/env"
	"github.com/ctxserve/ctxserve/internal/agent"
	"github.com/ctxserve/ctxserve/internal/dataset"
	"github.com/ctxserve/ctxserve/internal/dialect"
	"github.com/ctxserve/ctxserve/internal/eval"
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
	eval.Options
	t   *testing.T
	log bytes.Buffer
}

// setUp plans the trajectories of some tasks in one library, at seed 0.
func setUp(t *testing.T, ids ...string) *fixture {
	set := must(task.Load("testdata/tasks.yaml", "testdata/interactions.yaml", "../testutil/testdata/interactions.yaml", "../../examples/file-manager.yaml"))
	srv := must(server.New(server.Options{Tasks: set, Renderers: testutil.Renderers(), Preload: []string{"mantine"}}))
	t.Cleanup(func() { srv.Close() })
	f := &fixture{t: t, Plan: &Plan{Kind: dataset.Trajectories, Format: dataset.JSONL, Plan: eval.Plan{
		Agent: agent.Teacher{}, Tasks: must(set.Select(ids...)), Libraries: srv.Libraries(), Seeds: []int64{0}, Engines: []string{plugins.EngineShared},
		LibrariesOf: func(*task.Task) []string { return []string{"mantine"} },
	}}}
	f.Options = eval.Options{Shard: results.Whole, Server: srv, Parallel: 1, Screenshots: eval.KeepNone, Log: slog.New(slog.NewTextHandler(&f.log, nil))}
	return f
}

// A row is a line of a dataset as a trainer reads it, with its pictures as addresses.
type row struct {
	dataset.Origin
	Messages []dataset.Message
	Images   []string
	Slip     string
}

func (r row) reply() string { return r.Messages[len(r.Messages)-1].Content }

func (f *fixture) export() (rows []row) {
	f.t.Helper()
	f.Dir = f.t.TempDir()
	if _, err := Run(f.t.Context(), f.Plan, f.Options); err != nil {
		f.t.Fatal(err)
	}
	data, _ := os.ReadFile(filepath.Join(f.Dir, "data.jsonl"))
	for line := range bytes.Lines(data) {
		var r row
		must(0, json.Unmarshal(line, &r))
		for i, path := range r.Images {
			r.Images[i] = dialect.DataURL(must(os.ReadFile(filepath.Join(f.Dir, path))))
		}
		rows = append(rows, r)
	}
	return rows
}

// asRow reads a request as a chat template would.
func asRow(request []byte) (r row) {
	var body struct {
		Messages []struct {
			Role    string
			Content json.RawMessage
		}
	}
	must(0, json.Unmarshal(request, &body))
	for _, m := range body.Messages {
		flat := dataset.Message{Role: m.Role}
		var parts []struct {
			Text  string
			Image struct{ URL string } `json:"image_url"`
		}
		if json.Unmarshal(m.Content, &flat.Content) != nil {
			must(0, json.Unmarshal(m.Content, &parts))
		}
		for _, part := range parts {
			flat.Content += part.Text
			if part.Image.URL != "" {
				flat.Content, r.Images = flat.Content+"<image>", append(r.Images, part.Image.URL)
			}
		}
		r.Messages = append(r.Messages, flat)
	}
	return r
}

// play has a stand-in model give the replies in a run, which it has to win. It returns the run's folder, and what the model was sent.
func (f *fixture) play(replies []string) (dir string, sent []row) {
	f.t.Helper()
	url := modeltest.Start(f.t, func(w http.ResponseWriter, r modeltest.Request) {
		sent = append(sent, asRow(r.JSON))
		modeltest.Say(w, replies[min(len(sent), len(replies))-1])
	})
	plan, o := f.Plan.Plan, f.Options
	model := agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "stand-in"}, Dialect: f.Rules.Dialect, Prompt: f.Prompt, Images: f.Images}
	plan.Agent, o.Dir = must(agent.Providers[0].New(model, plan.AgentRules())), f.t.TempDir()
	must(eval.Run(f.t.Context(), &plan, o))
	if r := must(results.Read(o.Dir)).Files[0].Rows[0]; !r.Success || !r.Clean || r.Steps != len(replies) {
		f.t.Fatalf("the replies %q gave %+v", replies, r)
	}
	return o.Dir, sent
}

// replay plays the replies of an episode's rows, and checks that each row is what the run sent.
func (f *fixture) replay(rows []row) (dir string, slips int) {
	f.t.Helper()
	if len(rows) == 0 {
		f.t.Fatalf("no rows: %s", &f.log)
	}
	var replies []string
	for _, r := range rows {
		if r.Slip != "" {
			replies, slips = append(replies, r.Slip), slips+1
		}
		replies = append(replies, r.reply())
	}
	dir, sent := f.play(replies)
	f.expectSent(rows, sent)
	return dir, slips
}

func (f *fixture) expectSent(rows, sent []row) {
	f.t.Helper()
	for _, r := range rows {
		if want := sent[r.Step]; !slices.Equal(r.Messages[:len(r.Messages)-1], want.Messages) || !slices.Equal(r.Images, want.Images) {
			f.t.Errorf("step %d (equal pictures: %t) has\n%q\nbut the run sent\n%q", r.Step, slices.Equal(r.Images, want.Images), r.Messages, want.Messages)
		}
	}
}

func TestRowsAreWhatARunSendsAndTheirRepliesWin(t *testing.T) {
	cases := []env.ResetOptions{{Mode: env.ModeSoM}, {Mode: env.ModeAXTree}, {Dialect: "qwen25", Mode: env.ModePixelGrid, Viewport: [2]int{1024, 640}, PixelRatio: 1.5}}
	for _, dialect := range dialect.Names((*dialect.Dialect).IsChat) {
		cases = append(cases, env.ResetOptions{Dialect: dialect})
	}
	for i, rules := range testsize.Sample(t, cases, 1) {
		t.Run(rules.Dialect+rules.Mode, func(t *testing.T) {
			f := setUp(t, "twins")
			f.Engines = []string{plugins.EngineNative}
			f.Rules, f.Slips, f.Seeds, f.Images = rules, 1, []int64{int64(i)}, 2*(i%2)
			if _, slips := f.replay(f.export()); slips != 1 {
				t.Errorf("%d steps have no row, want the one slip", slips)
			}
		})
	}
}

func TestARunsSuccessesAreExportedInItsDialectOrAnother(t *testing.T) {
	f := setUp(t, "twins")
	f.Rules.Dialect, f.Prompt, f.Images = "uitars", "Do it. {{rules}}", 2
	replies := []string{"Let me think."}
	for _, r := range f.export() {
		replies = append(replies, r.reply())
	}
	dir, sent := f.play(replies)
	from := func(dialect string) []row {
		f.Rules, f.Prompt, f.Images = env.ResetOptions{Dialect: dialect}, "", 0
		must(f.TakeRun(dir, f.Server.Tasks(), func(string) bool { return true }))
		return f.export()
	}

	rows := from("")
	f.expectSent(rows, sent)
	if len(rows) != len(replies)-1 || rows[0].Slip != replies[0] || rows[0].reply() != replies[1] {
		t.Errorf("the replies %q gave %d rows: %s", replies, len(rows), &f.log)
	}
	if manifest := must(os.ReadFile(filepath.Join(f.Dir, "export.json"))); bytes.Contains(manifest, []byte("127.0.0.1")) {
		t.Errorf("the model's address is in %s", manifest)
	}
	rows = from("qwen3")
	if _, slips := f.replay(rows); slips != 0 || !strings.Contains(rows[0].reply(), " “Plan”.\n<tool_call>") {
		t.Errorf("%d slips, and the first reply is %q", slips, rows[0].reply())
	}
	if _, err := f.TakeRun(dir, must(task.Load()), func(string) bool { return true }); err == nil || !strings.Contains(err.Error(), "give the same --tasks") {
		t.Errorf("without the run's tasks: %v", err)
	}
}

func TestAnyAgentsSuccessesAreWrittenAnew(t *testing.T) {
	f := setUp(t, "twins")
	// The vendor's model looks first, and then gives all its calls in one batch.
	space := dialect.Space{Width: env.Width, Height: env.Height}
	turns := []modeltest.Turn{{Replies: []string{must(dialect.Anthropic.Say("I look.", "noop()", space))}}, {}}
	rows := f.export()
	for i, r := range rows {
		thought, call, _ := strings.Cut(r.reply(), "\n")
		if i == len(rows)-1 {
			turns = append(turns, modeltest.Turn{})
		}
		last := &turns[len(turns)-1]
		last.Replies = append(last.Replies, must(dialect.Anthropic.Say(thought, call, space)))
	}
	url := modeltest.StartVendor(t, "anthropic", func(modeltest.Request) (turn modeltest.Turn) {
		turn, turns = turns[0], turns[1:]
		return turn
	})
	vendor := agent.Providers[slices.IndexFunc(agent.Providers, func(p *agent.Provider) bool { return p.Name == "anthropic" })]
	model := must(vendor.New(agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "stand-in", Key: "sk-test-key"}}, f.AgentRules()))
	for _, who := range []agent.Agent{model, agent.Oracle{}}[:testsize.Pick(1, 2)] {
		dialect := ""
		if who == model {
			dialect = "anthropic"
		}
		plan, o := f.Plan.Plan, f.Options
		plan.Agent, plan.Rules, o.Dir = who, env.ResetOptions{Dialect: dialect}, t.TempDir()
		must(eval.Run(t.Context(), &plan, o))
		f.Rules = env.ResetOptions{Dialect: "pyautogui"}
		must(f.TakeRun(o.Dir, f.Server.Tasks(), func(string) bool { return true }))
		got := f.export()
		if len(got) != len(rows) || !strings.Contains(got[0].reply(), "pyautogui.rightClick(") || !strings.Contains(got[len(got)-1].reply(), "DONE") {
			t.Fatalf("%s gave %d rows, want %d: %s", who.Describe().Name, len(got), len(rows), &f.log)
		}
		if want, _, _ := strings.Cut(rows[0].reply(), "\n"); dialect != "" && !strings.Contains(got[0].reply(), want) {
			t.Errorf("the first reply is %q", got[0].reply())
		}
	}
}

func TestATaskThatCannotBeVariedIsExportedAtOneSeed(t *testing.T) {
	f := setUp(t, "fixed", "think")
	f.Seeds = []int64{2, 1}
	episodes := map[string]bool{}
	for _, r := range f.export() {
		episodes[fmt.Sprint(r.Task, r.Seed)] = true
	}
	if !maps.Equal(episodes, map[string]bool{"fixed1": true, "think1": true, "think2": true}) || !strings.Contains(f.log.String(), "same as seed 1") {
		t.Errorf("got rows of %v: %s", episodes, &f.log)
	}
}

func TestALabelThatLooksLikeAThoughtStaysText(t *testing.T) {
	f := setUp(t, "think")
	f.Rules.Dialect = "qwen3"
	if rows := f.export(); len(rows) != 2 || !strings.Contains(rows[0].reply(), "tags") {
		t.Errorf("got %d rows: %s", len(rows), &f.log)
	}
}

func TestARunsLabelsAreWhatTheModelGenerated(t *testing.T) {
	f := setUp(t, "think")
	f.Rules.Dialect = "uitars"
	var replies []string
	for _, r := range f.export() {
		// A server leaves out special tokens, and hands a model's thinking over in a field of its own.
		replies = append(replies, strings.NewReplacer("<|box_start|>", "", "<|box_end|>", "").Replace(r.reply()))
	}
	url := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request) {
		modeltest.Complete(w, map[string]any{"content": replies[0], "reasoning_content": "Let me see."}, "stop")
		replies = replies[1:]
	})
	plan, o := f.Plan.Plan, f.Options
	model := agent.ModelOptions{Options: modelapi.Options{BaseURL: url, Model: "stand-in"}, Dialect: "uitars"}
	plan.Agent, o.Dir = must(agent.Providers[0].New(model, plan.AgentRules())), t.TempDir()
	must(eval.Run(t.Context(), &plan, o))
	f.Rules = env.ResetOptions{}
	must(f.TakeRun(o.Dir, f.Server.Tasks(), func(string) bool { return true }))
	rows := f.export()
	if len(rows) != 2 {
		t.Fatalf("got %d rows: %s", len(rows), &f.log)
	}
	for _, r := range rows {
		if !strings.Contains(r.reply(), "<|box_start|>") || !strings.Contains(r.reply(), "Let me see.") {
			t.Errorf("the label is %q", r.reply())
		}
	}
}

func (f *fixture) session() eval.Session {
	runner := eval.NewRunner(f.Options)
	f.t.Cleanup(func() { runner.Close() })
	return must(runner.NewSession(f.t.Context()))
}

func TestOnlyCleanSuccessesGiveRows(t *testing.T) {
	f := setUp(t, "twins")
	s := f.session()
	// first does something, and then leaves the rest to the teacher.
	first := func(do func(*episode) []string) func(*episode) policy {
		return func(e *episode) policy {
			teach := e.teacherPolicy()
			return func(ctx context.Context) (string, bool, error) {
				if replies := do(e); s.State().Steps < len(replies) {
					return replies[s.State().Steps], false, nil
				}
				return teach(ctx)
			}
		}
	}
	click := func(e *episode, name, button string) string {
		i := slices.IndexFunc(e.seen.Elements, func(e env.Element) bool { return e.Name == name })
		if i < 0 {
			return ""
		}
		return fmt.Sprintf("mouse_click(%d, %d, '%s')", e.seen.Elements[i].Box[0]+20, e.seen.Elements[i].Box[1]+10, button)
	}
	for _, c := range []struct {
		task     string
		maxSteps int
		policy   func(*episode) policy
		want     string
	}{
		{"twins", 2, (*episode).teacherPolicy, "more than its 2 steps"},
		{"twins", 20, first(func(*episode) []string { return []string{"send_msg_to_user('Done.')"} }), "no success"},
		{"twins", 20, first(func(e *episode) []string { return []string{click(e, "Memo", "right"), click(e, "Copy", "left")} }), "side effect"},
		{"tagged", 20, (*episode).teacherPolicy, "holds <image>"},
	} {
		f.Rules = env.ResetOptions{MaxSteps: c.maxSteps, Elements: true}
		h, err := f.playTrajectory(t.Context(), s, results.Key{Task: c.task, Library: "mantine"}, c.policy)
		if why, skipped := errors.AsType[skipError](err); len(h.rows) > 0 || !skipped || !strings.Contains(string(why), c.want) {
			t.Errorf("got %d rows and %v, want %q", len(h.rows), err, c.want)
		}
	}
}

func TestEpisodesAreStoredOnceAndInOrderWhateverBefallsThem(t *testing.T) {
	f := setUp(t, "twins")
	f.Fresh = true // so that no seed is taken for a repeat
	f.Dir, f.Parallel, f.Retries, f.Seeds = t.TempDir(), 3, 1, []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	f.Shard = results.Shard{Index: 1, Count: 2}
	var faults atomic.Int64
	overtaken := make(chan struct{})
	rowsOf := func(_ context.Context, _ eval.Session, key results.Key) (h harvest[dataset.Step], _ error) {
		switch key.Seed {
		case 1:
			<-overtaken
		case 3:
			close(overtaken)
		case 5:
			return h, skipError("no way")
		case 7:
			if faults.Add(1) <= 3 {
				return h, env.ErrFault
			}
		}
		return harvest[dataset.Step]{rows: []dataset.Step{{Origin: dataset.Origin{Seed: key.Seed}}}, leftOut: []string{"step 1: a guess"}}, nil
	}
	if totals, err := export(t.Context(), f.Plan, f.Options, rowsOf); !errors.Is(err, env.ErrFault) || totals.Episodes != 3 || faults.Load() != 2 {
		t.Fatalf("a lasting fault gave %+v and %v", totals, err)
	}
	totals := must(export(t.Context(), f.Plan, f.Options, rowsOf))
	var seeds []int64
	for line := range bytes.Lines(must(os.ReadFile(filepath.Join(f.Dir, "data", "00001-of-00002.jsonl")))) {
		var r row
		must(0, json.Unmarshal(line, &r))
		seeds = append(seeds, r.Seed)
	}
	if !slices.Equal(seeds, []int64{1, 3, 7, 9, 11}) || totals.Planned != 6 || totals.Skipped != 1 || totals.LeftOut != 5 || !strings.Contains(f.log.String(), "a guess") ||
		!strings.Contains(f.log.String(), "no way") {
		t.Errorf("got %v and %+v: %s", seeds, totals, &f.log)
	}
}
