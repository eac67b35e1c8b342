package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/testutil"
	"github.com/ctxserve/ctxserve/plugins"
)

func TestMCPKeepsStdoutForTheProtocol(t *testing.T) {
	t.Setenv("CTXSERVE_CHROMIUM", filepath.Join(t.TempDir(), "absent")) // so that a reset has a fault to log
	for _, ending := range []string{"end of input", "signal"} {
		stdin, requests := io.Pipe()
		replies, stdout := io.Pipe()
		var stderr strings.Builder
		a := &app{stdin: stdin, stdout: stdout, stderr: &stderr, plugins: []plugins.Renderer{testutil.Fake("antd")}}
		ctx, signal := context.WithCancel(t.Context())
		code := make(chan int, 1)
		go func() {
			code <- a.execute(ctx, []string{"mcp", "--log-level", "debug"})
			stdout.Close()
		}()

		lines := bufio.NewReader(replies)
		for id, exchange := range []struct{ method, params, says string }{
			{"initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}`, `"name":"ctxserve"`},
			{"tools/call", `{"name":"list_tasks","arguments":{}}`, "context_menu-mui-v2-T01"},
			{"tools/call", `{"name":"reset","arguments":{}}`, `"isError":true`},
		} {
			fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, exchange.method, exchange.params)
			if line, _ := lines.ReadString('\n'); !json.Valid([]byte(line)) || !strings.Contains(line, exchange.says) {
				t.Fatalf("%s gave %.300s", exchange.params, line)
			}
		}
		if ending == "signal" {
			signal()
		} else {
			requests.Close()
		}
		rest, _ := io.ReadAll(lines)
		if got := <-code; got != 0 || len(rest) > 0 || !strings.Contains(stderr.String(), "environment fault") {
			t.Errorf("at the %s: exit %d, stdout %q, stderr %q", ending, got, rest, stderr.String())
		}
		signal()
		requests.Close()
	}
}
