package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/check"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A made-up run has tasks t0, t1 and so on, two to a family, in antd and mui unless it names its libraries.
type madeUp struct {
	model, engine, brand string
	// agent is "openai" unless it is given.
	agent              string
	tasks, seeds       int
	shards             int
	libraries, hazards []string
	// outcomes has a letter for each episode in the plan's order, and repeats:
	// Clean, Side effects, Failure, Error, or - for none.
	outcomes string
	// edit may change an episode before it is stored.
	edit func(*results.Row, *results.Trace)
}

var madeUpRules = results.Rules{Scoring: "published", MaxSteps: 20, Finish: "auto"}

func (m madeUp) manifest() results.Manifest {
	s := results.Settings{
		Protocol: results.Protocol{Agent: results.Agent{Name: cmp.Or(m.agent, "openai"), Model: m.model}, Mode: "pixel", Rules: madeUpRules},
		Engines:  []string{cmp.Or(m.engine, plugins.EngineShared)},
		Shards:   max(m.shards, 1), Hazards: m.hazards, Brand: m.brand,
	}
	libraries := m.libraries
	if libraries == nil {
		libraries = []string{"antd", "mui"}
	}
	for _, name := range libraries {
		s.Libraries = append(s.Libraries, plugins.Info{Name: name, Digest: "of " + name})
	}
	for i := range m.tasks {
		s.Tasks = append(s.Tasks, results.PlannedTask{ID: fmt.Sprint("t", i), Digest: "d", GoalSource: "product", Libraries: libraries})
	}
	for seed := range max(m.seeds, 1) {
		s.Seeds = append(s.Seeds, int64(seed))
	}
	return results.Manifest{Settings: s}
}

// write stores the files directly, since a Writer waits for the disk at each episode.
func (m madeUp) write(t testing.TB) string {
	dir := filepath.Join(t.TempDir(), "run #1 100%")
	settings := must(results.Claim(dir, m.manifest())).Settings
	files := map[string][]byte{}
	n := -1
	for key, shard := range settings.Episodes() {
		n++
		outcome := m.outcomes[n%len(m.outcomes)]
		if outcome == '-' {
			continue
		}
		row := results.Row{
			Viewport: [2]int{1280, 720}, PixelRatio: 1, Mode: settings.Mode, Rules: madeUpRules, StepUnit: results.StepAction, SuccessRule: results.SuccessGoalReached,
			Version: results.FormatVersion, TaskID: key.Task, Library: key.Library, Engine: key.Engine, Seed: key.Seed, Hazard: key.Hazard, ShardID: shard, NumShards: settings.Shards,
			Family: fmt.Sprint("f", must(strconv.Atoi(key.Task[1:]))/2), Tier: "L1", Template: "activate", Look: scene.Look{}.Over(scene.Look{}),
			Success: outcome == 'C' || outcome == 'S', Clean: outcome != 'S', Termination: results.EndSuccess,
			Brand: key.Brand, BrandAsked: key.Brand != "",
			Steps: 2, Duration: 3, PromptTokens: 10, Dir: new(fmt.Sprint("episodes/", n)),
		}
		switch outcome {
		case 'F':
			row.Termination, row.Diagnosis, row.Steps = results.EndMaxSteps, check.WrongItem, 20
		case 'E':
			row.Steps = 1000
			row.SetError(errors.New("the server is down"))
		}
		trace := results.Trace{Version: 1, Goal: "The goal of " + key.String()}
		if m.edit != nil {
			m.edit(&row, &trace)
		}
		folder := filepath.Join(dir, "episodes", fmt.Sprint(n))
		must(0, os.MkdirAll(folder, 0o777))
		trace.Steps, trace.Events = append([]results.Step{}, trace.Steps...), append([]scene.Event{}, trace.Events...)
		must(0, os.WriteFile(filepath.Join(folder, results.TraceFile), must(json.Marshal(trace)), 0o666))
		name := results.Shard{Index: shard, Count: settings.Shards}.File()
		files[name] = append(append(files[name], must(json.Marshal(row))...), '\n')
	}
	for name, data := range files {
		must(0, os.WriteFile(filepath.Join(dir, name), data, 0o666))
	}
	return dir
}

func build(dirs ...string) *Report { return must(Build(Options{Dirs: dirs})) }

// writePage puts the page in dir, and returns its path.
func writePage(r *Report, dir string) string {
	path := filepath.Join(dir, PageFile)
	must(r.WritePage(Page{Path: path}))
	return path
}

// text is the terminal's summary, with each run of spaces as one.
func text(r *Report) string {
	var out bytes.Buffer
	must(0, r.WriteText(&out))
	return strings.Join(strings.Fields(out.String()), " ")
}

func expectText(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in: %s", want, got)
		}
	}
}
