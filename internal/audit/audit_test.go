package audit_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/audit"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/internal/testutil/testsize"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

// Built-in tasks, by what they offer to test.
const (
	rowsTask      = "context_menu-mantine-T10"
	decoysTask    = "context_menu-mui-v2-T01" // its menu scrolls
	confirmTask   = "context_menu-mui-T09"
	checksTask    = "context_menu-mui-T08"
	radioTask     = "context_menu-mui-v2-T07"
	submenuTask   = "context_menu-antd-T07"
	scrollBoxTask = "context_menu-antd-v2-T12"
	disabledTask  = "context_menu-antd-T02"
)

var native = []string{plugins.EngineNative}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtins(t *testing.T) *task.Set {
	t.Helper()
	set, err := task.Builtin()
	must(t, err)
	return set
}

// builtin returns a copy of a built-in task that a test may alter.
func builtin(t *testing.T, id string) *task.Task {
	t.Helper()
	original, err := builtins(t).Get(id)
	must(t, err)
	copied := *original
	copied.Scene = original.Scene.Clone()
	return &copied
}

func newServer(t *testing.T, renderers []plugins.Renderer, tasks ...*task.Task) *server.Server {
	t.Helper()
	s, err := server.New(server.Options{Tasks: task.NewSet(tasks...), Renderers: renderers})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func run(t *testing.T, cases []audit.Case, o audit.Options) audit.Report {
	t.Helper()
	o.Browser = browsertest.Browser(t)
	report, err := audit.Run(t.Context(), cases, o)
	must(t, err)
	return report
}

// The tests that break something start from these tasks, so each must pass unbroken.
func TestSoundTasksPass(t *testing.T) {
	libraries := testutil.Renderers()
	s := newServer(t, libraries, builtins(t).All()...)
	var cases []audit.Case
	for i, id := range []string{rowsTask, decoysTask, confirmTask, checksTask, radioTask, submenuTask, scrollBoxTask, disabledTask} {
		cases = append(cases, audit.Case{Task: id, Library: libraries[i%len(libraries)].Info().Name})
	}
	for _, result := range run(t, testsize.Sample(t, cases, 2), audit.Options{Server: s}).Results {
		if !result.Passed {
			t.Errorf("%s: %q", result.Case, result.Failures)
		} else if want := audit.Mistakes(builtin(t, result.Task)); !slices.Equal(result.Played, want) {
			t.Errorf("%s: played %s, want %s", result.Case, result.Played, want)
		}
	}
}

func TestSampleIsSeededDistinctAndEven(t *testing.T) {
	grid := audit.Grid{Tasks: []*task.Task{{ID: "a"}, {ID: "b"}}, Seeds: []int64{3, 4}, Libraries: []string{"x", "y", "z"}, Engines: native}
	all := grid.Cases()
	if len(all) != 12 || all[0] != (audit.Case{Task: "a", Seed: 3, Library: "x", Engine: "native"}) || all[10] != (audit.Case{Task: "b", Seed: 4, Library: "y", Engine: "native"}) {
		t.Fatalf("all combinations are %v", all)
	}
	if got := grid.Sample(99, 1); !slices.Equal(got, all) {
		t.Errorf("a sample beyond the total is %v", got)
	}
	drawn := map[audit.Case]int{}
	for seed := range int64(1200) {
		sample := grid.Sample(4, seed)
		if !slices.Equal(sample, grid.Sample(4, seed)) || len(slices.Compact(slices.Clone(sample))) != 4 {
			t.Fatalf("seed %d gives %v", seed, sample)
		}
		for _, c := range sample {
			drawn[c]++
		}
	}
	for _, c := range all {
		if n := drawn[c]; n < 330 || n > 470 {
			t.Errorf("%s was drawn %d times, want about 400", c, n)
		}
	}
}

func TestContactSheetShowsPicturesFailuresAndText(t *testing.T) {
	const hostile = `../<img src=x onerror="document.title='run'">`
	sound, broken := builtin(t, disabledTask), builtin(t, disabledTask)
	broken.ID, broken.Goal, broken.Claims.Instances = hostile, hostile, "3"
	out := filepath.Join(t.TempDir(), "sheet")
	s := newServer(t, testutil.Renderers(), sound, broken)
	report := run(t, audit.Grid{Tasks: []*task.Task{sound, broken}, Libraries: []string{"mantine"}}.Cases(), audit.Options{Server: s, Out: out})

	if got, want := report.Results[0].Open, disabledTask+".0.mantine.open.png"; got != want {
		t.Errorf("the open menu's picture is %q, want %q", got, want)
	}
	if files, _ := os.ReadDir(out); len(files) != 5 {
		t.Errorf("the folder holds %v, want a sheet and four pictures", files)
	}
	var table strings.Builder
	must(t, report.WriteTable(&table))
	for _, want := range []string{"  ok\n", "  FAIL instances\n", "1 targets have a menu, but instances is 3", "1 of 2 passed"} {
		if !strings.Contains(table.String(), want) {
			t.Errorf("the table lacks %q:\n%s", want, &table)
		}
	}

	ctx, tab := browsertest.Context(t), browsertest.Tab(t)
	must(t, tab.Navigate(ctx, "file://"+filepath.Join(out, audit.SheetName)))
	var sheet struct {
		Title, Failed string
		Widths        []int
	}
	must(t, tab.Eval(ctx, `(async () => ({
		widths: await Promise.all([...document.images].map(i => (i.loading = "eager", i.decode().then(() => i.naturalWidth)))),
		title: document.title, failed: document.querySelector(".failed").innerText}))()`, &sheet))
	if sheet.Title != "ctxserve audit" || !slices.Equal(sheet.Widths, []int{1280, 1280, 1280, 1280}) ||
		strings.Count(sheet.Failed, hostile) != 2 || !strings.Contains(sheet.Failed, "instances is 3") {
		t.Errorf("the sheet shows %+v", sheet)
	}
}
