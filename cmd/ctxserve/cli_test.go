package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ctxserve/ctxserve/bundles"
	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
	"github.com/ctxserve/ctxserve/server"
	"github.com/ctxserve/ctxserve/task"
)

const bookmarkTask = "context_menu-mui-v2-T08"

func fakeLibraries() []plugins.Renderer {
	return []plugins.Renderer{testutil.Fake("antd"), testutil.Fake("mui"), testutil.Fake("mantine")}
}

// expectExit runs a command line, and checks its exit code and that its two streams together have text.
func expectExit(t *testing.T, renderers []plugins.Renderer, args []string, code int, text string) (stdout string) {
	t.Helper()
	var out, errs bytes.Buffer
	a := &app{stdin: strings.NewReader(""), stdout: &out, stderr: &errs, plugins: renderers}
	if got := a.execute(t.Context(), args); got != code || !strings.Contains(out.String()+errs.String(), text) {
		t.Errorf("ctxserve %v: exit %d, want %d and %q; printed:\n%.1000s%s", args, got, code, text, &out, &errs)
	}
	if code >= exitUsage && out.Len() > 0 {
		t.Errorf("ctxserve %v failed, but printed on stdout: %s", args, &out)
	}
	return out.String()
}

// serveInBackground returns the server's URL. The server must stop cleanly when the test ends.
func serveInBackground(t *testing.T, renderers []plugins.Renderer, args ...string) string {
	t.Helper()
	printed, stdout := io.Pipe()
	a := &app{stdout: stdout, stderr: t.Output(), plugins: renderers}
	exit := make(chan int, 1)
	go func() {
		exit <- a.execute(t.Context(), append(args, "--addr", "127.0.0.1:0"))
		stdout.Close()
	}()
	t.Cleanup(func() {
		if code := <-exit; code != 0 {
			t.Errorf("serve exited with %d", code)
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal("serve printed no address")
	}
	return strings.TrimSpace(line[strings.Index(line, "http://"):])
}

func postJSON(t *testing.T, url string, body, reply any) {
	t.Helper()
	data, _ := json.Marshal(body)
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, url, bytes.NewReader(data))
	request.Header.Set("Authorization", "Bearer secret")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(reply); err != nil || response.StatusCode >= 300 {
		t.Fatalf("POST %s: %s, %v", url, response.Status, err)
	}
}

func TestMistakesGetTheNearestName(t *testing.T) {
	t.Setenv("CTXSERVE_TOKEN", "")
	for line, want := range map[string]string{
		"rendr":                              `unknown command "rendr"; did you mean "render"?`,
		"chek --wait 5s":                     `unknown command "chek"; did you mean "check"?`,
		"--libb mui":                         "did you mean --lib?",
		"-lib=mui":                           "did you mean --lib?",
		"check --wiat 5s x":                  "did you mean --wait?",
		"check --task x":                     "did you mean --tasks?",
		"--lib mantin":                       `did you mean "mantine"?`,
		"render context_menu-mui-v2-T8":      `did you mean "context_menu-mui-v2-T08"?`,
		"render *-T08 --lib mui":             "and a page shows one",
		"render *mui-v2-T08 --lib mu":        `did you mean "mui"?`,
		"render *mui-v2-T08 --theme drak":    `did you mean "dark"?`,
		"--lib antd,mui":                     "takes one library",
		"audit --lib antd,mu":                `did you mean "mui"?`,
		"audit --lib antd,":                  "has an empty name",
		"plugin nwe x":                       `did you mean "new"?`,
		"render":                             "takes one TASK, not 0",
		"render x --seed one":                "--seed",
		"--log-level lod":                    "--log-level",
		"--addr 3002":                        "give a host and a port",
		"--addr :0":                          "needs --token",
		"serve extra":                        `"extra"`,
		"--tasks no-such-file.yaml":          "no-such-file.yaml",
		"check --server ftp://127.0.0.1:1 x": "bad --server",
	} {
		expectExit(t, fakeLibraries(), strings.Fields(line), exitUsage, want)
	}
}

func TestHelpVersionAndCompletion(t *testing.T) {
	t.Setenv("CTXSERVE_TOKEN", "do-not-print")
	for _, command := range new(app).rootCommand().Commands() {
		if help := expectExit(t, nil, []string{command.Name(), "--help"}, 0, "Usage:"); strings.Contains(help, "do-not-print") {
			t.Errorf("%s --help shows the token", command.Name())
		}
	}
	expectExit(t, nil, []string{"--version"}, 0, "ctxserve version ")
	expectExit(t, nil, []string{"completion", "bash"}, 0, "complete ")
	expectExit(t, nil, []string{"__complete", "render", "context_menu-mui-v2-T0"}, 0, bookmarkTask+"\t")
	expectExit(t, nil, []string{"__complete", "--lib", ""}, 0, "antd\nmui\nmantine\nradix\n")
	expectExit(t, nil, []string{"__complete", "audit", "--lib", ""}, 0, "\nall\n:")
	expectExit(t, nil, []string{"__complete", "run", "--plugin", "kits/acme", "--lib", "mui,"}, 0, "mui,acme\n:")
	expectExit(t, nil, []string{"__complete", "render", "--theme", ""}, 0, "light\ndark\n:")
}

type withoutNPM struct{ plugins.Renderer }

func (withoutNPM) Prepare(context.Context) error {
	return fmt.Errorf("%w: install Node.js", bundles.ErrEnvironment)
}

func TestServeSaysWhatToDoAboutItsEnvironment(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	libraries := fakeLibraries()
	libraries[0] = withoutNPM{libraries[0]}
	expectExit(t, libraries, []string{"--addr", taken.Addr().String()}, exitEnvironment, "choose another with --addr")
	expectExit(t, libraries[:1], []string{"--addr", "127.0.0.1:0"}, exitEnvironment, "install Node.js")
	expectExit(t, nil, []string{"check", "--server", closedAddress(taken), "x"}, exitEnvironment, "start ctxserve there")
	serveInBackground(t, libraries) // the other libraries are still served
}

func closedAddress(l net.Listener) string {
	l.Close()
	return l.Addr().String()
}

// The server's task has a built-in id but another answer, which check is not told about.
func TestCheckJudgesTheServersOwnTask(t *testing.T) {
	builtin, err := task.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	own, _ := builtin.Get(bookmarkTask)
	changed := *own
	for _, target := range own.Scene.Targets() {
		if target.ID != own.Predicate.Target && !own.Scene.Initial().Instance(target.ID).Checked["Pin to top"] {
			changed.Predicate.Target = target.ID
		}
	}
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "tasks.yaml")
	if err := task.Write(&file, []*task.Task{&changed}); err != nil || os.WriteFile(path, file.Bytes(), 0o600) != nil {
		t.Fatal("could not write the task file", err)
	}
	t.Setenv("CTXSERVE_TOKEN", "secret")
	url := serveInBackground(t, fakeLibraries(), "serve", "--tasks", path)

	var episode server.Episode
	for _, c := range []struct {
		played *task.Task
		code   int
		text   string
	}{
		{own, exitFailed, "failure (wrong_target, progress 0%): " + bookmarkTask + " in mui, seed 0, 2 events\n  side effect on " + own.Predicate.Target},
		{&changed, 0, "success: "},
	} {
		postJSON(t, url+"/api/v1/episodes", map[string]any{"task": bookmarkTask, "theme": "dark"}, &episode)
		postJSON(t, url+episode.URL+"/events", map[string]any{"events": c.played.Solution()}, new(any))
		expectExit(t, nil, []string{"check", "--server", url, episode.ID, "--wait", "10ms"}, c.code, c.text)
		expectExit(t, nil, []string{"check", "--server", url, episode.ID, "--json"}, c.code, fmt.Sprintf(`"success": %v`, c.code == 0))
	}
	expectExit(t, nil, []string{"check", "--server", url, "nonsense"}, exitUsage, "no such episode")
	expectExit(t, nil, []string{"check", "--server", url, episode.ID, "--token", "wrong"}, exitUsage, "--token")
}

func TestAPrivateServerKeepsAnEpisodeOvernight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := (&app{plugins: fakeLibraries()}).newPrivateServer(nil, server.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		episode, _ := s.Start(server.EpisodeRequest{Task: bookmarkTask})
		time.Sleep(16 * time.Hour) // on a fake clock
		if _, err := s.State(episode.ID); err != nil {
			t.Error(err)
		}
	})
}
