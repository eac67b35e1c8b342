package bootstrap_test

import (
	"flag"
	"testing"

	"github.com/ctxserve/ctxserve/plugins/plugintest"
	"github.com/ctxserve/ctxserve/runtime"

	"example.com/ctxserve-examples/bootstrap"
)

var out = flag.String("out", "", "a folder for the audit's contact sheet")

var renderer = bootstrap.New(runtime.Options{})

func TestConforms(t *testing.T) { plugintest.Run(t, renderer) }

// Arguments after -args name the tasks to audit.
func TestSolvesEveryTask(t *testing.T) {
	plugintest.Audit(t, renderer, plugintest.AuditOptions{Tasks: flag.Args(), Out: *out})
}
