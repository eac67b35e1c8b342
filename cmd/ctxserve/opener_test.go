package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ctxserve/ctxserve/internal/report"
)

func TestARunKeepsItsOpener(t *testing.T) {
	const cramped = "context_menu-antd-T04"
	out := filepath.Join(t.TempDir(), "out")
	run := func(args string, code int, text string) {
		t.Helper()
		expectExit(t, nil, append([]string{"run", "--agent", "oracle", "--lib", "mantine", "--out", out}, strings.Fields(args)...), code, text)
	}
	run("--opener button "+easyTask+" "+cramped, 2, cramped+`: the opener "button" needs room`)
	run("--opener button "+easyTask+" *-antd-T04", 0, "leaves out 1 of the 2 tasks")
	run(easyTask, 2, "--opener button")

	played := reportOf(t, out, "--by", "opener")
	saysSo := func(d report.Description) bool { return strings.Contains(d.Text, "More actions button") }
	if played.Protocol.Opener != "button" || !slices.ContainsFunc(played.Settings, saysSo) {
		t.Errorf("the report is %+v", played)
	}
}
