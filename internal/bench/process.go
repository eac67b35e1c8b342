package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// build compiles a commit's binary into dir, or with "" the working tree's.
func build(ctx context.Context, dir, commit string) (binary string, err error) {
	const script = `[ -z "$2" ] || { git archive --prefix=source/ "$2" | tar -xf - -C "$3" && cd "$3/source"; } && go build -o "$1" github.com/ctxserve/ctxserve/cmd/ctxserve`
	binary = filepath.Join(dir, "ctxserve-"+cmp.Or(commit, "today"))
	if out, err := exec.CommandContext(ctx, "sh", "-c", script, "build", binary, commit, dir).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", filepath.Base(binary), err, out)
	}
	return binary, nil
}

type serverProcess struct {
	url     string
	process *os.Process
	exited  chan struct{}
}

// launch starts the binary, and returns once it has answered path with a whole 200.
func launch(ctx context.Context, binary, path string, args ...string) (*serverProcess, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	free.Close()
	cmd := exec.CommandContext(ctx, binary, append(args, "--addr", free.Addr().String())...)
	cmd.Env = append(os.Environ(), "CTXSERVE_TOKEN=")
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &serverProcess{url: "http://" + free.Addr().String(), process: cmd.Process, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // it has said why on stderr
		close(p.exited)
	}()
	for timeout := time.After(2 * time.Minute); ; {
		status, err := fetchOnce(ctx, p.url+path)
		if err == nil && status == http.StatusOK {
			return p, nil
		}
		select {
		case <-p.exited:
			return nil, fmt.Errorf("ctxserve stopped before it answered %s", path)
		case <-timeout:
			p.stop()
			return nil, fmt.Errorf("ctxserve did not answer %s: status %d, %w", path, status, err)
		case <-time.After(2 * time.Millisecond):
		}
	}
}

func (p *serverProcess) stop() {
	_ = p.process.Kill() // it may have ended already
	<-p.exited
}

// peakRSS is in bytes. It is known on Linux only.
func (p *serverProcess) peakRSS() (float64, bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.process.Pid))
	_, rest, ok := strings.Cut(string(status), "\nVmHWM:")
	if !ok {
		return 0, false
	}
	return 1024 * float64(number(strings.Fields(rest)[0])), true
}
