package browser_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ctxserve/ctxserve/internal/browser"
	"github.com/ctxserve/ctxserve/internal/browser/browsertest"
)

// folderOf returns the temporary folder that Chromium names on the command line of each of its processes.
func folderOf(t *testing.T, pid int) string {
	t.Helper()
	cmdline, err := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	must(t, err)
	dir := filepath.Dir(string(regexp.MustCompile(`--user-data-dir=([^\x00 ]+)`).FindSubmatch(cmdline)[1]))
	if len(remains(dir)) < 2 {
		t.Fatalf("a running browser shows only %q", remains(dir))
	}
	return dir
}

func remains(dir string) (left []string) {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		left = append(left, dir)
	}
	files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, file := range files {
		if cmdline, _ := os.ReadFile(file); strings.Contains(string(cmdline), dir) {
			left = append(left, file)
		}
	}
	return left
}

func waitUntilGone(t *testing.T, dir string) {
	t.Helper()
	timeout := time.After(time.Minute)
	for tick := time.Tick(20 * time.Millisecond); len(remains(dir)) > 0; {
		select {
		case <-tick:
		case <-timeout:
			t.Fatalf("left behind: %q", remains(dir))
		}
	}
}

func TestNothingOutlivesTheProcess(t *testing.T) {
	const asChild = "CTXSERVE_TEST_HOLD_BROWSER"
	if os.Getenv(asChild) != "" {
		browsertest.Tab(t)
		fmt.Println(browsertest.Browser(t).PID())
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), asChild+"=1")
	_, err := child.StdinPipe()
	must(t, err)
	out, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	var pid int
	_, err = fmt.Fscan(bufio.NewReader(out), &pid)
	must(t, err)
	dir := folderOf(t, pid)

	must(t, syscall.Kill(-pid, syscall.SIGSTOP)) // so that Chromium cannot notice and leave by itself
	must(t, child.Process.Kill())
	_ = child.Wait()
	waitUntilGone(t, dir)
}

func TestCrashedBrowser(t *testing.T) {
	ctx := browsertest.Context(t)
	b, err := browser.Launch(ctx, browser.Options{})
	must(t, err)
	defer b.Close()
	tab, err := b.NewTab(ctx)
	must(t, err)
	dir := folderOf(t, b.PID())

	must(t, syscall.Kill(-b.PID(), syscall.SIGKILL)) // the whole group, since its leader may be only a launcher's shell
	if err := tab.WaitFor(ctx, "false"); !errors.Is(err, browser.ErrCrashed) {
		t.Errorf("a tab's call gave %v", err)
	}
	if _, err := b.NewTab(ctx); !errors.Is(err, browser.ErrCrashed) {
		t.Errorf("NewTab gave %v", err)
	}
	waitUntilGone(t, dir)
}
