package main

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/export"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
)

// unwanted fails the test if it is prepared.
type unwanted struct {
	plugins.Renderer
	t *testing.T
}

func (r unwanted) Prepare(context.Context) error {
	r.t.Errorf("%s was prepared", r.Info().Name)
	return nil
}

func TestServePreparesOnlyWhatItUses(t *testing.T) {
	a := &app{plugins: append(fakeLibraries(), testutil.Fake("spare")), log: slog.New(slog.DiscardHandler)}
	set, err := a.loadTasks()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ lib, prepare, want string }{{"", "", "antd mantine mui"}, {"MUI", "", "mui"}, {"mui", "spare,antd,mui", "antd mui spare"}} {
		f := serveFlags{prepare: c.prepare}
		f.options.Library = c.lib
		if got, err := a.librariesToPrepare(set, f); err != nil || !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%+v gave %q, %v", c, got, err)
		}
	}
}

func TestEveryCommandTakesAPlugin(t *testing.T) {
	dir := testutil.ToyPlugin(t)
	others := []plugins.Renderer{unwanted{testutil.Fake("antd"), t}}
	with := func(line string) []string { return append(strings.Fields(line), "--plugin", dir) }
	expectExit(t, others, with("render "+bookmarkTask+" --lib toy"), 0, "<main>first draft</main>")
	expectExit(t, others, with("generate --count 1 --lib toy"), 0, "implementation_source: toy")
	expectExit(t, others, with("render "+bookmarkTask+" --lib tyo"), exitUsage, `did you mean "toy"?`)
	expectExit(t, others, with("render "+bookmarkTask), 0, "nothing is drawn with this plugin")
	expectExit(t, others, with("list --plugin "+dir), exitUsage, "is taken")
	expectExit(t, others, with("--watch --record "+t.TempDir()), exitUsage, "--record cannot go with")
	expectExit(t, others, []string{"render", bookmarkTask, "--lib", dir}, exitUsage, "give --plugin "+dir)

	testutil.Save(t, dir, "src/draw.ts", "\nexport const draw = window.draw")
	out := filepath.Join(t.TempDir(), "out")
	for _, line := range []string{"--addr 127.0.0.1:0", "audit " + bookmarkTask, "run --agent oracle --out " + out, "export --kind grounding " + bookmarkTask + " --out " + out} {
		expectExit(t, others, with(line+" --lib toy"), exitUsage, filepath.Join(dir, "src/draw.ts")+":2:21: ReferenceError: window is not defined")
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a broken plugin's digest was stored, so that the mended one would be refused")
	}
}

func TestAJobGetsThePluginAndRefusesAnEditedOne(t *testing.T) {
	dir, out := testutil.ToyPlugin(t), t.TempDir()
	sbatch := filepath.Join(filepath.Dir(dir), "sbatch")
	if err := os.WriteFile(sbatch, []byte("#!/bin/sh\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	args := []string{"run", bookmarkTask, "--agent=oracle", "--plugin=" + dir, "--lib=toy,mui", "--slurm=2", "--out=" + out}
	expectExit(t, fakeLibraries(), args, 0, "Submitting 2 of 2")
	script, _ := os.ReadFile(filepath.Join(out, "slurm", "job.sh"))
	manifest, _ := os.ReadFile(filepath.Join(out, "manifest.json"))
	if !bytes.Contains(script, []byte("--plugin="+dir)) || bytes.Count(manifest, []byte(`"plugin_digest"`)) != 1 {
		t.Errorf("the job is %s, and the manifest %s", script, manifest)
	}
	testutil.Save(t, dir, "src/draw.ts", `export const draw = () => "second draft"`)
	expectExit(t, fakeLibraries(), args, exitUsage, "the plugin toy: its files have changed")
}

func TestWatchServesASavedPlugin(t *testing.T) {
	t.Setenv("CTXSERVE_TOKEN", "")
	dir := testutil.ToyPlugin(t)
	url := serveInBackground(t, fakeLibraries(), "--plugin", dir, "--watch")
	await := func(path, want string) {
		t.Helper()
		for poll, deadline := time.Tick(20*time.Millisecond), time.Now().Add(30*time.Second); ; {
			response, err := http.Get(url + path)
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body)
			response.Body.Close()
			if bytes.Contains(body, []byte(want)) {
				return
			}
			if (<-poll).After(deadline) {
				t.Fatalf("%s never had %q", path, want)
			}
		}
	}
	const page = "/task/" + bookmarkTask + "?lib=toy"
	await("/", ">Toy Kit</a>")
	await(page, "first draft")
	testutil.Save(t, dir, "src/parts/word.ts", `export const word = "second"`)
	testutil.Save(t, dir, "src/draw.ts", `import { word } from "./parts/word"; export const draw = () => word + " draft"`)
	await(page, "second draft")
	testutil.Save(t, dir, "src/parts/word.ts", `export const word = "third"`)
	await(page, "third draft")
}

func TestPluginNewRefusesWhatItWouldSpoil(t *testing.T) {
	t.Chdir(t.TempDir())
	expectExit(t, nil, strings.Fields("plugin new kits/acme --from MUI"), 0, "ctxserve --plugin kits/acme --lib acme --watch")
	expectExit(t, nil, strings.Fields("plugin new second --plugin kits/acme --from acme"), 0, "a copy of acme")
	expectExit(t, nil, strings.Fields("plugin types second"), 0, "Wrote second/ctxserve")
	for line, want := range map[string]string{
		"new kits/acme": "not an empty folder", "new antd": "is taken", "new all": "is taken", "new a,b": "cannot be a library's name",
		"new third --from mu": `did you mean "mui"?`, "new": "takes one DIR", "types kits": "has no package.json",
	} {
		expectExit(t, nil, strings.Fields("plugin "+line), exitUsage, want)
	}
}

func TestPluginsComeInOneOrder(t *testing.T) {
	a := &app{plugins: fakeLibraries(), folders: []plugins.Renderer{testutil.Fake("zeta"), testutil.Fake("acme")}}
	if got, err := a.libraries("zeta,mui,acme"); err != nil || !slices.Equal(got, []string{"mui", "acme", "zeta"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

// A lineWatcher closes seen at the first write that has want.
type lineWatcher struct {
	want string
	seen chan struct{}
	once sync.Once
}

func (w *lineWatcher) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(w.want)) {
		w.once.Do(func() { close(w.seen) })
	}
	return len(line), nil
}

func TestATaskMayNameAPluginThatIsNearlyABuiltInLibrary(t *testing.T) {
	toy := testutil.ToyPlugin(t)
	t.Chdir(filepath.Dir(toy))
	if err := os.Rename(toy, "mantina"); err != nil {
		t.Fatal(err)
	}
	saveOwnTask(t, "radix", "mantina")
	expectExit(t, fakeLibraries(), strings.Fields("render mine --tasks mine.yaml"), exitUsage, `did you mean "mantine"?`)
	expectExit(t, fakeLibraries(), strings.Fields("render mine --tasks mine.yaml --plugin mantina"), 0, "first draft")

	stderr := &lineWatcher{want: `"colour" on line 5 does nothing`, seen: make(chan struct{})}
	a := &app{
		stderr: stderr, log: slog.New(slog.DiscardHandler), taskPaths: []string{"mine.yaml"},
		plugins: fakeLibraries(), folders: []plugins.Renderer{testutil.Fake("mantina")},
	}
	set, err := a.loadTasks()
	if err != nil {
		t.Fatal(err)
	}
	srv, err := a.newServer(set, server.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer srv.Close()
	site := httptest.NewServer(srv)
	defer site.Close()
	episode, err := srv.Start(server.EpisodeRequest{Task: "mine", Library: "mui"})
	if err != nil {
		t.Fatal(err)
	}
	expectExit(t, nil, []string{"check", episode.ID, "--server", site.URL}, exitFailed, "mine in mui")

	// A save is read as the first load was: with the plugin's name, and with its warnings.
	var started watchers
	defer started.close()
	if err := a.startWatching(&started); err != nil {
		t.Fatal(err)
	}
	go started[0].run(t.Context(), srv)
	saveOwnTask(t, "radix", "mantina", "  success_trigger", "  colour: red\n  success_trigger")
	select {
	case <-stderr.seen:
	case <-time.After(30 * time.Second):
		t.Error("the save gave no warning")
	}
}

func TestEachSeedOfAFreshTaskDrawsItsLibraryOrThePlanWarns(t *testing.T) {
	var logged bytes.Buffer
	a := &app{plugins: fakeLibraries(), log: slog.New(slog.NewTextHandler(&logged, nil))}
	set, err := a.loadTasks()
	if err != nil {
		t.Fatal(err)
	}
	const fresh = "context_menu-gen1-fresh-train"
	for _, patterns := range [][]string{{fresh}, {fresh, bookmarkTask}} {
		var plan export.Plan
		if err := a.planTeacherEpisodes(&plan, episodeFlags{seeds: "1-3"}, set, patterns); err != nil {
			t.Fatal(err)
		}
		draws, warned := plan.LibrariesOf(plan.Tasks[0])[0] == "", strings.Contains(logged.String(), "in one library")
		if draws != (len(patterns) == 1) || draws == warned {
			t.Errorf("%q: each seed draws: %v; warned: %v", patterns, draws, warned)
		}
	}
}
