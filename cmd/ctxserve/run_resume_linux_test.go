package main

import (
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/ctxserve/ctxserve/internal/modelapi/modeltest"
	"github.com/ctxserve/ctxserve/internal/results"
	"github.com/ctxserve/ctxserve/internal/testutil"
)

const beTheCommand = "CTXSERVE_TEST_BE_THE_COMMAND"

// With that variable set, the test binary is the real command, so that a test can send it signals.
func init() {
	if os.Getenv(beTheCommand) != "" {
		main()
	}
}

// A pacedRun plays one-step episodes in turn. Its model answers only when the test says so.
type pacedRun struct {
	t        *testing.T
	dir      string
	args     []string
	requests chan chan struct{}
	child    *exec.Cmd
	exited   chan struct{}
	output   bytes.Buffer
}

func newPacedRun(t *testing.T, seeds string, flags ...string) *pacedRun {
	r := &pacedRun{t: t, dir: t.TempDir(), requests: make(chan chan struct{})}
	url := modeltest.Start(t, func(w http.ResponseWriter, request modeltest.Request) {
		answer := make(chan struct{})
		select {
		case r.requests <- answer:
		case <-request.Context().Done():
		}
		select {
		case <-answer:
			modeltest.Say(w, "report_infeasible('no')")
		case <-request.Context().Done():
		}
	})
	r.args = append([]string{"run", easyTask, "--agent=openai", "--model=m", "--base-url=" + url, "--parallel=1", "--seeds=" + seeds, "--out=" + r.dir}, flags...)
	return r
}

func (r *pacedRun) start() {
	child, exited := exec.CommandContext(r.t.Context(), os.Args[0], r.args...), make(chan struct{})
	r.output.Reset()
	child.Env, child.Stdout, child.Stderr = append(os.Environ(), beTheCommand+"=1", "OPENAI_API_KEY="), &r.output, &r.output
	if err := child.Start(); err != nil {
		r.t.Fatal(err)
	}
	r.child, r.exited = child, exited
	go func() {
		_ = child.Wait() // expectEnd reads the state
		close(exited)
	}()
	r.t.Cleanup(func() { <-exited })
}

// nextRequest returns once the child has stored all earlier episodes and waits for the model.
func (r *pacedRun) nextRequest() chan struct{} {
	r.t.Helper()
	select {
	case answer := <-r.requests:
		return answer
	case <-r.exited:
		r.t.Fatalf("the run ended early: %s", &r.output)
		return nil
	}
}

func (r *pacedRun) answer(episodes int) {
	r.t.Helper()
	for range episodes {
		close(r.nextRequest())
	}
}

func (r *pacedRun) expectEnd(code int, text string) {
	r.t.Helper()
	select {
	case <-r.requests:
		r.t.Fatal("the run played an episode too many")
	case <-r.exited:
	}
	if got := r.child.ProcessState.ExitCode(); got != code || !strings.Contains(r.output.String(), text) {
		r.t.Fatalf("exit %d, want %d with %q: %s", got, code, text, &r.output)
	}
}

func (r *pacedRun) results() []byte {
	data, _ := os.ReadFile(filepath.Join(r.dir, results.Whole.File()))
	return data
}

func (r *pacedRun) expectComplete(episodes int, earlier []byte) {
	r.t.Helper()
	run := reportOf(r.t, r.dir)
	if run.Judged != episodes || run.Errors != 0 || len(run.Coverage.Warnings) != 0 || bytes.Count(r.results(), []byte("\n")) != episodes {
		r.t.Errorf("got %+v", run)
	}
	if len(earlier) == 0 || !bytes.HasPrefix(r.results(), earlier) {
		r.t.Errorf("the earlier rows %s changed: %s", earlier, r.results())
	}
}

func TestRunResumesAfterSignalsAndATornLine(t *testing.T) {
	r := newPacedRun(t, "0-4")
	for _, stop := range []struct {
		signal syscall.Signal
		code   int
		text   string
	}{{syscall.SIGINT, exitInterrupted, "1 of 5 episodes"}, {syscall.SIGTERM, exitInterrupted, "2 of 5 episodes"}, {syscall.SIGKILL, -1, "done=2 left=3"}} {
		r.start()
		r.answer(1)
		r.nextRequest()
		if stop.signal == syscall.SIGKILL {
			expectExit(t, testutil.Renderers(), r.args, exitUsage, "is writing it")
		}
		if err := r.child.Process.Signal(stop.signal); err != nil {
			t.Fatal(err)
		}
		r.expectEnd(stop.code, stop.text)
	}
	three := r.results()
	if err := os.Truncate(filepath.Join(r.dir, results.Whole.File()), int64(len(three)-40)); err != nil {
		t.Fatal(err)
	}
	expectExit(t, testutil.Renderers(), append(r.args, "--max-steps=5"), exitUsage, "max_steps: was 20, now 5")
	r.start()
	r.answer(3)
	r.expectEnd(0, "results.jsonl:3")
	r.expectComplete(5, three[:bytes.LastIndexByte(three[:len(three)-1], '\n')])
}

// A limit on file size fails as a full disk does: the kernel writes what fits, and refuses the rest.
func TestRunResumesAfterAFullDisk(t *testing.T) {
	r := newPacedRun(t, "0-3", "--screenshots=none")
	var stored []byte
	for _, tc := range []struct {
		episodes int
		fullAt   string
	}{{2, "results.jsonl"}, {0, "00.png"}} {
		r.start()
		r.answer(tc.episodes)
		answer := r.nextRequest()
		stored = r.results()
		room := uint64(len(stored) + 100)
		if err := unix.Prlimit(r.child.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: room, Max: room}, nil); err != nil {
			t.Fatal(err)
		}
		close(answer)
		r.expectEnd(exitEnvironment, tc.fullAt+": file too large\n2 of 4 episodes are judged")
		if torn := len(r.results()) > len(stored); torn != (tc.fullAt == "results.jsonl") {
			t.Errorf("full at %s: %s", tc.fullAt, r.results())
		}
		r.args = append(r.args, "--screenshots=all")
	}
	r.start()
	r.answer(2)
	r.expectEnd(0, "4 judged")
	r.expectComplete(4, stored)
}
