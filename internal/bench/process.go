package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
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
		status, err := fetch(ctx, p.url+path)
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

func fetch(ctx context.Context, url string) (status int, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return 0, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}

// buildToday compiles the working tree's binary, and fills the cache of bundles that it reads. cleanUp removes the binary.
func (b *bench) buildToday(ctx context.Context) (binary string, cleanUp func(), err error) {
	for _, r := range b.renderers {
		if err := r.Prepare(ctx); err != nil {
			return "", nil, err
		}
	}
	dir, err := os.MkdirTemp("", "ctxserve-bench")
	if err != nil {
		return "", nil, err
	}
	cleanUp = func() { _ = os.RemoveAll(dir) }
	binary, err = build(ctx, dir, "")
	if err != nil {
		cleanUp()
	}
	return binary, cleanUp, err
}
